//! The watchable solver for puzzles of any size, with any rules.
//!
//! ```
//! use sudoku_lab::puzzle::{Cage, Grid, Puzzle, Rules, Size};
//! use sudoku_lab::search::any::{Search, Strategy};
//!
//! let size = Size::MIN;
//! let cage = Cage::new(size.cells().iter().take(2).collect(), Some(7));
//! let puzzle = Puzzle::new(Rules::plain(size).with([cage.into()])?, Grid::empty(size))?;
//!
//! let conflict = Search::new(&puzzle, Strategy::Plain).nth(1).expect("1 is too low");
//! assert_eq!(conflict.sentence().to_string(), "1 cannot go at row 1, col 1.");
//! let reason = conflict.reason(puzzle.rules()).expect("a conflict has a reason");
//! assert_eq!(reason.to_string(), "The cage could not reach 7.");
//! # Ok::<(), sudoku_lab::puzzle::PuzzleError>(())
//! ```

pub use super::calls::{Call, Fate};
pub use super::counters::{Counters, View};
pub use super::driver::Search;
pub use super::flame::{Bar, Flame, Strip};
pub use super::listing::{Language, Line, ParseLanguageError, Role};
pub use super::matrix::{Matrix, Presence, Row};
pub use super::need::Need;
pub use super::question::{Answer, Question, Topic};
pub use super::snapshot::{CellState, Snapshot};
pub use super::step::{Obstacle, Step};
pub use super::strategy::{ParseStrategyError, Strategy};
pub use super::timeline::Timeline;
pub use super::tree::{Node, Tree};
