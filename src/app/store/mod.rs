//! What is kept between launches, and how it survives crashes, damage and a second window.
//!
//! This module decides what to read and write; a [`Shelf`] from `platform` does it.
//! docs/saving.md describes the files.

mod document;
mod load;
#[cfg(test)]
mod tests;
mod write;

use std::io;

use serde::{Deserialize, Serialize};

use crate::game::{Id, Round};

pub use document::Problem;
pub use load::{Saved, load};
pub use write::{Job, Writer};

/// A flat place for named files: a folder, or the browser's storage.
pub trait Shelf {
    fn names(&self) -> io::Result<Vec<String>>;
    /// `None` when there is no such file.
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>>;
    /// Leaves the old file or the new one, never a part of either.
    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()>;
    fn rename(&self, from: &str, to: &str) -> io::Result<()>;
    /// Succeeds when there is no such file.
    fn remove(&self, name: &str) -> io::Result<()>;
    /// Runs `work` while other windows keep off the shelf.
    fn exclusively<T>(&self, work: impl FnOnce() -> T) -> T;
}

/// A round in its file.
///
/// A window that takes a game up moves it to a file with a new name. So no file ever has two
/// writers, and two windows that take up the same game each keep their own line of play.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedGame {
    #[serde(skip, default = "unnamed")]
    pub file: Id,
    /// Milliseconds since 1970. The latest game is the one that the next launch resumes.
    pub saved_at: u64,
    pub round: Round,
}

fn unnamed() -> Id {
    Id(0)
}
