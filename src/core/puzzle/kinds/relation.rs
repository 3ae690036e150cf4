//! What the marks between neighbouring cells say.

use crate::puzzle::{Digit, DigitSet};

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
    /// Whether two values stand in this relation.
    pub(super) fn holds(self, one: i32, other: i32) -> bool {
        match self {
            Self::Difference(by) => (one - other).abs() == i32::from(by),
            Self::Ratio(times) => one.max(other) == one.min(other) * i32::from(times),
            Self::X => one + other == 10,
            Self::V => one + other == 5,
        }
    }

    /// The digits that stand in this relation to one of `digits`.
    pub fn partners(self, digits: DigitSet) -> DigitSet {
        let is_partner = |other: &Digit| {
            (digits.iter()).any(|it| self.holds(it.get().into(), other.get().into()))
        };
        DigitSet::ALL.iter().filter(is_partner).collect()
    }
}
