//! The techniques. Each file finds one kind of pattern, and puts it into words.

pub mod als;

pub mod chains;
pub mod colouring;
pub mod direct;
pub mod fish;
pub mod forcing;
pub mod intersections;
pub mod single_digit;
pub mod singles;
pub mod subsets;
pub mod sue_de_coq;
pub mod uniqueness;
pub mod wings;

/// What every family needs.
mod prelude {
    pub(super) use crate::logic::board::{
        Board, boxes, boxes_first, houses_holding, lines, seeing_all,
    };
    pub(super) use crate::logic::budget::Budget;
    pub(super) use crate::logic::combine::combine;
    pub(super) use crate::logic::deduction::{Focus, Proof};
    pub(super) use crate::logic::ladder::{Task, for_each};
    pub(super) use crate::logic::steps::Steps;
    pub(super) use crate::logic::{Deduction, Link, Rating, Technique, words};
    pub(super) use crate::{Candidate, Cell, CellSet, Digit, DigitSet, House, HouseKind};
}
