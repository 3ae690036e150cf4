//! Reading all that is stored.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::document::{self, Document};
use super::slots::Slots;
use super::{File, Problem, Shelf};
use crate::game::{BookletPlan, Draft, OwnPuzzles, Pack, Past, SavedGame, Settings, Statistics};

/// Everything that is stored. A backup holds the same.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Saved {
    pub settings: Settings,
    pub statistics: Statistics,
    /// The latest first.
    pub games: Vec<SavedGame>,
    pub packs: Vec<Pack>,
    pub own: OwnPuzzles,
    pub pasts: Vec<Past>,
    #[serde(default)]
    pub drafts: Vec<Draft>,
    #[serde(default)]
    pub booklets: Vec<BookletPlan>,
    #[serde(skip)]
    pub problems: Vec<Problem>,
    /// The files that could not be read, and so must not be written.
    #[serde(skip)]
    pub(super) off_limits: BTreeSet<File>,
    /// Its settings' file is an old one that still holds drafts.
    #[serde(skip)]
    pub(super) has_slots: bool,
}

/// Reads what it can. What it cannot read becomes a problem to report, never a failure.
pub fn load(shelf: &impl Shelf) -> Saved {
    let listing = shelf.list().unwrap_or_default();
    let listed = listing.keys().filter_map(|name| File::named(name));
    let mut saved = Saved::default();
    for file in listed.chain(File::SINGLE).collect::<BTreeSet<_>>() {
        saved.take_in(shelf, file);
    }
    saved.games.sort_by_key(SavedGame::age);
    saved.packs.sort_by(|a, b| a.name.cmp(&b.name));
    saved
}

impl Saved {
    fn take_in(&mut self, shelf: &impl Shelf, file: File) -> Option<()> {
        match file {
            File::Game(id) => {
                let game = self.read(shelf, file)?;
                self.games.push(SavedGame { file: id, ..game });
            }
            File::Statistics => self.statistics = self.read(shelf, file)?,
            File::Past(_) => self.read(shelf, file).map(|it| self.pasts.push(it))?,
            File::Draft(_) => self.read(shelf, file).map(|it| self.drafts.push(it))?,
            File::Settings => {
                self.settings = self.read(shelf, file)?;
                self.read(shelf, file).map(|it| self.take_slots(it))?;
            }
            File::Own => self.own = self.read(shelf, file)?,
            File::Booklet(_) => self.read(shelf, file).map(|it| self.booklets.push(it))?,
            File::Pack(_) => self.read(shelf, file).map(|it| self.packs.push(it))?,
        }
        Some(())
    }

    fn read<T: Document>(&mut self, shelf: &impl Shelf, file: File) -> Option<T> {
        document::read(shelf, file, &mut self.problems).unwrap_or_else(|problem| {
            self.problems.push(problem);
            self.off_limits.insert(file);
            None
        })
    }

    /// Makes drafts of them, unless an earlier launch did and was cut short.
    pub(super) fn take_slots(&mut self, slots: Slots) {
        for draft in slots.into_drafts() {
            self.has_slots = true;
            if self.drafts.iter().all(|it| it.id != draft.id) {
                self.drafts.push(draft);
            }
        }
    }
}
