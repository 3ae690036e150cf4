//! A finished forcing chain, as a step that can be drawn and told.

use super::Tier;
use super::telling::Telling;
use super::trail::{Cause, Claim, Contradiction, FactId, Trail};
use crate::logic::Consequence;
use crate::logic::families::prelude::*;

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

    pub fn deduction(self, rating: Rating) -> Deduction {
        let (mut candidates, mut links) = (Vec::new(), Vec::new());
        // The links of nested trials would bury the board, so only the trials themselves show.
        let nested = matches!(self, Self::Contradiction(Tier::Nested, ..));
        for (trail, used) in self.used() {
            for id in used {
                let Claim { candidate, holds } = trail[id].claim;
                match trail[id].cause {
                    Cause::Assumed => {}
                    _ if nested => continue,
                    Cause::Pattern(..) => {}
                    _ => links.extend(trail.parents(id).iter().map(|&parent| Link {
                        from: trail[parent].claim.candidate,
                        to: candidate,
                        strong: holds,
                    })),
                }
                if !candidates.contains(&candidate) {
                    candidates.push(candidate);
                }
            }
        }
        let Claim { candidate, holds } = self.conclusion();
        Deduction {
            place: holds.then_some(candidate).into_iter().collect(),
            remove: (!holds).then_some(candidate).into_iter().collect(),
            houses: match self {
                Self::Agreement(Split::House(house, _), ..) => vec![house],
                _ => Vec::new(),
            },
            cells: candidates.iter().map(|it| it.cell).collect(),
            candidates,
            links,
            ..Deduction::new(Technique::ForcingChain, rating, self)
        }
    }
}

impl Proof for Argument {
    fn focus(&self) -> Focus {
        match self {
            Self::Contradiction(_, trail, _) => Focus::Cell(assumption(trail).candidate.cell),
            Self::Agreement(Split::House(house, _), ..) => Focus::Houses(vec![*house]),
            Self::Agreement(Split::Cell(cell) | Split::Candidate(Candidate { cell, .. }), ..) => {
                Focus::Cell(*cell)
            }
        }
    }

    fn text(&self, _: &Deduction) -> String {
        let Claim {
            candidate: Candidate { cell, digit },
            holds,
        } = self.conclusion();
        let action = if holds {
            format!("Place {digit} at {cell}")
        } else {
            format!("Remove {digit} from {cell}")
        };
        match self {
            Self::Contradiction(tier, trail, [side, _]) => {
                let means = match tier {
                    Tier::OneDigit => format!("Following just the {digit}s"),
                    Tier::Nested => {
                        "Following the consequences, with further trials where they stall,"
                            .to_owned()
                    }
                    _ => "Following the consequences".to_owned(),
                };
                format!(
                    "Suppose that {}. {means} leads to a contradiction at {}, so that cannot be. \
                     {action}.",
                    sentence(assumption(trail)),
                    trail[*side].claim.candidate.cell,
                )
            }
            Self::Agreement(split, cases, claim) => {
                let options = cases.iter().map(|case| assumption(&case.trail).candidate);
                let choice = match *split {
                    Split::Cell(cell) => format!(
                        "The cell at {cell} must be {}",
                        words::any(options.map(|it| it.digit))
                    ),
                    Split::House(house, digit) => format!(
                        "In {house}, {digit} must be at {}",
                        words::any(words::named(options.map(|it| it.cell).collect())),
                    ),
                    Split::Candidate(Candidate { cell, digit }) => {
                        format!("Either {cell} is {digit} or it is not")
                    }
                };
                format!(
                    "{choice}. Follow each case in turn, and every one shows that {}. {action}.",
                    sentence(*claim)
                )
            }
        }
    }

    fn consequences(&self) -> Vec<Consequence> {
        let mut lines = Vec::new();
        for (index, (trail, used)) in self.used().into_iter().enumerate() {
            let telling = Telling::new(trail, &used, &mut lines);
            match self {
                Self::Contradiction(_, _, sides) => telling.end_in_contradiction(*sides),
                Self::Agreement(_, cases, _) => telling.end_at(cases[index].goal),
            }
        }
        lines
    }
}

/// `row 1, col 2 is not 5`
fn sentence(Claim { candidate, holds }: Claim) -> String {
    format!(
        "{} is {}{}",
        candidate.cell,
        if holds { "" } else { "not " },
        candidate.digit
    )
}
