//! The puzzle library under Sudoku Lab: read, solve, generate, rate and explain Sudoku of any size
//! from 4 to 16 and with any mix of rules, and step through a backtracking search. It knows no
//! window, clock, file or thread.
//!
//! To use it without the game's dependencies, turn off the default features.
//!
//! # Parse and solve
//!
//! ```
//! use sudoku_lab::Grid;
//! use sudoku_lab::solve::{Solutions, solve};
//!
//! let puzzle: Grid =
//!     "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3..".parse()?;
//! let Solutions::One(solution) = solve(&puzzle) else {
//!     panic!("a proper puzzle has exactly one solution");
//! };
//! assert!(solution.to_string().starts_with("483921657"));
//! # Ok::<(), sudoku_lab::ParseGridError>(())
//! ```
//!
//! [`format`](mod@format) reads anything looser than 81 characters, and writes files and PDFs.
//!
//! # Generate
//!
//! ```
//! use sudoku_lab::generate::{Symmetry, graded};
//! use sudoku_lab::logic::Level;
//!
//! let seed = 7;
//! let hard = graded(seed, Level::Hard, Symmetry::Rotational);
//! assert_eq!(hard.rating.level(), Level::Hard);
//! println!("{} is rated {}", hard.puzzle, hard.rating);
//! ```
//!
//! # Step a search
//!
//! ```
//! use sudoku_lab::search::{Search, Strategy};
//!
//! let puzzle =
//!     "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3..".parse()?;
//! let mut search = Search::new(puzzle, Strategy::Plain);
//! let first = search.next().map(|step| step.sentence());
//! assert_eq!(first.as_deref(), Some("Try 1 at row 1, col 1."));
//! assert_eq!(search.count(), 3361);
//! # Ok::<(), sudoku_lab::ParseGridError>(())
//! ```
//!
//! # Ask for a hint
//!
//! ```
//! use sudoku_lab::Position;
//! use sudoku_lab::logic::{Options, Technique, next_step};
//!
//! let puzzle =
//!     "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3..".parse()?;
//! let mut position = Position::new(puzzle);
//! let hint = next_step(&position, Options::default()).expect("an easy puzzle has a next step");
//! assert_eq!(hint.technique, Technique::HiddenSingle);
//! println!("{}\n{}", hint.pointer(), hint.text());
//! hint.apply(&mut position);
//! assert_eq!(position.digits().filled().len(), 33);
//! # Ok::<(), sudoku_lab::ParseGridError>(())
//! ```

mod budget;

pub mod drawing;
pub mod format;
pub mod generate;
pub mod levels;
pub mod logic;
pub mod puzzle;
pub mod search;
pub mod solve;
pub mod text;

pub use puzzle::{
    Candidate, Cell, CellSet, Digit, DigitSet, Grid, House, HouseKind, ParseGridError, Position,
    Puzzle, Rule, Rules, Size,
};
