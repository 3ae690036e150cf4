//! Reading puzzles in whatever form they come, writing them and, with the feature `pdf`, printing them.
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
//! assert!(write(&entry, Format::Line)?.starts_with("92..8.65.6..2.43.."));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A format refuses a puzzle whose rules it cannot hold.
//!
//! ```
//! use sudoku_lab::format::{Format, read_all, write};
//!
//! let killer = r#"{"size":4,"killercage":[{"cells":["R1C1","R1C2"],"value":"3"}]}"#;
//! let entry = read_all(killer.as_bytes()).remove(0)?;
//! assert_eq!(entry.puzzle.rules().stated().len(), 1);
//!
//! let link = write(&entry, Format::SudokuPad)?;
//! assert_eq!(read_all(link.as_bytes()), [Ok(entry.clone())]);
//! assert!(write(&entry, Format::Sdk).is_err());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod annotations;
#[cfg(feature = "pdf")]
mod booklet;
mod entry;
mod fpuzzles;
mod json_object;
mod marks;
mod pencil_marks;
mod puzzle_line;
mod read;
mod scl;
mod short_link;
mod text_board;
mod words;
mod write;

pub use annotations::{MAX_LINKS, Tints, read_links, write_links};
#[cfg(feature = "pdf")]
pub use booklet::{
    Booklet, BookletOptions, BookletPuzzle, Font, Mark, Page, Paper, PerPage, Stroke, Worksheet,
    WorksheetOptions,
};
pub use entry::{Entry, guesses_in_all};
pub use marks::{Colours, Ink, Marks, Sheet};
pub use read::{ReadError, Reader, read_all, read_fetched};
pub use short_link::ShortLink;
pub use words::printable;
pub use write::{Format, ParseFormatError, WriteError, Writer, one_line, write};
