//! What the marks between neighbouring cells say.

use super::{CellSet, Digit, DigitSet};

/// What a [`Pair`](super::Pair)'s mark says.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Relation {
    /// A white dot: they differ by this, usually 1.
    Difference(u8),
    /// A black dot: one is this many times the other, usually 2.
    Ratio(u8),
    /// They add up to 10.
    X,
    /// They add up to 5.
    V,
}

impl Relation {
    /// The digits that stand in this relation to one of `digits`.
    pub fn partners(self, digits: DigitSet) -> DigitSet {
        let bits = digits.bits();
        // Reversing the bits turns each digit d into 17 - d.
        let making = |sum: u32| DigitSet::from_bits(bits.reverse_bits() >> (17 - sum));
        match self {
            Self::Difference(by) => {
                DigitSet::from_bits(bits.unbounded_shl(by.into()) | bits.unbounded_shr(by.into()))
            }
            Self::Ratio(times) => {
                let both_ways = |digit: Digit| {
                    let part = digit.get().checked_div(times);
                    let part = part.filter(|_| digit.get().is_multiple_of(times));
                    [digit.get().checked_mul(times), part]
                };
                let values = digits.iter().flat_map(both_ways).flatten();
                values.filter_map(Digit::new).collect()
            }
            Self::X => making(10),
            Self::V => making(5),
        }
    }
}

/// A puzzle's dots and letters. A rule that all of them are given depends on which they are.
#[derive(Debug)]
pub(crate) struct PairMarks {
    drawn: Vec<(Relation, CellSet)>,
    ratios: Vec<u8>,
}

impl PairMarks {
    pub fn new(drawn: Vec<(Relation, CellSet)>) -> Self {
        let stated = drawn.iter().filter_map(|(relation, _)| match *relation {
            Relation::Ratio(times) => Some(times),
            _ => None,
        });
        let mut ratios: Vec<_> = stated.collect();
        ratios.sort_unstable();
        ratios.dedup();
        if ratios.is_empty() {
            ratios.push(2);
        }
        Self { drawn, ratios }
    }

    /// The marks between these two cells.
    pub fn between(&self, cells: CellSet) -> impl Iterator<Item = Relation> {
        let here = self.drawn.iter().filter(move |it| it.1 == cells);
        here.map(|it| it.0)
    }

    /// Each ratio that a black dot states, in rising order, or 2 if there is no black dot.
    pub fn ratios(&self) -> &[u8] {
        &self.ratios
    }
}
