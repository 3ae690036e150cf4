//! The ways in which a few empty cells can make a total: for cages, arrows and the rule of 45.

use std::ops::ControlFlow;

use super::prelude::*;

/// Nobody works through the ways to fill more cells than this.
pub const MOST_TERMS: usize = 6;
/// Nor reads a longer list of them.
pub const MOST_LISTED: usize = 6;
/// After so many tries at one sum, the candidates not yet judged are let stand.
const MOST_TRIES: usize = 5_000;

/// A set of digits for each term.
type Choices = [DigitSet; MOST_TERMS];

/// Empty cells whose digits, each times its weight, add up to `total`.
#[derive(Clone, Debug)]
pub struct Sum {
    terms: Vec<Term>,
    candidates: Choices,
    pub total: i32,
}

#[derive(Clone, Copy, Debug)]
struct Term {
    cell: Cell,
    weight: i32,
    peers: CellSet,
}

pub fn value(digit: Digit) -> i32 {
    digit.get().into()
}

/// The sum of the digits that are placed in `cells`.
pub fn placed(board: &Board, cells: CellSet) -> i32 {
    let digits = (cells - board.empty())
        .iter()
        .filter_map(|cell| board.digit_at(cell));
    digits.map(value).sum()
}

impl Sum {
    /// Filled cells are taken into the total. `None` if too many are empty.
    pub fn new(
        board: &Board,
        terms: impl IntoIterator<Item = (Cell, i32)>,
        total: i32,
    ) -> Option<Self> {
        let mut sum = Self {
            terms: Vec::new(),
            candidates: Choices::default(),
            total,
        };
        for (cell, weight) in terms {
            if let Some(digit) = board.digit_at(cell) {
                sum.total -= weight * value(digit);
            } else if let Some(again) = sum.terms.iter_mut().find(|term| term.cell == cell) {
                again.weight += weight;
            } else {
                *sum.candidates.get_mut(sum.terms.len())? = board.candidates(cell);
                sum.terms.push(Term {
                    cell,
                    weight,
                    peers: board.peers(cell),
                });
            }
        }
        Some(sum)
    }

    pub fn cells(&self) -> CellSet {
        self.terms.iter().map(|term| term.cell).collect()
    }

    /// For each cell, the digits that it has in some way to make the total.
    pub fn usable(&self, budget: &mut Budget) -> impl Fn(Cell) -> DigitSet {
        let (mut used, mut tries) = (Choices::default(), 0);
        for index in 0..self.terms.len() {
            // Ask for a way with any digit not yet seen there, until there is none.
            while !self.candidates[index].is_subset(used[index]) {
                let mut choices = self.candidates;
                choices[index] -= used[index];
                let ControlFlow::Break(way) =
                    self.fill(0, self.total, choices, &mut tries, &mut ControlFlow::Break)
                else {
                    break;
                };
                used.iter_mut()
                    .zip(way)
                    .for_each(|(used, digits)| *used |= digits);
            }
        }
        budget.spend(1 + tries / 24);
        move |cell| {
            let index = self.terms.iter().position(|term| term.cell == cell);
            index
                .filter(|_| tries < MOST_TRIES)
                .map_or(DigitSet::ALL, |index| used[index])
        }
    }

    /// Each way as a digit for each empty cell, if there are few enough to list.
    pub fn ways(&self) -> Option<Vec<Vec<Candidate>>> {
        let (mut ways, mut tries) = (Vec::new(), 0);
        let mut note = |way: Choices| {
            let filled = |(term, digits): (&Term, DigitSet)| {
                Some(Candidate::new(term.cell, digits.first()?))
            };
            ways.push(self.terms.iter().zip(way).filter_map(filled).collect());
            if ways.len() > MOST_LISTED {
                ControlFlow::Break(way)
            } else {
                ControlFlow::Continue(())
            }
        };
        let ended = self.fill(0, self.total, self.candidates, &mut tries, &mut note);
        (ended.is_continue() && tries < MOST_TRIES).then_some(ways)
    }

    /// Visits each way for the terms from `index` on to make `total`.
    fn fill(
        &self,
        index: usize,
        total: i32,
        choices: Choices,
        tries: &mut usize,
        visit: &mut impl FnMut(Choices) -> ControlFlow<Choices>,
    ) -> ControlFlow<Choices> {
        let Some((term, later)) = self.terms[index..].split_first() else {
            return visit(choices);
        };
        let (mut least, mut most) = (0, 0);
        for (other, digits) in later.iter().zip(&choices[index + 1..]) {
            let (low, high) = (digits.low() * other.weight, digits.high() * other.weight);
            (least, most) = (least + low.min(high), most + low.max(high));
        }
        for digit in choices[index] {
            let rest = total - term.weight * value(digit);
            if (least..=most).contains(&rest) && *tries < MOST_TRIES {
                *tries += 1;
                let mut next = choices;
                next[index] = DigitSet::only(digit);
                for (other, digits) in later.iter().zip(&mut next[index + 1..]) {
                    if term.peers.contains(other.cell) {
                        digits.remove(digit);
                    }
                }
                self.fill(index + 1, rest, next, tries, visit)?;
            }
        }
        ControlFlow::Continue(())
    }

    /// A sentence on the ways, each of which `write` puts as a formula.
    pub fn tell(&self, write: impl Fn(&[Candidate]) -> String) -> Message {
        match self.ways() {
            Some(ways) => {
                let (count, ways) = (ways.len(), Value::any(ways.iter().map(|way| write(way))));
                message!("ways-in-order", count, ways)
            }
            None => message!("ways-untold"),
        }
    }
}

/// `1 + 2 + 6`, in the order of the cells.
pub fn addition(way: &[Candidate]) -> String {
    words::addition(way.iter().map(|it| it.digit))
}
