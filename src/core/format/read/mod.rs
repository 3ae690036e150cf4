//! The one reader, which goes by content. Input flows through these stages:
//!
//! | stage | from | to |
//! |---|---|---|
//! | `stream`, `encoding` | bytes | lines of text, a long one in pieces |
//! | `plain` | a line of 81 digits and dots | an entry, at once |
//! | `parser` | any other line | the stage that can read it |
//! | `long` | pieces of a line | parts, cut between words |
//! | `markup` | XML or HTML | plain lines |
//! | `literal` | arrays and objects | drafts |
//! | `sized` | the lines of a grid of another size | drafts |
//! | `line` | a plain line | a draft, a row, a rule or text |
//! | `assemble`, `rows` | rows and text | drafts with titles |
//! | `sequel` | drafts | entries, joined with their progress and rid of their solutions |
//!
//! Those stages guess. Where they meet a format that is exact, they hand it to a strict reader: one
//! of `programs`, or that of f-puzzles.

mod assemble;
mod clean;
mod draft;
mod drafts;
mod encoding;
mod error;
mod line;
mod literal;
mod long;
mod markup;
mod parser;
mod plain;
mod programs;
mod rows;
mod sequel;
mod sized;
mod stream;
mod token;

use std::fmt;
use std::io::Read;
use std::task::Poll;

use self::draft::Draft;
use self::drafts::{Drafts, Item};
pub use self::error::ReadError;
use super::Entry;
use crate::puzzle::Grid;

/// The longest string, word or run of text in XML that is kept. The rest of one is passed over.
const MAX_STRING_BYTES: usize = 64 << 10;
/// The longest that is even passed over, and the longest tag.
const MAX_RUN_BYTES: usize = 16 << 20;
const MAX_NESTING: usize = 64;

/// The puzzles in a stream, one at a time, in constant memory.
///
/// A bad entry gives an error in its place and reading goes on, unless the error
/// [is fatal](ReadError::is_fatal). Input that holds no puzzle gives nothing.
pub struct Reader<R>(Drafts<R>);

impl<R: Read> Reader<R> {
    /// A reader of `input`, which needs no buffer of its own.
    pub fn new(input: R) -> Self {
        Self(Drafts::new(input))
    }

    /// The next item, if it can be had without reading more input, which might block.
    #[inline]
    pub fn next_ready(&mut self) -> Option<Result<Entry, ReadError>> {
        self.0.next_ready().map(entry)
    }

    /// Takes the next item if it is ready and is just a line of 81 digits, dots and zeros with no
    /// clash. [`solve_line`](crate::solve::solve_line) is so quick that making an [`Entry`] of it
    /// would show.
    #[inline]
    pub fn next_plain(&mut self) -> Option<[u8; 81]> {
        self.0.next_plain()
    }

    /// Like `next`, but `Pending` if a slice of work has found nothing, however the input is laid
    /// out. It reads from the input at most once.
    pub fn work(&mut self) -> Poll<Option<Result<Entry, ReadError>>> {
        self.0.work().map(|item| item.map(entry))
    }

    /// How many bytes of the input it has got through, for a progress bar.
    pub fn bytes_read(&self) -> u64 {
        self.0.bytes_taken()
    }
}

#[inline]
fn entry(item: Item) -> Result<Entry, ReadError> {
    match item {
        Item::Plain(givens) => Ok(Entry::new(Grid::from_line(&givens).into())),
        Item::Other(found) => found.map(Draft::into_entry),
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Entry, ReadError>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        self.0.next().map(entry)
    }
}

impl<R> fmt::Debug for Reader<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader").finish_non_exhaustive()
    }
}

/// Every puzzle in `bytes`, or in its place the reason that it is none.
pub fn read_all(bytes: &[u8]) -> Vec<Result<Entry, ReadError>> {
    Reader::new(bytes).collect()
}
