//! The game as plain data: rounds, notes, undo, hints, settings and statistics.
//!
//! Nothing here knows a window, a clock or a file. Time and randomness are passed in.

mod advice;
mod booklet_plan;
mod credits;
mod daily;
mod draft;
mod filter;
mod history;
mod id;
mod key;
mod kind;
mod link;
mod log;
mod own;
mod pack;
mod past;
mod patch;
mod playable;
mod progress;
mod replay;
mod round;
mod saved_game;
mod selection;
mod settings;
mod setup;
mod sheet;
mod skills;
mod statistics;
mod text_form;
mod undo;

pub use advice::{Mistake, hint_options};
pub use booklet_plan::{BookletPlan, Planned, Source};
pub use credits::Credits;
pub use daily::{Daily, Slot};
pub use draft::{Draft, is_blank};
pub use filter::Filter;
pub use id::{Id, digest};
pub use key::PuzzleKey;
pub use kind::Kind;
pub use link::{Link, Moment, Solver};
pub use log::Content;
pub use own::OwnPuzzles;
pub use pack::{Pack, PackPuzzle};
pub use past::Past;
pub use playable::Playable;
pub use progress::Progress;
pub use replay::{Incident, Replay, Trouble};
pub use round::{Outcome, Placement, Round};
pub use saved_game::SavedGame;
pub use selection::{Direction, Selection};
pub use settings::{Checking, Delay, HandTool, PackPage, Settings, Switch, ThemeName, Tip};
pub use setup::{Panel, Panels, Setup};
pub use sheet::Notes;
pub use skills::Skills;
pub use statistics::{Record, Statistics, Summary, days_back_from};
use undo::Moves;

/// The one source of randomness: portable, so that a seed means the same everywhere.
pub type Rng = rand::rngs::Xoshiro256PlusPlus;
