//! What every rule can do, and the list of them. A new rule is a file in `constraints`, and its
//! name in the list at the foot of this one.

use super::constraints::*;
use super::{
    Candidates, Cell, CellSet, Digit, DigitSet, Grid, HouseKind, PuzzleError, Rules, Size,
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
    fn scopes(&self, _rules: &Rules) -> Vec<CellSet> {
        vec![self.cells()]
    }

    /// Strikes candidates that no way to keep the rule uses, and says whether it may still be kept.
    /// When each cell is down to one digit, the answer is exact but for repeats.
    fn prune(&self, _scope: CellSet, _candidates: &mut Candidates) -> bool {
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
    fn fault(&self, _scope: CellSet, _grid: &Grid) -> Option<(Fault, CellSet)> {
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
}

impl Rule {
    /// No digit repeats a knight's move apart.
    pub const ANTI_KNIGHT: Self = Self::ChessMove(ChessMove::Knight);
    /// No digit repeats a king's move apart.
    pub const ANTI_KING: Self = Self::ChessMove(ChessMove::King);

    /// What it is called: `Killer cage`.
    pub fn name(&self) -> Message {
        self.constraint().name()
    }

    /// What it asks, in a sentence that is the same for all rules of its sort.
    pub fn statement(&self, size: Size) -> Message {
        self.constraint().statement(size)
    }

    /// The cells that it is drawn on. A rule of the whole board has none.
    pub fn cells(&self) -> CellSet {
        self.constraint().cells()
    }

    pub(super) fn check(&self, size: Size) -> Result<(), PuzzleError> {
        match (self.cells() - size.cells()).first() {
            Some(cell) => Err(message!("rules-off-board", rule = self.name(), cell, size).into()),
            None => self.constraint().check(size),
        }
    }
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

macro_rules! rules {
    ($($(#[$doc:meta])* $name:ident,)*) => {
        /// A rule beyond rows, columns and regions.
        #[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Rule {
            $($(#[$doc])* $name($name),)*
        }

        impl Rule {
            #[inline]
            pub(crate) fn constraint(&self) -> &dyn Constraint {
                match self {
                    $(Self::$name(rule) => rule,)*
                }
            }
        }

        $(impl From<$name> for Rule {
            fn from(rule: $name) -> Self {
                Self::$name(rule)
            }
        })*
    };
}

rules! {
    /// No repeats on a long diagonal.
    Diagonal,
    /// No repeats in an extra region.
    Window,
    /// No repeats in the same place of each box.
    DisjointGroups,
    /// No repeats a chess move apart.
    ChessMove,
    /// A killer cage.
    Cage,
    /// Digits that rise.
    Thermometer,
    /// Digits that add up to a circle's.
    Arrow,
    /// Consecutive digits in any order.
    Renban,
    /// Neighbours that differ widely.
    Whisper,
    /// A dot, an X or a V between two cells.
    Pair,
    /// What neighbours with no such mark may not be.
    Unmarked,
    /// A cell that is odd, even or one of a list.
    Allowed,
}
