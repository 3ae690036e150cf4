//! Reading, writing and printing puzzles of any size and rules, with all that a player has marked.
//!
//! ```
//! use sudoku_lab::format::any::{Format, read_all, write};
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
mod entry;
mod marks;

pub use self::annotations::{MAX_LINKS, Tints, read_links, write_links};
pub use self::entry::Entry;
pub use self::marks::{Colours, Ink, Marks, Sheet};
pub use super::booklet::{
    Booklet, BookletOptions, BookletPuzzle, Font, Mark, Page, Paper, PerPage, Stroke, Worksheet,
    WorksheetOptions,
};
pub use super::read::{ReadError, Reader, read_all};
pub use super::write::{Format, WriteError, Writer, one_line, write};
