use crate::message;
use crate::puzzle::rule::{Constraint, check_simple};
use crate::puzzle::{
    Balance, Candidates, Cell, CellSet, Digit, DigitSet, Fault, Grid, PuzzleError, Size,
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

/// What a [`Pair`]'s mark says.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Relation {
    /// A white dot: they differ by this, usually 1.
    Difference(u8),
    /// A black dot: one is this many times the other, usually 2.
    Ratio(u8),
    /// They add up to 10.
    X,
    /// They add up to 5.
    V,
}

impl Pair {
    /// The mark between these cells.
    pub fn new(one: Cell, other: Cell, relation: Relation) -> Self {
        let cells = [one.min(other), one.max(other)];
        Self { relation, cells }
    }
}

impl Relation {
    /// The digits that stand in this relation to one of `digits`.
    pub fn partners(self, digits: DigitSet) -> DigitSet {
        let bits = digits.bits();
        // Reversing the bits turns each digit d into 17 - d.
        let making = |sum: u32| DigitSet::from_bits(bits.reverse_bits() >> (17 - sum));
        match self {
            Self::Difference(by) => {
                DigitSet::from_bits(bits.unbounded_shl(by.into()) | bits.unbounded_shr(by.into()))
            }
            Self::Ratio(times) => {
                let both_ways = |digit: Digit| {
                    let part = digit.get().checked_div(times);
                    let part = part.filter(|_| digit.get().is_multiple_of(times));
                    [digit.get().checked_mul(times), part]
                };
                let values = digits.iter().flat_map(both_ways).flatten();
                values.filter_map(Digit::new).collect()
            }
            Self::X => making(10),
            Self::V => making(5),
        }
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

    fn prune(&self, _: CellSet, candidates: &mut Candidates) -> bool {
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

    fn fault(&self, _: CellSet, grid: &Grid) -> Option<(Fault, CellSet)> {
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
