//! A finished forcing chain, as a step that can be drawn and told.

use std::sync::Arc;

use super::Tier;
use super::telling::Telling;
use super::trail::{Cause, Claim, Contradiction, FactId, Trail};
use crate::logic::deduction::Consequence;
use crate::logic::families::prelude::*;
use crate::puzzle::Rules;

/// A set of cases of which one must be true.
#[derive(Clone, Copy, Debug)]
pub enum Split {
    /// The cell holds one of its candidates.
    Cell(Cell),
    /// The digit takes one of its places in the house.
    House(House, Digit),
    /// The candidate is true or false.
    Candidate(Candidate),
}

impl Split {
    pub fn cases(self, board: &Board) -> Vec<Claim> {
        let candidates = match self {
            Self::Cell(cell) => board.select(CellSet::only(cell), DigitSet::ALL),
            Self::House(house, digit) => board.select_digit(house.cells(), digit),
            Self::Candidate(candidate) => return vec![Claim::yes(candidate), Claim::no(candidate)],
        };
        candidates.into_iter().map(Claim::yes).collect()
    }
}

#[derive(Debug)]
pub struct Case {
    pub trail: Trail,
    pub goal: FactId,
}

#[derive(Debug)]
pub enum Argument {
    /// The trail's assumption is false.
    Contradiction(Tier, Trail, Contradiction),
    /// Every case of the split leads to the claim.
    Agreement(Split, Vec<Case>, Claim),
}

/// An argument, with the rules whose houses and cages it names.
#[derive(Debug)]
struct Argued(Argument, Arc<Rules>);

fn assumption(trail: &Trail) -> Claim {
    trail[FactId::FIRST].claim
}

impl Argument {
    fn conclusion(&self) -> Claim {
        match self {
            Self::Contradiction(_, trail, _) => assumption(trail).opposite(),
            Self::Agreement(_, _, claim) => *claim,
        }
    }

    /// Each trail, with the facts of it that the argument uses.
    fn used(&self) -> Vec<(&Trail, Vec<FactId>)> {
        match self {
            Self::Contradiction(_, trail, [one, other]) => {
                vec![(trail, trail.support(&[FactId::FIRST, *one, *other]))]
            }
            Self::Agreement(_, cases, _) => cases
                .iter()
                .map(|case| (&case.trail, case.trail.support(&[case.goal])))
                .collect(),
        }
    }

    pub fn deduction(self, board: &Board, rating: Rating) -> Deduction {
        let (mut candidates, mut links, mut rules) = (Vec::new(), Vec::new(), Vec::new());
        // The links of nested trials would bury the board, so only the trials themselves show.
        let nested = matches!(self, Self::Contradiction(Tier::Nested, ..));
        for (trail, used) in self.used() {
            for id in used {
                let Claim { candidate, holds } = trail[id].claim;
                match trail[id].cause {
                    Cause::Assumed => {}
                    _ if nested => continue,
                    Cause::Pattern(..) => {}
                    Cause::Rule(rule) => rules.push(&board.rules().stated()[usize::from(rule)]),
                    _ => links.extend(trail.parents(id).iter().map(|&parent| {
                        Link::new(
                            trail[parent].claim.candidate.into(),
                            candidate.into(),
                            holds,
                        )
                    })),
                }
                if !candidates.contains(&candidate) {
                    candidates.push(candidate);
                }
            }
        }
        rules.sort_unstable();
        rules.dedup();
        let Claim { candidate, holds } = self.conclusion();
        Deduction {
            rules: rules.into_iter().cloned().collect(),
            place: holds.then_some(candidate).into_iter().collect(),
            remove: (!holds).then_some(candidate).into_iter().collect(),
            houses: match self {
                Self::Agreement(Split::House(house, _), ..) => vec![house],
                _ => Vec::new(),
            },
            cells: candidates.iter().map(|it| it.cell).collect(),
            candidates,
            links,
            ..Deduction::new(
                Technique::ForcingChain,
                rating,
                Argued(self, Arc::clone(board.rules())),
            )
        }
    }
}

impl Proof for Argued {
    fn focus(&self) -> Focus {
        match &self.0 {
            Argument::Contradiction(_, trail, _) => Focus::Cell(assumption(trail).candidate.cell),
            Argument::Agreement(Split::House(house, _), ..) => Focus::Houses(vec![*house]),
            Argument::Agreement(
                Split::Cell(cell) | Split::Candidate(Candidate { cell, .. }),
                ..,
            ) => Focus::Cell(*cell),
        }
    }

    fn text(&self, _: &Deduction) -> Message {
        let Claim {
            candidate: Candidate { cell, digit },
            holds,
        } = self.0.conclusion();
        match &self.0 {
            Argument::Contradiction(tier, trail, [side, _]) => {
                let clash = trail[*side].claim.candidate.cell;
                match tier {
                    Tier::OneDigit => message!("forcing-one-digit", cell, digit, holds, clash),
                    Tier::Nested => message!("forcing-nested", cell, digit, holds, clash),
                    _ => message!("forcing-contradiction", cell, digit, holds, clash),
                }
            }
            Argument::Agreement(split, cases, _) => {
                let options = cases.iter().map(|case| assumption(&case.trail).candidate);
                let choice = match *split {
                    Split::Cell(cell) => message!(
                        "split-cell",
                        cell,
                        digits = Value::any(options.map(|it| it.digit))
                    ),
                    Split::House(house, digit) => {
                        let cells =
                            Value::any(words::each_named(options.map(|it| it.cell).collect()));
                        message!("split-house", house, digit, cells)
                    }
                    Split::Candidate(Candidate { cell, digit }) => {
                        message!("split-candidate", cell, digit)
                    }
                };
                message!("forcing-agreement", choice, cell, digit, holds)
            }
        }
    }

    fn sightings(&self, step: &Deduction, _: &Board) -> Vec<(Cell, Cell)> {
        let weak = step
            .links
            .iter()
            .filter(|link| !link.strong && link.from.cell != link.to.cell);
        weak.map(|link| (link.from.cell, link.to.cell)).collect()
    }

    fn consequences(&self) -> Vec<Consequence> {
        let mut lines = Vec::new();
        for (index, (trail, used)) in self.0.used().into_iter().enumerate() {
            let telling = Telling::new(&self.1, trail, &used, &mut lines);
            match &self.0 {
                Argument::Contradiction(_, _, sides) => telling.end_in_contradiction(*sides),
                Argument::Agreement(_, cases, _) => telling.end_at(cases[index].goal),
            }
        }
        lines
    }
}

pub fn offer_contradiction(
    board: &Board,
    tier: Tier,
    trail: &Trail,
    contradiction: Contradiction,
    steps: &mut Steps,
) {
    // A proof has at least as many facts as it is deep.
    if !tier.wants(
        steps,
        contradiction
            .iter()
            .map(|&it| trail[it].depth as usize)
            .sum(),
    ) {
        return;
    }
    let mut marks = Vec::new();
    let sides = contradiction.map(|side| trail.support_len(side, &mut marks));
    let facts = sides[0] + sides[1];
    if !tier.wants(steps, facts) {
        return;
    }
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
        Argument::Contradiction(tier, trail.clone(), contradiction).deduction(board, rating)
    });
}
