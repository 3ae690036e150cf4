use crate::message;
use crate::puzzle::constraint::Constraint;
use crate::puzzle::{Candidates, Cell, CellSet, DigitSet, Fault, Grid, PairMarks, Size};
use crate::text::{Message, Value};

/// A cell that may hold only some digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Allowed {
    /// An odd digit.
    Odd(Cell),
    /// An even digit.
    Even(Cell),
    /// One of these: a cell of a pencil-mark puzzle.
    Listed(Cell, DigitSet),
}

impl Allowed {
    /// Where.
    pub const fn cell(self) -> Cell {
        let (Self::Odd(cell) | Self::Even(cell) | Self::Listed(cell, _)) = self;
        cell
    }

    /// What, on a board of any size.
    pub const fn digits(self) -> DigitSet {
        match self {
            Self::Odd(_) => DigitSet::from_bits(0x5555),
            Self::Even(_) => DigitSet::from_bits(0xaaaa),
            Self::Listed(_, digits) => digits,
        }
    }
}

impl Constraint for Allowed {
    fn name(&self) -> Message {
        match self {
            Self::Odd(_) => message!("odd-name"),
            Self::Even(_) => message!("even-name"),
            Self::Listed(..) => message!("listed-name"),
        }
    }

    fn statement(&self, _: Size) -> Message {
        match self {
            Self::Odd(_) => message!("odd-statement"),
            Self::Even(_) => message!("even-statement"),
            Self::Listed(..) => message!("listed-statement"),
        }
    }

    fn cells(&self) -> CellSet {
        CellSet::only(self.cell())
    }

    fn allowed(&self, _: Size) -> DigitSet {
        self.digits()
    }

    fn prune(&self, _: CellSet, _: &PairMarks, candidates: &mut Candidates) -> bool {
        candidates.keep(self.cell(), self.digits())
    }

    fn fault(&self, scope: CellSet, _: &PairMarks, grid: &Grid) -> Option<(Fault, CellSet)> {
        (!self.digits().contains(grid[self.cell()]?)).then_some((Fault::Mismatch, scope))
    }

    fn reason(&self, _: Fault, _: bool) -> Option<Message> {
        Some(match *self {
            Self::Odd(_) => message!("breach-odd"),
            Self::Even(_) => message!("breach-even"),
            Self::Listed(_, digits) => message!("breach-listed", digits = Value::any(digits)),
        })
    }
}
