//! The writers. `body` makes one puzzle's text, and a `Writer` puts such texts in a file.

mod body;
mod format;
mod json;
mod layout;
mod loss;

use std::io;

pub use self::format::{Format, ParseFormatError};
use super::{Entry, fpuzzles};
use crate::text::Message;

/// Why a puzzle was not written.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum WriteError {
    /// The format cannot hold the puzzle's size or rules. Nothing of it was written.
    #[error("{0}")]
    Refused(Message),
    /// The output failed.
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// A whole file that holds `entry`, less what [`Format::loss`] says. It fails only with
/// [`Format::refusal`].
pub fn write(entry: &Entry, format: Format) -> Result<String, WriteError> {
    let body = body::of(entry, format).map_err(WriteError::Refused)?;
    Ok(format.opening(entry.title.as_deref()) + &body + format.closing())
}

/// The plainest line that reads back as the same puzzle with the same marks, without a line break:
/// a character a cell for an untouched plain puzzle, f-puzzles JSON for an untouched one with
/// rules or with too few givens to show its size, and an object of [`Format::Json`] for one with marks.
pub fn one_line(entry: &Entry) -> String {
    let has_words = entry.title.is_some() || entry.author.is_some() || entry.ruleset.is_some();
    match entry.marks.is_empty().then(|| entry.puzzle.to_string()) {
        None => json::object(entry),
        Some(line) if line.starts_with('{') && has_words => fpuzzles::stored(entry),
        Some(line) => line,
    }
}

/// Writes any number of puzzles as one file, keeping none of them in memory.
#[derive(Debug)]
pub struct Writer<W> {
    output: W,
    format: Format,
    is_open: bool,
}

impl<W: io::Write> Writer<W> {
    /// A writer to `output`, which should be buffered.
    pub fn new(output: W, format: Format) -> Self {
        Self {
            output,
            format,
            is_open: false,
        }
    }

    /// Adds a puzzle. After one is [refused](WriteError::Refused), others may still be added.
    pub fn write(&mut self, entry: &Entry) -> Result<(), WriteError> {
        let body = body::of(entry, self.format).map_err(WriteError::Refused)?;
        Ok(self.add(entry.title.as_deref(), &body)?)
    }

    /// The output, to flush it or to write between puzzles.
    pub fn get_mut(&mut self) -> &mut W {
        &mut self.output
    }

    /// Ends the file, flushes the output and gives it back.
    pub fn finish(mut self) -> io::Result<W> {
        if !self.is_open {
            self.add(None, "")?;
        }
        self.output.write_all(self.format.closing().as_bytes())?;
        self.output.flush()?;
        Ok(self.output)
    }

    fn add(&mut self, title: Option<&str>, body: &str) -> io::Result<()> {
        let before = if self.is_open {
            self.format.separator()
        } else {
            &self.format.opening(title)
        };
        self.is_open = true;
        self.output.write_all(before.as_bytes())?;
        self.output.write_all(body.as_bytes())
    }
}
