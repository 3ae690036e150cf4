//! Where the techniques put what they find.

use std::collections::BTreeMap;

use super::{Deduction, Rating, Technique};
use crate::Candidate;

/// Orders steps: the easiest first, and the smallest pattern among equals.
type Rank = (Rating, usize);

/// Keeps either the best step offered or all that differ, and lets a search skip the rest.
#[derive(Debug)]
pub enum Steps {
    Best {
        /// Only a step that ranks before this is wanted.
        bound: Rank,
        best: Option<Deduction>,
    },
    All(BTreeMap<Conclusion, (Rank, Deduction)>),
}

type Conclusion = (Technique, Vec<Candidate>, Vec<Candidate>);

impl Steps {
    /// Keeps the best step that rates at most `ceiling`.
    pub fn best(ceiling: Rating) -> Self {
        Self::Best {
            bound: (ceiling, usize::MAX),
            best: None,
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
            Self::Best { bound, best } => (*bound, *best) = (rank, Some(step)),
            Self::All(all) => {
                let conclusion = (step.technique, step.place.clone(), step.remove.clone());
                if all.get(&conclusion).is_none_or(|kept| rank < kept.0) {
                    all.insert(conclusion, (rank, step));
                }
            }
        }
    }

    /// Whether to start on a technique whose steps rate at least `floor`.
    /// Between techniques, a tie goes to the one tried first.
    pub fn is_open_to(&self, floor: Rating) -> bool {
        match self {
            Self::Best { bound, best: None } => floor <= bound.0,
            Self::Best { bound, .. } => floor < bound.0,
            Self::All(_) => true,
        }
    }

    pub fn has_best(&self) -> bool {
        matches!(self, Self::Best { best: Some(_), .. })
    }

    /// Whether all steps are being kept, and there are some.
    pub fn has_listed_some(&self) -> bool {
        matches!(self, Self::All(all) if !all.is_empty())
    }

    pub fn take_best(&mut self) -> Option<Deduction> {
        match self {
            Self::Best { best, .. } => best.take(),
            Self::All(_) => None,
        }
    }

    /// The steps kept, the easiest first.
    pub fn into_vec(self) -> Vec<Deduction> {
        match self {
            Self::Best { best, .. } => best.into_iter().collect(),
            Self::All(all) => {
                let mut ranked: Vec<_> = all.into_values().collect();
                ranked.sort_by_key(|(rank, step)| (rank.0, step.technique, rank.1));
                ranked.into_iter().map(|(_, step)| step).collect()
            }
        }
    }
}
