//! The one thing that differs between processors: nine sets of digits in one value.

use std::ops::{BitAnd, BitOr, Sub};

use crate::puzzle::DigitSet;

/// A set of digits for each of the nine boxes, in row order. Each operation works on all nine at
/// once; `&`, `|` and `-` are the set operations.
///
/// Code that is generic over this trait is `#[inline(always)]` and has no closures in its hot
/// parts. That way all of it ends up inside the one function that is compiled for AVX2.
pub(super) trait Boxes:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + Sub<Output = Self>
{
    /// Calls `work`, which must be `#[inline(always)]`, compiled for this type's instructions.
    fn call<T>(work: impl FnOnce() -> T) -> T;

    fn from_array(sets: [DigitSet; 9]) -> Self;

    fn to_array(self) -> [DigitSet; 9];

    /// `digits` in every box.
    fn splat(digits: DigitSet) -> Self;

    /// `digits` in box `square`, and nothing in the others.
    fn only_in(square: usize, digits: DigitSet) -> Self;

    /// Each set less its lowest digit.
    fn without_lowest(self) -> Self;

    /// The sets of `self` in the boxes where `other` is empty, and nothing in the others.
    fn where_empty(self, other: Self) -> Self;

    /// The same in the boxes where `other` is not empty.
    fn where_any(self, other: Self) -> Self;

    /// The nine sets side by side in nine bits each, with the first box lowest.
    fn packed(self) -> u128;

    /// Empty in just the boxes where `self` or `other` is.
    fn empty_if_either(self, other: Self) -> Self;

    /// Gives each box the set of the next box to its right, wrapping around.
    fn next_across(self) -> Self;

    /// Gives each box the set of the next box below it, wrapping around.
    fn next_down(self) -> Self;

    /// Whether all nine sets are empty.
    fn is_empty(self) -> bool;
}

/// Implements `&`, `|` and `-` for a tuple struct, from expressions over its field.
macro_rules! set_operators {
    (@one [$($generics:tt)*] $type:ty, |$a:ident, $b:ident| $operator:ident $method:ident $result:expr) => {
        impl<$($generics)*> std::ops::$operator for $type {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                let ($a, $b) = (self.0, other.0);
                Self($result)
            }
        }
    };
    ($generics:tt $type:ty, |$a:ident, $b:ident| $($operator:ident $method:ident $result:expr;)*) => {
        $(set_operators!(@one $generics $type, |$a, $b| $operator $method $result);)*
    };
}

/// `[f(0), f(1), f(2)]`, written out: a closure might not be inlined.
#[rustfmt::skip]
macro_rules! three {
    (|$index:ident| $item:expr) => {
        [{ let $index = 0; $item }, { let $index = 1; $item }, { let $index = 2; $item }]
    };
}

pub(super) use {set_operators, three};
