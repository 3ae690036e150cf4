use std::sync::OnceLock;

use super::Fault;
use crate::puzzle::{Candidates, CellSet, Digit, DigitSet, Grid, Size};

/// Cells that all differ add up to `sum`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Total {
    pub cells: CellSet,
    pub sum: u16,
}

impl Total {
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

    /// The combinations that make its sum and suit `candidates` at a glance: each has the settled
    /// digits, a digit for every cell, and a cell for every digit. Ratings, and so deals, depend
    /// on its pruning no further than this.
    pub fn plausible_combinations(self, candidates: &Candidates) -> impl Iterator<Item = DigitSet> {
        let (is_plausible, making) = self.test(candidates);
        making.iter().copied().filter(is_plausible)
    }

    /// Whether a combination is plausible, and all that make its sum.
    #[inline]
    fn test(
        self,
        candidates: &Candidates,
    ) -> (impl Fn(&DigitSet) -> bool + use<>, &'static [DigitSet]) {
        let (mut offered, mut settled) = (DigitSet::EMPTY, DigitSet::EMPTY);
        let (mut each, mut count) = ([u16::MAX; Digit::COUNT], 0);
        for digits in self.cells.iter().map(|cell| candidates[cell]) {
            offered |= digits;
            settled |= digits.single().map_or(DigitSet::EMPTY, |_| digits);
            each[count % Digit::COUNT] = digits.bits();
            count += 1;
        }
        let making = Self::combinations(candidates.size(), count, self.sum.into());
        // With no early exit, the compiler tests all cells at once.
        let suits = move |digits: &DigitSet| {
            settled.is_subset(*digits)
                & digits.is_subset(offered)
                & (each.iter()).fold(true, |all, own| all & (own & digits.bits() != 0))
        };
        (suits, making)
    }

    pub fn prune(&self, candidates: &mut Candidates) -> bool {
        let (is_plausible, making) = self.test(candidates);
        let mut used = 0;
        for digits in making {
            used |= digits.bits() * u16::from(is_plausible(digits));
        }
        (self.cells.iter()).all(|cell| candidates.keep(cell, DigitSet::from_bits(used)))
    }

    pub fn fault(&self, _: CellSet, grid: &Grid) -> Option<(Fault, CellSet)> {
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
        let fault = match self.sum {
            sum if total + least > sum => Fault::TooHigh,
            sum if total + most < sum => Fault::TooLow,
            _ => return None,
        };
        Some((fault, self.cells))
    }
}
