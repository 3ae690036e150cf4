use std::fmt;

use super::house::PEERS;
use super::{CellSet, Digit, House};

/// One of the 81 cells. Code counts rows and columns from 0; `Display` counts from 1.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

impl Cell {
    /// The top left cell.
    pub const FIRST: Self = Self(0);

    /// The cell at this place in row order, if it is below 81.
    #[inline]
    pub const fn new(index: usize) -> Option<Self> {
        if index < 81 {
            Some(Self(index as u8))
        } else {
            None
        }
    }

    /// The cell in this row and column, if both are below 9.
    #[inline]
    pub const fn at(row: usize, column: usize) -> Option<Self> {
        if row < 9 && column < 9 {
            Self::new(row * 9 + column)
        } else {
            None
        }
    }

    /// The inverse of [`Cell::index`].
    #[inline]
    pub(crate) const fn from_index(index: usize) -> Self {
        debug_assert!(index < 81);
        Self(index as u8)
    }

    /// The cells in row order.
    #[inline]
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
        (0..81).map(Self)
    }

    /// Its place in row order, from 0.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// Its row, from 0.
    #[inline]
    pub const fn row(self) -> usize {
        self.index() / 9
    }

    /// Its column, from 0.
    #[inline]
    pub const fn column(self) -> usize {
        self.index() % 9
    }

    /// Its 3 x 3 box in row order, from 0.
    #[inline]
    pub const fn box_index(self) -> usize {
        self.row() / 3 * 3 + self.column() / 3
    }

    /// Its row, column and box, in that order.
    #[inline]
    pub const fn houses(self) -> [House; 3] {
        [
            House::from_index(self.row()),
            House::from_index(9 + self.column()),
            House::from_index(18 + self.box_index()),
        ]
    }

    /// The 20 other cells that share a house with it.
    #[inline]
    pub const fn peers(self) -> CellSet {
        PEERS[self.index()]
    }
}

/// `row 1, col 3`
impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "row {}, col {}", self.row() + 1, self.column() + 1)
    }
}

/// `r1c3`
impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.row() + 1, self.column() + 1)
    }
}

/// A digit in a cell, whether placed there or only possible.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Candidate {
    /// Where.
    pub cell: Cell,
    /// What.
    pub digit: Digit,
}

impl Candidate {
    /// This digit in this cell.
    #[inline]
    pub const fn new(cell: Cell, digit: Digit) -> Self {
        Self { cell, digit }
    }
}
