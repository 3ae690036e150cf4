//! What every rule can do.

use super::constraints::Balance;
use super::{
    Candidates, Cell, CellSet, Digit, DigitSet, Grid, HouseKind, PairMarks, PuzzleError, Size,
};
use crate::message;
use crate::text::Message;

/// A rule's own part: its shape, its pruning, and its words.
pub(crate) trait Constraint {
    fn name(&self) -> Message;

    fn statement(&self, size: Size) -> Message;

    /// The cells that it is drawn on. A rule of the whole board has none.
    fn cells(&self) -> CellSet {
        CellSet::EMPTY
    }

    /// Whether its shape makes sense, given that its cells are on the board.
    fn check(&self, _size: Size) -> Result<(), PuzzleError> {
        Ok(())
    }

    /// The sets of cells in which it lets no digit repeat.
    fn distinct(&self, _size: Size, _regions: &[CellSet]) -> Vec<CellSet> {
        Vec::new()
    }

    /// What those sets are called when they hold every digit, if they count as houses then.
    fn house_kind(&self) -> Option<HouseKind> {
        None
    }

    /// That `digit` is twice in one of those sets.
    fn repeat(&self, _digit: Digit) -> Option<Message> {
        None
    }

    /// The digits that it lets each of its cells hold, whatever the others hold.
    fn allowed(&self, size: Size) -> DigitSet {
        size.digits()
    }

    /// The sets of cells whose digits it relates by more than their being different.
    /// [`Constraint::prune`] and [`Constraint::fault`] are asked about one at a time.
    fn scopes(&self, _size: Size, _marks: &PairMarks) -> Vec<CellSet> {
        vec![self.cells()]
    }

    /// Strikes candidates that no way to keep the rule uses, and says whether it may still be kept.
    /// When each cell is down to one digit, the answer is exact but for repeats.
    fn prune(&self, _scope: CellSet, _marks: &PairMarks, _candidates: &mut Candidates) -> bool {
        true
    }

    /// The sets of digits of which its cells hold one, in any order, if that and
    /// [`Constraint::distinct`] say all of it. The solver then has no need of [`Constraint::prune`].
    fn combinations(&self, _size: Size) -> Option<Vec<DigitSet>> {
        None
    }

    /// The rule as a sum, if that and [`Constraint::distinct`] say all of it. The solver can add
    /// sums to each other, and then has no need of [`Constraint::prune`].
    fn balance(&self) -> Option<Balance> {
        None
    }

    /// How the digits on the board break it at a glance, and the cells at fault. On a full scope
    /// this is exact but for repeats. Adding a digit never mends a fault.
    fn fault(&self, _scope: CellSet, _marks: &PairMarks, _grid: &Grid) -> Option<(Fault, CellSet)> {
        None
    }

    /// That fault in words. `would` is for a digit that is only being tried.
    fn reason(&self, _fault: Fault, _would: bool) -> Option<Message> {
        None
    }
}

/// How a rule about values is broken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Fault {
    /// A digit or a sum is too high.
    TooHigh,
    /// A digit or a sum is too low.
    TooLow,
    /// The digits do not go together.
    Mismatch,
    /// Of two neighbours with no dot between them, one is this many times the other.
    Ratio(u8),
}

/// Fails unless `count`, a number of `rule`'s cells, is from `least` to `most`.
pub(super) fn check_count(
    rule: &dyn Constraint,
    count: usize,
    least: usize,
    most: usize,
) -> Result<(), PuzzleError> {
    let (cell, rule) = (rule.cells().first(), || rule.name());
    let (cell, least) = cell.map_or((Cell::FIRST, 1), |cell| (cell, least));
    if count < least {
        Err(message!("rules-too-few", rule = rule(), cell, least).into())
    } else if count > most {
        Err(message!("rules-too-many", rule = rule(), cell, count, most).into())
    } else {
        Ok(())
    }
}

/// Fails if `rule`'s `path` comes to a cell twice.
pub(super) fn check_simple(rule: &dyn Constraint, path: &[Cell]) -> Result<(), PuzzleError> {
    let mut seen = CellSet::EMPTY;
    for &cell in path {
        if seen.contains(cell) {
            return Err(message!("rules-repeated-cell", rule = rule.name(), cell).into());
        }
        seen.insert(cell);
    }
    Ok(())
}
