//! What the player has collected: packs, records, finished games, drafts and booklets.

mod drafts;
mod history;
mod packs;

use std::collections::BTreeMap;
use std::mem;

use rand::Rng as _;

use crate::game::{BookletPlan, Draft, Id, Pack, Past, Rng, Statistics};
use crate::store::{Job, Saved};

pub struct Library {
    statistics: Statistics,
    packs: Vec<Pack>,
    pasts: BTreeMap<Id, Past>,
    drafts: Vec<Draft>,
    booklets: Vec<BookletPlan>,
    /// Apart from the puzzles' randomness, so that two windows with one seed name files differently.
    names: Rng,
    /// What is yet to be stored.
    jobs: Vec<Job>,
}

impl Library {
    pub(super) fn new(names: Rng) -> Self {
        Self {
            statistics: Statistics::default(),
            packs: Pack::shipped().collect(),
            pasts: BTreeMap::new(),
            drafts: Vec::new(),
            booklets: Vec::new(),
            names,
            jobs: Vec::new(),
        }
    }

    pub fn statistics(&self) -> &Statistics {
        &self.statistics
    }

    /// `change` says whether it changed anything, and that is returned.
    pub fn update_statistics(&mut self, change: impl FnOnce(&mut Statistics) -> bool) -> bool {
        let has_changed = change(&mut self.statistics);
        if has_changed {
            self.store(Job::Statistics(self.statistics.clone()));
        }
        has_changed
    }

    /// For a change that is always news.
    pub fn change_statistics(&mut self, change: impl FnOnce(&mut Statistics)) {
        change(&mut self.statistics);
        self.store(Job::Statistics(self.statistics.clone()));
    }

    pub fn packs(&self) -> &[Pack] {
        &self.packs
    }

    pub fn booklet(&self, id: Id) -> Option<&BookletPlan> {
        self.booklets.iter().find(|it| it.id == id)
    }

    pub fn keep_booklet(&mut self, plan: BookletPlan) {
        self.store(Job::Booklet(Box::new(plan.clone())));
        self.booklets.retain(|it| it.id != plan.id);
        self.booklets.push(plan);
    }

    /// Replaces all that it holds.
    pub(super) fn take_in(&mut self, saved: Saved) {
        self.statistics = saved.statistics;
        // A pack keeps its place, by which a screen may know it.
        let is_stored = |pack: &Pack| saved.packs.iter().any(|it| it.id == pack.id);
        (self.packs).retain(|pack| pack.id.is_none() || pack.id == Pack::OWN || is_stored(pack));
        for pack in saved.packs {
            if self.packs.iter().all(|known| known.id != pack.id) {
                self.packs.push(pack);
            }
        }
        self.show_own_puzzles(saved.own);
        self.pasts = saved.pasts.into_iter().map(|it| (it.id, it)).collect();
        (self.drafts, self.booklets) = (saved.drafts, saved.booklets);
    }

    pub(super) fn to_saved(&self) -> Saved {
        let is_stored = |pack: &&Pack| pack.id.is_some() && pack.id != Pack::OWN;
        let mut saved = Saved::default();
        saved.statistics = self.statistics.clone();
        saved.packs = self.packs.iter().filter(is_stored).cloned().collect();
        (saved.own, saved.pasts) = (self.own_puzzles(), self.pasts.values().cloned().collect());
        (saved.drafts, saved.booklets) = (self.drafts.clone(), self.booklets.clone());
        saved
    }

    pub(super) fn store(&mut self, job: Job) {
        self.jobs.push(job);
    }

    pub(super) fn take_jobs(&mut self) -> Vec<Job> {
        mem::take(&mut self.jobs)
    }

    pub(super) fn new_id(&mut self) -> Id {
        Id(self.names.next_u64())
    }
}
