//! Between the two kinds of grid with no branch for each cell, as every line of a batch goes both
//! ways and is solved in a microsecond.

use crate::Grid;
use crate::puzzle::{self, Cell, Digit, Puzzle, Size};

#[inline]
pub fn puzzle(classic: &Grid) -> Puzzle {
    let mut givens = puzzle::Grid::empty(Size::CLASSIC);
    for (row, digits) in classic.0.as_chunks::<9>().0.iter().enumerate() {
        for (column, digit) in digits.iter().enumerate() {
            let value = digit.map_or(0, crate::Digit::get);
            givens[Cell::from_index(row * 16 + column)] = Digit::new(value);
        }
    }
    Puzzle::plain(givens)
}

/// The same as [`Puzzle::classic`].
#[inline]
pub fn classic(puzzle: &Puzzle) -> Option<Grid> {
    let mut classic = Grid::EMPTY;
    for (row, digits) in classic.0.as_chunks_mut::<9>().0.iter_mut().enumerate() {
        for (column, digit) in digits.iter_mut().enumerate() {
            let given = puzzle.givens()[Cell::from_index(row * 16 + column)];
            *digit = crate::Digit::new(given.map_or(0, Digit::get));
        }
    }
    (puzzle.size() == Size::CLASSIC && puzzle.rules().is_plain()).then_some(classic)
}
