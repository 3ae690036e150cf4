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
use trail::{ByClaim, Claim, Trail};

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
        start: State::new(board, tier),
        net: None,
        marks: Vec::new(),
        no_depths: ByClaim::new(board, 0),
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
    /// Room to work in.
    net: Option<Net>,
    marks: Vec<bool>,
    no_depths: ByClaim<u8>,
    nets: Vec<Followed>,
    /// Where in `nets` each assumption is.
    net_of: ByClaim<Option<usize>>,
    /// The size of the shortest agreement offered for each conclusion.
    shortest: ByClaim<usize>,
}

/// What is kept of a net, for comparing it with others.
struct Followed {
    trail: Trail,
    /// How deep each claim lies in the trail, at the least, or zero if it is not there. There are
    /// thousands of these tables, so they are kept small.
    depths: ByClaim<u8>,
}

impl Search {
    fn follow(&mut self, claim: Claim, board: &Board, steps: &mut Steps, budget: &mut Budget) {
        let net = (self.net).get_or_insert_with(|| Net::new(&self.start, self.tier, claim));
        net.restart(&self.start, claim);
        // A static chain that contradicts itself is an alternating chain, which rates lower.
        if let Err(contradiction) = net.follow(board, budget)
            && self.tier != Tier::Static
        {
            offer_contradiction(board, self.tier, &net.trail, contradiction, steps);
        }
        budget.spend(1);
        if self.compares {
            self.net_of.set(claim, Some(self.nets.len()));
            let (trail, mut depths) = (net.trail.clone(), self.no_depths.clone());
            for fact in trail.facts() {
                depths.set(fact.claim, fact.depth.min(u8::MAX.into()) as u8);
            }
            self.nets.push(Followed { trail, depths });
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
        for claim in briefest.trail.facts().iter().map(|it| it.claim) {
            let is_wanted = |size| size < self.shortest.get(claim) && self.tier.wants(steps, size);
            // A proof has at least as many facts as it is deep, and depth is cheaper to read.
            let depths = || cases.iter().map(|net| usize::from(net.depths.get(claim)));
            if depths().any(|it| it == 0) || !is_wanted(depths().sum()) {
                continue;
            }
            budget.spend(1);
            let proofs = || {
                cases
                    .iter()
                    .filter_map(|net| Some((&net.trail, net.trail.find(claim)?)))
            };
            let size = proofs()
                .map(|(trail, goal)| trail.support_len(goal, &mut self.marks))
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
