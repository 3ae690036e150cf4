//! Several sets of digits side by side. The compiler makes vector code of their steps.

use std::ops::{BitAnd, BitOr, Sub};

use crate::puzzle::DigitSet;

pub(super) const LANES: usize = 8;

#[derive(Clone, Copy, Debug)]
#[repr(align(16))]
pub(super) struct Lanes([u16; LANES]);

impl Lanes {
    pub const EMPTY: Self = Self([0; LANES]);

    #[inline]
    pub fn from_fn(mut digits_at: impl FnMut(usize) -> DigitSet) -> Self {
        Self(std::array::from_fn(|at| digits_at(at).bits()))
    }

    #[inline]
    pub fn all(digits: DigitSet) -> Self {
        Self([digits.bits(); LANES])
    }

    #[inline(always)]
    fn zip(mut self, other: Self, step: impl Fn(u16, u16) -> u16) -> Self {
        for at in 0..LANES {
            self.0[at] = step(self.0[at], other.0[at]);
        }
        self
    }

    /// All digits in the lanes that are empty, and none in the others.
    #[inline]
    pub fn where_empty(self) -> Self {
        self.zip(self, |bits, _| u16::from(bits == 0).wrapping_neg())
    }

    #[inline]
    pub fn without_lowest(self) -> Self {
        self.zip(self, |bits, _| bits & bits.wrapping_sub(1))
    }

    #[inline]
    pub fn union(self) -> DigitSet {
        DigitSet::from_bits(self.0.iter().fold(0, |all, bits| all | bits))
    }
}

impl BitAnd for Lanes {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        self.zip(other, |a, b| a & b)
    }
}

impl BitOr for Lanes {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        self.zip(other, |a, b| a | b)
    }
}

impl Sub for Lanes {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        self.zip(other, |a, b| a & !b)
    }
}
