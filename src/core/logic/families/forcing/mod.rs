//! Forcing chains, the last resort: assume something and follow it. If it ends in a contradiction
//! it is false; and whatever follows from each of some exhaustive cases is true.

mod argument;
mod nested;
mod net;
mod telling;
mod tier;
mod trail;

pub use tier::Tier;

use super::prelude::*;

use argument::{Argument, Case, Split, offer_contradiction};
use net::{Net, State};
use trail::{ByClaim, Claim};

/// Comparing cases keeps a net for each candidate, which beyond this takes too much memory.
const MOST_COMPARED: usize = 1_200;

/// One piece of the search.
enum Piece {
    Follow(Claim),
    /// Compare the cases of a split, all of which have been followed.
    Compare(Split),
}

pub fn task(board: &Board, tier: Tier) -> Task {
    if tier == Tier::Nested {
        return nested::task(board);
    }
    let candidates = board.select(board.empty(), DigitSet::ALL);
    let mut pieces: Vec<_> = candidates
        .iter()
        .map(|&it| Piece::Follow(Claim::yes(it)))
        .collect();
    if tier != Tier::Static {
        pieces.extend(candidates.iter().map(|&it| Piece::Follow(Claim::no(it))));
    }
    let compares = tier != Tier::OneDigit && candidates.len() <= MOST_COMPARED;
    if compares {
        let cells = board.empty().iter().map(Split::Cell);
        let houses = board
            .houses()
            .iter()
            .copied()
            .flat_map(|house| board.digits().map(move |digit| Split::House(house, digit)));
        pieces.extend(cells.chain(houses).map(Piece::Compare));
    }
    if compares && tier != Tier::Static {
        pieces.extend(
            candidates
                .into_iter()
                .map(Split::Candidate)
                .map(Piece::Compare),
        );
    }
    let mut search = Search {
        tier,
        compares,
        start: State::new(board),
        nets: Vec::new(),
        net_of: ByClaim::new(board, None),
        shortest: ByClaim::new(board, usize::MAX),
    };
    for_each(
        pieces.into_iter(),
        move |piece, board, steps, budget| match piece {
            Piece::Follow(claim) => search.follow(claim, board, steps, budget),
            Piece::Compare(split) => search.compare(split, board, steps, budget),
        },
    )
}

struct Search {
    tier: Tier,
    compares: bool,
    start: State,
    nets: Vec<Net>,
    /// Where in `nets` each assumption is.
    net_of: ByClaim<Option<usize>>,
    /// The size of the shortest agreement offered for each conclusion.
    shortest: ByClaim<usize>,
}

impl Search {
    fn follow(&mut self, claim: Claim, board: &Board, steps: &mut Steps, budget: &mut Budget) {
        let mut net = Net::new(self.start.clone(), self.tier, claim);
        // A static chain that contradicts itself is an alternating chain, which rates lower.
        if let Err(contradiction) = net.follow(board, budget)
            && self.tier != Tier::Static
        {
            offer_contradiction(board, self.tier, &net.trail, contradiction, steps);
        }
        budget.spend(3);
        if self.compares {
            self.net_of.set(claim, Some(self.nets.len()));
            self.nets.push(net);
        }
    }

    /// Offers each claim that follows in every case of `split`.
    fn compare(&mut self, split: Split, board: &Board, steps: &mut Steps, budget: &mut Budget) {
        if steps.is_rating() && self.tier == Tier::Static && starts_in_bivalue(split, board) {
            return;
        }
        let net = |claim| Some(&self.nets[self.net_of.get(claim)?]);
        let cases: Option<Vec<_>> = split.cases(board).into_iter().map(net).collect();
        let cases = cases.unwrap_or_default();
        let Some(briefest) = cases.iter().min_by_key(|net| net.trail.len()) else {
            return;
        };
        budget.spend(1 + briefest.trail.len() / 64);
        for claim in briefest.trail.claims() {
            let is_wanted = |size| size < self.shortest.get(claim) && self.tier.wants(steps, size);
            // A proof has at least as many facts as it is deep, and depth is cheaper to read.
            let depths = cases
                .iter()
                .map(|net| Some(net.trail[net.fact(claim)?].depth as usize));
            if !depths.sum::<Option<usize>>().is_some_and(is_wanted) {
                continue;
            }
            budget.spend(1);
            let proofs = || {
                cases
                    .iter()
                    .filter_map(|net| Some((&net.trail, net.fact(claim)?)))
            };
            let size = proofs()
                .map(|(trail, goal)| trail.support(&[goal]).len())
                .sum();
            if is_wanted(size) {
                self.shortest.set(claim, size);
                let rating = self.tier.rating(size);
                let cases = proofs().map(|(trail, goal)| Case {
                    trail: trail.clone(),
                    goal,
                });
                steps.offer(rating, size, || {
                    Argument::Agreement(split, cases.collect(), claim).deduction(board, rating)
                });
            }
        }
    }
}

/// The scale takes up a split at its first cell, and for static chains passes over a cell with two
/// candidates.
fn starts_in_bivalue(split: Split, board: &Board) -> bool {
    let first = split.cases(board).first().map(|it| it.candidate.cell);
    first.is_some_and(|cell| board.candidates(cell).len() == 2)
}
