//! The list of rules. Each has a file in `constraints`, and its name at the foot of this one.

use super::constraint::Constraint;
use super::constraints::*;
use super::{CellSet, PuzzleError, Size};
use crate::message;
use crate::text::Message;

impl Rule {
    /// No digit repeats a knight's move apart.
    pub const ANTI_KNIGHT: Self = Self::ChessMove(ChessMove::Knight);
    /// No digit repeats a king's move apart.
    pub const ANTI_KING: Self = Self::ChessMove(ChessMove::King);

    /// What it is called: `Killer cage`.
    pub fn name(&self) -> Message {
        self.constraint().name()
    }

    /// What it asks, in a sentence that is the same for all rules of its sort. Where that
    /// depends on a puzzle's other rules, [`Rules::statement`](super::Rules::statement) says how.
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
