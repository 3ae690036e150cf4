use std::fmt;
use std::ops::{Index, IndexMut};
use std::str::FromStr;

use super::{Cell, CellSet, Digit, DigitSet, PuzzleError, Size};
use crate::message;

/// A board's cells, each empty or holding a digit. It knows no rule.
///
/// `Display` and `FromStr` use a character for each cell in row order, with `.` for an empty one.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Grid {
    size: Size,
    digits: [Option<Digit>; Cell::COUNT],
}

impl Grid {
    /// The grid with no digits.
    pub const fn empty(size: Size) -> Self {
        Self {
            size,
            digits: [None; Cell::COUNT],
        }
    }

    /// The grid with `digit_at(cell)` in each cell. A digit that is too high for it is left out.
    #[inline]
    pub fn from_fn(size: Size, mut digit_at: impl FnMut(Cell) -> Option<Digit>) -> Self {
        let mut grid = Self::empty(size);
        for cell in size.cells() {
            grid[cell] = digit_at(cell).filter(|&digit| digit <= size.last_digit());
        }
        grid
    }

    /// Its size.
    #[inline]
    pub const fn size(&self) -> Size {
        self.size
    }

    /// The filled cells and their digits, in row order.
    pub fn iter(&self) -> impl Iterator<Item = (Cell, Digit)> + '_ {
        (self.size.cells().iter()).filter_map(|cell| Some((cell, self[cell]?)))
    }

    /// The cells that hold a digit.
    pub fn filled(&self) -> CellSet {
        self.iter().map(|(cell, _)| cell).collect()
    }

    /// The cells that hold none.
    pub fn blanks(&self) -> CellSet {
        self.size.cells() - self.filled()
    }

    /// Whether no cell is empty.
    pub fn is_full(&self) -> bool {
        self.size.cells().iter().all(|cell| self[cell].is_some())
    }

    /// The cells that hold `digit`.
    pub fn cells_with(&self, digit: Digit) -> CellSet {
        let holders = self.iter().filter(|&(_, held)| held == digit);
        holders.map(|(cell, _)| cell).collect()
    }

    /// The digits in `cells`.
    #[inline]
    pub fn digits_in(&self, cells: CellSet) -> DigitSet {
        cells.iter().filter_map(|cell| self[cell]).collect()
    }
}

impl Index<Cell> for Grid {
    type Output = Option<Digit>;

    #[inline]
    fn index(&self, cell: Cell) -> &Option<Digit> {
        &self.digits[cell.index()]
    }
}

/// The caller keeps to the grid's own cells and digits.
impl IndexMut<Cell> for Grid {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut Option<Digit> {
        &mut self.digits[cell.index()]
    }
}

/// The number of characters gives the size. `.` and `0` are empty cells.
impl FromStr for Grid {
    type Err = PuzzleError;

    fn from_str(text: &str) -> Result<Self, PuzzleError> {
        let count = text.chars().count();
        let size = Size::all().find(|size| size.area() == count);
        let size = size.ok_or_else(|| message!("grid-length", count))?;
        let (mut grid, last) = (Self::empty(size), size.last_digit());
        for (cell, character) in size.cells().iter().zip(text.chars()) {
            grid[cell] = Digit::from_char(character).filter(|&digit| digit <= last);
            if grid[cell].is_none() && !matches!(character, '.' | '0') {
                let character = character.escape_debug().to_string();
                return Err(message!("grid-character", character, last).into());
            }
        }
        Ok(grid)
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let character = |cell| self[cell].map_or('.', Digit::to_char);
        f.write_str(&self.size.cells().iter().map(character).collect::<String>())
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
