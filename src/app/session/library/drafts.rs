//! The editor's drafts. A new puzzle is always a new draft, so nothing overwrites one.

use std::cmp::Reverse;

use sudoku_lab::format::Entry;

use super::Library;
use crate::game::{Draft, Id};
use crate::store::{File, Job};

impl Library {
    /// The latest first.
    pub fn drafts(&self) -> Vec<&Draft> {
        let mut drafts = Vec::from_iter(&self.drafts);
        drafts.sort_by_key(|it| Reverse(it.order));
        drafts
    }

    pub fn draft(&self, id: Id) -> Option<&Draft> {
        self.drafts.iter().find(|it| it.id == id)
    }

    /// The draft that holds `entry`, which is a new one unless some other already does.
    pub fn begin_draft(&mut self, entry: &Entry) -> Draft {
        let mut new = Draft::new(self.new_id(), entry);
        let drafts = self.drafts();
        if let Some(known) = drafts.iter().find(|it| !new.is_empty() && it.covers(&new)) {
            return Draft::clone(known);
        }
        new.follows = drafts.first().and_then(|it| match it.is_empty() {
            true => it.follows,
            false => Some(it.id),
        });
        new
    }

    /// Stores it as the latest. Any other that is empty goes.
    pub fn keep_draft(&mut self, draft: &mut Draft) {
        let others = || self.drafts.iter().filter(|it| it.id != draft.id);
        let empty: Vec<_> = others()
            .filter(|it| it.is_empty())
            .map(|it| it.id)
            .collect();
        let last = others().map(|it| it.order).max();
        draft.order = last.unwrap_or(0).saturating_add(1);
        empty.into_iter().for_each(|id| self.discard_draft(id));
        self.put_draft(draft.clone());
    }

    fn put_draft(&mut self, draft: Draft) {
        self.store(Job::Draft(Box::new(draft.clone())));
        self.drafts.retain(|it| it.id != draft.id);
        self.drafts.push(draft);
    }

    pub fn discard_draft(&mut self, id: Id) {
        self.drafts.retain(|it| it.id != id);
        self.store(Job::Remove(File::Draft(id)));
    }

    /// Takes in a backup's. One that has gone two ways is kept both ways. Returns how many were new.
    pub fn merge_drafts(&mut self, drafts: Vec<Draft>) -> usize {
        let mut added = 0;
        // The draft that is open here stays the latest.
        let latest = self.drafts().first().map(|it| Draft::clone(it));
        for mut draft in drafts.into_iter().filter(|it| !it.is_empty()) {
            let is_known =
                |it: &&Draft| it.covers(&draft) || (it.id == draft.id && it.continues(&draft));
            if let Some(known) = self.drafts.iter().find(is_known) {
                self.put_draft(known.clone());
                continue;
            }
            if self
                .draft(draft.id)
                .is_some_and(|own| !draft.continues(own))
            {
                draft.id = Id::of(&draft);
            }
            if self.draft(draft.id).is_none_or(|own| draft.continues(own)) {
                self.put_draft(draft);
                added += 1;
            }
        }
        let latest = latest.filter(|it| !it.is_empty());
        if let Some(mut latest) = latest.and_then(|it| self.draft(it.id).cloned()) {
            self.keep_draft(&mut latest);
        }
        added
    }
}
