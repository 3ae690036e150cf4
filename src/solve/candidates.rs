use std::ops::{Index, IndexMut};

use crate::{Cell, Digit, DigitSet, Grid};

/// The digits that each cell may hold: what a search starts from, and the form of its solutions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Candidates([DigitSet; 81]);

/// What a cell may hold, by its given's value or 0. Any byte is an index, so none is checked.
static ALLOWED_BY_GIVEN: [DigitSet; 256] = {
    let mut table = [DigitSet::ALL; 256];
    let mut index = 0;
    while index < 9 {
        table[index + 1] = DigitSet::only(Digit::from_index(index));
        index += 1;
    }
    table
};

impl Candidates {
    /// Every digit in every cell.
    pub(crate) const ALL: Self = Self([DigitSet::ALL; 81]);

    /// Each given in its cell, and every digit in the other cells.
    pub(crate) fn of(grid: &Grid) -> Self {
        let allowed = |given: Option<Digit>| ALLOWED_BY_GIVEN[given.map_or(0, Digit::get) as usize];
        Self(grid.0.map(allowed))
    }

    /// The lowest digit of each cell, which in a solution is its only one.
    pub(crate) fn to_grid(self) -> Grid {
        Grid(self.0.map(DigitSet::first))
    }
}

impl Index<Cell> for Candidates {
    type Output = DigitSet;

    fn index(&self, cell: Cell) -> &DigitSet {
        &self.0[cell.index()]
    }
}

impl IndexMut<Cell> for Candidates {
    fn index_mut(&mut self, cell: Cell) -> &mut DigitSet {
        &mut self.0[cell.index()]
    }
}
