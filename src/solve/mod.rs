//! The fast solver: whether a grid has no solution, one, or several.

mod diagnose;
mod engine;
mod lanes;
mod sweep;
#[cfg(test)]
mod tests;

use std::ops::ControlFlow;

pub use diagnose::{mending_givens, undetermined_cells};
pub(crate) use engine::{Candidates, first_solution};

use crate::{DigitSet, Grid};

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

/// Solves `grid`, and looks for a second solution.
pub fn solve(grid: &Grid) -> Solutions {
    let mut found = Solutions::None;
    engine::search(
        Candidates::of(grid),
        DigitSet::first,
        |solution| match found.any() {
            None => {
                found = Solutions::One(solution);
                ControlFlow::Continue(())
            }
            Some(first) => {
                found = Solutions::Several(first);
                ControlFlow::Break(())
            }
        },
    );
    found
}

/// The number of solutions of `grid`, or `limit` if it has more.
pub fn count_solutions(grid: &Grid, limit: usize) -> usize {
    let mut count = 0;
    if limit > 0 {
        engine::search(Candidates::of(grid), DigitSet::first, |_| {
            count += 1;
            if count < limit {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        });
    }
    count
}
