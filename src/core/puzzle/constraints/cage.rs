use std::sync::OnceLock;

use crate::message;
use crate::puzzle::constraint::{Constraint, check_count};
use crate::puzzle::{
    Balance, Candidates, CellSet, Digit, DigitSet, Fault, Grid, PairMarks, PuzzleError, Size,
    can_differ,
};
use crate::text::Message;

/// Cells whose digits differ, and add up to the sum if there is one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct Cage {
    /// Its cells.
    pub cells: CellSet,
    /// The number in its corner.
    pub sum: Option<u16>,
}

impl Cage {
    /// The cage of these cells.
    pub const fn new(cells: CellSet, sum: Option<u16>) -> Self {
        Self { cells, sum }
    }

    /// Every set of `count` digits of this size that adds up to `sum`.
    #[inline]
    pub fn combinations(size: Size, count: usize, sum: usize) -> &'static [DigitSet] {
        type ByCountAndSum = Vec<Vec<Vec<DigitSet>>>;
        static TABLES: [OnceLock<ByCountAndSum>; 17] = [const { OnceLock::new() }; 17];
        let table = TABLES[size.get()].get_or_init(|| {
            let sums = size.digits().sum() as usize + 1;
            let mut table = vec![vec![Vec::new(); sums]; size.get() + 1];
            for digits in (0..=size.digits().bits()).map(DigitSet::from_bits) {
                table[digits.len()][digits.sum() as usize].push(digits);
            }
            table
        });
        let sets = table.get(count).and_then(|by_sum| by_sum.get(sum));
        sets.map_or(&[], Vec::as_slice)
    }

    /// The combinations that make its sum and can be written in, each digit in a cell that has it
    /// among its `candidates`.
    pub fn open_combinations(&self, candidates: &Candidates) -> impl Iterator<Item = DigitSet> {
        let fits =
            |&digits: &DigitSet| can_differ(self.cells.iter().map(|it| candidates[it] & digits));
        self.plausible_combinations(candidates).filter(fits)
    }

    /// The combinations that make its sum and suit `candidates` at a glance: each has the cage's
    /// settled digits, a digit for every cell, and a cell for every digit. Ratings, and so
    /// deals, depend on the rule's pruning no further than this.
    fn plausible_combinations(&self, candidates: &Candidates) -> impl Iterator<Item = DigitSet> {
        let (mut offered, mut settled) = (DigitSet::EMPTY, DigitSet::EMPTY);
        for digits in self.cells.iter().map(|cell| candidates[cell]) {
            offered |= digits;
            settled |= digits.single().map_or(DigitSet::EMPTY, DigitSet::only);
        }
        let making =
            |sum| Self::combinations(candidates.size(), self.cells.len(), usize::from(sum));
        let suits = move |digits: &DigitSet| {
            settled.is_subset(*digits)
                && digits.is_subset(offered)
                && (self.cells.iter()).all(|cell| !(candidates[cell] & *digits).is_empty())
        };
        self.sum
            .map_or(&[][..], making)
            .iter()
            .copied()
            .filter(suits)
    }
}

impl Constraint for Cage {
    fn name(&self) -> Message {
        message!("cage-name")
    }

    fn statement(&self, _: Size) -> Message {
        match self.sum {
            Some(_) => message!("cage-statement"),
            None => message!("bare-cage-statement"),
        }
    }

    fn cells(&self) -> CellSet {
        self.cells
    }

    fn check(&self, size: Size) -> Result<(), PuzzleError> {
        check_count(self, self.cells.len(), 1, size.get())
    }

    fn distinct(&self, _: Size, _: &[CellSet]) -> Vec<CellSet> {
        vec![self.cells]
    }

    fn repeat(&self, digit: Digit) -> Option<Message> {
        Some(message!("breach-cage-repeat", digit))
    }

    fn scopes(&self, _: Size, _: &PairMarks) -> Vec<CellSet> {
        self.sum.map(|_| self.cells).into_iter().collect()
    }

    fn prune(&self, _: CellSet, _: &PairMarks, candidates: &mut Candidates) -> bool {
        let open = self.plausible_combinations(candidates);
        let used = open.fold(DigitSet::EMPTY, |used, digits| used | digits);
        self.cells.iter().all(|cell| candidates.keep(cell, used))
    }

    fn balance(&self) -> Option<Balance> {
        Some(Balance::new(self.cells, CellSet::EMPTY, self.sum?.into()))
    }

    fn fault(&self, _: CellSet, _: &PairMarks, grid: &Grid) -> Option<(Fault, CellSet)> {
        let (mut total, mut blanks, mut unused) = (0, 0, grid.size().digits());
        for cell in self.cells {
            match grid[cell] {
                Some(digit) => {
                    total += u16::from(digit.get());
                    unused.remove(digit);
                }
                None => blanks += 1,
            }
        }
        let values = unused.iter().map(|digit| u16::from(digit.get()));
        let least: u16 = values.clone().take(blanks).sum();
        let most: u16 = values.skip(unused.len().saturating_sub(blanks)).sum();
        let fault = match self.sum? {
            sum if total + least > sum => Fault::TooHigh,
            sum if total + most < sum => Fault::TooLow,
            _ => return None,
        };
        Some((fault, self.cells))
    }

    fn reason(&self, fault: Fault, would: bool) -> Option<Message> {
        let sum = self.sum?;
        Some(match fault {
            Fault::TooLow => message!("breach-cage-low", sum, would),
            _ => message!("breach-cage-high", sum, would),
        })
    }
}
