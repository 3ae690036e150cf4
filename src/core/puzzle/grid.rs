use std::fmt;
use std::ops::{Index, IndexMut};
use std::str::FromStr;

use super::{Cell, CellSet, Digit, DigitSet, PuzzleError, Size};
use crate::message;
use crate::text::Message;

/// A board's cells, each empty or holding a digit. It knows no rule.
///
/// `Display` and `FromStr` use a character for each cell in row order, with `.` for an empty one.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Grid {
    size: Size,
    digits: [Option<Digit>; Cell::COUNT],
}

/// Why a string is not a [`Grid`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
#[non_exhaustive]
pub enum ParseGridError {
    /// No board has this many cells.
    Length(usize),
    /// This character is neither a blank nor a digit of a board of this size.
    Character(char, Size),
}

impl ParseGridError {
    /// What is wrong, as a clause that can follow a colon.
    pub fn message(&self) -> Message {
        match *self {
            Self::Length(count) => message!("grid-length", count),
            Self::Character(character, size) => {
                let character = character.escape_debug().to_string();
                message!("grid-character", character, last = size.last_digit())
            }
        }
    }
}

impl From<ParseGridError> for PuzzleError {
    fn from(error: ParseGridError) -> Self {
        error.message().into()
    }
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

    /// The 9 x 9 grid of a line in which any byte but `1` to `9` is a blank.
    #[inline]
    pub(crate) fn from_line(line: &[u8; 81]) -> Self {
        let mut digits = [None; 81];
        for (digit, byte) in digits.iter_mut().zip(line) {
            let value = byte.wrapping_sub(b'0');
            *digit = Digit::new(if value <= 9 { value } else { 0 });
        }
        let mut grid = Self::empty(Size::CLASSIC);
        for (row, digits) in grid.digits.chunks_mut(16).zip(digits.chunks(9)) {
            row[..9].copy_from_slice(digits);
        }
        grid
    }

    /// The inverse of [`Grid::from_line`], with `.` for a blank.
    #[inline]
    pub(crate) fn to_line(self) -> [u8; 81] {
        let mut line = [0; 81];
        line.copy_from_slice(&self.characters()[..81]);
        line
    }

    /// A character for each cell in row order, and then spare room. Each row is made whole and
    /// without a branch, as batches print a grid every microsecond.
    #[inline]
    fn characters(&self) -> [u8; Cell::COUNT] {
        let character = |digit: Option<Digit>| match digit.map_or(0, Digit::get) {
            0 => b'.',
            value => value + if value <= 9 { b'0' } else { b'A' - 10 },
        };
        let (side, mut text) = (self.size.get(), [0; Cell::COUNT]);
        for (at, row) in self.digits.as_chunks::<16>().0[..side].iter().enumerate() {
            let mut bytes = [0; 16];
            for (byte, &digit) in bytes.iter_mut().zip(row) {
                *byte = character(digit);
            }
            text[at * side..][..16].copy_from_slice(&bytes);
        }
        text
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
    type Err = ParseGridError;

    fn from_str(text: &str) -> Result<Self, ParseGridError> {
        let count = text.chars().count();
        let size = Size::all().find(|size| size.area() == count);
        let size = size.ok_or(ParseGridError::Length(count))?;
        let (mut grid, last) = (Self::empty(size), size.last_digit());
        for (cell, character) in size.cells().iter().zip(text.chars()) {
            grid[cell] = Digit::from_char(character).filter(|&digit| digit <= last);
            if grid[cell].is_none() && !matches!(character, '.' | '0') {
                return Err(ParseGridError::Character(character, size));
            }
        }
        Ok(grid)
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = self.characters();
        f.write_str(str::from_utf8(&text[..self.size.area()]).map_err(|_| fmt::Error)?)
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn parses_and_prints() {
        let grid: Grid = format!("{:0<81}", "1.3").parse().unwrap();
        assert_eq!(grid.to_string(), format!("{:.<81}", "1.3"));
        assert_eq!(Grid::from_line(&grid.to_line()), grid);
        assert_eq!("123".parse::<Grid>(), Err(ParseGridError::Length(3)));
        let accented = format!("{:.<81}", "é").parse::<Grid>();
        assert_eq!(accented, Err(ParseGridError::Character('é', Size::CLASSIC)));
    }
}
