use std::fmt;
use std::num::NonZeroU8;

use crate::text::Value;

/// A digit from 1 to 16. Those above 9 are written `A` to `G`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct Digit(NonZeroU8);

impl Digit {
    /// The length of a table that [`Digit::index`] can index.
    pub const COUNT: usize = 16;

    /// The digit with this value, if it is from 1 to 16.
    #[inline]
    pub const fn new(value: u8) -> Option<Self> {
        match NonZeroU8::new(value) {
            Some(digit) if value <= 16 => Some(Self(digit)),
            _ => None,
        }
    }

    /// The digit that `1` to `9`, or `A` to `G` in either case, stands for.
    pub fn from_char(character: char) -> Option<Self> {
        Self::new(character.to_digit(17)? as u8)
    }

    /// The inverse of [`Digit::index`].
    #[inline]
    pub(crate) const fn from_index(index: usize) -> Self {
        debug_assert!(index < Self::COUNT);
        Self(NonZeroU8::MIN.saturating_add(index as u8))
    }

    /// Its value, from 1 to 16.
    #[inline]
    pub const fn get(self) -> u8 {
        self.0.get()
    }

    /// Its place in a table, from 0.
    #[inline]
    pub const fn index(self) -> usize {
        // The remainder changes nothing, but spares the table a bounds check.
        (self.get() as usize - 1) % Self::COUNT
    }

    /// The character from `1` to `9` or `A` to `G`.
    #[inline]
    pub const fn to_char(self) -> char {
        b"123456789ABCDEFG"[self.index()] as char
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.to_char(), f)
    }
}

impl fmt::Debug for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl From<Digit> for Value {
    fn from(digit: Digit) -> Self {
        match digit.get() {
            value @ ..=9 => value.into(),
            _ => digit.to_string().into(),
        }
    }
}
