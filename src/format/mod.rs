//! Reading and writing puzzles.

mod entry;
mod read;

pub use entry::Entry;
pub use read::{ReadError, Reader, read_all};
