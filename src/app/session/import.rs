//! Puzzles that the player brings: pasted, opened, or named on the command line.

use std::collections::HashMap;
use std::io::Cursor;
use std::sync::Arc;
use std::task::{Poll, ready};

use sudoku_lab::format::{Entry, ReadError, Reader, ShortLink, guesses_in_all};
use sudoku_lab::message;
use sudoku_lab::scan::is_picture;
use sudoku_lab::search::{Replay, ReplayError, ReplayReader};
use sudoku_lab::text::Message;

use super::replay_reading::ReplayReading;
use super::{Notice, Session};
use crate::game::{PackPuzzle, PuzzleKey};
use crate::store::{Saved, backup};
use crate::wording::words;

/// The largest file that the window will load, which is a backup or a replay.
pub const MAX_BYTES: usize = 64 << 20;
/// The largest file of puzzles. The subcommands stream, and have no such limit.
const MAX_PUZZLE_BYTES: usize = 16 << 20;
const MAX_PUZZLES: usize = 10_000;
/// As many as a notice has room for.
const GUESSES_SHOWN: usize = 3;

/// What a file or a paste held.
#[derive(Debug)]
pub enum Import {
    One(Box<Entry>),
    Link(ShortLink),
    Picture(Arc<[u8]>),
    Backup(Box<Saved>),
    Replay(Replay),
    Many {
        /// The file's.
        name: Option<String>,
        puzzles: Vec<PackPuzzle>,
        skipped: Vec<ReadError>,
        guesses: Vec<Message>,
    },
}

#[derive(Debug)]
pub enum ImportError {
    TooLarge,
    TooMany,
    Empty,
    Read(ReadError),
    Backup(Message),
    Replay(ReplayError),
}

impl ImportError {
    /// A clause that can follow a colon.
    pub fn message(&self) -> Message {
        match self {
            Self::TooLarge => message!("notice-too-large", most = MAX_PUZZLE_BYTES >> 20),
            Self::TooMany => message!("notice-too-many", most = MAX_PUZZLES),
            Self::Empty => message!("notice-it-holds-no-puzzle"),
            Self::Read(error) => error.message(),
            Self::Backup(cause) => cause.clone(),
            Self::Replay(error) => error.message(),
        }
    }
}

/// A file or a paste that is being read, a slice at a time.
#[derive(Debug)]
pub struct Reading {
    pub name: Option<String>,
    reader: Reader<Cursor<Vec<u8>>>,
    length: usize,
    /// The bytes, if they are to be read as a backup.
    backup: Option<Vec<u8>>,
    replay: Option<ReplayReading>,
    picture: Option<Arc<[u8]>>,
    /// As it was read, in case it is the only one.
    first: Option<Entry>,
    puzzles: Vec<PackPuzzle>,
    /// Where in `puzzles` each was last seen.
    seen: HashMap<PuzzleKey, usize>,
    skipped: Vec<ReadError>,
    guesses: Vec<Message>,
}

impl Reading {
    pub fn new(name: Option<String>, bytes: Vec<u8>) -> Self {
        if backup::is_one(&bytes) {
            return Self::of_backup(name, bytes);
        } else if is_picture(&bytes) {
            let picture = Some(bytes.into());
            return Self {
                picture,
                ..Self::new(name, Vec::new())
            };
        }
        if ReplayReader::recognises(&bytes) {
            return Self {
                length: bytes.len(),
                replay: Some(ReplayReading::new(bytes, MAX_BYTES)),
                ..Self::new(name, Vec::new())
            };
        }
        Self {
            backup: None,
            replay: None,
            picture: None,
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

    pub fn of_backup(name: Option<String>, bytes: Vec<u8>) -> Self {
        Self {
            backup: Some(bytes),
            ..Self::new(name, Vec::new())
        }
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        let read =
            (self.replay.as_ref()).map_or(self.reader.bytes_read(), |it| it.bytes_read as u64);
        read as f32 / self.length.max(1) as f32
    }

    pub fn work(&mut self) -> Poll<Result<Import, ImportError>> {
        if let Some(backup) = self.backup.as_deref().map(backup::read) {
            return Poll::Ready(
                backup
                    .map(|it| Import::Backup(Box::new(it)))
                    .map_err(ImportError::Backup),
            );
        }
        if let Some(file) = self.picture.take() {
            return Poll::Ready(Ok(Import::Picture(file)));
        }
        if let Some(replay) = &mut self.replay {
            return replay
                .work()
                .map_ok(Import::Replay)
                .map_err(ImportError::Replay);
        }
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

    /// Reads to the end at once, for when there is no window yet.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn finish(mut self) -> Result<Import, ImportError> {
        loop {
            if let Poll::Ready(result) = self.work() {
                return result;
            }
        }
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

impl Session {
    /// Says why a file or a paste could not be read.
    pub(super) fn refuse(&mut self, name: Option<&str>, error: &ImportError) {
        let title = match name {
            Some(name) => say!("notice-was-not-opened", name),
            None => say!("notice-nothing-was-pasted").to_owned(),
        };
        self.tell(Notice::trouble(
            title,
            say!("notice-import-failed", cause = error.message()),
        ));
    }

    /// Says which puzzles of a file were left out, and what the reader had to guess of the others.
    pub fn tell_of_reading(&mut self, skipped: &[ReadError], guesses: &[Message]) {
        let mut lines: Vec<String> = guesses.iter().take(GUESSES_SHOWN).map(words).collect();
        lines.dedup();
        lines.extend(
            guesses_in_all(guesses.len(), GUESSES_SHOWN)
                .as_ref()
                .map(words),
        );
        if let Some(first) = skipped.first() {
            lines.insert(0, say!("notice-the-first", cause = first.message()));
            let title = say!("notice-1-puzzle-could-not", count = skipped.len());
            self.tell(Notice::trouble(title, lines.join("\n")));
        } else if !lines.is_empty() {
            self.tell(Notice::info(say!("notice-guessed"), lines.join("\n")));
        }
    }
}
