//! A trail told as numbered lines.

use std::collections::BTreeMap;

use super::trail::{Cause, Claim, Contradiction, FactId, Trail};
use crate::logic::Consequence;
use crate::logic::families::prelude::*;

/// `r1c2 ≠ 5`
fn formula(Claim { candidate, holds }: Claim) -> String {
    words::claim(CellSet::only(candidate.cell), candidate.digit, holds)
}

/// Writes one trail out. A plain exclusion gets no line: it is cited by the line that caused it.
pub struct Telling<'a> {
    trail: &'a Trail,
    lines: &'a mut Vec<Consequence>,
    line_of: BTreeMap<FactId, usize>,
}

impl<'a> Telling<'a> {
    /// Tells the `used` facts of `trail` after the `lines` that there are already.
    pub fn new(trail: &'a Trail, used: &[FactId], lines: &'a mut Vec<Consequence>) -> Self {
        let mut telling = Self {
            trail,
            lines,
            line_of: BTreeMap::new(),
        };
        used.iter().for_each(|&id| telling.tell(id));
        telling
    }

    pub fn end_in_contradiction(self, sides: Contradiction) {
        let text = format!("Contradiction: {}.", self.clash(sides));
        self.lines.push(Consequence { text, claim: None });
    }

    /// Gives `goal` a line, if it has none yet.
    pub fn end_at(mut self, goal: FactId) {
        if let Cause::Excluded = self.trail[goal].cause {
            let (claim, line) = (formula(self.trail[goal].claim), self.line_of[&goal]);
            self.write(goal, format!("{claim}: line {line} rules it out."));
        }
    }

    fn write(&mut self, id: FactId, text: String) {
        let Claim { candidate, holds } = self.trail[id].claim;
        self.lines.push(Consequence {
            text,
            claim: Some((candidate, holds)),
        });
    }

    fn tell(&mut self, id: FactId) {
        let (fact, parents) = (&self.trail[id], self.trail.parents(id));
        let claim = formula(fact.claim);
        let line = match fact.cause {
            Cause::Excluded => {
                self.line_of.insert(id, self.line_of[&parents[0]]);
                return;
            }
            Cause::Assumed if self.lines.is_empty() => format!("Suppose {claim}."),
            Cause::Assumed if id == FactId::FIRST => format!("Suppose instead {claim}."),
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
        self.write(id, line);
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
