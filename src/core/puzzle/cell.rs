use std::fmt;

use super::Digit;

use crate::text::Value;

/// A row and a column, each below 16. A smaller board is the top left of the largest, so a cell
/// means the same on every board. Code counts from 0; `Display` counts from 1.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

impl Cell {
    /// The top left cell.
    pub const FIRST: Self = Self(0);
    /// The length of a table that [`Cell::index`] can index.
    pub const COUNT: usize = 256;

    /// The cell in this row and column, if both are below 16.
    #[inline]
    pub const fn at(row: usize, column: usize) -> Option<Self> {
        if row < 16 && column < 16 {
            Some(Self::from_index(row * 16 + column))
        } else {
            None
        }
    }

    /// The inverse of [`Cell::index`].
    #[inline]
    pub(crate) const fn from_index(index: usize) -> Self {
        debug_assert!(index < Self::COUNT);
        Self(index as u8)
    }

    /// Its place in a table of all 16 x 16 cells. For its place on a board, see
    /// [`Size::place_of`](super::Size::place_of).
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// Its row, from 0.
    #[inline]
    pub const fn row(self) -> usize {
        self.index() / 16
    }

    /// Its column, from 0.
    #[inline]
    pub const fn column(self) -> usize {
        self.index() % 16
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

impl From<Cell> for Value {
    fn from(cell: Cell) -> Self {
        let (row, column) = (cell.row(), cell.column());
        Self::Cell { row, column }
    }
}

/// A digit in a cell, whether placed there or only possible.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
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
