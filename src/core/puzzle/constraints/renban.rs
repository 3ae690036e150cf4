use crate::message;
use crate::puzzle::constraint::{Constraint, check_count, check_simple};
use crate::puzzle::{
    Candidates, Cell, CellSet, Digit, DigitSet, Fault, Grid, PairMarks, PuzzleError, Size,
};
use crate::text::Message;

/// A line of consecutive digits, in any order.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct Renban {
    /// Its cells, as it is drawn.
    pub path: Vec<Cell>,
}

impl Renban {
    /// The line along these cells.
    pub const fn new(path: Vec<Cell>) -> Self {
        Self { path }
    }

    /// The runs of digits that suit `candidates` at a glance: each has a digit for every cell, and
    /// a cell for every digit.
    pub fn open_runs(&self, candidates: &Candidates) -> impl Iterator<Item = DigitSet> {
        let each = || self.path.iter().map(|&cell| candidates[cell]);
        let offered = each().fold(DigitSet::EMPTY, |all, digits| all | digits);
        let settled: DigitSet = each().filter_map(DigitSet::single).collect();
        let length = self.path.len() as i32;
        let runs = (offered.low()..=offered.high() + 1 - length)
            .map(move |low| DigitSet::between(low, low + length - 1));
        runs.filter(move |&run| {
            run.is_subset(offered)
                && settled.is_subset(run)
                && each().all(|it| !(it & run).is_empty())
        })
    }
}

impl Constraint for Renban {
    fn name(&self) -> Message {
        message!("renban-name")
    }

    fn statement(&self, _: Size) -> Message {
        message!("renban-statement")
    }

    fn cells(&self) -> CellSet {
        self.path.iter().copied().collect()
    }

    fn check(&self, size: Size) -> Result<(), PuzzleError> {
        check_simple(self, &self.path)?;
        check_count(self, self.path.len(), 1, size.get())
    }

    fn distinct(&self, _: Size, _: &[CellSet]) -> Vec<CellSet> {
        vec![self.cells()]
    }

    fn repeat(&self, digit: Digit) -> Option<Message> {
        Some(message!("breach-renban-repeat", digit))
    }

    fn prune(&self, _: CellSet, _: &PairMarks, candidates: &mut Candidates) -> bool {
        let used = (self.open_runs(candidates)).fold(DigitSet::EMPTY, |used, run| used | run);
        self.path.iter().all(|&cell| candidates.keep(cell, used))
    }

    fn combinations(&self, size: Size) -> Option<Vec<DigitSet>> {
        let length = self.path.len() as i32;
        let run = |high| DigitSet::between(high + 1 - length, high);
        Some((length..=size.get() as i32).map(run).collect())
    }

    fn fault(&self, scope: CellSet, _: &PairMarks, grid: &Grid) -> Option<(Fault, CellSet)> {
        let digits = grid.digits_in(scope);
        (digits.high() - digits.low() >= self.path.len() as i32).then_some((Fault::Mismatch, scope))
    }

    fn reason(&self, _: Fault, would: bool) -> Option<Message> {
        Some(message!("breach-renban", length = self.path.len(), would))
    }
}
