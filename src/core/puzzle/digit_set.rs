use std::{fmt, ops};

use super::Digit;

/// A set of digits. `&`, `|`, `^` and `-` are the set operations. `ALL` and `!` reach 16 on any
/// board: see [`Size::digits`](super::Size::digits).
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct DigitSet(u16);

impl DigitSet {
    /// The set with no member.
    pub const EMPTY: Self = Self(0);
    /// The set with every member.
    pub const ALL: Self = Self(u16::MAX);

    /// The set whose members' indices are these bits.
    #[inline]
    pub const fn from_bits(bits: u16) -> Self {
        Self(bits)
    }

    /// A bit for each member, at its index.
    #[inline]
    pub const fn bits(self) -> u16 {
        self.0
    }

    /// The set of this member alone.
    #[inline]
    pub const fn only(digit: Digit) -> Self {
        Self(1 << digit.index())
    }

    /// This set and `digit`.
    #[inline]
    #[must_use]
    pub const fn with(self, digit: Digit) -> Self {
        Self(self.0 | Self::only(digit).0)
    }

    /// This set less `digit`.
    #[inline]
    #[must_use]
    pub const fn without(self, digit: Digit) -> Self {
        Self(self.0 & !Self::only(digit).0)
    }

    /// Adds `digit`.
    #[inline]
    pub const fn insert(&mut self, digit: Digit) {
        *self = self.with(digit);
    }

    /// Takes `digit` out.
    #[inline]
    pub const fn remove(&mut self, digit: Digit) {
        *self = self.without(digit);
    }

    /// Whether `digit` is a member.
    #[inline]
    pub const fn contains(self, digit: Digit) -> bool {
        self.0 & Self::only(digit).0 != 0
    }

    /// Whether every member is also in `other`.
    #[inline]
    pub const fn is_subset(self, other: Self) -> bool {
        self.0 & !other.0 == 0
    }

    /// The number of members.
    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether it has no member.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The lowest member.
    #[inline]
    pub const fn first(self) -> Option<Digit> {
        if self.is_empty() {
            None
        } else {
            Some(Digit::from_index(self.0.trailing_zeros() as usize))
        }
    }

    /// The digits from `low` to `high`. Either may be beyond 1 to 16.
    #[inline]
    pub fn between(low: i32, high: i32) -> Self {
        let up_to = |value: i32| ((1_u32 << value.clamp(0, 16)) - 1) as u16;
        Self(up_to(high) & !up_to(low.saturating_sub(1)))
    }

    /// The highest member.
    #[inline]
    pub const fn last(self) -> Option<Digit> {
        Digit::new(self.high() as u8)
    }

    /// The value of the lowest member, or 17 if there is none.
    #[inline]
    pub(crate) const fn low(self) -> i32 {
        self.0.trailing_zeros() as i32 + 1
    }

    /// The value of the highest member, or 0 if there is none.
    #[inline]
    pub(crate) const fn high(self) -> i32 {
        16 - self.0.leading_zeros() as i32
    }

    /// The sum of its members.
    pub fn sum(self) -> u32 {
        self.iter().map(|digit| u32::from(digit.get())).sum()
    }

    /// The set of its lowest digit alone, if it has any.
    #[inline]
    pub(crate) const fn lowest(self) -> Self {
        Self(self.0 & self.0.wrapping_neg())
    }

    /// The member, if there is exactly one.
    #[inline]
    pub const fn single(self) -> Option<Digit> {
        if self.0 & self.0.wrapping_sub(1) == 0 {
            self.first()
        } else {
            None
        }
    }

    /// The members in rising order.
    #[inline]
    pub const fn iter(self) -> Digits {
        Digits(self)
    }
}

/// The members of a [`DigitSet`] in rising order.
#[derive(Clone, Debug)]
pub struct Digits(DigitSet);

impl Iterator for Digits {
    type Item = Digit;

    #[inline]
    fn next(&mut self) -> Option<Digit> {
        let digit = self.0.first()?;
        self.0.0 &= self.0.0 - 1;
        Some(digit)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.len(), Some(self.0.len()))
    }
}

impl ExactSizeIterator for Digits {}

impl IntoIterator for DigitSet {
    type Item = Digit;
    type IntoIter = Digits;

    #[inline]
    fn into_iter(self) -> Digits {
        self.iter()
    }
}

impl FromIterator<Digit> for DigitSet {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Digit>>(digits: I) -> Self {
        digits.into_iter().fold(Self::EMPTY, Self::with)
    }
}

impl ops::BitXor for DigitSet {
    type Output = Self;

    #[inline]
    fn bitxor(self, other: Self) -> Self {
        Self(self.0 ^ other.0)
    }
}

impl ops::Not for DigitSet {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self::ALL - self
    }
}

impl fmt::Debug for DigitSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

/// The digits side by side: `25A`.
impl fmt::Display for DigitSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.iter().map(Digit::to_char).collect::<String>())
    }
}

macro_rules! operator {
    ($op:ident $method:ident, $assign:ident $assign_method:ident, |$a:ident, $b:ident| $bits:expr) => {
        impl ops::$op for DigitSet {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                let ($a, $b) = (self.0, other.0);
                Self($bits)
            }
        }

        impl ops::$assign for DigitSet {
            #[inline]
            fn $assign_method(&mut self, other: Self) {
                *self = ops::$op::$method(*self, other);
            }
        }
    };
}

operator!(BitAnd bitand, BitAndAssign bitand_assign, |a, b| a & b);
operator!(BitOr bitor, BitOrAssign bitor_assign, |a, b| a | b);
operator!(Sub sub, SubAssign sub_assign, |a, b| a & !b);

#[cfg(test)]
mod tests {
    use super::*;

    fn digits(text: &str) -> DigitSet {
        text.chars().filter_map(Digit::from_char).collect()
    }

    #[test]
    fn operators_are_set_operations() {
        let (a, b) = (digits("1279"), digits("237"));
        assert_eq!(a & b, digits("27"));
        assert_eq!(a | b, digits("12379"));
        assert_eq!(a ^ b, digits("139"));
        assert_eq!(a - b, digits("19"));
        assert_eq!((!a).to_string(), "34568ABCDEFG");
    }

    #[test]
    fn single_needs_exactly_one_member() {
        assert_eq!(digits("").single(), None);
        assert_eq!(digits("9").single(), Digit::new(9));
        assert_eq!(digits("19").single(), None);
    }
}
