//! Where the techniques put what they find.

use std::collections::BTreeMap;

use super::deduction::Deduction;
use super::memory::Memory;
use super::{Rating, Technique, TechniqueSet};
use crate::puzzle::Candidate;

/// From here up, a rating takes a step from the first rung that has one, even if a later rung has
/// a cheaper. Below, that comes to the same as taking the cheapest.
pub const FIXED_ORDER: Rating = Technique::Skyscraper.rating();

/// Orders steps: the easiest first, and the smallest pattern among equals.
type Rank = (Rating, usize);

/// What a search is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// The easiest step of any technique.
    Hint,
    /// The step that the rating scale would take, at the scale's price.
    Rating,
    /// Every step, within limits that keep the list quick to make.
    List,
    /// Every step, without those limits.
    FullList,
}

/// Keeps either the best step offered or all that differ, and lets a search skip the rest.
#[derive(Debug)]
pub struct Steps {
    purpose: Purpose,
    /// The techniques whose steps are dropped.
    off: TechniqueSet,
    /// No technique is tried whose steps all rate above this.
    ceiling: Rating,
    /// Only a step that ranks before this is wanted.
    bound: Rank,
    /// Steps that rate at most this are all kept, in place of the best.
    free: Rating,
    /// The best step, or the free ones.
    best: Vec<Deduction>,
    listed: BTreeMap<Conclusion, (Rank, Box<Deduction>)>,
    /// How many steps have been built since that was last asked.
    built: usize,
    pub memory: Memory,
}

type Conclusion = (Technique, Vec<Candidate>, Vec<Candidate>);

impl Steps {
    pub fn new(purpose: Purpose, off: TechniqueSet) -> Self {
        Self {
            purpose,
            off,
            ceiling: Rating::MAX,
            bound: (Rating::MAX, usize::MAX),
            free: Rating::ZERO,
            best: Vec::new(),
            listed: BTreeMap::new(),
            built: 0,
            memory: Memory::default(),
        }
    }

    /// Keeps the best step for each technique and conclusion.
    pub fn all() -> Self {
        Self::new(Purpose::List, TechniqueSet::EMPTY)
    }

    /// From now on, looks for the best step up to `ceiling`, or else for all that one search finds
    /// that rate at most `free`. Where the scale's order is fixed, a step above the ceiling is
    /// still kept, as the scale would not pass it over for a later one.
    pub fn aim(&mut self, ceiling: Rating, free: Rating) {
        let bound = if ceiling < FIXED_ORDER {
            ceiling
        } else {
            Rating::MAX
        };
        (self.ceiling, self.bound, self.free) = (ceiling, (bound, usize::MAX), free);
    }

    pub fn purpose(&self) -> Purpose {
        self.purpose
    }

    pub fn is_rating(&self) -> bool {
        self.purpose == Purpose::Rating
    }

    pub fn is_list(&self) -> bool {
        matches!(self.purpose, Purpose::List | Purpose::FullList)
    }

    pub fn is_full_list(&self) -> bool {
        self.purpose == Purpose::FullList
    }

    pub fn allows_any(&self, techniques: TechniqueSet) -> bool {
        !techniques.is_subset(self.off)
    }

    /// Whether a step of this rating and size could be kept.
    pub fn wants(&self, rating: Rating, size: usize) -> bool {
        (rating, size) < self.bound
    }

    /// Builds the step if it is wanted. One that changes nothing is dropped.
    pub fn offer(&mut self, rating: Rating, size: usize, build: impl FnOnce() -> Deduction) {
        if self.wants(rating, size) {
            self.built += 1;
            self.keep((rating, size), build());
        }
    }

    fn keep(&mut self, rank: Rank, mut step: Deduction) {
        if (step.place.is_empty() && step.remove.is_empty()) || self.off.contains(step.technique) {
            return;
        }
        step.remove.sort_unstable();
        step.remove.dedup();
        if self.is_list() {
            let conclusion = (step.technique, step.place.clone(), step.remove.clone());
            if (self.listed.get(&conclusion)).is_none_or(|kept| rank < kept.0) {
                self.listed.insert(conclusion, (rank, Box::new(step)));
            }
        } else {
            self.best.pop_if(|best| best.rating > self.free);
            self.best.push(step);
            self.bound = rank.max((self.free, usize::MAX));
        }
    }

    /// Whether to start on a technique whose steps rate at least `floor`.
    /// Between techniques, a tie goes to the one tried first, unless that only tidies a rule's notes.
    pub fn is_open_to(&self, floor: Rating) -> bool {
        let tidies = |step: &Deduction| !step.technique.is_classic() && step.place.is_empty();
        floor <= self.ceiling
            && (floor < self.bound.0 || (floor == self.bound.0 && self.best.iter().all(tidies)))
    }

    /// About how many microseconds have gone on building a list since this was last asked.
    pub fn take_cost(&mut self) -> usize {
        std::mem::take(&mut self.built) * if self.is_list() { 2 } else { 0 }
    }

    pub fn best(&self) -> Option<&Deduction> {
        self.best.last()
    }

    /// Whether to try no further technique, given whether the next is a last resort.
    pub fn has_enough(&self, last_resort: bool) -> bool {
        self.best().is_some_and(|step| step.rating <= self.free)
            || (last_resort && !self.listed.is_empty())
    }

    /// The steps kept, the easiest first.
    pub fn take(&mut self) -> Vec<Deduction> {
        if !self.is_list() {
            return std::mem::take(&mut self.best);
        }
        let mut ranked: Vec<_> = std::mem::take(&mut self.listed).into_values().collect();
        ranked.sort_by_key(|(rank, step)| (rank.0, step.technique, rank.1));
        ranked.into_iter().map(|(_, step)| *step).collect()
    }
}
