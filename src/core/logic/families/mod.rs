//! The techniques. Each file finds one kind of pattern, and puts it into words.

pub mod aligned;
pub mod als;
pub mod chains;
pub mod colouring;
pub mod death_blossom;
pub mod direct;
pub mod fish;
pub mod forcing;
pub mod intersections;
pub mod single_digit;
pub mod singles;
pub mod subsets;
pub mod sue_de_coq;
pub mod templates;
pub mod trial;
pub mod uniqueness;
pub mod variants;
pub mod wings;

/// What every family needs.
mod prelude {
    pub(super) use crate::budget::Budget;
    pub(super) use crate::logic::board::Board;
    pub(super) use crate::logic::candidates::CandidateSet;
    pub(super) use crate::logic::combine::{combine, count_bits, ones};
    pub(super) use crate::logic::deduction::{Deduction, Focus, Proof};
    pub(super) use crate::logic::link::{Link, Node};
    pub(super) use crate::logic::steps::Steps;
    pub(super) use crate::logic::task::{Task, for_each};
    pub(super) use crate::logic::{Rating, Technique, words};
    pub(super) use crate::message;
    pub(super) use crate::puzzle::{Candidate, Cell, CellSet, Digit, DigitSet, House, HouseKind};
    pub(super) use crate::text::{Message, Value};
}
