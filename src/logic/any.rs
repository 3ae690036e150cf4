//! Steps and ratings for puzzles of any size, with any rules.
//!
//! ```
//! use sudoku_lab::logic::any::{Options, next_step};
//! use sudoku_lab::puzzle::{Position, Puzzle};
//!
//! let mut position = Position::new(&Puzzle::plain("123.34..........".parse()?));
//! let step = next_step(&position, Options::default()).expect("row 1 lacks one digit");
//! assert_eq!(
//!     step.text().to_string(),
//!     "Row 1 has every digit but 4, and only one empty cell. So row 1, col 4 is 4."
//! );
//! step.apply(&mut position);
//! # Ok::<(), sudoku_lab::puzzle::PuzzleError>(())
//! ```

pub use super::deduction::{Consequence, Deduction};
pub use super::families::chains::{Verdict, check_chain};
pub use super::finder::{Finder, Options, Progress, next_step};
pub use super::link::{Link, Node};
pub use super::lister::{Lister, all_steps, family_steps, technique_steps};
pub use super::rater::{Grade, Rater, rate};
pub use super::walker::{Walker, walk};
