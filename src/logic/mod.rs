//! Solving as people do: steps that can be shown and explained, and ratings built on them.
//!
//! The techniques see givens, placed digits and candidates, never the solution. The items here are
//! for classic puzzles, and those in [`any`] for every size and rule.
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

pub mod any;

mod board;
mod candidates;
mod classic;
mod combine;
mod deduction;
mod families;
mod finder;
mod ladder;
mod link;
mod lister;
mod rater;
mod rating;
mod sight;
mod steps;
mod technique;
mod technique_set;
mod walker;
mod words;

pub use classic::{
    Consequence, Deduction, Finder, Link, Options, Rater, all_steps, family_steps, next_step, rate,
};
pub use rater::Grade;
pub use rating::{Level, ParseError, Rating};
pub use technique::{Family, Technique};
pub use technique_set::TechniqueSet;
