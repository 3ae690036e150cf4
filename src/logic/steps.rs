//! Where the techniques put what they find.

use std::collections::BTreeMap;

use super::deduction::Deduction;
use super::{Rating, Technique};
use crate::puzzle::Candidate;

/// Orders steps: the easiest first, and the smallest pattern among equals.
type Rank = (Rating, usize);

/// Keeps either the best step offered or all that differ, and lets a search skip the rest.
#[derive(Debug)]
pub enum Steps {
    Best {
        /// Only a step that ranks before this is wanted.
        bound: Rank,

        /// Steps that rate at most this are all kept, in place of the best.
        free: Rating,
        /// The best step, or the free ones.
        kept: Vec<Deduction>,
    },
    All(BTreeMap<Conclusion, (Rank, Deduction)>),
}

type Conclusion = (Technique, Vec<Candidate>, Vec<Candidate>);

impl Steps {
    /// Keeps the best step that rates at most `ceiling`, or else all that one search finds that rate
    /// at most `free`.
    pub fn best(ceiling: Rating, free: Rating) -> Self {
        Self::Best {
            bound: (ceiling, usize::MAX),
            free,
            kept: Vec::new(),
        }
    }

    /// Keeps the best step for each technique and conclusion.
    pub fn all() -> Self {
        Self::All(BTreeMap::new())
    }

    /// Whether a step of this rating and size could be kept.
    pub fn wants(&self, rating: Rating, size: usize) -> bool {
        match self {
            Self::Best { bound, .. } => (rating, size) < *bound,
            Self::All(_) => true,
        }
    }

    /// Builds the step if it is wanted. One that changes nothing is dropped.
    pub fn offer(&mut self, rating: Rating, size: usize, build: impl FnOnce() -> Deduction) {
        if !self.wants(rating, size) {
            return;
        }
        let (rank, mut step) = ((rating, size), build());
        if step.place.is_empty() && step.remove.is_empty() {
            return;
        }
        step.remove.sort_unstable();
        step.remove.dedup();
        match self {
            Self::Best { bound, free, kept } => {
                kept.pop_if(|best| best.rating > *free);
                kept.push(step);
                *bound = rank.max((*free, usize::MAX));
            }
            Self::All(all) => {
                let conclusion = (step.technique, step.place.clone(), step.remove.clone());
                if all.get(&conclusion).is_none_or(|kept| rank < kept.0) {
                    all.insert(conclusion, (rank, step));
                }
            }
        }
    }

    /// Whether to start on a technique whose steps rate at least `floor`.
    /// Between techniques, a tie goes to the one tried first, unless that only tidies a rule's notes.
    pub fn is_open_to(&self, floor: Rating) -> bool {
        let tidies = |step: &Deduction| !step.technique.is_classic() && step.place.is_empty();
        match self {
            Self::Best { bound, kept, .. } if kept.iter().all(tidies) => floor <= bound.0,
            Self::Best { bound, .. } => floor < bound.0,
            Self::All(_) => true,
        }
    }

    pub fn has_best(&self) -> bool {
        matches!(self, Self::Best { kept, .. } if !kept.is_empty())
    }

    /// Whether to try no further technique, given whether the next is a last resort.
    pub fn has_enough(&self, last_resort: bool) -> bool {
        match self {
            Self::Best { free, kept, .. } => kept.first().is_some_and(|step| step.rating <= *free),
            Self::All(all) => last_resort && !all.is_empty(),
        }
    }

    /// The steps kept, the easiest first.
    pub fn take(&mut self) -> Vec<Deduction> {
        match self {
            Self::Best { kept, .. } => std::mem::take(kept),
            Self::All(all) => {
                let mut ranked: Vec<_> = std::mem::take(all).into_values().collect();
                ranked.sort_by_key(|(rank, step)| (rank.0, step.technique, rank.1));
                ranked.into_iter().map(|(_, step)| step).collect()
            }
        }
    }
}
