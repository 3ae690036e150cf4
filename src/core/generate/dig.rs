//! Filling a classic grid at random, and taking givens out of it while its solution stays unique.

use rand::seq::SliceRandom;
use rand::{Rng, RngExt, SeedableRng};

use super::{Random, Symmetry};
use crate::puzzle::{CellSet, DigitSet, Grid, Size};
use crate::solve::vector::{NINE, Squares, first_solution};

/// A full grid, drawn at random.
pub(super) fn random_solution(rng: &mut impl Rng) -> Squares {
    let any_of = |_, digits: DigitSet| {
        // A `u32` range draws the same on 32-bit and 64-bit platforms.
        let skipped = rng.random_range(0..digits.len() as u32);
        digits.iter().nth(skipped as usize).into_iter().collect()
    };
    first_solution(&Squares::ALL, any_of).expect("the empty grid has solutions")
}

/// Whether `givens`, which have one solution, still have only that one with `cells` blank.
///
/// Any other solution differs from the known one in one of `cells`, or the puzzle would have had
/// it before. So the search leaves the known one out, and looks only for a first solution.
///
/// Such a solution tends to differ in few cells, so guesses follow `likely` where they can.
fn stays_unique(givens: &Squares, cells: CellSet, likely: &Squares) -> bool {
    let mut rest = *givens;
    for cell in cells {
        rest[cell] = NINE;
    }
    cells.iter().all(|cell| {
        rest[cell] = NINE - givens[cell];
        let other = first_solution(&rest, |cell, _| likely[cell]);
        rest[cell] = givens[cell];
        other.is_none()
    })
}

/// Blanks the orbits of `solution` in random order. An orbit stays if without it there would be a
/// second solution, or fewer than `fewest_givens` givens.
pub(super) fn dig(
    solution: &Squares,
    symmetry: Symmetry,
    fewest_givens: usize,
    rng: &mut impl Rng,
) -> Grid {
    let mut orbits: Vec<_> = symmetry.orbits(Size::CLASSIC).collect();
    orbits.shuffle(rng);
    let (mut givens, mut kept) = (*solution, Size::CLASSIC.cells());
    for orbit in orbits {
        if (kept - orbit).len() >= fewest_givens && stays_unique(&givens, orbit, solution) {
            kept -= orbit;
            orbit.iter().for_each(|cell| givens[cell] = NINE);
        }
    }
    Grid::from_fn(Size::CLASSIC, |cell| givens[cell].single())
}

/// An unrated classic puzzle from which no given can go, with its partner under `symmetry`, without
/// letting in a second solution.
pub fn minimal(seed: u64, symmetry: Symmetry) -> Grid {
    let mut rng = Random::seed_from_u64(seed);
    let solution = random_solution(&mut rng);
    dig(&solution, symmetry, 0, &mut rng)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use sudoku::Sudoku;

    use super::*;

    /// As the `sudoku` crate judges it.
    fn is_unique_without(puzzle: &Grid, blanks: CellSet) -> bool {
        let rest = Grid::from_fn(Size::CLASSIC, |cell| {
            puzzle[cell].filter(|_| !blanks.contains(cell))
        });
        let sudoku = Sudoku::from_str_line(&rest.to_string()).unwrap();
        sudoku.is_uniquely_solvable()
    }

    #[test]
    fn puzzles_are_unique_symmetric_and_minimal() {
        for (seed, symmetry) in (0..400).zip(Symmetry::ALL.into_iter().cycle()) {
            let puzzle = minimal(seed, symmetry);
            assert!(is_unique_without(&puzzle, CellSet::EMPTY), "{puzzle}");
            for orbit in symmetry.orbits(Size::CLASSIC) {
                if !(orbit & puzzle.filled()).is_empty() {
                    assert!(orbit.is_subset(puzzle.filled()), "{puzzle}");
                    assert!(!is_unique_without(&puzzle, orbit), "{puzzle}");
                }
            }
        }
    }

    /// Run on another platform, this shows that the seed means the same there.
    #[test]
    fn a_seed_gives_a_known_puzzle() {
        assert_eq!(
            minimal(7, Symmetry::Rotational).to_string(),
            "7..5...3..8......2....2..9.2....89...643.925...82....3.9..1....3......4..7...3..6"
        );
    }

    #[test]
    fn digging_stops_at_the_floor() {
        let mut rng = Random::seed_from_u64(0);
        let solution = random_solution(&mut rng);
        let puzzle = dig(&solution, Symmetry::None, 40, &mut rng);
        assert_eq!(puzzle.filled().len(), 40);
    }

    #[test]
    fn solutions_differ_and_favour_no_digit_in_any_cell() {
        let mut rng = Random::seed_from_u64(0);
        let solutions: HashSet<_> = (0..9_000)
            .map(|_| Grid::from(&random_solution(&mut rng)))
            .collect();
        assert_eq!(solutions.len(), 9_000);
        for cell in Size::CLASSIC.cells() {
            let mut counts = [0; 9];
            for solution in &solutions {
                counts[solution[cell].unwrap().index()] += 1;
            }
            // Five standard deviations either way.
            assert!(
                counts.iter().all(|count| (850..1_150).contains(count)),
                "{cell}: {counts:?}"
            );
        }
    }
}
