//! The watchable solver: backtracking that stops after any step and says what it did.
//!
//! A [`Search`] runs forwards, a [`Step`] or a billion at a time. A [`Timeline`] also goes
//! backwards and jumps, without recording the steps. Both show their state as a [`Snapshot`].
//! They follow a [`Strategy`], which may be built from a [`Recipe`], or another program's [`Replay`].
//!
//! ```
//! use sudoku_lab::search::{Search, Strategy, Timeline};
//!
//! let puzzle =
//!     "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3..".parse()?;
//!
//! let mut search = Search::new(puzzle, Strategy::Plain);
//! assert_eq!(search.next().unwrap().sentence(), "Try 1 at row 1, col 1.");
//!
//! let mut timeline = Timeline::new(puzzle, Strategy::Plain);
//! timeline.count_ahead(10_000);
//! assert_eq!(timeline.counted().steps, 3_362);
//! timeline.seek(1_263);
//! assert_eq!(timeline.snapshot().depth(), 23);
//! # Ok::<(), sudoku_lab::ParseGridError>(())
//! ```
//!
//! A puzzle may have any size and rules.
//!
//! ```
//! use sudoku_lab::puzzle::{Cage, Grid, Puzzle, Rules, Size};
//! use sudoku_lab::search::{Search, Strategy};
//!
//! let size = Size::MIN;
//! let cage = Cage::new(size.cells().iter().take(2).collect(), Some(7));
//! let puzzle = Puzzle::new(Rules::plain(size).with([cage.into()])?, Grid::empty(size))?;
//!
//! let conflict = Search::of(&puzzle, Strategy::Plain).nth(1).expect("1 is too low");
//! assert_eq!(conflict.sentence(), "1 cannot go at row 1, col 1.");
//! let reason = conflict.reason(puzzle.rules()).expect("a conflict has a reason");
//! assert_eq!(reason.to_string(), "The cage could not reach 7.");
//! # Ok::<(), sudoku_lab::puzzle::PuzzleError>(())
//! ```

mod board;
mod calls;
mod checkpoints;
mod choice;
mod code;
mod counters;
mod driver;
mod flame;
mod limits;
mod links;
mod listing;
mod matrix;
mod need;
mod playback;
mod profile;
mod program;
mod question;
mod recipe;
mod recursion;
mod replay;
mod run;
mod snapshot;
mod state;
mod step;
mod strategy;
mod tape;
mod timeline;
mod tree;

pub use calls::{Call, Fate};
pub use code::{Language, Line, ParseLanguageError, Role};
pub use counters::{Counters, View};
pub use driver::Search;
pub use flame::{Bar, Flame, Strip};
pub use matrix::{Matrix, Presence, Row};
pub use need::Need;
pub use question::{Answer, Question, Topic};
pub use recipe::{CellOrder, DigitOrder, Propagation, Recipe};
pub use replay::{ReplayError, ReplayReader};
pub use snapshot::{CellState, Snapshot};
pub use step::{Obstacle, Step};
pub use strategy::{ParseStrategyError, Strategy};
pub use tape::{Finding, Flaw, Replay};
pub use timeline::Timeline;
pub use tree::{Node, Tree};
