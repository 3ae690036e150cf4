use crate::message;
use crate::puzzle::constraint::{Constraint, check_count};
use crate::puzzle::{CellSet, Digit, HouseKind, PairMarks, PuzzleError, Size};
use crate::text::Message;

/// An extra region in which no digit repeats. It is a house if it has as many cells as a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct Window {
    /// Its cells.
    pub cells: CellSet,
}

impl Window {
    /// The window of these cells.
    pub const fn new(cells: CellSet) -> Self {
        Self { cells }
    }
}

impl Constraint for Window {
    fn name(&self) -> Message {
        message!("window-name")
    }

    fn statement(&self, _: Size) -> Message {
        message!("window-statement")
    }

    fn cells(&self) -> CellSet {
        self.cells
    }

    fn check(&self, size: Size) -> Result<(), PuzzleError> {
        check_count(self, self.cells.len(), 1, size.get())
    }

    fn distinct(&self, _: Size, _: &[CellSet]) -> Vec<CellSet> {
        vec![self.cells]
    }

    fn house_kind(&self) -> Option<HouseKind> {
        Some(HouseKind::Window)
    }

    fn repeat(&self, digit: Digit) -> Option<Message> {
        Some(message!("breach-window", digit))
    }

    fn scopes(&self, _: Size, _: &PairMarks) -> Vec<CellSet> {
        Vec::new()
    }
}
