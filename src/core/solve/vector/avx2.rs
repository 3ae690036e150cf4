//! [`Boxes`] in a vector register, for x86-64 processors that have AVX2.
//!
//! Where there is AVX-512 too, the same source is compiled a second time. The registers stay 256
//! bits wide, but there are twice as many, and one instruction does any logic on three of them.

#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::mem::transmute;

use super::Squares;
use super::boxes::{Boxes, set_operators};
use super::engine::{self, Goal};
use crate::puzzle::DigitSet;

/// Searches with AVX2, and with AVX-512 too if `EXTENDED`, if this processor has them. It says
/// whether it did.
pub(super) fn try_search<const EXTENDED: bool>(start: &Squares, goal: &mut dyn Goal) -> bool {
    let supported = is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("popcnt")
        && (!EXTENDED
            || (is_x86_feature_detected!("avx512vl") && is_x86_feature_detected!("avx512bw")));
    if supported {
        engine::search_with::<Avx2<EXTENDED>>(start, goal);
    }
    supported
}

/// Four rows of four 16-bit lanes. The boxes are the top left three by three, so that a band is
/// 64 bits and can move as one. The other lanes are always zero.
#[derive(Clone, Copy)]
struct Avx2<const EXTENDED: bool = false>(__m256i);

/// Calls intrinsics that work on registers alone.
macro_rules! avx2 {
    ($calls:expr) => {
        // SAFETY: only `try_search` uses the private `Avx2`, once it has found AVX2.
        unsafe { $calls }
    };
}

const fn lane_of(square: usize) -> usize {
    square / 3 * 4 + square % 3
}

impl<const EXTENDED: bool> Avx2<EXTENDED> {
    #[inline(always)]
    const fn from_lanes(lanes: [u16; 16]) -> Self {
        // SAFETY: both types are 32 bytes, for which every bit pattern is valid.
        Self(unsafe { transmute::<[u16; 16], __m256i>(lanes) })
    }

    #[inline(always)]
    const fn to_lanes(self) -> [u16; 16] {
        // SAFETY: both types are 32 bytes, for which every bit pattern is valid.
        unsafe { transmute::<__m256i, [u16; 16]>(self.0) }
    }

    /// `digits` in all sixteen lanes, to be masked.
    #[inline(always)]
    fn broadcast(digits: DigitSet) -> Self {
        Self(avx2!(_mm256_set1_epi16(digits.bits() as i16)))
    }
}

/// All ones in the lanes of the boxes from `first` up to `end`.
const fn mask(mut first: usize, end: usize) -> Avx2 {
    let mut lanes = [0; 16];
    while first < end {
        lanes[lane_of(first)] = u16::MAX;
        first += 1;
    }
    Avx2::from_lanes(lanes)
}

const ALL_BOXES: Avx2 = mask(0, 9);

static ONE_BOX: [Avx2; 9] = {
    let mut table = [ALL_BOXES; 9];
    let mut square = 0;
    while square < 9 {
        table[square] = mask(square, square + 1);
        square += 1;
    }
    table
};

/// The byte shuffle that fills each box's lane from the box to its right, and zeroes the others.
const NEXT_ACROSS: Avx2 = {
    let mut lanes = [u16::MAX; 16];
    let mut square = 0;
    while square < 9 {
        let source = lane_of(square / 3 * 3 + (square + 1) % 3);
        // Bytes are counted within each half of the register.
        let byte = (source % 8 * 2) as u8;
        lanes[lane_of(square)] = u16::from_le_bytes([byte, byte + 1]);
        square += 1;
    }
    Avx2::from_lanes(lanes)
};

/// The shuffle that takes bands 1, 2 and 0, and leaves the unused fourth in place.
const NEXT_DOWN: i32 = 0b11_00_10_01;

set_operators!([const EXTENDED: bool] Avx2<EXTENDED>, |a, b|
    BitAnd bitand avx2!(_mm256_and_si256(a, b));
    BitOr bitor avx2!(_mm256_or_si256(a, b));
    Sub sub avx2!(_mm256_andnot_si256(b, a));
);

impl<const EXTENDED: bool> Boxes for Avx2<EXTENDED> {
    #[inline(always)]
    fn call<T>(work: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "avx2,bmi1,popcnt")]
        fn with_features<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        #[target_feature(enable = "avx2,bmi1,popcnt,avx512vl,avx512bw")]
        fn with_extended_features<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // SAFETY: only `try_search` uses this private type, once it has found these features.
        unsafe {
            if EXTENDED {
                with_extended_features(work)
            } else {
                with_features(work)
            }
        }
    }

    #[inline(always)]
    fn from_array(sets: [DigitSet; 9]) -> Self {
        let mut lanes = [0; 16];
        for square in 0..9 {
            lanes[lane_of(square)] = sets[square].bits();
        }
        Self::from_lanes(lanes)
    }

    #[inline(always)]
    fn to_array(self) -> [DigitSet; 9] {
        let lanes = self.to_lanes();
        std::array::from_fn(|square| DigitSet::from_bits(lanes[lane_of(square)]))
    }

    #[inline(always)]
    fn splat(digits: DigitSet) -> Self {
        Self::broadcast(digits) & Self(ALL_BOXES.0)
    }

    #[inline(always)]
    fn only_in(square: usize, digits: DigitSet) -> Self {
        Self::broadcast(digits) & Self(ONE_BOX[square].0)
    }

    #[inline(always)]
    fn without_lowest(self) -> Self {
        self & Self(avx2!(_mm256_sub_epi16(self.0, _mm256_set1_epi16(1))))
    }

    #[inline(always)]
    fn where_empty(self, other: Self) -> Self {
        self & Self(avx2!(_mm256_cmpeq_epi16(other.0, _mm256_setzero_si256())))
    }

    #[inline(always)]
    fn where_any(self, other: Self) -> Self {
        Self(avx2!(_mm256_sign_epi16(self.0, other.0)))
    }

    #[inline(always)]
    fn packed(self) -> u128 {
        // The first two boxes of a band come together in its low half, and the third follows them.
        let bands = avx2!({
            let halves = _mm256_madd_epi16(self.0, _mm256_set1_epi64x(1 << 32 | 512 << 16 | 1));
            let third = _mm256_slli_epi64::<18>(_mm256_srli_epi64::<32>(halves));
            _mm256_or_si256(halves, third)
        });
        // SAFETY: both types are 32 bytes, for which every bit pattern is valid.
        let [top, _, middle, _, bottom, ..] = unsafe { transmute::<__m256i, [u32; 8]>(bands) };
        u128::from(top) | u128::from(middle) << 27 | u128::from(bottom) << 54
    }

    #[inline(always)]
    fn empty_if_either(self, other: Self) -> Self {
        Self(avx2!(_mm256_min_epu16(self.0, other.0)))
    }

    #[inline(always)]
    fn next_across(self) -> Self {
        Self(avx2!(_mm256_shuffle_epi8(self.0, NEXT_ACROSS.0)))
    }

    #[inline(always)]
    fn next_down(self) -> Self {
        Self(avx2!(_mm256_permute4x64_epi64::<NEXT_DOWN>(self.0)))
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        avx2!(_mm256_testz_si256(self.0, self.0)) != 0
    }
}
