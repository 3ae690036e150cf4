//! Where a rule stands, and what is written on it.

use std::iter::successors;

use super::{Cell, CellSet, Digit, Size};

/// Where the rules of one kind stand, and so what their [`Site`]s hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Placement {
    /// Everywhere: it is on or off, and has no cells.
    Board,
    /// In one cell.
    Cell,
    /// Between two cells.
    Edge,
    /// Where four cells meet.
    Corner,
    /// Along some cells, in order.
    Path,
    /// Round some cells, in any order.
    Region,
    /// On some cells and on as many [others](Site::others), which match them in order.
    Twins,
    /// Off the board, at one end of a row or a column.
    Outside,
    /// Off the board, at one end of a diagonal.
    Slant,
}

impl Placement {
    /// Whether it is off the board.
    pub const fn is_outside(self) -> bool {
        matches!(self, Self::Outside | Self::Slant)
    }
}

/// What a setter writes on a rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Takes {
    /// Its place says it all.
    Nothing,
    /// A [number](Site::value), or none.
    OptionalNumber,
    /// A [number](Site::value).
    Number,
    /// Some [digits](Site::digits).
    Digits,
}

/// All that tells a rule from the others of its kind.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct Site {
    /// Its cells. A clue off the board has those that it looks along, the nearest first.
    pub cells: Vec<Cell>,
    /// A clone's copy, or an arrow's bulb.
    pub others: Vec<Cell>,
    /// The row and the column of a clue off the board, where they are -1 or the board's side.
    pub vantage: Option<(isize, isize)>,
    /// Its number.
    pub value: Option<u16>,
    /// Its digits.
    pub digits: Vec<Digit>,
}

impl Site {
    /// The site on these cells.
    pub fn on(cells: impl IntoIterator<Item = Cell>) -> Self {
        Self {
            cells: cells.into_iter().collect(),
            ..Self::default()
        }
    }

    /// The site at a row and a column just off the board, which looks so many rows down and
    /// columns right at each step.
    pub fn outside(size: Size, vantage: (isize, isize), (down, right): (isize, isize)) -> Self {
        let (row, column) = (
            vantage.0.saturating_add(down),
            vantage.1.saturating_add(right),
        );
        let cells = successors(size.step(Cell::FIRST, row, column), |&cell| {
            size.step(cell, down, right)
        });
        Self {
            vantage: Some(vantage),
            ..Self::on(cells.take(size.get()))
        }
    }

    /// The same with this number, or with none.
    #[must_use]
    pub fn with_value(self, value: impl Into<Option<u16>>) -> Self {
        let value = value.into();
        Self { value, ..self }
    }

    /// The same with these digits.
    #[must_use]
    pub fn with_digits(self, digits: impl IntoIterator<Item = Digit>) -> Self {
        let digits = digits.into_iter().collect();
        Self { digits, ..self }
    }

    /// The same with these [other cells](Site::others).
    #[must_use]
    pub fn with_others(self, others: impl IntoIterator<Item = Cell>) -> Self {
        let others = others.into_iter().collect();
        Self { others, ..self }
    }

    /// The step down and right from a clue off the board to its first cell.
    pub fn heading(&self) -> Option<(isize, isize)> {
        let ((row, column), first) = (self.vantage?, self.cells.first()?);
        let step = |to: usize, from| (to as isize).saturating_sub(from);
        Some((step(first.row(), row), step(first.column(), column)))
    }

    /// Its cells and its others.
    pub fn span(&self) -> CellSet {
        self.cells.iter().chain(&self.others).copied().collect()
    }

    /// Its number, for a kind that always has one.
    pub(crate) fn number(&self) -> i32 {
        self.value.unwrap_or(0).into()
    }

    /// `r1c3`: its first cell in row order, by which a hint names it.
    pub(super) fn corner(&self) -> String {
        short_name(self.span().first())
    }
}

/// `r1c3`
pub(super) fn short_name(cell: Option<Cell>) -> String {
    format!("{:?}", cell.unwrap_or(Cell::FIRST))
}
