use std::ops::{Index, IndexMut};

use super::{Cell, DigitSet, Grid, Size};

/// The digits that each cell may hold, for rules to prune. A filled cell has its digit alone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Candidates {
    size: Size,
    digits: [DigitSet; Cell::COUNT],
}

impl Candidates {
    /// The candidates with `digits_at(cell)` in each cell.
    pub fn from_fn(size: Size, mut digits_at: impl FnMut(Cell) -> DigitSet) -> Self {
        let mut digits = [DigitSet::EMPTY; Cell::COUNT];
        for cell in size.cells() {
            digits[cell.index()] = digits_at(cell) & size.digits();
        }
        Self { size, digits }
    }

    /// The grid's digits, and every digit in its empty cells.
    pub fn of(grid: &Grid) -> Self {
        Self::from_fn(grid.size(), |cell| {
            grid[cell].map_or(DigitSet::ALL, DigitSet::only)
        })
    }

    /// The board's size.
    #[inline]
    pub fn size(&self) -> Size {
        self.size
    }

    /// Keeps only `digits` in `cell`, and says whether any is left.
    #[inline]
    pub fn keep(&mut self, cell: Cell, digits: DigitSet) -> bool {
        self[cell] &= digits;
        !self[cell].is_empty()
    }
}

impl Index<Cell> for Candidates {
    type Output = DigitSet;

    #[inline]
    fn index(&self, cell: Cell) -> &DigitSet {
        &self.digits[cell.index()]
    }
}

impl IndexMut<Cell> for Candidates {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut DigitSet {
        &mut self.digits[cell.index()]
    }
}
