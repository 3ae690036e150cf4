//! Filling a grid at random, and taking givens out of it while its solution stays unique.

use rand::seq::SliceRandom;
use rand::{Rng, RngExt};

use super::Symmetry;
use crate::solve::{Candidates, first_solution};
use crate::{CellSet, DigitSet, Grid};

/// A full grid, drawn at random.
pub(crate) fn random_solution(rng: &mut impl Rng) -> Grid {
    let pick = |digits: DigitSet| {
        digits
            .iter()
            .nth(rng.random_range(0..digits.len() as u32) as usize)
    };
    first_solution(Candidates::of(&Grid::EMPTY), pick).expect("the empty grid has solutions")
}

/// `puzzle` with `cells` blank.
pub(crate) fn without(puzzle: &Grid, cells: CellSet) -> Grid {
    let mut rest = *puzzle;
    for cell in cells {
        rest[cell] = None;
    }
    rest
}

/// Whether `puzzle`, which has one solution, still has only that one with `cells` blank.
pub(crate) fn is_unique_without(puzzle: &Grid, cells: CellSet) -> bool {
    let mut rest = Candidates::of(&without(puzzle, cells));
    cells.iter().all(|cell| {
        let Some(digit) = puzzle[cell] else {
            return true;
        };
        let mut differing = rest;
        differing.keep(cell, !DigitSet::only(digit));
        rest.keep(cell, DigitSet::only(digit));
        first_solution(differing, DigitSet::first).is_none()
    })
}

/// Blanks the orbits of `puzzle`, which has one solution, in random order. An orbit stays if
/// without it there would be a second solution, or fewer than `fewest_givens` givens.
pub(crate) fn dig(
    puzzle: &Grid,
    symmetry: Symmetry,
    fewest_givens: usize,
    rng: &mut impl Rng,
) -> Grid {
    let mut orbits: Vec<_> = symmetry.orbits().collect();
    orbits.shuffle(rng);
    let mut puzzle = *puzzle;
    for orbit in orbits {
        if (puzzle.filled() - orbit).len() >= fewest_givens && is_unique_without(&puzzle, orbit) {
            puzzle = without(&puzzle, orbit);
        }
    }
    puzzle
}
