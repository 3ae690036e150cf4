use crate::message;
use crate::puzzle::constraint::Constraint;
use crate::puzzle::{CellSet, HouseKind, Size};
use crate::text::Message;

/// A long diagonal, which holds each digit once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Diagonal {
    /// From the top left.
    Falling,
    /// From the bottom left.
    Rising,
}

impl Diagonal {
    /// Its cells on a board of this size.
    pub fn on(self, size: Size) -> CellSet {
        let column = |row: usize| match self {
            Self::Falling => row,
            Self::Rising => size.get() - 1 - row,
        };
        ((0..size.get()).filter_map(|row| size.cell(row, column(row)))).collect()
    }
}

impl Constraint for Diagonal {
    fn name(&self) -> Message {
        message!("diagonal-name")
    }

    fn statement(&self, _: Size) -> Message {
        message!("diagonal-statement")
    }

    fn distinct(&self, size: Size, _: &[CellSet]) -> Vec<CellSet> {
        vec![self.on(size)]
    }

    fn house_kind(&self) -> Option<HouseKind> {
        Some(HouseKind::Diagonal)
    }
}
