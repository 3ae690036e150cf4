//! The watchable solver: backtracking that stops after any step and says what it did.
//!
//! A [`Search`] runs forwards, a [`Step`] or a billion at a time. A [`Timeline`] also goes
//! backwards and jumps, without recording the steps. Both show their state as a [`Snapshot`].
//! The items here are for classic puzzles, and those in [`any`] for every size and rule.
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

pub mod any;

mod board;
mod calls;
mod checkpoints;
mod choice;
mod classic;
mod counters;
mod driver;
mod flame;
mod limits;
mod links;
mod listing;
mod matrix;
mod need;
mod profile;
mod program;
mod question;
mod recursion;
mod run;
mod snapshot;
mod state;
mod step;
mod strategy;
mod timeline;
mod tree;

pub use classic::{CellState, ParseStrategyError, Search, Snapshot, Step, Strategy, Timeline};
pub use counters::{Counters, View};
