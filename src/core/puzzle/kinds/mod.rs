//! The registry. Each file describes a kind of rule, or a few that are alike: where it stands, how
//! it looks, how f-puzzles spells it, what it means and what it is called.

mod allowed;
mod arrow;
mod cage;
mod chess_move;
mod diagonal;
mod disjoint_groups;
mod pair;
mod relation;
mod renban;
mod thermometer;
mod unmarked;
mod whisper;
mod window;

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

            /// Every kind, the best known first.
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
}

/// What most of them need.
mod prelude {
    pub(super) use crate::message;
    pub(super) use crate::puzzle::site::short_name;
    pub(super) use crate::puzzle::{
        Cell, CellSet, DigitSet, Fault, Flaw, HouseKind, Hue, Key, Lowering, Placement, Site, Size,
        Spec, Style, Takes,
    };
    pub(super) use crate::text::{Message, Value};
}
