//! The fast solver: whether a grid has no solution, one, or several.
//!
//! It answers in microseconds, and takes any grid: empty, full, clashing or impossible.
//!
//! ```
//! use sudoku_lab::Grid;
//! use sudoku_lab::solve::{Solutions, count_solutions, solve, undetermined_cells};
//!
//! let grid: Grid =
//!     "92..8.65.6..2.43..3..5.9.72.7.953.......7.......6..5....142..3.....31..6.6.7..1..".parse()?;
//! assert!(matches!(solve(&grid), Solutions::Several(_)));
//! assert_eq!(count_solutions(&grid, 100), 6);
//! assert!(!undetermined_cells(&grid).is_empty());
//! # Ok::<(), sudoku_lab::ParseGridError>(())
//! ```

pub mod any;
#[cfg(target_arch = "x86_64")]
mod avx2;
mod board;
mod boxes;
mod candidates;
mod classic;
mod deduce;
mod engine;
mod goals;
mod guess;
mod portable;
mod rescue;
#[cfg(test)]
mod tests;

pub(crate) use candidates::Candidates;
pub use classic::{mending_givens, undetermined_cells};
pub(crate) use goals::first_solution;

use crate::Grid;

/// How many solutions a grid has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solutions {
    /// None; a grid whose digits clash is such a grid.
    None,
    /// Exactly this one.
    One(Grid),
    /// Two or more, of which this is one.
    Several(Grid),
}

impl Solutions {
    /// The solution, if there is exactly one.
    pub fn unique(self) -> Option<Grid> {
        match self {
            Self::One(solution) => Some(solution),
            Self::None | Self::Several(_) => None,
        }
    }

    /// A solution, if there is any.
    pub fn any(self) -> Option<Grid> {
        match self {
            Self::One(solution) | Self::Several(solution) => Some(solution),
            Self::None => None,
        }
    }
}

/// Solves `grid`, and looks for a second solution. The answer is the same on every platform.
pub fn solve(grid: &Grid) -> Solutions {
    solve_within(&Candidates::of(grid))
}

fn solve_within(candidates: &Candidates) -> Solutions {
    let mut found = Solutions::None;
    engine::search(candidates, &mut found);
    found
}

/// The number of solutions of `grid`, or `limit` if it has more.
///
/// It visits each solution that it counts, some millions a second, and a sparse grid has more
/// than could ever be visited: choose `limit` with that in mind.
pub fn count_solutions(grid: &Grid, limit: usize) -> usize {
    let mut count = goals::Count { found: 0, limit };
    if limit > 0 {
        engine::search(&Candidates::of(grid), &mut count);
    }
    count.found
}
