use std::ops::{Index, IndexMut};

use crate::puzzle::{Candidates, Cell, Digit, DigitSet, Grid, Size};

/// The digits 1 to 9. No set in this solver has any other.
pub(crate) const NINE: DigitSet = Size::CLASSIC.digits();

/// The digits that each of 81 cells may hold: what a search starts from, and the form of its
/// solutions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Squares([DigitSet; 81]);

/// What a cell may hold, by its character. Any byte is an index, so none is checked.
static ALLOWED_BY_BYTE: [DigitSet; 256] = {
    let mut table = [NINE; 256];
    let mut index = 0;
    while index < 9 {
        table[b'1' as usize + index] = DigitSet::only(Digit::from_index(index));
        index += 1;
    }
    table
};

/// The lowest digit of each set, by its bits.
static LOWEST: [Option<Digit>; 512] = {
    let mut table = [None; 512];
    let mut bits = 0;
    while bits < 512 {
        table[bits] = DigitSet::from_bits(bits as u16).first();
        bits += 1;
    }
    table
};

impl Squares {
    /// Every digit in every cell.
    pub(crate) const ALL: Self = Self([NINE; 81]);

    /// Each given in its cell, and every digit in the other cells.
    #[inline]
    pub(crate) fn of(grid: &Grid) -> Self {
        let mut squares = Self::ALL;
        for (row, sets) in squares.0.as_chunks_mut::<9>().0.iter_mut().enumerate() {
            for (column, set) in sets.iter_mut().enumerate() {
                let value = grid[Cell::from_index(row * 16 + column)].map_or(0, Digit::get);
                *set = ALLOWED_BY_BYTE[usize::from(b'0' + value)];
            }
        }
        squares
    }

    pub(crate) fn of_line(line: &[u8; 81]) -> Self {
        Self(line.map(|byte| ALLOWED_BY_BYTE[usize::from(byte)]))
    }

    pub(crate) fn within(candidates: &Candidates) -> Self {
        let mut squares = Self::ALL;
        for cell in Size::CLASSIC.cells() {
            squares[cell] &= candidates[cell];
        }
        squares
    }
}

/// The lowest digit of each cell, which in a solution is its only one.
impl From<&Squares> for Grid {
    #[inline]
    fn from(squares: &Squares) -> Self {
        let mut grid = Self::empty(Size::CLASSIC);
        for (row, sets) in squares.0.as_chunks::<9>().0.iter().enumerate() {
            for (column, set) in sets.iter().enumerate() {
                grid[Cell::from_index(row * 16 + column)] = LOWEST[usize::from(set.bits()) % 512];
            }
        }
        grid
    }
}

/// The same as characters.
impl From<&Squares> for [u8; 81] {
    #[inline]
    fn from(squares: &Squares) -> Self {
        squares.0.map(|digits| b'0' + digits.low() as u8)
    }
}

impl Index<Cell> for Squares {
    type Output = DigitSet;

    #[inline(always)]
    fn index(&self, cell: Cell) -> &DigitSet {
        &self.0[Size::CLASSIC.place_of(cell)]
    }
}

impl IndexMut<Cell> for Squares {
    #[inline(always)]
    fn index_mut(&mut self, cell: Cell) -> &mut DigitSet {
        &mut self.0[Size::CLASSIC.place_of(cell)]
    }
}
