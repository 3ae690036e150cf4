//! Two cells whose digits must go together: across a dot or a letter, across the lack of one, or
//! along a whisper line.

use std::sync::Arc;

use super::prelude::*;
use crate::puzzle::{Pairs, Primitive, Relation, Rules, Unmarked};

/// Matching candidates with candidates, not with a placed digit.
const BOTH_EMPTY: Rating = Rating(15);
/// The same where nothing is drawn to catch the eye.
const BOTH_EMPTY_UNMARKED: Rating = Rating(24);

/// What `rule` asks of two cells. It asks the same in both directions.
#[derive(Clone, Copy)]
pub struct Bond<'a> {
    pub rule: &'a Rule,
    pub cells: [Cell; 2],
    pairs: &'a Pairs,
}

/// The bonds of the rules that are `wanted`.
fn bonds(board: &Board, wanted: impl Fn(&Rule) -> bool) -> impl Iterator<Item = Bond<'_>> {
    let tables = board.rules().primitives().filter_map(move |it| match it {
        (rule, Primitive::Pairs(pairs)) if wanted(rule) => Some((rule, pairs)),
        _ => None,
    });
    tables.flat_map(|(rule, pairs)| Bond::along(rule, pairs))
}

/// The bonds that are drawn.
pub fn drawn(board: &Board) -> impl Iterator<Item = Bond<'_>> {
    bonds(board, |rule| {
        matches!(rule, Rule::Pair(_) | Rule::Whisper(_))
    })
}

/// The bonds between neighbours with no mark.
pub fn undrawn(board: &Board) -> impl Iterator<Item = Bond<'_>> {
    bonds(board, |rule| matches!(rule, Rule::Unmarked(_)))
}

impl<'a> Bond<'a> {
    pub fn along(rule: &'a Rule, pairs: &'a Pairs) -> impl Iterator<Item = Self> {
        pairs.links().map(move |cells| Self { rule, cells, pairs })
    }

    /// The cell at the other end from `cell`, if that is at one end.
    pub fn across(self, cell: Cell) -> Option<Cell> {
        let [one, other] = self.cells;
        (cell == one)
            .then_some(other)
            .or((cell == other).then_some(one))
    }

    /// The digits that can be at one end while one of `digits` is at the other.
    pub fn partners(self, board: &Board, digits: DigitSet) -> DigitSet {
        let differ = board.peers(self.cells[0]).contains(self.cells[1]);
        let of = |digit| {
            let partners = self.pairs.after(digit);
            if differ {
                partners.without(digit)
            } else {
                partners
            }
        };
        digits
            .iter()
            .fold(DigitSet::EMPTY, |all, digit| all | of(digit))
    }

    /// Keeps at each end the partners of what the other can be.
    pub fn narrow(self, board: &Board, technique: Technique, steps: &mut Steps) {
        let cells = CellSet::from_iter(self.cells);
        let is_unmarked = matches!(self.rule, Rule::Unmarked(_));
        let rating = match cells.is_subset(board.empty()) {
            true if is_unmarked => BOTH_EMPTY_UNMARKED,
            true => BOTH_EMPTY,
            false => technique.rating(),
        };
        if !cells.meets(board.empty()) || !steps.wants(rating, 0) {
            return;
        }
        let allowed =
            |cell| self.partners(board, board.possible(self.across(cell).unwrap_or(cell)));
        Finding::new(board, technique, cells)
            .rated(rating)
            .narrow(steps, allowed, || {
                let keeps_all = |&cell: &Cell| board.possible(cell).is_subset(allowed(cell));
                let filled = (cells - board.empty()).first();
                let cause = filled.or(self.cells.into_iter().find(keeps_all));
                let known = cause.and_then(|cell| {
                    let other = self.across(cell)?;
                    Some((
                        cell,
                        board.possible(cell),
                        other,
                        allowed(other) & board.size().digits(),
                    ))
                });
                // Where the conclusion lists the partners, the reason need not.
                let is_told = known.is_some_and(|(_, _, other, partners)| {
                    let own = board.candidates(other);
                    is_unmarked
                        || (partners.is_subset(own) && 2 * partners.len() <= own.len().max(2))
                });
                let (rule, rules, ends) =
                    (self.rule.clone(), Arc::clone(board.rules()), self.cells);
                let focus = if is_unmarked {
                    Focus::Cell(cause.unwrap_or(ends[0]))
                } else {
                    Focus::Rule(rule.clone())
                };
                let reason = Reason::new(focus, move || {
                    let (demand, [one, other]) =
                        (demand(&rule, cells, &rules), ends.map(words::cell));
                    let Some((cell, digits, other, partners)) = known else {
                        return message!("bond-both-ways", demand, one, other);
                    };
                    let (cell, digits) = (words::cell(cell), words::choice(digits));
                    if is_told {
                        return message!("bond-from", demand, cell, digits);
                    }
                    let (other, partners) = (words::cell(other), words::choice(partners));
                    message!("bond-allows", demand, cell, digits, other, partners)
                });
                reason.with_rules([self.rule])
            });
    }
}

/// What `rule` asks of these two cells, in a sentence.
fn demand(rule: &Rule, cells: CellSet, rules: &Rules) -> Message {
    let cells = words::short(cells);
    match rule {
        Rule::Pair(pair) => match pair.relation {
            Relation::Difference(amount) => message!("demand-difference", cells, amount),
            Relation::Ratio(amount) => message!("demand-ratio", cells, amount),
            Relation::X => message!("demand-sum", cells, letter = "X", amount = 10),
            Relation::V => message!("demand-sum", cells, letter = "V", amount = 5),
        },
        Rule::Whisper(line) => message!("demand-whisper", cells, gap = line.gap),
        Rule::Unmarked(Unmarked::Consecutive) => message!("demand-not-consecutive", cells),
        Rule::Unmarked(Unmarked::Double) => match rules.unusual_ratios() {
            Some(times) => message!("demand-not-ratio", cells, times),
            None => message!("demand-not-double", cells),
        },
        Rule::Unmarked(Unmarked::Sum) => message!("demand-not-sum", cells),
        _ => rules.statement(rule),
    }
}

pub fn marked(board: &Board, steps: &mut Steps) {
    for bond in drawn(board) {
        let Rule::Pair(pair) = bond.rule else {
            continue;
        };
        let technique = match pair.relation {
            Relation::Difference(_) | Relation::Ratio(_) => Technique::DotPair,
            Relation::X | Relation::V => Technique::XvPair,
        };
        bond.narrow(board, technique, steps);
    }
}

pub fn unmarked(board: &Board, steps: &mut Steps) {
    undrawn(board).for_each(|bond| bond.narrow(board, Technique::UnmarkedPair, steps));
}
