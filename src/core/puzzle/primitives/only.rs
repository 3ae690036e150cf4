use super::Fault;
use crate::puzzle::{Candidates, Cell, CellSet, DigitSet, Grid};

/// The cell holds one of the digits.
#[derive(Clone, Debug)]
pub(crate) struct Only(pub Cell, pub DigitSet);

impl Only {
    pub fn prune(&self, candidates: &mut Candidates) -> bool {
        candidates.keep(self.0, self.1)
    }

    pub fn fault(&self, cells: CellSet, grid: &Grid) -> Option<(Fault, CellSet)> {
        (!self.1.contains(grid[self.0]?)).then_some((Fault::Mismatch, cells))
    }
}
