use super::Fault;
use crate::puzzle::{Candidates, Cell, CellSet, DigitSet, Grid, Size};

/// Cells that all differ hold consecutive digits, in any order.
#[derive(Clone, Debug)]
pub(crate) struct Run {
    pub path: Vec<Cell>,
}

impl Run {
    /// Every run of its length.
    pub fn combinations(&self, size: Size) -> Vec<DigitSet> {
        let length = self.path.len() as i32;
        let run = |high| DigitSet::between(high + 1 - length, high);
        (length..=size.get() as i32).map(run).collect()
    }

    /// The runs that suit `candidates` at a glance: each has a digit for every cell, and a cell for
    /// every digit.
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

    pub fn prune(&self, candidates: &mut Candidates) -> bool {
        let used = (self.open_runs(candidates)).fold(DigitSet::EMPTY, |used, run| used | run);
        self.path.iter().all(|&cell| candidates.keep(cell, used))
    }

    pub fn fault(&self, cells: CellSet, grid: &Grid) -> Option<(Fault, CellSet)> {
        let digits = grid.digits_in(cells);
        (digits.high() - digits.low() >= self.path.len() as i32).then_some((Fault::Mismatch, cells))
    }
}
