//! The player's packs, and own puzzles, which show as a pack while there are any.

use chrono::NaiveDate;

use super::Library;
use crate::game::{OwnPuzzles, Pack, PackPuzzle};
use crate::store::{File, Job};

const MAX_NAME: usize = 32;

impl Library {
    pub fn own_puzzles(&self) -> OwnPuzzles {
        let pack = self.packs.iter().find(|it| it.id == Pack::OWN);
        OwnPuzzles {
            puzzles: pack.map(|it| it.puzzles.clone()).unwrap_or_default(),
        }
    }

    pub fn change_own_puzzles(&mut self, change: impl FnOnce(&mut OwnPuzzles)) {
        let mut own = self.own_puzzles();
        change(&mut own);
        self.store(Job::Own(own.clone()));
        self.show_own_puzzles(own);
    }

    pub(super) fn show_own_puzzles(&mut self, OwnPuzzles { puzzles }: OwnPuzzles) {
        let place = self.packs.iter().position(|it| it.id == Pack::OWN);
        let places = place.map_or(self.packs.len()..self.packs.len(), |it| it..it + 1);
        let pack = Pack {
            id: Pack::OWN,
            name: String::new(),
            puzzles,
        };
        self.packs
            .splice(places, Some(pack).filter(|it| !it.puzzles.is_empty()));
    }

    /// Returns the pack's index. Opening the same file twice gives one pack.
    pub fn add_pack(
        &mut self,
        today: NaiveDate,
        file: Option<&str>,
        puzzles: Vec<PackPuzzle>,
    ) -> usize {
        if let Some(known) = self.packs.iter().position(|pack| pack.puzzles == puzzles) {
            return known;
        }
        let (id, name) = (self.new_id(), self.pack_name(today, file));
        let pack = Pack {
            id: Some(id),
            name,
            puzzles,
        };
        self.store(Job::Pack(id, pack.clone()));
        self.packs.push(pack);
        self.packs.len() - 1
    }

    /// A name that no other pack has: the file's, or else the day of the paste.
    fn pack_name(&self, today: NaiveDate, file: Option<&str>) -> String {
        let stem = file.map(|name| name.rsplit_once('.').map_or(name, |(stem, _)| stem));
        let name: String = match stem.filter(|stem| !stem.is_empty()) {
            Some(stem) => stem.chars().take(MAX_NAME).collect(),
            None => Pack::pasted_name(today),
        };
        let numbered = (2..).map(|number: usize| format!("{name} ({number})"));
        let mut names = [name.clone()].into_iter().chain(numbered);
        names
            .find(|name| {
                self.packs
                    .iter()
                    .all(|pack| pack.name != *name && pack.title() != *name)
            })
            .unwrap_or_default()
    }

    /// Shipped packs stay, and so do the player's own puzzles.
    pub fn remove_pack(&mut self, index: usize) {
        if let Some(id) = self
            .packs
            .get(index)
            .and_then(|pack| pack.id)
            .filter(|&id| Some(id) != Pack::OWN)
        {
            self.packs.remove(index);
            self.store(Job::Remove(File::Pack(id)));
        }
    }

    pub fn merge_own(&mut self, other: OwnPuzzles) -> usize {
        let mut added = 0;
        self.change_own_puzzles(|own| {
            let known = own.puzzles.len();
            own.merge(other);
            added = own.puzzles.len() - known;
        });
        added
    }

    pub fn merge_packs(&mut self, packs: Vec<Pack>) -> usize {
        let known = self.packs.len();
        for pack in packs {
            let is_twin = |it: &&Pack| it.id == pack.id || it.puzzles == pack.puzzles;
            let twin = self.packs.iter().find(is_twin).map(|it| it.id);
            if let Some(id) = pack.id.filter(|_| twin.is_none_or(|it| it == pack.id)) {
                self.store(Job::Pack(id, pack.clone()));
            }
            self.packs.extend(twin.is_none().then_some(pack));
        }
        self.packs.len() - known
    }
}
