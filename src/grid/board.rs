use std::fmt;
use std::ops::{Index, IndexMut};
use std::str::FromStr;

use super::{Cell, CellSet, Digit, DigitSet, House};

/// 81 cells, each empty or holding a digit. The digits may clash: see [`Grid::clash`].
///
/// `Display` and `FromStr` use 81 characters with `.` for an empty cell.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Grid(pub(crate) [Option<Digit>; 81]);

/// Two equal digits in one house.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("two {digit}s in {house}")]
pub struct Clash {
    /// The repeated digit.
    pub digit: Digit,
    /// Where it is repeated.
    pub house: House,
    /// The two cells that hold it.
    pub cells: [Cell; 2],
}

/// Why a string is not 81 digits and blanks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseGridError {
    /// It has this many characters instead.
    #[error("it has {0} characters; a puzzle needs 81")]
    Length(usize),
    /// This character is neither a digit nor a blank.
    #[error("{0:?} is not a digit or a blank")]
    Character(char),
}

impl Grid {
    /// The grid with no digits.
    pub const EMPTY: Self = Self([None; 81]);

    /// The grid with `digit_at(cell)` in each cell.
    #[inline]
    pub fn from_fn(mut digit_at: impl FnMut(Cell) -> Option<Digit>) -> Self {
        Self(std::array::from_fn(|index| {
            digit_at(Cell::from_index(index))
        }))
    }

    /// The filled cells and their digits, in row order.
    pub fn iter(&self) -> impl Iterator<Item = (Cell, Digit)> + '_ {
        Cell::all().filter_map(|cell| Some((cell, self[cell]?)))
    }

    /// The cells that hold a digit.
    pub fn filled(&self) -> CellSet {
        self.iter().map(|(cell, _)| cell).collect()
    }

    /// Whether no cell is empty.
    pub fn is_full(&self) -> bool {
        self.0.iter().all(Option::is_some)
    }

    /// The cells that hold `digit`.
    pub fn cells_with(&self, digit: Digit) -> CellSet {
        Cell::all()
            .filter(|&cell| self[cell] == Some(digit))
            .collect()
    }

    /// The digits in `cells`.
    pub fn digits_in(&self, cells: CellSet) -> DigitSet {
        cells.iter().filter_map(|cell| self[cell]).collect()
    }

    /// The digits that none of the cell's peers holds.
    pub fn allowed(&self, cell: Cell) -> DigitSet {
        !self.digits_in(cell.peers())
    }

    /// The peers of `cell` that hold the same digit as it does.
    pub fn clashes_with(&self, cell: Cell) -> CellSet {
        let same = |peer: &Cell| self[cell].is_some() && self[*peer] == self[cell];
        cell.peers().iter().filter(same).collect()
    }

    /// Every cell whose digit a peer also holds.
    pub fn clashing_cells(&self) -> CellSet {
        Cell::all()
            .filter(|&cell| !self.clashes_with(cell).is_empty())
            .collect()
    }

    /// The first clash, looking through rows, then columns, then boxes.
    pub fn clash(&self) -> Option<Clash> {
        House::all().find_map(|house| {
            let mut seen_at = [None; 9];
            house.cells().iter().find_map(|cell| {
                let digit = self[cell]?;
                let earlier = seen_at[digit.index()].replace(cell)?;
                Some(Clash {
                    digit,
                    house,
                    cells: [earlier, cell],
                })
            })
        })
    }

    /// The 81 characters that `Display` prints.
    #[inline]
    pub fn to_ascii(&self) -> [u8; 81] {
        self.0
            .map(|digit| digit.map_or(b'.', |digit| b'0' + digit.get()))
    }
}

impl Default for Grid {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl Index<Cell> for Grid {
    type Output = Option<Digit>;

    #[inline]
    fn index(&self, cell: Cell) -> &Option<Digit> {
        &self.0[cell.index()]
    }
}

impl IndexMut<Cell> for Grid {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut Option<Digit> {
        &mut self.0[cell.index()]
    }
}

/// Reads exactly 81 characters, with `.` or `0` for an empty cell.
impl FromStr for Grid {
    type Err = ParseGridError;

    fn from_str(text: &str) -> Result<Self, ParseGridError> {
        let length = text.chars().count();
        if length != 81 {
            return Err(ParseGridError::Length(length));
        }
        let mut grid = Self::EMPTY;
        for (cell, character) in Cell::all().zip(text.chars()) {
            grid[cell] = match character {
                '.' | '0'..='9' => Digit::from_char(character),
                _ => return Err(ParseGridError::Character(character)),
            };
        }
        Ok(grid)
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&String::from_utf8_lossy(&self.to_ascii()))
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
        assert_eq!("123".parse::<Grid>(), Err(ParseGridError::Length(3)));
        let accented = format!("{:.<81}", "é").parse::<Grid>();
        assert_eq!(accented, Err(ParseGridError::Character('é')));
    }

    #[test]
    fn a_clash_names_its_house() {
        let grid: Grid = format!("{:.<81}", "4.........4").parse().unwrap();
        assert_eq!(grid.clash().unwrap().to_string(), "two 4s in box 1");
        assert_eq!(grid.clashing_cells(), grid.filled());
        assert_eq!(Grid::EMPTY.clash(), None);
    }
}
