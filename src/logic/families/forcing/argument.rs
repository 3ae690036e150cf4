//! A finished forcing chain, drawn as links and told as numbered lines.

use std::collections::BTreeMap;

use super::super::prelude::*;
use super::Tier;
use super::trail::{Cause, Claim, Contradiction, FactId, Trail};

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
                    "Suppose that {}. {means} leads to a contradiction at {}, so that cannot be. {action}.",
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

    fn consequences(&self) -> Vec<String> {
        let mut lines = Vec::new();
        for (index, (trail, used)) in self.used().into_iter().enumerate() {
            let opening = if index == 0 {
                "Suppose"
            } else {
                "Suppose instead"
            };
            let mut telling = Telling {
                trail,
                lines: &mut lines,
                line_of: BTreeMap::new(),
            };
            used.into_iter().for_each(|id| telling.tell(id, opening));
            let ending = match self {
                Self::Contradiction(_, _, sides) => {
                    Some(format!("Contradiction: {}.", telling.clash(*sides)))
                }
                Self::Agreement(_, cases, claim) => {
                    matches!(trail[cases[index].goal].cause, Cause::Excluded).then(|| {
                        format!(
                            "{}: line {} rules it out.",
                            formula(*claim),
                            telling.line_of[&cases[index].goal]
                        )
                    })
                }
            };
            lines.extend(ending);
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

/// `r1c2 ≠ 5`
fn formula(Claim { candidate, holds }: Claim) -> String {
    words::claim(CellSet::only(candidate.cell), candidate.digit, holds)
}

/// Writes one trail out. A plain exclusion gets no line: it is cited by the line that caused it.
struct Telling<'a> {
    trail: &'a Trail,
    lines: &'a mut Vec<String>,
    line_of: BTreeMap<FactId, usize>,
}

impl Telling<'_> {
    fn tell(&mut self, id: FactId, opening: &str) {
        let (fact, parents) = (&self.trail[id], self.trail.parents(id));
        let claim = formula(fact.claim);
        let line = match fact.cause {
            Cause::Excluded => {
                self.line_of.insert(id, self.line_of[&parents[0]]);
                return;
            }
            Cause::Assumed if id == FactId::FIRST => format!("{opening} {claim}."),
            Cause::Assumed => format!("Nothing more is forced, so try {claim}."),
            Cause::LastInCell => format!(
                "{claim}, its last candidate: {}.",
                self.ruled_out(parents, |it| it.digit.to_string())
            ),
            Cause::LastInHouse(house) => format!(
                "{claim}, the last place for {} in {house}: {}.",
                fact.claim.candidate.digit,
                self.ruled_out(parents, |it| format!("{:?}", it.cell)),
            ),
            Cause::Pattern(technique, house) => format!(
                "{claim}, by {} in {house}{}.",
                technique.phrase(),
                self.after(parents)
            ),
            Cause::Refuted(trial) => format!(
                "{claim}: the trial in line {} fails, as {}.",
                self.line_of[&trial],
                self.clash([parents[0], parents[1]]),
            ),
        };
        self.lines.push(line);
        self.line_of.insert(id, self.lines.len());
    }

    /// The candidates of `facts`, by the line that rules them out.
    fn by_line(&self, facts: &[FactId]) -> BTreeMap<usize, Vec<Candidate>> {
        let mut by_line = BTreeMap::<_, Vec<_>>::new();
        for fact in facts {
            by_line
                .entry(self.line_of[fact])
                .or_default()
                .push(self.trail[*fact].claim.candidate);
        }
        by_line
    }

    /// `line 1 rules out 5, line 3 rules out 2 and 7`
    fn ruled_out(&self, facts: &[FactId], name: impl Fn(&Candidate) -> String) -> String {
        let clause = |(line, lost): (usize, Vec<_>)| {
            format!(
                "line {line} rules out {}",
                words::all(lost.iter().map(&name))
            )
        };
        self.by_line(facts)
            .into_iter()
            .map(clause)
            .collect::<Vec<_>>()
            .join(", ")
    }

    /// ` after lines 1 and 3`
    fn after(&self, facts: &[FactId]) -> String {
        match self.by_line(facts) {
            lines if lines.is_empty() => String::new(),
            lines => format!(
                " after {} {}",
                words::agree(lines.len(), "line", "lines"),
                words::all(lines.keys())
            ),
        }
    }

    /// `lines 2 and 7 put two 5s in row 3`
    fn clash(&self, mut sides: Contradiction) -> String {
        sides.sort_by_key(|&side| self.trail[side].claim.holds);
        let [denial, assertion] = sides;
        let mut lines = sides.map(|side| self.line_of[&side]);
        lines.sort_unstable();
        let Candidate { cell, digit } = self.trail[assertion].claim.candidate;
        let outcome = match (self.trail[denial].cause, self.trail.parents(denial)) {
            (Cause::Excluded, &[parent]) => match self.trail[parent].claim.candidate {
                rival if rival.cell == cell => {
                    format!("put both {} and {digit} in {cell:?}", rival.digit)
                }
                rival => {
                    let shared = houses_holding(CellSet::from_iter([rival.cell, cell])).take(1);
                    format!("put two {digit}s in {}", words::all(shared))
                }
            },
            _ => format!("disagree on whether {cell:?} is {digit}"),
        };
        format!("lines {} {outcome}", words::all(lines))
    }
}
