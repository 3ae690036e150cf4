//! [`Boxes`] in an ordinary integer, for any processor and the web.

use super::NINE;
use super::boxes::{Boxes, set_operators};
use crate::puzzle::DigitSet;

/// Nine fields of nine bits. Above each is a guard bit, clear between operations, which keeps a
/// subtraction from borrowing from the next field.
#[derive(Clone, Copy)]
pub(super) struct Portable(u128);

const FIELD_BITS: usize = 10;
const BAND_BITS: usize = 3 * FIELD_BITS;

/// `value` in every `step`th field.
const fn repeated(value: u16, step: usize) -> u128 {
    let (mut fields, mut field) = (0, 0);
    while field < 9 {
        fields |= (value as u128) << (field * FIELD_BITS);
        field += step;
    }
    fields
}

const ONES: u128 = repeated(1, 1);
const GUARDS: u128 = ONES << 9;
const LEFT_BOXES: u128 = repeated(NINE.bits(), 3);
const TOP_BOXES: u128 = (1 << BAND_BITS) - 1;

set_operators!([] Portable, |a, b|
    BitAnd bitand a & b;
    BitOr bitor a | b;
    Sub sub a & !b;
);

impl Portable {
    /// Each field less one. Its guard bit stays set unless the field was zero.
    #[inline(always)]
    fn less_one(self) -> u128 {
        (self.0 | GUARDS) - ONES
    }

    /// All digits in the boxes that hold any.
    #[inline(always)]
    fn filled_up(self) -> Self {
        let guards = self.less_one() & GUARDS;
        Self(guards - (guards >> 9))
    }
}

impl Boxes for Portable {
    #[inline(always)]
    fn call<T>(work: impl FnOnce() -> T) -> T {
        work()
    }

    #[inline(always)]
    fn from_array(sets: [DigitSet; 9]) -> Self {
        let push = |fields, set: &DigitSet| fields << FIELD_BITS | u128::from(set.bits());
        Self(sets.iter().rfold(0, push))
    }

    #[inline(always)]
    fn to_array(self) -> [DigitSet; 9] {
        std::array::from_fn(|square| {
            DigitSet::from_bits((self.0 >> (square * FIELD_BITS)) as u16) & NINE
        })
    }

    #[inline(always)]
    fn splat(digits: DigitSet) -> Self {
        Self(ONES * u128::from(digits.bits()))
    }

    #[inline(always)]
    fn only_in(square: usize, digits: DigitSet) -> Self {
        Self(u128::from(digits.bits()) << (square * FIELD_BITS))
    }

    #[inline(always)]
    fn without_lowest(self) -> Self {
        Self(self.0 & self.less_one())
    }

    #[inline(always)]
    fn where_empty(self, other: Self) -> Self {
        self - other.filled_up()
    }

    #[inline(always)]
    fn where_any(self, other: Self) -> Self {
        self & other.filled_up()
    }

    #[inline(always)]
    fn packed(self) -> u128 {
        let push = |all, set: &DigitSet| all << 9 | u128::from(set.bits());
        self.to_array().iter().rfold(0, push)
    }

    #[inline(always)]
    fn empty_if_either(self, other: Self) -> Self {
        self.where_any(other)
    }

    #[inline(always)]
    fn next_across(self) -> Self {
        Self((self.0 & !LEFT_BOXES) >> FIELD_BITS | (self.0 & LEFT_BOXES) << (2 * FIELD_BITS))
    }

    #[inline(always)]
    fn next_down(self) -> Self {
        Self(self.0 >> BAND_BITS | (self.0 & TOP_BOXES) << (2 * BAND_BITS))
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        self.0 == 0
    }
}
