//! The puzzles, solvers and formats of `sudoku-lab`, which is the crate to depend on and has the manual.
//!
//! They are a crate of their own so that they can be optimised in a build where the game is not.

mod budget;

#[cfg(feature = "serde")]
mod serde_impls;

pub mod drawing;
pub mod format;
pub mod generate;
pub mod logic;
pub mod puzzle;
pub mod search;
pub mod solve;
pub mod text;

pub use puzzle::{
    Candidate, Cell, CellSet, Digit, DigitSet, Grid, House, HouseKind, ParseGridError, Position,
    Puzzle, Rule, Rules, Size,
};
