//! How many places each digit has in a house, in one word.

use crate::puzzle::{DigitSet, Size};

const LOW_BITS: u64 = 0x1111_1111_1111_1111;

/// The low bit of each four that are all clear.
#[inline]
fn zeros(bits: u64) -> u64 {
    let halved = bits | bits >> 2;
    LOW_BITS & !(halved | halved >> 1)
}

/// A set of digits, with its bits four apart.
#[derive(Clone, Copy, Debug)]
pub(super) struct Spread(u64);

impl Spread {
    #[inline]
    pub fn new(digits: DigitSet) -> Self {
        let bits = u64::from(digits.bits());
        let doubled = bits | bits << 15;
        Self((doubled | doubled << 30) & LOW_BITS)
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub fn digits(self) -> DigitSet {
        let halved = self.0 | self.0 >> 30;
        DigitSet::from_bits((halved | halved >> 15) as u16)
    }
}

/// Four bits a digit, for its places less one. A digit that is down to one must be placed at once.
#[derive(Clone, Copy, Debug)]
pub(super) struct Tally(u64);

impl Tally {
    pub fn full(size: Size) -> Self {
        Self(LOW_BITS * (size.get() as u64 - 1))
    }

    /// One cell has lost `digits`. Returns those of them that are left with one place.
    #[inline]
    pub fn lose(&mut self, digits: Spread) -> Spread {
        self.0 = self.0.wrapping_sub(digits.0);
        Spread(digits.0 & zeros(self.0))
    }

    /// A digit that is placed is counted as having 16 places, so that it draws no more notice.
    #[inline]
    pub fn place(&mut self, digit: Spread) {
        self.0 |= digit.0 * 15;
    }

    /// The digits that have lost a place since `before`, and now have at most four.
    #[inline]
    pub fn thinned(self, before: Self) -> Spread {
        let changed = zeros(self.0 ^ before.0) ^ LOW_BITS;
        Spread(changed & !(self.0 >> 2 | self.0 >> 3))
    }

    /// The digits with two places. On the largest boards, a placed one may seem to be among them.
    #[inline]
    pub fn twice(self) -> DigitSet {
        Spread(zeros(self.0 ^ LOW_BITS)).digits()
    }
}
