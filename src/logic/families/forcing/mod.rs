//! Forcing chains, the last resort: assume something and follow it. If it ends in a contradiction
//! it is false; and whatever follows from each of some exhaustive cases is true.

mod argument;
mod nested;
mod net;
mod trail;

use super::prelude::*;
use crate::logic::candidates::ByCandidate;
use argument::{Argument, Case, Split};
use net::Net;
use trail::{Cause, Claim, Contradiction, FactId, Trail};

/// How much reasoning is allowed under an assumption.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tier {
    /// Singles in the assumed digit alone.
    OneDigit,
    /// Only the two-way choices that the position has already.
    Static,
    /// Any single, including those that take several earlier consequences.
    Dynamic,
    /// Also intersections, pairs and X-Wings.
    Patterns,
    /// Singles and further trials, to any depth.
    Nested,
}

impl Tier {
    pub const fn floor(self) -> Rating {
        Technique::ForcingChain.rating().plus(5 * self as usize)
    }

    /// The rating of an argument of `size` facts.
    fn rating(self, size: usize) -> Rating {
        self.floor().lengthened(size.saturating_sub(2))
    }

    fn wants(self, steps: &Steps, size: usize) -> bool {
        steps.wants(self.rating(size), size)
    }
}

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
    if tier != Tier::OneDigit {
        let cells = board.empty().iter().map(Split::Cell);
        let houses = House::all()
            .flat_map(|house| Digit::all().map(move |digit| Split::House(house, digit)));
        pieces.extend(cells.chain(houses).map(Piece::Compare));
    }
    if matches!(tier, Tier::Dynamic | Tier::Patterns) {
        pieces.extend(
            candidates
                .into_iter()
                .map(Split::Candidate)
                .map(Piece::Compare),
        );
    }
    let mut nets = Vec::new();
    let mut followed = ByCandidate::new([None; 2]);
    for_each(
        pieces.into_iter(),
        move |piece, board, steps, budget| match piece {
            Piece::Follow(claim) => {
                let mut net = Net::new(board, tier, claim);
                if let Err(contradiction) = net.follow(board, budget)
                    && tier != Tier::Static
                {
                    offer_contradiction(tier, &net.trail, contradiction, steps);
                }
                budget.spend(3);
                followed[claim.candidate][usize::from(claim.holds)] = Some(nets.len());
                nets.push(net);
            }
            Piece::Compare(split) => {
                let net = |claim: &Claim| {
                    Some(&nets[followed[claim.candidate][usize::from(claim.holds)]?])
                };
                if let Some(cases) = split
                    .cases(board)
                    .iter()
                    .map(net)
                    .collect::<Option<Vec<_>>>()
                {
                    offer_agreements(tier, split, &cases, steps, budget);
                }
            }
        },
    )
}

fn offer_contradiction(tier: Tier, trail: &Trail, contradiction: Contradiction, steps: &mut Steps) {
    let facts: usize = contradiction
        .iter()
        .map(|&side| trail.support(&[side]).len())
        .sum();
    // Each nested trial is a chain of its own, which goes over much of the same ground.
    let is_trial = |id: &&FactId| matches!(trail[**id].cause, Cause::Refuted(_));
    let size = facts
        * trail
            .support(&contradiction)
            .iter()
            .filter(is_trial)
            .count()
            .max(1);
    let rating = tier.rating(size);
    steps.offer(rating, size, || {
        Argument::Contradiction(tier, trail.clone(), contradiction).deduction(rating)
    });
}

/// Offers each claim that follows in every one of `cases`.
fn offer_agreements(
    tier: Tier,
    split: Split,
    cases: &[&Net],
    steps: &mut Steps,
    budget: &mut Budget,
) {
    let Some(shortest) = cases.iter().min_by_key(|net| net.trail.len()) else {
        return;
    };
    budget.spend(1 + shortest.trail.len() / 64);
    for claim in shortest.trail.claims() {
        let depths = cases
            .iter()
            .map(|net| Some(net.trail[net.fact(claim)?].depth as usize));
        // A proof has at least as many facts as it is deep, and depth is cheaper to read.
        if !depths
            .sum::<Option<usize>>()
            .is_some_and(|depth| tier.wants(steps, depth))
        {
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
        let rating = tier.rating(size);
        steps.offer(rating, size, || {
            let cases = proofs().map(|(trail, goal)| Case {
                trail: trail.clone(),
                goal,
            });
            Argument::Agreement(split, cases.collect(), claim).deduction(rating)
        });
    }
}
