//! The player's own puzzles, which show as a pack while there are any.

use super::Session;
use crate::game::{OwnChange, OwnPuzzles, Pack};
use crate::store::Job;

impl Session {
    pub fn own_puzzles(&self) -> OwnPuzzles {
        let pack = self.packs.iter().find(|it| it.id == Pack::OWN);
        OwnPuzzles {
            puzzles: pack.map(|it| it.puzzles.clone()).unwrap_or_default(),
        }
    }

    pub fn change_own_puzzles(&mut self, change: OwnChange) {
        let mut own = self.own_puzzles();
        own.apply(&change);
        self.show_own_puzzles(own);
        self.store(Job::Own(change));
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
}
