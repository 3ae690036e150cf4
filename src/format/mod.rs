//! Reading puzzles in whatever form they come, writing them, and printing them as a PDF.
//!
//! The items here are for classic 9 x 9 puzzles. Those in [`any`] are for every size and rule.
//!
//! ```
//! use sudoku_lab::format::{Format, read_all, write};
//!
//! let pasted = "Monday's puzzle
//!     9 2 . | . 8 . | 6 5 .
//!     6 . . | 2 . 4 | 3 . .
//!     3 . . | 5 . 9 | . 7 2
//!     . 7 . | 9 5 3 | . . .
//!     . . . | . 7 . | . . .
//!     . . . | 6 . . | 5 . .
//!     . . 1 | 4 2 . | . 3 .
//!     . . . | . 3 1 | . . 6
//!     . 6 . | 7 . . | 1 . .";
//! let entry = read_all(pasted.as_bytes()).remove(0)?;
//! assert_eq!(entry.title.as_deref(), Some("Monday's puzzle"));
//! assert!(write(&entry, Format::Line).starts_with("92..8.65.6..2.43.."));
//! # Ok::<(), sudoku_lab::format::ReadError>(())
//! ```

pub mod any;
mod booklet;
mod classic;
mod entry;
mod fpuzzles;
mod pencil_marks;
mod read;
mod windows_1252;
mod words;
mod write;

pub use booklet::{Paper, PerPage};
pub use classic::{BookletOptions, BookletPuzzle, Reader, Writer, booklet, read_all, write};
pub use entry::Entry;
pub use read::ReadError;
pub use words::printable;
pub use write::{Format, ParseFormatError};
