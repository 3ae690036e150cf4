use std::io;

use super::File;
use super::document::to_bytes;
use crate::game::{
    BookletPlan, Draft, Id, OwnPuzzles, Pack, Past, SavedGame, Settings, Statistics,
};

/// What one file is to hold from now on.
#[derive(Clone, Debug, PartialEq)]
pub enum Job {
    Game(Box<SavedGame>),
    /// A game in which only time has passed, so that no work is lost if it is never written.
    Clock(Box<SavedGame>),
    Statistics(Statistics),
    Past(Box<Past>),
    Draft(Box<Draft>),
    Settings(Box<Settings>),
    Own(OwnPuzzles),
    Booklet(Box<BookletPlan>),
    Pack(Id, Pack),
    Remove(File),
}

impl Job {
    pub(super) fn file(&self) -> File {
        match self {
            Self::Game(game) | Self::Clock(game) => File::Game(game.file),
            Self::Statistics(_) => File::Statistics,
            Self::Past(past) => File::Past(past.id),
            Self::Draft(draft) => File::Draft(draft.id),
            Self::Settings(_) => File::Settings,
            Self::Own(_) => File::Own,
            Self::Booklet(plan) => File::Booklet(plan.id),
            Self::Pack(id, _) => File::Pack(*id),
            Self::Remove(file) => *file,
        }
    }

    /// `None` if the file is to go.
    pub(super) fn contents(&self) -> io::Result<Option<Vec<u8>>> {
        Ok(Some(match self {
            Self::Game(game) | Self::Clock(game) => to_bytes(game)?,
            Self::Statistics(statistics) => to_bytes(statistics)?,
            Self::Past(past) => to_bytes(past)?,
            Self::Draft(draft) => to_bytes(draft)?,
            Self::Settings(settings) => to_bytes(settings)?,
            Self::Own(own) => to_bytes(own)?,
            Self::Booklet(plan) => to_bytes(plan)?,
            Self::Pack(_, pack) => to_bytes(pack)?,
            Self::Remove(_) => return Ok(None),
        }))
    }

    /// Whether it would destroy the only stored copy of what `unwritten` is to hold.
    pub(super) fn waits_for(&self, unwritten: File) -> bool {
        match (self, unwritten) {
            (Self::Remove(File::Game(_)), File::Statistics) => true,
            (Self::Settings(_), File::Draft(_)) => true,
            _ => false,
        }
    }
}
