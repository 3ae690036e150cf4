//! Pencil-mark puzzles, whose candidates are part of the puzzle.

use crate::puzzle::{Allowed, Cell, DigitSet, Position, Puzzle};
use crate::solve::{Solutions, solve_within};

/// How many of the solver's slices a reader may wait for.
const MAX_SLICES: usize = 20;

/// The solutions, if they are found in a moment.
pub fn solutions(puzzle: &Puzzle) -> Option<Solutions> {
    solve_within(puzzle, MAX_SLICES)
}

/// The puzzle that `notes` make of `bare`, if they do: every empty cell has some, they rule
/// something out, and without them it has several solutions.
pub fn puzzle(bare: &Puzzle, notes: impl Fn(Cell) -> DigitSet) -> Option<Puzzle> {
    let (blanks, start) = (bare.givens().blanks(), Position::of(bare));
    let is_one = blanks.iter().all(|cell| !notes(cell).is_empty())
        && blanks
            .iter()
            .any(|cell| !start.candidates(cell).is_subset(notes(cell)))
        && matches!(solutions(bare), Some(Solutions::Several(_)));
    let listed = blanks
        .iter()
        .map(|cell| Allowed::Listed(cell, notes(cell)).into());
    Puzzle::new(
        is_one.then(|| bare.rules().with(listed).ok())??,
        *bare.givens(),
    )
    .ok()
}
