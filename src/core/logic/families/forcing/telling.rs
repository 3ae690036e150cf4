//! A trail told as numbered lines.

use std::collections::BTreeMap;

use super::trail::{Cause, Claim, Contradiction, FactId, Trail};
use crate::logic::deduction::Consequence;
use crate::logic::families::prelude::*;
use crate::puzzle::Rules;

/// `r1c2 ≠ 5`
fn formula(Claim { candidate, holds }: Claim) -> String {
    words::claim(CellSet::only(candidate.cell), candidate.digit, holds)
}

/// Writes one trail out. A plain exclusion gets no line: it is cited by the line that caused it.
pub struct Telling<'a> {
    rules: &'a Rules,
    trail: &'a Trail,
    lines: &'a mut Vec<Consequence>,
    line_of: BTreeMap<FactId, usize>,
}

impl<'a> Telling<'a> {
    /// Tells the `used` facts of `trail` after the `lines` that there are already.
    pub fn new(
        rules: &'a Rules,
        trail: &'a Trail,
        used: &[FactId],
        lines: &'a mut Vec<Consequence>,
    ) -> Self {
        let mut telling = Self {
            rules,
            trail,
            lines,
            line_of: BTreeMap::new(),
        };
        // What one rule takes from one cell at a time is told in one line.
        let together = |&one: &FactId, &other: &FactId| {
            let gist = |id| {
                (
                    trail[id].cause,
                    trail[id].claim.candidate.cell,
                    trail.parents(id),
                )
            };
            matches!(trail[one].cause, Cause::Rule(_)) && gist(one) == gist(other)
        };
        used.chunk_by(together)
            .for_each(|facts| telling.tell(facts));
        telling
    }

    pub fn end_in_contradiction(self, sides: Contradiction) {
        let text = message!("line-contradiction", clash = self.clash(sides));
        self.lines.push(Consequence { text, claim: None });
    }

    /// Gives `goal` a line, if it has none yet.
    pub fn end_at(mut self, goal: FactId) {
        if let Cause::Excluded = self.trail[goal].cause {
            let (claim, line) = (formula(self.trail[goal].claim), self.line_of[&goal]);
            self.write(goal, message!("line-excluded", claim, line));
        }
    }

    fn write(&mut self, id: FactId, text: Message) {
        let Claim { candidate, holds } = self.trail[id].claim;
        self.lines.push(Consequence {
            text,
            claim: Some((candidate, holds)),
        });
    }

    fn tell(&mut self, facts: &[FactId]) {
        let id = facts[0];
        let (fact, parents) = (&self.trail[id], self.trail.parents(id));
        let (claim, Candidate { cell, digit }) = (formula(fact.claim), fact.claim.candidate);
        let house = |index| self.rules.houses()[usize::from(index)];
        let cited = || {
            let lines = self.by_line(parents);
            (lines.len(), Value::all(lines.into_keys()))
        };
        let line = match fact.cause {
            Cause::Excluded => {
                self.line_of.insert(id, self.line_of[&parents[0]]);
                return;
            }
            Cause::Assumed if self.lines.is_empty() => message!("line-suppose", claim),
            Cause::Assumed if id == FactId::FIRST => message!("line-suppose-instead", claim),
            Cause::Assumed => message!("line-try", claim),
            Cause::LastInCell => {
                let reasons = self.ruled_out(parents, |it| it.digit.into());
                message!("line-last-in-cell", claim, reasons)
            }
            Cause::LastInHouse(index) => {
                let reasons = self.ruled_out(parents, |it| words::cell(it.cell).into());
                message!(
                    "line-last-in-house",
                    claim,
                    digit,
                    house = house(index),
                    reasons
                )
            }
            Cause::Pattern(technique, index) => {
                let ((count, lines), technique) = (cited(), technique.name());
                message!(
                    "line-pattern",
                    claim,
                    technique,
                    house = house(index),
                    count,
                    lines
                )
            }
            Cause::Rule(index) => {
                let (count, lines) = cited();
                let digits =
                    Value::any(facts.iter().map(|&it| self.trail[it].claim.candidate.digit));
                let rule = self.rules.stated()[usize::from(index)].phrase();
                message!(
                    "line-rule",
                    cell = words::cell(cell),
                    digits,
                    rule,
                    count,
                    lines
                )
            }
            Cause::Refuted(trial) => {
                let clash = self.clash([parents[0], parents[1]]);
                message!("line-refuted", claim, line = self.line_of[&trial], clash)
            }
        };
        self.write(id, line);
        self.line_of
            .extend(facts.iter().map(|&id| (id, self.lines.len())));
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
    fn ruled_out(&self, facts: &[FactId], name: impl Fn(&Candidate) -> Value) -> Value {
        let clause = |(line, lost): (usize, Vec<_>)| {
            message!(
                "line-rules-out",
                line,
                lost = Value::all(lost.iter().map(&name))
            )
        };
        words::commas(self.by_line(facts).into_iter().map(clause))
    }

    /// `lines 2 and 7 put two 5s in row 3`
    fn clash(&self, mut sides: Contradiction) -> Message {
        sides.sort_by_key(|&side| self.trail[side].claim.holds);
        let [denial, assertion] = sides;
        let mut lines = sides.map(|side| self.line_of[&side]);
        lines.sort_unstable();
        let Candidate { cell: at, digit } = self.trail[assertion].claim.candidate;
        let (lines, cell) = (Value::all(lines), words::cell(at));
        let (Cause::Excluded, &[parent]) = (self.trail[denial].cause, self.trail.parents(denial))
        else {
            return message!("clash-disagree", lines, cell, digit);
        };
        let rival = self.trail[parent].claim.candidate;
        let mut houses = self.rules.houses_at(at).iter();
        match houses.find(|house| house.cells().contains(rival.cell)) {
            _ if rival.cell == at => {
                message!("clash-in-cell", lines, rival = rival.digit, digit, cell)
            }
            Some(&house) => message!("clash-in-house", lines, digit, house),
            None => message!(
                "clash-in-sight",
                lines,
                digit,
                cell,
                other = words::cell(rival.cell)
            ),
        }
    }
}
