//! Solving as people do: steps that can be shown and explained, and ratings built on them.
//!
//! The techniques see givens, placed digits and candidates, never the solution.
//!
//! ```
//! use sudoku_lab::logic::{Level, Options, next_step, rate};
//! use sudoku_lab::{Grid, Position};
//!
//! let puzzle: Grid =
//!     "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3..".parse()?;
//! assert_eq!(rate(&puzzle).unwrap().rating.level(), Level::Easy);
//!
//! let mut position = Position::new(puzzle);
//! while let Some(step) = next_step(&position, Options::default()) {
//!     println!("{}: {}", step.technique.title(), step.text());
//!     step.apply(&mut position);
//! }
//! assert!(position.digits().is_full());
//! # Ok::<(), sudoku_lab::ParseGridError>(())
//! ```
//!
//! A puzzle may have any size and rules.
//!
//! ```
//! use sudoku_lab::logic::{Options, next_step};
//! use sudoku_lab::puzzle::{Position, Puzzle};
//!
//! let mut position = Position::of(&Puzzle::plain("123.34..........".parse()?));
//! let step = next_step(&position, Options::default()).expect("row 1 lacks one digit");
//! assert_eq!(
//!     step.text().to_string(),
//!     "Row 1 has every digit but 4, and only one empty cell. So row 1, col 4 is 4."
//! );
//! step.apply(&mut position);
//! # Ok::<(), sudoku_lab::puzzle::PuzzleError>(())
//! ```

mod alike;
mod board;
mod candidates;
mod combine;
mod deduction;
mod families;
mod finder;
mod ladder;
mod link;
mod lister;
mod memory;
mod rater;
mod rating;
mod sight;
mod steps;
mod task;
mod technique;
mod technique_set;
mod walker;
mod words;

pub use deduction::{Consequence, Deduction};
pub use families::chains::{Verdict, check_chain};
pub use finder::{Finder, Options, Progress, next_step};
pub use link::{Link, Node};
pub use lister::{Lister, all_steps, family_steps, technique_steps};
pub use rater::{Grade, Rater, rate};
pub use rating::{Level, ParseError, Rating};
pub use technique::{Family, Technique};
pub use technique_set::TechniqueSet;
pub use walker::{Walker, walk};
