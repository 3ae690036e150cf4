//! The kinds of chain, and what each costs.

use crate::logic::families::als::Als;
use crate::logic::families::prelude::*;

/// The floor for X-chains too long for `single_digit`.
pub const LONG_X: Rating = Rating(66);
/// The floor for grouped chains with an almost locked set in them.
pub const THROUGH_A_SET: Rating = Rating(74);

/// Which nodes and links a chain may use.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    /// One digit throughout.
    X,
    /// Strong links within cells, weak links between them.
    Xy,
    /// Any links between single candidates.
    Mixed,
    /// Also groups of candidates, where two houses cross.
    Grouped,
    /// Also strong links within almost locked sets.
    GroupsAndSets,
    /// Strong links within almost locked sets, weak links between them.
    Sets,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    Open,
    /// The ends conflict with each other, so every second node is true, from the first or the second.
    Loop,
    /// The ends are the same candidate, which is therefore true.
    Returning,
}

/// What a set adds to the rating of a chain through it.
pub(super) fn weight(set: &Als) -> usize {
    if set.size > 1 { set.size + 1 } else { 0 }
}

impl Kind {
    /// The rating of a chain with this many strong links, and this `weight` of sets.
    pub(super) fn rating(self, links: usize, shape: Shape, weight: usize) -> Rating {
        // An open chain is judged with the candidate that it removes, as one link longer.
        let length = 2 * links - if shape == Shape::Open { 0 } else { 2 };
        let base = match self {
            Self::X => LONG_X,
            Self::Sets => Technique::Aic.rating(),
            _ => self.technique().rating(),
        };
        let rating = base.lengthened(length).plus(weight.min(40));
        rating.max(self.technique().rating())
    }

    pub(super) fn technique(self) -> Technique {
        match self {
            Self::X => Technique::XChain,
            Self::Xy => Technique::XyChain,
            Self::Mixed => Technique::Aic,
            Self::Grouped | Self::GroupsAndSets => Technique::GroupedAic,
            Self::Sets => Technique::AlsChain,
        }
    }

    /// How many strong links it may have. Shorter chains go by other names.
    pub(super) fn lengths(self, steps: &Steps) -> std::ops::RangeInclusive<usize> {
        match (self, steps.is_full_list()) {
            (Self::X, _) => 5..=usize::MAX,
            (Self::Xy, _) | (Self::Sets, true) => 3..=usize::MAX,
            (Self::Sets, false) => 4..=6,
            (Self::GroupsAndSets, false) => 2..=6,
            _ => 2..=usize::MAX,
        }
    }

    /// Whether a weak link may join two digits of one cell.
    pub(super) fn turns_in_cells(self) -> bool {
        matches!(self, Self::Mixed | Self::Grouped | Self::GroupsAndSets)
    }

    pub(super) fn has_sets(self) -> bool {
        matches!(self, Self::GroupsAndSets | Self::Sets)
    }
}
