//! Puzzles that were pasted or opened, read a slice at a time.

use std::collections::HashMap;
use std::io::Cursor;
use std::task::{Poll, ready};

use sudoku_lab::format::{Entry, ReadError, Reader};
use sudoku_lab::text::Message;

use super::import::{Import, ImportError, MAX_PUZZLE_BYTES, MAX_PUZZLES};
use crate::game::{PackPuzzle, PuzzleKey};

#[derive(Debug)]
pub struct PuzzleReading {
    name: Option<String>,
    reader: Reader<Cursor<Vec<u8>>>,
    length: usize,
    /// As it was read, in case it is the only one.
    first: Option<Entry>,
    puzzles: Vec<PackPuzzle>,
    /// Where in `puzzles` each was last seen.
    seen: HashMap<PuzzleKey, usize>,
    skipped: Vec<ReadError>,
    guesses: Vec<Message>,
}

impl PuzzleReading {
    pub fn new(name: Option<String>, bytes: Vec<u8>) -> Self {
        Self {
            name,
            length: bytes.len(),
            reader: Reader::new(Cursor::new(bytes)),
            first: None,
            puzzles: Vec::new(),
            seen: HashMap::new(),
            skipped: Vec::new(),
            guesses: Vec::new(),
        }
    }

    pub fn progress(&self) -> f32 {
        self.reader.bytes_read() as f32 / self.length.max(1) as f32
    }

    pub fn work(&mut self) -> Poll<Result<Import, ImportError>> {
        if self.length > MAX_PUZZLE_BYTES {
            return Poll::Ready(Err(ImportError::TooLarge));
        }
        match ready!(self.reader.work()) {
            None => return Poll::Ready(self.result()),
            Some(Ok(entry)) => self.add(entry),
            Some(Err(error)) if error.is_fatal() => {
                return Poll::Ready(Err(ImportError::Read(error)));
            }
            Some(Err(error)) => self.skipped.push(error),
        }
        if self.puzzles.len() + self.skipped.len() > MAX_PUZZLES {
            return Poll::Ready(Err(ImportError::TooMany));
        }
        Poll::Pending
    }

    /// A post often gives its puzzle twice, as a line and as a grid.
    fn add(&mut self, mut entry: Entry) {
        self.guesses.append(&mut entry.warnings);
        self.first.get_or_insert_with(|| entry.clone());
        let puzzle = PackPuzzle::from(entry);
        let twin = self
            .seen
            .get(&puzzle.key())
            .map(|&at| &mut self.puzzles[at]);
        match twin.filter(|twin| twin.is_repeated_by(&puzzle)) {
            Some(twin) => twin.join(puzzle),
            None => {
                self.seen.insert(puzzle.key(), self.puzzles.len());
                self.puzzles.push(puzzle);
            }
        }
    }

    fn result(&mut self) -> Result<Import, ImportError> {
        let (puzzles, mut skipped) = (
            std::mem::take(&mut self.puzzles),
            std::mem::take(&mut self.skipped),
        );
        let guesses = std::mem::take(&mut self.guesses);
        match (self.first.take(), &puzzles[..]) {
            (None, _) => {
                let error = skipped.drain(..).next().ok_or(ImportError::Empty)?;
                if let Some(link) = error.short_link() {
                    return Ok(Import::Link(link.clone()));
                }
                // The editor can show where its givens clash.
                let clashing = error.puzzle().cloned().map(Entry::new);
                Ok(Import::One(Box::new(
                    clashing.ok_or(ImportError::Read(error))?,
                )))
            }
            (Some(first), [only]) if skipped.is_empty() => {
                let mut entry = only.entry().unwrap_or_else(|| first.clone());
                (entry.is_decorated, entry.warnings) = (first.is_decorated, guesses);
                Ok(Import::One(Box::new(entry)))
            }
            _ => Ok(Import::Many {
                name: self.name.clone(),
                puzzles,
                skipped,
                guesses,
            }),
        }
    }
}
