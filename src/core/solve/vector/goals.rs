//! The questions that a search can answer.

use std::ops::ControlFlow;

use super::Squares;
use super::engine::{Goal, search_with};
use super::portable::Portable;
use crate::puzzle::{Cell, DigitSet};
use crate::solve::Solutions;

/// Gives `goal` each solution within `start` once, until it has had enough. Every processor
/// finds the same solutions in the same order.
pub(super) fn search(start: &Squares, goal: &mut dyn Goal) {
    #[cfg(target_arch = "x86_64")]
    if super::avx2::try_search::<true>(start, goal) || super::avx2::try_search::<false>(start, goal)
    {
        return;
    }
    search_with::<Portable>(start, goal);
}

/// The first solution, and whether there is a second.
impl<G: Copy + for<'a> From<&'a Squares>> Goal for Solutions<G> {
    fn accept(&mut self, solution: &Squares) -> ControlFlow<()> {
        match *self {
            Self::None => {
                *self = Self::One(solution.into());
                ControlFlow::Continue(())
            }
            Self::One(first) | Self::Several(first) => {
                *self = Self::Several(first);
                ControlFlow::Break(())
            }
        }
    }
}

#[inline]
pub(crate) fn solutions<G: Copy + for<'a> From<&'a Squares>>(start: &Squares) -> Solutions<G> {
    let mut found = Solutions::None;
    search(start, &mut found);
    found
}

/// How many solutions there are, up to a limit of at least one.
struct Count {
    found: usize,
    limit: usize,
}

impl Goal for Count {
    fn accept(&mut self, _: &Squares) -> ControlFlow<()> {
        self.found += 1;
        if self.found < self.limit {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    }
}

pub(crate) fn count(start: &Squares, limit: usize) -> usize {
    let mut count = Count { found: 0, limit };
    if limit > 0 {
        search(start, &mut count);
    }
    count.found
}

struct First<F> {
    favourites: F,
    found: Option<Squares>,
}

impl<F: FnMut(Cell, DigitSet) -> DigitSet> Goal for First<F> {
    fn accept(&mut self, solution: &Squares) -> ControlFlow<()> {
        self.found = Some(*solution);
        ControlFlow::Break(())
    }

    fn has_favourites(&self) -> bool {
        true
    }

    fn pick(&mut self, cell: Cell, digits: DigitSet) -> DigitSet {
        let liked = (self.favourites)(cell, digits) & digits;
        if liked.is_empty() { digits } else { liked }.lowest()
    }
}

/// A solution within `start`. At each guess, `favourites` gets the cell and its candidates, and
/// names the digits that it would rather have there.
pub(crate) fn first_solution(
    start: &Squares,
    favourites: impl FnMut(Cell, DigitSet) -> DigitSet,
) -> Option<Squares> {
    let found = None;
    let mut first = First { favourites, found };
    search(start, &mut first);
    first.found
}
