//! The game as plain data: rounds, notes, undo, hints, settings and statistics.
//!
//! Nothing here knows a window, a clock or a file. Time and randomness are passed in.

mod advice;
mod daily;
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
mod replay;
mod round;
mod selection;
mod settings;
mod setup;
mod sheet;
mod skills;
mod statistics;
mod text_form;
mod undo;

pub use advice::Mistake;
pub use daily::{Daily, Slot};
pub use filter::Filter;
pub use id::Id;
pub use key::{PuzzleKey, digest};
pub use kind::Kind;
pub use link::{Link, Moment, Solver};
pub use log::Content;
pub use own::{OwnChange, OwnPuzzles};
pub use pack::{Pack, PackPuzzle};
pub use past::Past;
pub use playable::Playable;
#[cfg(not(target_arch = "wasm32"))]
pub use playable::solve_at_once;
pub use replay::{Incident, Replay, Trouble};
pub use round::{Outcome, Placement, Round};
pub use selection::{Direction, Selection};
pub use settings::{
    Checking, Credits, Delay, PackPage, Settings, Switch, ThemeName, Tip, is_blank,
};
pub use setup::{Panel, Panels, Setup};
pub use sheet::Notes;
pub use skills::Skills;
pub use statistics::{Record, Statistics, Summary, days_back_from};
pub use undo::Moves;

/// The one source of randomness: portable, so that a seed means the same everywhere.
pub type Rng = rand::rngs::Xoshiro256PlusPlus;
