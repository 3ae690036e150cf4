//! One versioned JSON file and its spare copy.

use std::io::{self, ErrorKind};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{SavedGame, Shelf};
use crate::game::{Id, OwnPuzzles, Pack, PackPuzzle, Past, Settings, Statistics};

/// The newest format that this release reads. It only adds to version 1, and is written only for a
/// file that the first release would misread.
const VERSION: u32 = 2;

pub const SETTINGS: &str = "settings.json";
pub const STATISTICS: &str = "statistics.json";
pub const OWN: &str = "my-puzzles.json";
pub const GAME_PREFIX: &str = "game-";
pub const PACK_PREFIX: &str = "pack-";
pub const PAST_PREFIX: &str = "past-";
const SPARE_SUFFIX: &str = ".bak";

pub fn file_name(prefix: &str, id: Id) -> String {
    format!("{prefix}{id}.json")
}

/// The inverse of [`file_name`], for a file or its spare.
pub fn id_in(name: &str, prefix: &str) -> Option<Id> {
    let name = name.strip_suffix(SPARE_SUFFIX).unwrap_or(name);
    name.strip_prefix(prefix)?
        .strip_suffix(".json")?
        .parse()
        .ok()
}

/// Something about the saved files that the player should be told. Most name a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Problem {
    Recovered(String),
    Lost(String),
    Newer(String),
    Unwritable(ErrorKind),
    Unreadable(String, ErrorKind),
}

impl Problem {
    pub fn text(&self) -> String {
        let cause = |kind| match kind {
            ErrorKind::ResourceBusy => say!("saves-another-window-game-holds").to_owned(),
            ErrorKind::StorageFull => say!("saves-no-storage-space").to_owned(),
            ErrorKind::PermissionDenied => say!("saves-permission-denied").to_owned(),
            other => other.to_string(),
        };
        match self.clone() {
            Self::Recovered(file) => say!("saves-recovered", file),
            Self::Lost(file) => say!("saves-lost", file),
            Self::Newer(file) => say!("saves-newer", file),
            Self::Unwritable(kind) => say!("saves-unwritable", cause = cause(kind)),
            Self::Unreadable(file, kind) => say!("saves-unreadable", file, cause = cause(kind)),
        }
    }
}

impl From<io::Error> for Problem {
    fn from(error: io::Error) -> Self {
        Self::Unwritable(error.kind())
    }
}

pub trait Document: Serialize + DeserializeOwned {
    /// Whether a second copy is kept, to recover from.
    const HAS_SPARE: bool = true;

    /// Whether version 1 can hold it.
    fn is_classic(&self) -> bool {
        false
    }

    /// Catches damage that still parses.
    fn is_sound(&self) -> bool {
        true
    }
}

impl Document for Settings {
    fn is_classic(&self) -> bool {
        self.typed.classic().is_some()
    }
}

impl Document for Statistics {
    fn is_classic(&self) -> bool {
        self.is_classic()
    }
}

impl Document for Pack {
    /// It is written only once, and can be larger than all the rest together.
    const HAS_SPARE: bool = false;

    fn is_sound(&self) -> bool {
        self.id.is_some()
            && self.id != Self::OWN
            && !self.puzzles.is_empty()
            && self.puzzles.iter().all(PackPuzzle::is_sound)
    }

    fn is_classic(&self) -> bool {
        self.is_classic()
    }
}

impl Document for OwnPuzzles {
    fn is_sound(&self) -> bool {
        self.puzzles.iter().all(PackPuzzle::is_sound)
    }
}

impl Document for Past {
    /// It is written only once, and the game's record does not depend on it.
    const HAS_SPARE: bool = false;
}

impl Document for SavedGame {
    fn is_sound(&self) -> bool {
        self.round.is_sound()
    }

    fn is_classic(&self) -> bool {
        self.round.is_classic()
    }
}

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    version: u32,
    data: T,
}

enum Contents<T> {
    Good(T),
    Missing,
    /// And now set aside.
    Damaged,
}

/// Reads a document, falling back on its spare. An error means that the file must be left alone.
pub fn read<T: Document>(
    shelf: &impl Shelf,
    name: &str,
    problems: &mut Vec<Problem>,
) -> Result<Option<T>, Problem> {
    let main = match read_copy(shelf, name)? {
        Contents::Good(document) => {
            if !T::HAS_SPARE {
                // The first release kept one, and its room is better used.
                shelf.remove(&spare(name)).ok();
            }
            return Ok(Some(document));
        }
        main => main,
    };
    match (main, read_copy(shelf, &spare(name))?) {
        (Contents::Missing, Contents::Missing) => Ok(None),
        (Contents::Missing, Contents::Good(document)) => Ok(Some(document)),
        (_, Contents::Good(document)) => {
            problems.push(Problem::Recovered(name.to_owned()));
            Ok(Some(document))
        }
        _ => {
            problems.push(Problem::Lost(name.to_owned()));
            Ok(None)
        }
    }
}

fn read_copy<T: Document>(shelf: &impl Shelf, name: &str) -> Result<Contents<T>, Problem> {
    #[derive(Deserialize)]
    struct Header {
        version: u64,
    }

    let unreadable = |error: io::Error| Problem::Unreadable(name.to_owned(), error.kind());
    let Some(bytes) = shelf.read(name).map_err(unreadable)? else {
        return Ok(Contents::Missing);
    };
    match parse(&bytes) {
        Some(data) => Ok(Contents::Good(data)),
        _ if serde_json::from_slice(&bytes).is_ok_and(|h: Header| h.version > VERSION.into()) => {
            Err(Problem::Newer(name.to_owned()))
        }
        _ => {
            // Where it cannot be moved it cannot be overwritten either.
            set_aside(shelf, name).ok();
            Ok(Contents::Damaged)
        }
    }
}

/// Reads a document that another window has just written. Any trouble is that window's to handle.
pub fn peek<T: Document>(shelf: &impl Shelf, name: &str) -> Option<T> {
    parse(&shelf.read(name).ok()??)
}

fn parse<T: Document>(bytes: &[u8]) -> Option<T> {
    let Envelope { version, data } = serde_json::from_slice::<Envelope<T>>(bytes).ok()?;
    ((1..=VERSION).contains(&version) && data.is_sound()).then_some(data)
}

fn set_aside(shelf: &impl Shelf, name: &str) -> io::Result<()> {
    let taken = shelf.list()?;
    let mut names = (1..).map(|number: u32| format!("{name}.damaged-{number}"));
    shelf.rename(
        name,
        &names
            .find(|name| !taken.contains_key(name))
            .unwrap_or_default(),
    )
}

/// Writes a document and then its spare, so that the spare is as new as the document.
pub fn write<T: Document>(shelf: &impl Shelf, name: &str, data: &T) -> io::Result<()> {
    let bytes = serde_json::to_vec(&Envelope {
        version: if data.is_classic() { 1 } else { VERSION },
        data,
    })?;
    shelf.write(name, &bytes)?;
    if T::HAS_SPARE {
        shelf.write(&spare(name), &bytes)?;
    }
    Ok(())
}

pub fn remove(shelf: &impl Shelf, name: &str) -> io::Result<()> {
    // The spare goes first: alone, it would bring the document back.
    shelf.remove(&spare(name))?;
    shelf.remove(name)
}

fn spare(name: &str) -> String {
    format!("{name}{SPARE_SUFFIX}")
}
