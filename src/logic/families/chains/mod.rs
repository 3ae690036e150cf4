//! Alternating inference chains: "not this, so that, so not this, so that". Either the first
//! node or the last is true, so whatever conflicts with both is false.

mod chain;
mod drawn;
mod graph;
mod search;

use std::task::ready;

pub use drawn::{Verdict, check_chain};

use super::als::Als;
use super::prelude::*;
use chain::{Chain, Shape};
use graph::Graph;
use search::Search;

/// The floor for X-chains too long for [`super::single_digit`].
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

pub fn task(board: &Board, kind: Kind, steps: &Steps, budget: &mut Budget) -> Task {
    let mut graph = Graph::new(board, kind, steps, budget);
    let mut search = Search::new(kind, steps);
    Box::new(move |board, steps, budget| {
        ready!(graph.join(budget));
        search.advance(board, &graph, steps, budget)
    })
}

/// What a set adds to the rating of a chain through it.
fn weight(set: &Als) -> usize {
    if set.size > 1 { set.size + 1 } else { 0 }
}

/// The candidates that are true if `candidate` is false.
pub fn partners(
    board: &Board,
    Candidate { cell, digit }: Candidate,
) -> impl Iterator<Item = Candidate> {
    let in_cell = board.candidates(cell).without(digit).single();
    let in_houses = (board.houses_at(cell).iter())
        .filter_map(move |&house| board.places_in(digit, house).without(cell).single());
    (in_cell.map(|digit| Candidate::new(cell, digit)).into_iter())
        .chain(in_houses.map(move |cell| Candidate::new(cell, digit)))
}

impl Kind {
    /// The rating of a chain with this many strong links, and this `weight` of sets.
    fn rating(self, links: usize, shape: Shape, weight: usize) -> Rating {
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

    fn technique(self) -> Technique {
        match self {
            Self::X => Technique::XChain,
            Self::Xy => Technique::XyChain,
            Self::Mixed => Technique::Aic,
            Self::Grouped | Self::GroupsAndSets => Technique::GroupedAic,
            Self::Sets => Technique::AlsChain,
        }
    }

    /// How many strong links it may have. Shorter chains go by other names.
    fn lengths(self, steps: &Steps) -> std::ops::RangeInclusive<usize> {
        match (self, steps.is_full_list()) {
            (Self::X, _) => 5..=usize::MAX,
            (Self::Xy, _) | (Self::Sets, true) => 3..=usize::MAX,
            (Self::Sets, false) => 4..=6,
            (Self::GroupsAndSets, false) => 2..=6,
            _ => 2..=usize::MAX,
        }
    }

    /// Whether a weak link may join two digits of one cell.
    fn turns_in_cells(self) -> bool {
        matches!(self, Self::Mixed | Self::Grouped | Self::GroupsAndSets)
    }

    fn has_sets(self) -> bool {
        matches!(self, Self::GroupsAndSets | Self::Sets)
    }
}
