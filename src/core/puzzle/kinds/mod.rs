//! The registry. Each file describes a kind of rule, or a few that are alike: where it stands, how
//! it looks, how f-puzzles spells it, what it means and what it is called.

mod allowed;
mod arrow;
mod bands;
mod between;
mod cage;
mod chess_move;
mod clone;
mod diagonal;
mod disjoint_groups;
mod double_arrow;
mod extreme;
mod indexer;
mod little_killer;
mod nabner;
mod pair;
mod palindrome;
mod quadruple;
mod region_sum;
mod relation;
mod renban;
mod sandwich;
mod skyscraper;
mod slow_thermometer;
mod thermometer;
mod unmarked;
mod whisper;
mod window;
mod x_sum;
mod zipper;

pub use allowed::Allowed;
pub use arrow::Arrow;
pub use cage::Cage;
pub use chess_move::ChessMove;
pub use diagonal::Diagonal;
pub use disjoint_groups::DisjointGroups;
pub use pair::Pair;
pub(super) use pair::amount;
pub use relation::Relation;
pub use renban::Renban;
pub use thermometer::Thermometer;
pub use unmarked::Unmarked;
pub(super) use unmarked::barred_ratios;
pub use whisper::Whisper;
pub use window::Window;

use super::RuleKind;

macro_rules! registry {
    ($($file:ident::$name:ident,)*) => {
        #[expect(missing_docs, reason = "each kind has its own name and sentence")]
        impl RuleKind {
            $(pub const $name: Self = Self(&$file::$name);)*

            /// Every kind, the best known first. A new one goes last.
            pub const ALL: &[Self] = &[$(Self::$name,)*];
        }
    };
}

registry! {
    diagonal::FALLING_DIAGONAL,
    diagonal::RISING_DIAGONAL,
    chess_move::ANTI_KNIGHT,
    chess_move::ANTI_KING,
    disjoint_groups::DISJOINT_GROUPS,
    unmarked::NON_CONSECUTIVE,
    unmarked::ALL_BLACK_DOTS,
    unmarked::ALL_XV,
    cage::CAGE,
    window::WINDOW,
    thermometer::THERMOMETER,
    arrow::ARROW,
    renban::RENBAN,
    whisper::WHISPER,
    pair::WHITE_DOT,
    pair::BLACK_DOT,
    pair::X,
    pair::V,
    allowed::ODD,
    allowed::EVEN,
    allowed::LISTED,
    sandwich::SANDWICH,
    little_killer::LITTLE_KILLER,
    x_sum::X_SUM,
    skyscraper::SKYSCRAPER,
    quadruple::QUADRUPLE,
    region_sum::REGION_SUM,
    palindrome::PALINDROME,
    between::BETWEEN,
    between::LOCKOUT,
    bands::ENTROPIC,
    bands::MODULAR,
    nabner::NABNER,
    double_arrow::DOUBLE_ARROW,
    zipper::ZIPPER,
    slow_thermometer::SLOW_THERMOMETER,
    clone::CLONE,
    extreme::MINIMUM,
    extreme::MAXIMUM,
    indexer::ROW_INDEXER,
    indexer::COLUMN_INDEXER,
    indexer::BOX_INDEXER,
}

/// What most of them need.
mod prelude {
    pub(super) use crate::message;
    pub(super) use crate::puzzle::site::short_name;
    pub(super) use crate::puzzle::{
        Cell, CellSet, DigitSet, Ends, Fault, Flaw, Frame, HouseKind, Hue, Key, Lowering,
        Placement, Site, Size, Spec, Style, Takes,
    };
    pub(super) use crate::text::{Message, Value};
}
