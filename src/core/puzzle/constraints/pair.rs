use crate::message;
use crate::puzzle::constraint::{Constraint, check_simple};
use crate::puzzle::{
    Balance, Candidates, Cell, CellSet, DigitSet, Fault, Grid, PairMarks, PuzzleError, Relation,
    Size,
};
use crate::text::Message;

/// A mark between two cells that says how their digits are related.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct Pair {
    /// How they are related.
    pub relation: Relation,
    /// The cells, in row order.
    pub cells: [Cell; 2],
}

impl Pair {
    /// The mark between these cells.
    pub fn new(one: Cell, other: Cell, relation: Relation) -> Self {
        let cells = [one.min(other), one.max(other)];
        Self { relation, cells }
    }
}

/// Keeps in each of two cells only the `partners` of the other's candidates.
pub(super) fn narrow(
    [one, other]: [Cell; 2],
    candidates: &mut Candidates,
    partners: impl Fn(DigitSet) -> DigitSet,
) -> bool {
    candidates.keep(one, partners(candidates[other]))
        && candidates.keep(other, partners(candidates[one]))
}

/// The fault of two filled cells whose digits are not `partners`.
pub(super) fn mismatch(
    cells @ [one, other]: [Cell; 2],
    grid: &Grid,
    partners: impl Fn(DigitSet) -> DigitSet,
) -> Option<(Fault, CellSet)> {
    let agree = partners(DigitSet::only(grid[one]?)).contains(grid[other]?);
    (!agree).then(|| (Fault::Mismatch, cells.into_iter().collect()))
}

impl Constraint for Pair {
    fn name(&self) -> Message {
        match self.relation {
            Relation::Difference(_) => message!("difference-name"),
            Relation::Ratio(_) => message!("ratio-name"),
            Relation::X | Relation::V => message!("sum-name"),
        }
    }

    fn statement(&self, _: Size) -> Message {
        match self.relation {
            Relation::Difference(amount) => message!("difference-statement", amount),
            Relation::Ratio(amount) => message!("ratio-statement", amount),
            Relation::X | Relation::V => message!("sum-statement"),
        }
    }

    fn cells(&self) -> CellSet {
        self.cells.into_iter().collect()
    }

    fn check(&self, _: Size) -> Result<(), PuzzleError> {
        check_simple(self, &self.cells)
    }

    fn prune(&self, _: CellSet, _: &PairMarks, candidates: &mut Candidates) -> bool {
        narrow(self.cells, candidates, |it| self.relation.partners(it))
    }

    fn balance(&self) -> Option<Balance> {
        let total = match self.relation {
            Relation::X => 10,
            Relation::V => 5,
            Relation::Difference(_) | Relation::Ratio(_) => return None,
        };
        Some(Balance::new(self.cells(), CellSet::EMPTY, total))
    }

    fn fault(&self, _: CellSet, _: &PairMarks, grid: &Grid) -> Option<(Fault, CellSet)> {
        mismatch(self.cells, grid, |it| self.relation.partners(it))
    }

    fn reason(&self, _: Fault, would: bool) -> Option<Message> {
        Some(match self.relation {
            Relation::Difference(amount) => message!("breach-difference", amount, would),
            Relation::Ratio(amount) => message!("breach-ratio", amount, would),
            Relation::X => message!("breach-sum", letter = "X", amount = 10, would),
            Relation::V => message!("breach-sum", letter = "V", amount = 5, would),
        })
    }
}
