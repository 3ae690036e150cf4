//! Puzzles that the player brings: pasted, opened, or named on the command line.

use sudoku_lab::Grid;
use sudoku_lab::format::{Entry, ReadError, Reader};

use super::{Notice, Session};
use crate::game::{Pack, PackPuzzle};
use crate::store::Job;
use crate::wording::{capitalised, counted, grouped};

/// The most that the window will load. The subcommands stream, and have no such limit.
pub const MAX_BYTES: usize = 16 << 20;
const MAX_PUZZLES: usize = 10_000;

/// What a file or a paste held.
#[derive(Debug)]
pub enum Import {
    One(Entry),
    Many {
        name: String,
        entries: Vec<Entry>,
        skipped: Vec<ReadError>,
    },
}

#[derive(Debug, thiserror::Error)]
pub enum ImportError {
    #[error("it is over {} MB, which is more than the window loads; the subcommands have no limit", MAX_BYTES >> 20)]
    TooLarge,
    #[error("it has over {} puzzles, which is more than the window loads; the subcommands have no limit", grouped(MAX_PUZZLES as u64))]
    TooMany,
    #[error("it holds no puzzle")]
    Empty,
    #[error(transparent)]
    Read(ReadError),
}

/// Where an import leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    /// It is now the current round.
    Started,
    /// It had been begun before, and that round is the current one again.
    Resumed,
    /// It is now the pack at this index.
    Pack(usize),
    /// It cannot be played as it is, but the editor can show why.
    Flawed(Grid),
}

impl Import {
    pub fn read(name: Option<&str>, bytes: &[u8]) -> Result<Self, ImportError> {
        if bytes.len() > MAX_BYTES {
            return Err(ImportError::TooLarge);
        }
        let (mut entries, mut skipped) = (Vec::new(), Vec::new());
        for result in Reader::new(bytes) {
            match result {
                _ if entries.len() + skipped.len() == MAX_PUZZLES => {
                    return Err(ImportError::TooMany);
                }
                Ok(entry) => entries.push(entry),
                Err(error) if error.is_fatal() => return Err(ImportError::Read(error)),
                Err(error) => skipped.push(error),
            }
        }
        match (entries.len(), skipped.len()) {
            (0, _) => Err(skipped
                .into_iter()
                .next()
                .map_or(ImportError::Empty, ImportError::Read)),
            (1, 0) => Ok(Self::One(entries.remove(0))),
            _ => {
                let stem = name.map(|name| name.rsplit_once('.').map_or(name, |(stem, _)| stem));
                let name = stem.filter(|stem| !stem.is_empty()).unwrap_or("Pasted");
                Ok(Self::Many {
                    name: name.chars().take(32).collect(),
                    entries,
                    skipped,
                })
            }
        }
    }
}

impl Session {
    /// Reads pasted text or a file. What cannot be read changes nothing.
    pub fn read(&mut self, name: Option<&str>, bytes: &[u8]) -> Option<Import> {
        let error = match Import::read(name, bytes) {
            Ok(import) => return Some(import),
            Err(error) => error,
        };
        if let ImportError::Read(error) = &error
            && let Some(grid) = error.grid()
        {
            return Some(Import::One(Entry::new(grid)));
        }
        let title = name.map_or("Nothing was pasted".to_owned(), |name| {
            format!("{name} was not opened")
        });
        let why = capitalised(&error.to_string());
        self.tell(Notice::trouble(
            title,
            format!("{}. Your game is as it was.", why.trim_end_matches('.')),
        ));
        None
    }

    pub fn receive(&mut self, import: Import) -> Arrival {
        match import {
            Import::One(entry) => self.start(&entry, true),
            Import::Many {
                name,
                entries,
                skipped,
            } => {
                if let Some(first) = skipped.first() {
                    let title = format!("{} could not be read", counted(skipped.len(), "puzzle"));
                    self.tell(Notice::trouble(title, format!("The first: {first}.")));
                }
                Arrival::Pack(
                    self.add_pack(name, entries.into_iter().map(PackPuzzle::from).collect()),
                )
            }
        }
    }

    /// Opening the same file twice gives one pack.
    fn add_pack(&mut self, name: String, puzzles: Vec<PackPuzzle>) -> usize {
        self.packs
            .iter()
            .position(|pack| pack.puzzles == puzzles)
            .unwrap_or_else(|| {
                let id = self.new_id();
                let pack = Pack {
                    id: Some(id),
                    name,
                    puzzles,
                };
                self.store(Job::Pack(id, pack.clone()));
                self.packs.push(pack);
                self.packs.len() - 1
            })
    }

    /// Shipped packs stay.
    pub fn remove_pack(&mut self, index: usize) {
        if let Some(id) = self.packs.get(index).and_then(|pack| pack.id) {
            self.packs.remove(index);
            self.store(Job::DropPack(id));
        }
    }
}
