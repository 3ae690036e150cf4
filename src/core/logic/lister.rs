//! Listing the steps that are open in a position.

use std::task::{Poll, ready};

use super::deduction::Deduction;
use super::finder::{Finder, Options, Progress};
use super::steps::Purpose;
use super::{Family, Technique, TechniqueSet, sight};
use crate::budget::{Budget, finish};
use crate::puzzle::Position;

/// A resumable [`all_steps`], [`family_steps`] or [`technique_steps`]. Drop it to cancel.
#[derive(Debug)]
pub struct Lister {
    finder: Finder,
    /// What it has found, and how many of those are ready to be shown.
    steps: Vec<Deduction>,
    annotated: usize,
}

impl Lister {
    /// For [`all_steps`].
    pub fn new(position: &Position, options: Options) -> Self {
        Self::for_purpose(position, options, Purpose::List)
    }

    /// For [`family_steps`].
    pub fn of_family(position: &Position, options: Options, family: Family) -> Self {
        let others = (Technique::EVERY.iter().copied()).filter(|it| it.family() != family);
        let off = options.switched_off.union(others.collect());
        Self::new(position, options.with_switched_off(off))
    }

    /// For [`technique_steps`].
    pub fn of_technique(position: &Position, options: Options, technique: Technique) -> Self {
        let options = options.with_switched_off(!TechniqueSet::of(&[technique]));
        Self::for_purpose(position, options, Purpose::FullList)
    }

    fn for_purpose(position: &Position, options: Options, purpose: Purpose) -> Self {
        Self {
            finder: Finder::for_purpose(position, options, purpose),
            steps: Vec::new(),
            annotated: 0,
        }
    }

    /// Works for up to about a millisecond. The steps are given once, the easiest first.
    pub fn work(&mut self) -> Poll<Vec<Deduction>> {
        let mut budget = Budget::slice();
        ready!(self.finder.advance(&mut budget));
        self.steps.append(&mut self.finder.take_list());
        let board = self.finder.board();
        for step in self.steps.iter_mut().skip(self.annotated) {
            if budget.is_spent() {
                return Poll::Pending;
            }
            sight::annotate(step, board);
            budget.spend(if board.rules().stated().is_empty() {
                0
            } else {
                15
            });
            self.annotated += 1;
        }
        Poll::Ready(std::mem::take(&mut self.steps))
    }

    /// What it is busy with, while it is pending.
    pub fn progress(&self) -> Progress {
        self.finder.progress()
    }

    fn finish(mut self) -> Vec<Deduction> {
        finish(|| self.work())
    }
}

/// Every step open in `position`, the easiest first, with the shortest proof of each conclusion
/// that each technique reaches. Forcing chains are listed only if nothing else is open.
pub fn all_steps(position: &Position, options: Options) -> Vec<Deduction> {
    Lister::new(position, options).finish()
}

/// The steps of one family, as [`all_steps`] would list them if there were no other family.
pub fn family_steps(position: &Position, options: Options, family: Family) -> Vec<Deduction> {
    Lister::of_family(position, options, family).finish()
}

/// The steps of one technique, even if it is switched off. The search is without the limits that
/// keep [`all_steps`] quick, so it finds larger fish and sets and longer chains, and can take seconds.
pub fn technique_steps(
    position: &Position,
    options: Options,
    technique: Technique,
) -> Vec<Deduction> {
    Lister::of_technique(position, options, technique).finish()
}
