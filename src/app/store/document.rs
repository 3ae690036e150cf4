//! One versioned JSON file and its spare copy.

use std::io::{self, ErrorKind};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{File, Shelf};
use crate::game::{
    BookletPlan, Draft, OwnPuzzles, Pack, PackPuzzle, Past, SavedGame, Settings, Statistics,
};

/// The format that is written. Every earlier one is read.
const VERSION: u32 = 3;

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

pub trait Document: DeserializeOwned {
    /// Brings up to date what was written in an earlier version.
    fn migrate(&mut self) {}

    /// Catches damage that still parses.
    fn is_sound(&self) -> bool {
        true
    }
}

impl Document for Settings {}
impl Document for Past {}
impl Document for BookletPlan {}

impl Document for Statistics {
    fn migrate(&mut self) {
        self.carry_over_lessons();
    }
}

impl Document for Draft {
    fn is_sound(&self) -> bool {
        self.puzzle().is_some()
    }
}

impl Document for Pack {
    fn migrate(&mut self) {
        self.puzzles.iter_mut().for_each(PackPuzzle::migrate);
    }

    fn is_sound(&self) -> bool {
        self.id.is_some()
            && self.id != Self::OWN
            && !self.puzzles.is_empty()
            && self.puzzles.iter().all(PackPuzzle::is_sound)
    }
}

impl Document for OwnPuzzles {
    fn is_sound(&self) -> bool {
        self.puzzles.iter().all(PackPuzzle::is_sound)
    }
}

impl Document for SavedGame {
    fn migrate(&mut self) {
        self.round.playable.migrate();
    }

    fn is_sound(&self) -> bool {
        self.round.is_sound()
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
    file: File,
    problems: &mut Vec<Problem>,
) -> Result<Option<T>, Problem> {
    let main = match read_copy(shelf, &file.name())? {
        Contents::Good(document) => return Ok(Some(document)),
        main => main,
    };
    match (main, read_copy(shelf, &file.spare_name())?) {
        (Contents::Missing, Contents::Missing) => Ok(None),
        (Contents::Missing, Contents::Good(document)) => Ok(Some(document)),
        (_, Contents::Good(document)) => {
            problems.push(Problem::Recovered(file.name()));
            Ok(Some(document))
        }
        _ => {
            problems.push(Problem::Lost(file.name()));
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

pub fn parse<T: Document>(bytes: &[u8]) -> Option<T> {
    let Envelope { version, mut data } = serde_json::from_slice::<Envelope<T>>(bytes).ok()?;
    if version < VERSION {
        data.migrate();
    }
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

pub fn to_bytes(data: &impl Serialize) -> io::Result<Vec<u8>> {
    let version = VERSION;
    Ok(serde_json::to_vec(&Envelope { version, data })?)
}

/// Writes a document and then its spare, so that the spare is as new as the document.
pub fn write(shelf: &impl Shelf, file: File, bytes: &[u8]) -> io::Result<()> {
    let name = file.name();
    if file.has_spare() {
        shelf.write(&name, bytes)?;
        return shelf.write(&file.spare_name(), bytes);
    }
    // A restore offers thousands of these, most of which are there already.
    match shelf.read(&name) {
        Ok(Some(stored)) if stored == bytes => Ok(()),
        _ => shelf.write(&name, bytes),
    }
}

pub fn remove(shelf: &impl Shelf, file: File) -> io::Result<()> {
    // The spare goes first: alone, it would bring the document back.
    shelf.remove(&file.spare_name())?;
    shelf.remove(&file.name())
}
