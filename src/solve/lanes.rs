//! Sets of digits side by side, one for each search, so that one instruction serves them all.

use std::ops::{BitAnd, BitOr};

/// `COUNT` 16-bit lanes. Every operation works on each lane alone.
pub(super) trait Lanes: Copy + BitAnd<Output = Self> + BitOr<Output = Self> {
    fn splat(value: u16) -> Self;
    fn without(self, other: Self) -> Self;
    fn plus(self, other: Self) -> Self;
    fn least(self, other: Self) -> Self;
    /// All ones where the lane is zero, and zero elsewhere.
    fn is_zero(self) -> Self;

    #[inline(always)]
    fn without_lowest(self) -> Self {
        self & self.plus(Self::splat(u16::MAX))
    }
}

impl Lanes for u16 {
    fn splat(value: u16) -> Self {
        value
    }
    fn without(self, other: Self) -> Self {
        self & !other
    }
    fn plus(self, other: Self) -> Self {
        self.wrapping_add(other)
    }
    fn least(self, other: Self) -> Self {
        self.min(other)
    }
    fn is_zero(self) -> Self {
        if self == 0 { u16::MAX } else { 0 }
    }
}
