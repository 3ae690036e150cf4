//! What the player has made: own puzzles, which show as a pack while there are any, and booklets.

use super::Session;
use crate::game::{BookletPlan, Id, OwnPuzzles, Pack};
use crate::store::Job;

impl Session {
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

    pub fn booklet(&self, id: Id) -> Option<&BookletPlan> {
        self.booklets.iter().find(|it| it.id == id)
    }

    pub fn keep_booklet(&mut self, plan: BookletPlan) {
        self.store(Job::Booklet(Box::new(plan.clone())));
        self.booklets.retain(|it| it.id != plan.id);
        self.booklets.push(plan);
    }
}
