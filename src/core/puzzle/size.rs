use std::fmt;
use std::str::FromStr;

use super::{Cell, CellSet, Digit, DigitSet, PuzzleError};
use crate::message;
use crate::text::Value;

/// The number of cells along a board's side, from 4 to 16.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Size(u8);

impl Size {
    /// 4 x 4.
    pub const MIN: Self = Self(4);
    /// 9 x 9.
    pub const CLASSIC: Self = Self(9);
    /// 16 x 16.
    pub const MAX: Self = Self(16);

    /// The size with this side, if it is from 4 to 16.
    pub const fn new(side: usize) -> Option<Self> {
        if side >= Self::MIN.get() && side <= Self::MAX.get() {
            Some(Self(side as u8))
        } else {
            None
        }
    }

    /// The sizes, from the smallest.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (Self::MIN.0..=Self::MAX.0).map(Self)
    }

    /// The number of cells along a side.
    #[inline]
    pub const fn get(self) -> usize {
        self.0 as usize
    }

    /// The number of cells.
    #[inline]
    pub const fn area(self) -> usize {
        self.get() * self.get()
    }

    /// The digits that a board of this size uses.
    #[inline]
    pub const fn digits(self) -> DigitSet {
        DigitSet::from_bits(u16::MAX >> (16 - self.0))
    }

    /// The highest of them.
    #[inline]
    pub const fn last_digit(self) -> Digit {
        Digit::from_index(self.get() - 1)
    }

    /// The board's cells.
    #[inline]
    pub const fn cells(self) -> CellSet {
        CellSet::block(0, 0, self.get(), self.get())
    }

    /// The cell in this row and column, from 0, if it is on the board.
    #[inline]
    pub const fn cell(self, row: usize, column: usize) -> Option<Cell> {
        if row < self.get() && column < self.get() {
            Cell::at(row, column)
        } else {
            None
        }
    }

    /// The cell so many rows down and columns right of `cell`, if it is on the board.
    pub fn step(self, cell: Cell, down: isize, right: isize) -> Option<Cell> {
        self.cell(
            cell.row().checked_add_signed(down)?,
            cell.column().checked_add_signed(right)?,
        )
    }

    /// The cells that share an edge with `cell`.
    pub fn neighbours(self, cell: Cell) -> CellSet {
        let steps = [(-1, 0), (0, -1), (0, 1), (1, 0)].into_iter();
        (steps.filter_map(|(down, right)| self.step(cell, down, right))).collect()
    }

    /// The cell at this place in row order, from 0, as files count them.
    pub const fn nth_cell(self, place: usize) -> Option<Cell> {
        self.cell(place / self.get(), place % self.get())
    }

    /// The inverse of [`Size::nth_cell`].
    pub const fn place_of(self, cell: Cell) -> usize {
        cell.row() * self.get() + cell.column()
    }

    /// The height and width of a box: as square as can be, and never taller than wide.
    pub const fn box_shape(self) -> (usize, usize) {
        let mut height = self.get().isqrt();
        while !self.get().is_multiple_of(height) {
            height -= 1;
        }
        (height, self.get() / height)
    }

    /// The usual boxes in row order. On a board with a prime side they are the rows.
    pub fn boxes(self) -> impl Iterator<Item = CellSet> + Clone {
        let (height, width) = self.box_shape();
        (0..self.get())
            .map(move |at| CellSet::block(at / height * height, at % height * width, height, width))
    }
}

impl Default for Size {
    fn default() -> Self {
        Self::CLASSIC
    }
}

/// The side: `9`.
impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.0, f)
    }
}

impl FromStr for Size {
    type Err = PuzzleError;

    fn from_str(text: &str) -> Result<Self, PuzzleError> {
        let size = text.parse().ok().and_then(Self::new);
        size.ok_or_else(|| message!("size-unknown", text).into())
    }
}

impl From<Size> for Value {
    fn from(size: Size) -> Self {
        size.get().into()
    }
}
