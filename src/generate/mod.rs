//! New puzzles, each with exactly one solution. A seed gives the same puzzle on every platform.
//!
//! ```
//! use sudoku_lab::generate::{Symmetry, minimal};
//! use sudoku_lab::solve::count_solutions;
//!
//! let puzzle = minimal(7, Symmetry::Rotational);
//! assert_eq!(count_solutions(&puzzle, 2), 1);
//! ```

mod dig;
mod graded;
mod symmetry;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

pub use graded::{Generator, Graded, graded};
pub use symmetry::{ParseSymmetryError, Symmetry};

use crate::Grid;

/// An unrated puzzle from which no given can go, with its partner under `symmetry`, without
/// letting in a second solution.
pub fn minimal(seed: u64, symmetry: Symmetry) -> Grid {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let solution = dig::random_solution(&mut rng);
    dig::dig(&solution, symmetry, 0, &mut rng)
}
