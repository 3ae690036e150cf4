//! The solver for classic puzzles, which works on all nine boxes at once.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod board;
mod boxes;
mod deduce;
mod engine;
mod goals;
mod guess;
mod portable;
mod rescue;
mod squares;
#[cfg(test)]
mod tests;

pub(crate) use goals::{count, first_solution, solutions};
pub(crate) use squares::{NINE, Squares};
