//! The scanner of `sudoku-lab`, which is the crate to depend on and has the manual.
//!
//! It is a crate of its own so that it can be optimised in a build where the game is not.

mod choose;
mod decode;
mod error;
mod find;
mod geometry;
mod hand;
mod interpret;
mod net;
mod owner;
mod patch;
mod pause;
mod picture;
mod plane;
mod reading;
mod scanner;
mod statistics;
mod variant;
mod wire;

pub use decode::{SIGNATURE_LENGTH, is_picture};
pub use error::{MAX_PIXELS, ScanError};
pub use picture::{Corners, Picture};
pub use reading::{Reading, Scan};
#[doc(hidden)]
pub use scanner::training_cells;
pub use scanner::{Scanner, read};
