//! Puzzles that the player brings: pasted, opened, or named on the command line.

use std::sync::Arc;

use sudoku_lab::format::{Entry, ReadError, ShortLink, guesses_in_all};
use sudoku_lab::message;
use sudoku_lab::search::{Replay, ReplayError};
use sudoku_lab::text::Message;

use super::{Notice, Session};
use crate::game::PackPuzzle;
use crate::store::Saved;
use crate::wording::words;

/// The largest file that the window will load, which is a backup or a replay.
pub const MAX_BYTES: usize = 64 << 20;
/// The largest file of puzzles. The subcommands stream, and have no such limit.
pub(super) const MAX_PUZZLE_BYTES: usize = 16 << 20;
pub(super) const MAX_PUZZLES: usize = 10_000;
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
