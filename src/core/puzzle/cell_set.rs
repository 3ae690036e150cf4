use std::fmt;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Sub, SubAssign};

use smallvec::SmallVec;

use super::Cell;

const WORDS: usize = 4;

/// A set of cells. `&`, `|`, `^` and `-` are the set operations. It knows no size, so it has no
/// complement: subtract from [`Size::cells`](super::Size::cells).
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct CellSet([u64; WORDS]);

impl CellSet {
    /// The set with no member.
    pub const EMPTY: Self = Self([0; WORDS]);

    /// The set of this cell alone.
    #[inline]
    pub const fn only(cell: Cell) -> Self {
        Self::EMPTY.with(cell)
    }

    /// A rectangle of cells, which must lie within 16 x 16.
    #[inline]
    pub(crate) const fn block(top: usize, left: usize, height: usize, width: usize) -> Self {
        let (mut words, mut row) = ([0; WORDS], top);
        while row < top + height {
            words[row / 4] |= ((1 << width) - 1) << (row % 4 * 16 + left);
            row += 1;
        }
        Self(words)
    }

    /// This set and `cell`.
    #[inline]
    #[must_use]
    pub const fn with(mut self, cell: Cell) -> Self {
        self.insert(cell);
        self
    }

    /// This set less `cell`.
    #[inline]
    #[must_use]
    pub const fn without(mut self, cell: Cell) -> Self {
        self.remove(cell);
        self
    }

    /// Adds `cell`.
    #[inline]
    pub const fn insert(&mut self, cell: Cell) {
        self.0[cell.index() / 64] |= 1 << (cell.index() % 64);
    }

    /// Takes `cell` out.
    #[inline]
    pub const fn remove(&mut self, cell: Cell) {
        self.0[cell.index() / 64] &= !(1 << (cell.index() % 64));
    }

    /// Whether `cell` is a member.
    #[inline]
    pub const fn contains(&self, cell: Cell) -> bool {
        self.0[cell.index() / 64] >> (cell.index() % 64) & 1 != 0
    }

    /// Whether every member is also in `other`.
    #[inline]
    pub fn is_subset(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    /// Whether it shares a member with `other`.
    #[inline]
    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    /// The number of members.
    #[inline]
    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Whether it has more than `count` members. For a small count this is quicker than `len`.
    #[inline]
    pub(crate) fn has_more_than(self, count: usize) -> bool {
        self.iter().nth(count).is_some()
    }

    /// Whether it has no member.
    #[inline]
    pub const fn is_empty(self) -> bool {
        let [a, b, c, d] = self.0;
        a | b | c | d == 0
    }

    /// The first member in row order.
    #[inline]
    pub fn first(self) -> Option<Cell> {
        self.iter().next()
    }

    /// The member, if there is exactly one.
    #[inline]
    pub fn single(self) -> Option<Cell> {
        let mut cells = self.iter();
        cells.next().filter(|_| cells.next().is_none())
    }

    /// The members in row order.
    #[inline]
    pub const fn iter(self) -> Cells {
        Cells {
            words: self.0,
            start: 0,
        }
    }
}

/// The members of a [`CellSet`] in row order.
#[derive(Clone, Debug)]
pub struct Cells {
    /// Shifted down as they are used up, so that they can stay in registers.
    words: [u64; WORDS],
    start: usize,
}

impl Iterator for Cells {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        while self.words[0] == 0 {
            let [_, b, c, d] = self.words;
            if b | c | d == 0 {
                return None;
            }
            self.words = [b, c, d, 0];
            self.start += 64;
        }
        let bit = self.words[0].trailing_zeros() as usize;
        self.words[0] &= self.words[0] - 1;
        Some(Cell::from_index(self.start + bit))
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let left = CellSet(self.words).len();
        (left, Some(left))
    }
}

impl ExactSizeIterator for Cells {}

impl IntoIterator for CellSet {
    type Item = Cell;
    type IntoIter = Cells;

    #[inline]
    fn into_iter(self) -> Cells {
        self.iter()
    }
}

impl FromIterator<Cell> for CellSet {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut set = Self::EMPTY;
        cells.into_iter().for_each(|cell| set.insert(cell));
        set
    }
}

/// The union.
impl FromIterator<CellSet> for CellSet {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Self>>(sets: I) -> Self {
        sets.into_iter().fold(Self::EMPTY, Self::bitor)
    }
}

macro_rules! operator {
    ($op:ident $method:ident, $assign:ident $assign_method:ident, |$a:ident, $b:ident| $bits:expr) => {
        impl $op for CellSet {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                let word = |$a: u64, $b: u64| $bits;
                let ([a, b, c, d], [w, x, y, z]) = (self.0, other.0);
                Self([word(a, w), word(b, x), word(c, y), word(d, z)])
            }
        }

        impl $assign for CellSet {
            #[inline]
            fn $assign_method(&mut self, other: Self) {
                *self = self.$method(other);
            }
        }
    };
}

operator!(BitAnd bitand, BitAndAssign bitand_assign, |a, b| a & b);
operator!(BitOr bitor, BitOrAssign bitor_assign, |a, b| a | b);
operator!(BitXor bitxor, BitXorAssign bitxor_assign, |a, b| a ^ b);
operator!(Sub sub, SubAssign sub_assign, |a, b| a & !b);

impl fmt::Debug for CellSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

/// Cells to go through many times. It holds a cell's peers without allocating.
pub(crate) type CellList = SmallVec<[Cell; 64]>;
