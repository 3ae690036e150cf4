//! The vocabulary of the 9 x 9 interface: small `Copy` types and sets of them.

mod board;
mod cell;
mod digit;
mod house;
mod position;
mod set;

pub use board::{Clash, Grid, ParseGridError};
pub use cell::{Candidate, Cell};
pub use digit::Digit;
pub use house::{House, HouseKind};
pub use position::Position;
pub(crate) use set::bit_set;
pub use set::{CellSet, DigitSet};
