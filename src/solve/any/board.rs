//! Candidates that remember what has changed, and the deductions that need no rule.

use crate::puzzle::{Candidates, Cell, CellSet, DigitSet, Rules};

/// The candidates allow no solution.
#[derive(Debug)]
pub(super) struct DeadEnd;

pub(super) type Outcome = Result<(), DeadEnd>;

pub(super) fn ensure(holds: bool) -> Outcome {
    if holds { Ok(()) } else { Err(DeadEnd) }
}

/// Whether it has at most one digit.
#[inline]
pub(super) fn is_settled(digits: DigitSet) -> bool {
    digits.bits() & digits.bits().wrapping_sub(1) == 0
}

#[derive(Debug)]
pub(super) struct Board {
    pub candidates: Candidates,
    /// The cells whose checks have yet to be woken.
    pub changed: CellSet,
    /// The cells whose one digit has yet to be struck from their peers.
    pub settled: Vec<Cell>,
}

impl Board {
    /// Keeps only `digits` in `cell`.
    #[inline]
    pub fn keep(&mut self, cell: Cell, digits: DigitSet) -> Outcome {
        if self.candidates[cell].is_subset(digits) {
            return Ok(());
        }
        self.candidates[cell] &= digits;
        self.note_change(cell)
    }

    #[inline]
    pub fn note_change(&mut self, cell: Cell) -> Outcome {
        self.changed.insert(cell);
        if is_settled(self.candidates[cell]) {
            ensure(!self.candidates[cell].is_empty())?;
            self.settled.push(cell);
        }
        Ok(())
    }

    /// Every candidate of `cells`.
    #[inline]
    pub fn offered(&self, cells: &[Cell]) -> DigitSet {
        (cells.iter()).fold(DigitSet::EMPTY, |all, &cell| all | self.candidates[cell])
    }

    /// Each of `digits` is in one of `cells`, and so in no cell that sees all its places there.
    pub fn claim(&mut self, rules: &Rules, cells: &[Cell], digits: DigitSet) -> Outcome {
        for digit in digits {
            let mut places = (cells.iter()).filter(|&&cell| self.candidates[cell].contains(digit));
            let first = *places.next().ok_or(DeadEnd)?;
            let seeing = places.map(|&cell| rules.peers(cell)).reduce(|a, b| a & b);
            match seeing {
                None => self.keep(first, DigitSet::only(digit))?,
                Some(seeing) => {
                    for cell in seeing & rules.peers(first) {
                        self.keep(cell, !DigitSet::only(digit))?;
                    }
                }
            }
        }
        Ok(())
    }

    /// `cells` hold every digit. One with more than two places seldom has a cell that sees them all.
    pub fn fill_house(&mut self, rules: &Rules, cells: &[Cell]) -> Outcome {
        let [mut once, mut twice, mut thrice, mut placed] = [DigitSet::EMPTY; 4];
        for digits in cells.iter().map(|&cell| self.candidates[cell]) {
            thrice |= twice & digits;
            twice |= once & digits;
            once |= digits;
            placed |= if is_settled(digits) {
                digits
            } else {
                DigitSet::EMPTY
            };
        }
        ensure(once == rules.size().digits())?;
        self.claim(rules, cells, once - thrice - placed)
    }

    /// The two sets of cells hold the same digits.
    pub fn match_up(&mut self, [one, other]: &[Vec<Cell>; 2]) -> Outcome {
        let (here, there) = (self.offered(one), self.offered(other));
        if here != there {
            for &cell in one.iter().chain(other) {
                self.keep(cell, here & there)?;
            }
        }
        Ok(())
    }
}
