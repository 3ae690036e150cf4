//! Filling a grid at random, and taking givens out of it while its solution stays unique.

use rand::seq::SliceRandom;
use rand::{Rng, RngExt};

use super::Symmetry;
use crate::solve::{Candidates, first_solution};
use crate::{CellSet, DigitSet, Grid};

/// A full grid, drawn at random.
pub(crate) fn random_solution(rng: &mut impl Rng) -> Grid {
    let any_of = |_, digits: DigitSet| {
        // A `u32` range draws the same on 32-bit and 64-bit platforms.
        let skipped = rng.random_range(0..digits.len() as u32);
        digits.iter().nth(skipped as usize).into_iter().collect()
    };
    first_solution(&Candidates::ALL, any_of).expect("the empty grid has solutions")
}

/// Whether `givens`, which have one solution, still have only that one with `cells` blank.
///
/// Any other solution differs from the known one in one of `cells`, or the puzzle would have had
/// it before. So the search leaves the known one out, and looks only for a first solution.
///
/// Such a solution tends to differ in few cells, so guesses follow `likely` where they can.
fn stays_unique(givens: &Candidates, cells: CellSet, likely: &Candidates) -> bool {
    let mut rest = *givens;
    for cell in cells {
        rest[cell] = DigitSet::ALL;
    }
    cells.iter().all(|cell| {
        rest[cell] = !givens[cell];
        let other = first_solution(&rest, |cell, _| likely[cell]);
        rest[cell] = givens[cell];
        other.is_none()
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
    let original = Candidates::of(puzzle);
    let (mut givens, mut kept) = (original, puzzle.filled());
    for orbit in orbits {
        if (kept - orbit).len() >= fewest_givens && stays_unique(&givens, orbit, &original) {
            kept -= orbit;
            orbit.iter().for_each(|cell| givens[cell] = DigitSet::ALL);
        }
    }
    Grid::from_fn(|cell| puzzle[cell].filter(|_| kept.contains(cell)))
}
