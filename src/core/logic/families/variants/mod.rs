//! The techniques of the rules that classic puzzles lack.

pub mod arrows;
pub mod bonds;
pub mod cage_clash;
pub mod cages;
pub mod classes;
pub mod clues;
mod finding;
pub mod fits;
pub mod leftovers;
pub mod limits;
pub mod lines;
pub mod neighbours;
pub mod shared_sight;
mod sum;
pub mod totals;
pub mod twins;

pub use sum::MOST_TERMS;

/// What all of them need.
mod prelude {
    pub(super) use super::finding::{Finding, Reason, statements};
    pub(super) use crate::logic::families::prelude::*;
    pub(super) use crate::puzzle::Rule;
}
