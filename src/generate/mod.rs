//! New puzzles, each with exactly one solution. A seed gives the same puzzle on every platform.
//! The items here are for classic puzzles, and those in [`any`] for other sizes and kinds.
//!
//! ```
//! use sudoku_lab::generate::{Symmetry, minimal};
//! use sudoku_lab::solve::count_solutions;
//!
//! let puzzle = minimal(7, Symmetry::Rotational);
//! assert_eq!(count_solutions(&puzzle, 2), 1);
//! ```

pub mod any;

mod dig;
mod graded;
mod shuffle;
mod symmetry;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

pub use graded::{Generator, Graded, graded};
pub use symmetry::{ParseSymmetryError, Symmetry};

use crate::Grid;
use crate::logic::Level;

/// The seed of puzzle `number`, from 0, of the list that `seed` stands for at `level`.
///
/// Given the same seed, [`graded`] may dig the same solution at two levels. These seeds keep the
/// levels apart, and so are the ones for a booklet or a contest.
pub fn series_seed(seed: u64, level: Option<Level>, number: u64) -> u64 {
    // Odd, so that no seed repeats, and large, so that seed 2's list is not seed 1's shifted by one.
    const STEP: u64 = 0xd134_2543_de82_ef95;
    // Each level has its own stretch of the one long list.
    let stretch = level.map_or(0, |level| level as u64 + 1) << 56;
    seed.wrapping_add(number.wrapping_add(stretch).wrapping_mul(STEP))
}

/// An unrated puzzle from which no given can go, with its partner under `symmetry`, without
/// letting in a second solution.
pub fn minimal(seed: u64, symmetry: Symmetry) -> Grid {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let solution = dig::random_solution(&mut rng);
    dig::dig(&solution, symmetry, 0, &mut rng)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use sudoku::Sudoku;

    use super::*;
    use crate::{Cell, CellSet};

    /// As the `sudoku` crate judges it.
    fn is_unique_without(puzzle: &Grid, blanks: CellSet) -> bool {
        let rest = Grid::from_fn(|cell| puzzle[cell].filter(|_| !blanks.contains(cell)));
        let sudoku = Sudoku::from_str_line(&rest.to_string()).unwrap();
        sudoku.is_uniquely_solvable()
    }

    #[test]
    fn puzzles_are_unique_symmetric_and_minimal() {
        for (seed, symmetry) in (0..400).zip(Symmetry::ALL.into_iter().cycle()) {
            let puzzle = minimal(seed, symmetry);
            assert!(is_unique_without(&puzzle, CellSet::EMPTY), "{puzzle}");
            for orbit in symmetry.orbits() {
                if !(orbit & puzzle.filled()).is_empty() {
                    assert!(orbit.is_subset(puzzle.filled()), "{puzzle}");
                    assert!(!is_unique_without(&puzzle, orbit), "{puzzle}");
                }
            }
        }
    }

    /// Run on another platform, this shows that the seed means the same there. A change to the
    /// solver's guesses may change the puzzle, which is allowed between releases.
    #[test]
    fn a_seed_gives_a_known_puzzle() {
        assert_eq!(
            minimal(7, Symmetry::Rotational).to_string(),
            "7..5...3..8......2....2..9.2....89...643.925...82....3.9..1....3......4..7...3..6"
        );
    }

    #[test]
    fn digging_stops_at_the_floor() {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
        let solution = dig::random_solution(&mut rng);
        let puzzle = dig::dig(&solution, Symmetry::None, 40, &mut rng);
        assert_eq!(puzzle.filled().len(), 40);
    }

    #[test]
    fn solutions_differ_and_favour_no_digit_in_any_cell() {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
        let solutions: HashSet<_> = (0..9_000).map(|_| dig::random_solution(&mut rng)).collect();
        assert_eq!(solutions.len(), 9_000);
        for cell in Cell::all() {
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
