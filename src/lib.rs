//! The puzzle library under Sudoku Lab. It knows no window, clock, file or thread.

mod grid;

pub mod format;
pub mod generate;
pub mod levels;
pub mod logic;
pub mod search;
pub mod solve;

pub use grid::{
    Candidate, Cell, CellSet, Clash, Digit, DigitSet, Grid, House, HouseKind, ParseGridError,
    Position,
};
