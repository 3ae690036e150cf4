//! Alternating inference chains: "not this, so that, so not this, so that". Either the first
//! node or the last is true, so whatever conflicts with both is false.

mod chain;
mod drawn;
mod graph;
mod kind;
mod search;

use std::task::ready;

pub use drawn::{Verdict, check_chain};
pub use graph::partners;
pub use kind::{Kind, LONG_X, THROUGH_A_SET};

use super::prelude::*;
use graph::Graph;
use search::Search;

pub fn task(board: &Board, kind: Kind, steps: &Steps, budget: &mut Budget) -> Task {
    let mut graph = Graph::new(board, kind, steps, budget);
    let mut search = Search::new(kind, steps);
    Box::new(move |board, steps, budget| {
        ready!(graph.join(budget));
        search.advance(board, &graph, steps, budget)
    })
}
