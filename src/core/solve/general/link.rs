//! A rule between two cells, as a table. It is looked up as soon as either cell changes.

use crate::puzzle::{Cell, Digit, DigitSet, Size};

/// What one cell's candidates leave to `target`.
#[derive(Debug)]
pub(super) struct Link {
    pub target: Cell,
    /// The partners of each set of the digits 1 to 4, of 5 to 8, and so on.
    partners: [[DigitSet; 16]; 4],
}

impl Link {
    /// The links from each of two cells to the other. `fit` says whether the first may
    /// hold one digit while the second holds another.
    pub fn both_ways(
        size: Size,
        [first, second]: [Cell; 2],
        mut fit: impl FnMut(Digit, Digit) -> bool,
    ) -> [Self; 2] {
        let [mut forth, mut back] = [[DigitSet::EMPTY; Digit::COUNT]; 2];
        for digit in size.digits() {
            forth[digit.index()] = size.digits().iter().filter(|&it| fit(digit, it)).collect();
            (forth[digit.index()].iter()).for_each(|it| back[it.index()].insert(digit));
        }
        [Self::new(second, &forth), Self::new(first, &back)]
    }

    fn new(target: Cell, by_digit: &[DigitSet; Digit::COUNT]) -> Self {
        let mut partners = [[DigitSet::EMPTY; 16]; 4];
        for (table, four) in partners.iter_mut().zip(by_digit.chunks(4)) {
            for set in 1..16_usize {
                table[set] = table[set & (set - 1)] | four[set.trailing_zeros() as usize];
            }
        }
        Self { target, partners }
    }

    #[inline]
    pub fn partners(&self, digits: DigitSet) -> DigitSet {
        let part = |at: usize| self.partners[at][usize::from(digits.bits() >> (4 * at) & 15)];
        part(0) | part(1) | part(2) | part(3)
    }
}
