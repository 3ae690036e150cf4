//! To and from the 9 x 9 types at the top of the crate.

use super::{
    Candidate, Candidates, Cell, CellSet, Digit, DigitSet, Grid, House, HouseKind, Position,
    Puzzle, Rules, Size,
};

impl From<crate::Cell> for Cell {
    #[inline]
    fn from(cell: crate::Cell) -> Self {
        Self::from_index(cell.row() * 16 + cell.column())
    }
}

impl From<crate::Digit> for Digit {
    #[inline]
    fn from(digit: crate::Digit) -> Self {
        Self::from_index(digit.index())
    }
}

impl From<crate::Candidate> for Candidate {
    #[inline]
    fn from(candidate: crate::Candidate) -> Self {
        Self::new(candidate.cell.into(), candidate.digit.into())
    }
}

impl From<crate::CellSet> for CellSet {
    fn from(cells: crate::CellSet) -> Self {
        cells.iter().map(Cell::from).collect()
    }
}

impl From<crate::DigitSet> for DigitSet {
    #[inline]
    fn from(digits: crate::DigitSet) -> Self {
        Self::from_bits(digits.bits())
    }
}

impl From<crate::House> for House {
    fn from(house: crate::House) -> Self {
        Rules::plain(Size::CLASSIC).houses()[house.index()]
    }
}

/// It has no branch for each cell, nor has [`Grid::classic`], as every line of a batch goes both
/// ways and is solved in a microsecond.
impl From<crate::Grid> for Grid {
    #[inline]
    fn from(classic: crate::Grid) -> Self {
        let mut grid = Self::empty(Size::CLASSIC);
        for (row, digits) in classic.0.as_chunks::<9>().0.iter().enumerate() {
            for (column, digit) in digits.iter().enumerate() {
                let value = digit.map_or(0, crate::Digit::get);
                grid[Cell::from_index(row * 16 + column)] = Digit::new(value);
            }
        }
        grid
    }
}

impl From<crate::Grid> for Puzzle {
    #[inline]
    fn from(givens: crate::Grid) -> Self {
        Self::plain(givens.into())
    }
}

impl From<&crate::Position> for Position {
    fn from(classic: &crate::Position) -> Self {
        let candidates_at = |cell: Cell| {
            cell.classic()
                .map_or(DigitSet::EMPTY, |it| classic.candidates(it).into())
        };
        let candidates = Candidates::from_fn(Size::CLASSIC, candidates_at);
        Self::from_parts(
            (*classic.givens()).into(),
            (*classic.digits()).into(),
            candidates,
        )
    }
}

impl Cell {
    /// The same cell of a 9 x 9 board, if that has it.
    #[inline]
    pub const fn classic(self) -> Option<crate::Cell> {
        crate::Cell::at(self.row(), self.column())
    }
}

impl Digit {
    /// The same digit, if it is at most 9.
    #[inline]
    pub const fn classic(self) -> Option<crate::Digit> {
        crate::Digit::new(self.get())
    }
}

impl Candidate {
    /// The same candidate of a 9 x 9 board, if that has it.
    #[inline]
    pub fn classic(self) -> Option<crate::Candidate> {
        let (cell, digit) = (self.cell.classic()?, self.digit.classic()?);
        Some(crate::Candidate::new(cell, digit))
    }
}

impl CellSet {
    /// Its members that a 9 x 9 board has.
    pub fn classic(self) -> crate::CellSet {
        self.iter().filter_map(Cell::classic).collect()
    }
}

impl DigitSet {
    /// Its members up to 9.
    #[inline]
    pub const fn classic(self) -> crate::DigitSet {
        crate::DigitSet::from_bits(self.bits())
    }
}

impl House {
    /// The same house, if it is a row, a column or a box of a 9 x 9 board.
    pub fn classic(&self) -> Option<crate::House> {
        let first = match self.kind() {
            _ if self.cells().len() != 9 => return None,
            HouseKind::Row => 0,
            HouseKind::Column => 9,
            HouseKind::Box => 18,
            _ => return None,
        };
        Some(crate::House::from_index(first + self.number() - 1))
    }
}

impl Grid {
    /// The same grid, if it is 9 x 9.
    #[inline]
    pub fn classic(&self) -> Option<crate::Grid> {
        let mut classic = crate::Grid::EMPTY;
        for (row, digits) in classic.0.as_chunks_mut::<9>().0.iter_mut().enumerate() {
            for (column, digit) in digits.iter_mut().enumerate() {
                let own = self[Cell::from_index(row * 16 + column)];
                *digit = crate::Digit::new(own.map_or(0, Digit::get));
            }
        }
        (self.size() == Size::CLASSIC).then_some(classic)
    }
}

impl Puzzle {
    /// Its givens, if it is 9 x 9 with the usual boxes and no other rule.
    #[inline]
    pub fn classic(&self) -> Option<crate::Grid> {
        self.rules().is_plain().then(|| self.givens().classic())?
    }
}
