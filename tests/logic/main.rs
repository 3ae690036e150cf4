//! The human-style solver, and the levels that are built on it.

mod finder;
mod levels;
mod soundness;
mod walk;
mod wording;
