use std::fmt;

use super::{Cell, Digit};

/// Defines a bit set over a type with `index` and `from_index`, and its iterator.
macro_rules! bit_set {
    ($(#[$doc:meta])* $set:ident, $iter:ident, $item:ty, $bits:ty, $size:expr) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
        pub struct $set($bits);

        impl $set {
            /// The set with no member.
            pub const EMPTY: Self = Self(0);
            /// The set with every member.
            pub const ALL: Self = Self(<$bits>::MAX >> (<$bits>::BITS - $size));

            /// The set whose members' indices are these bits. Higher bits are dropped.
            #[inline]
            pub const fn from_bits(bits: $bits) -> Self {
                Self(bits & Self::ALL.0)
            }

            /// A bit for each member, at its index.
            #[inline]
            pub const fn bits(self) -> $bits {
                self.0
            }

            /// The set of this member alone.
            #[inline]
            pub const fn only(item: $item) -> Self {
                Self(1 << item.index())
            }

            /// This set and `item`.
            #[inline]
            #[must_use]
            pub const fn with(self, item: $item) -> Self {
                Self(self.0 | Self::only(item).0)
            }

            /// This set less `item`.
            #[inline]
            #[must_use]
            pub const fn without(self, item: $item) -> Self {
                Self(self.0 & !Self::only(item).0)
            }

            /// Adds `item`.
            #[inline]
            pub const fn insert(&mut self, item: $item) {
                *self = self.with(item);
            }

            /// Takes `item` out.
            #[inline]
            pub const fn remove(&mut self, item: $item) {
                *self = self.without(item);
            }

            /// Whether `item` is a member.
            #[inline]
            pub const fn contains(self, item: $item) -> bool {
                self.0 & Self::only(item).0 != 0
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
            pub const fn first(self) -> Option<$item> {
                if self.is_empty() {
                    None
                } else {
                    Some(<$item>::from_index(self.0.trailing_zeros() as usize))
                }
            }

            /// The member, if there is exactly one.
            #[inline]
            pub const fn single(self) -> Option<$item> {
                if self.0 & self.0.wrapping_sub(1) == 0 { self.first() } else { None }
            }

            /// The members in rising order.
            #[inline]
            pub const fn iter(self) -> $iter {
                $iter(self)
            }
        }

        #[doc = concat!("The members of a [`", stringify!($set), "`] in rising order.")]
        #[derive(Clone, Debug)]
        pub struct $iter($set);

        impl Iterator for $iter {
            type Item = $item;

            #[inline]
            fn next(&mut self) -> Option<$item> {
                let item = self.0.first()?;
                self.0.0 &= self.0.0 - 1;
                Some(item)
            }

            #[inline]
            fn size_hint(&self) -> (usize, Option<usize>) {
                (self.0.len(), Some(self.0.len()))
            }
        }

        impl ExactSizeIterator for $iter {}

        impl IntoIterator for $set {
            type Item = $item;
            type IntoIter = $iter;

            #[inline]
            fn into_iter(self) -> $iter {
                self.iter()
            }
        }

        impl FromIterator<$item> for $set {
            #[inline]
            fn from_iter<I: IntoIterator<Item = $item>>(items: I) -> Self {
                items.into_iter().fold(Self::EMPTY, Self::with)
            }
        }

        bit_set!(@operator $set, BitAnd bitand, BitAndAssign bitand_assign, |a, b| a & b);
        bit_set!(@operator $set, BitOr bitor, BitOrAssign bitor_assign, |a, b| a | b);
        bit_set!(@operator $set, Sub sub, SubAssign sub_assign, |a, b| a & !b);

        impl std::ops::BitXor for $set {
            type Output = Self;

            #[inline]
            fn bitxor(self, other: Self) -> Self {
                Self(self.0 ^ other.0)
            }
        }

        impl std::ops::Not for $set {
            type Output = Self;

            #[inline]
            fn not(self) -> Self {
                Self::ALL - self
            }
        }

        impl std::fmt::Debug for $set {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.debug_set().entries(self.iter()).finish()
            }
        }
    };
    (@operator $set:ident, $op:ident $method:ident, $assign:ident $assign_method:ident,
        |$a:ident, $b:ident| $bits:expr) => {
        impl std::ops::$op for $set {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                let ($a, $b) = (self.0, other.0);
                Self($bits)
            }
        }

        impl std::ops::$assign for $set {
            #[inline]
            fn $assign_method(&mut self, other: Self) {
                *self = std::ops::$op::$method(*self, other);
            }
        }
    };
}

pub(crate) use bit_set;

bit_set!(
    /// A set of cells. `&`, `|`, `^`, `-` and `!` are the set operations.
    CellSet, Cells, Cell, u128, 81
);

bit_set!(
    /// A set of digits. `&`, `|`, `^`, `-` and `!` are the set operations.
    DigitSet, Digits, Digit, u16, 9
);

impl DigitSet {
    /// The set of its lowest digit alone, if it has any.
    #[inline]
    pub(crate) const fn lowest(self) -> Self {
        Self(self.0 & self.0.wrapping_neg())
    }
}

/// The digits side by side: `257`.
impl fmt::Display for DigitSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.iter().map(Digit::to_char).collect::<String>())
    }
}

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
        assert_eq!((!a).to_string(), "34568");
    }

    #[test]
    fn single_needs_exactly_one_member() {
        assert_eq!(digits("").single(), None);
        assert_eq!(digits("9").single(), Digit::new(9));
        assert_eq!(digits("19").single(), None);
        assert!(CellSet::ALL.iter().eq(Cell::all()));
    }
}
