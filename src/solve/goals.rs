//! The questions that a search can answer.

use std::ops::ControlFlow;

use super::engine::{Goal, search};
use super::{Candidates, Solutions};
use crate::{Cell, DigitSet, Grid};

/// The first solution, and whether there is a second.
impl Goal for Solutions {
    fn accept(&mut self, solution: &Candidates) -> ControlFlow<()> {
        match self.any() {
            None => {
                *self = Self::One(solution.to_grid());
                ControlFlow::Continue(())
            }
            Some(first) => {
                *self = Self::Several(first);
                ControlFlow::Break(())
            }
        }
    }
}

/// How many solutions there are, up to a limit of at least one.
pub(super) struct Count {
    pub(super) found: usize,
    pub(super) limit: usize,
}

impl Goal for Count {
    fn accept(&mut self, _: &Candidates) -> ControlFlow<()> {
        self.found += 1;
        if self.found < self.limit {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    }
}

struct First<F> {
    favourites: F,
    found: Option<Grid>,
}

impl<F: FnMut(Cell, DigitSet) -> DigitSet> Goal for First<F> {
    fn accept(&mut self, solution: &Candidates) -> ControlFlow<()> {
        self.found = Some(solution.to_grid());
        ControlFlow::Break(())
    }

    fn pick(&mut self, cell: Cell, digits: DigitSet) -> DigitSet {
        let liked = (self.favourites)(cell, digits) & digits;
        if liked.is_empty() { digits } else { liked }.lowest()
    }
}

/// A solution within `start`. At each guess, `favourites` gets the cell and its candidates, and
/// names the digits that it would rather have there.
pub(crate) fn first_solution(
    start: &Candidates,
    favourites: impl FnMut(Cell, DigitSet) -> DigitSet,
) -> Option<Grid> {
    let found = None;
    let mut first = First { favourites, found };
    search(start, &mut first);
    first.found
}
