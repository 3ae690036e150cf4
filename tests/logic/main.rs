//! The human-style solver, and the levels that are built on it.

mod drawn;
mod finder;
mod levels;
#[path = "../support/naive.rs"]
mod naive;
mod practice;
mod properties;
#[path = "../support/puzzles.rs"]
mod puzzles;
mod soundness;
mod variants;
mod walk;
mod wording;
