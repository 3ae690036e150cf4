//! What is kept between launches, and how it survives crashes, damage and a second window.
//!
//! This module decides what to read and write; a [`Shelf`] from `platform` does it.
//! docs/saving.md describes the files.

mod backup;
mod document;
mod load;
mod news;
#[cfg(test)]
mod tests;
mod write;

use std::collections::BTreeMap;
use std::io;

use serde::{Deserialize, Serialize};

use crate::game::{Id, Round};

pub use backup::Backup;
pub use document::Problem;
pub use load::{Saved, load};
pub use news::News;
pub use write::{Job, Report, Writer};

/// Each file's name, and a number that changes whenever another window writes it.
pub type Listing = BTreeMap<String, u64>;

/// A flat place for named files: a folder, or the browser's storage.
pub trait Shelf {
    fn list(&self) -> io::Result<Listing>;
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
/// writers, and a window whose file has gone knows that the game goes on elsewhere.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedGame {
    #[serde(skip, default = "unnamed")]
    pub file: Id,
    /// The last move, in milliseconds since 1970. The latest game is the one that the next launch resumes.
    pub saved_at: u64,
    pub round: Round,
}

fn unnamed() -> Id {
    Id(0)
}
