use crate::message;
use crate::puzzle::{Candidate, Cell, Digit, House, Rules};
use crate::text::Message;

/// What one call sets out to settle. In an exact cover it is a column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Need {
    /// A digit for this cell.
    Cell(Cell),
    /// A cell for this digit in this house. Only Dancing Links asks that.
    Digit(House, Digit),
}

impl Need {
    /// What `guess` was made for: its cell, or its digit in `house`.
    pub(super) fn of(guess: Candidate, house: Option<House>) -> Self {
        house.map_or(Self::Cell(guess.cell), |it| Self::Digit(it, guess.digit))
    }

    /// The cell, if it is a cell's.
    pub const fn cell(self) -> Option<Cell> {
        match self {
            Self::Cell(cell) => Some(cell),
            Self::Digit(..) => None,
        }
    }

    /// Every guess that would meet it, in the order in which they are tried.
    pub fn guesses(self, rules: &Rules) -> Vec<Candidate> {
        match self {
            Self::Cell(cell) => {
                let digits = rules.size().digits().iter();
                digits.map(|digit| Candidate::new(cell, digit)).collect()
            }
            Self::Digit(house, digit) => {
                let cells = house.cells().iter();
                cells.map(|cell| Candidate::new(cell, digit)).collect()
            }
        }
    }

    /// `r2c5`, or `4 in box 3`.
    pub fn label(self) -> Message {
        match self {
            Self::Cell(cell) => message!(
                "cell-short",
                row = cell.row() + 1,
                column = cell.column() + 1
            ),
            Self::Digit(house, digit) => message!("search-need-digit", digit, house),
        }
    }
}

/// A [`Need`] as a number: the cells, and then each house's digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Column(pub u16);

impl Column {
    const DIGITS: usize = 16;

    #[inline]
    pub const fn of_cell(cell: Cell) -> Self {
        Self(cell.index() as u16)
    }

    pub const fn of_digit(house: usize, digit: Digit) -> Self {
        Self((Cell::COUNT + house * Self::DIGITS + digit.index()) as u16)
    }

    /// The index of its house, unless it is a cell's.
    pub fn house(self) -> Option<u8> {
        let past_cells = usize::from(self.0).checked_sub(Cell::COUNT)?;
        Some((past_cells / Self::DIGITS) as u8)
    }

    pub fn need(self, rules: &Rules) -> Need {
        let index = usize::from(self.0);
        match self.house() {
            None => Need::Cell(Cell::from_index(index)),
            Some(house) => {
                let digit = Digit::from_index(index % Self::DIGITS);
                Need::Digit(rules.houses()[usize::from(house)], digit)
            }
        }
    }
}
