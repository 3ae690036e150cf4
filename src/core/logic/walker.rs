//! The way from a position to the solution, a step at a time.

use std::task::{Poll, ready};

use super::Rating;
use super::deduction::Deduction;
use super::finder::{Finder, Options};
use crate::budget::{Budget, finish};
use crate::puzzle::Position;

/// A resumable [`walk`]. Drop it to cancel.
#[derive(Debug)]
pub struct Walker {
    finder: Finder,
    ceiling: Rating,
}

impl Walker {
    /// A walk from `position` that has done no work yet.
    pub fn new(position: &Position, options: Options) -> Self {
        Self::up_to(position, options, Rating::MAX)
    }

    /// One that ends where the next step would rate above `ceiling`.
    pub(crate) fn up_to(position: &Position, options: Options, ceiling: Rating) -> Self {
        let mut finder = Finder::new(position, options);
        finder.move_on(ceiling, Rating::ZERO);
        Self { finder, ceiling }
    }

    /// Works for up to about a millisecond. It gives each step once, and then `None`.
    pub fn work(&mut self) -> Poll<Option<Deduction>> {
        self.advance(&mut Budget::slice())
    }

    pub(crate) fn advance(&mut self, budget: &mut Budget) -> Poll<Option<Deduction>> {
        ready!(self.finder.advance(budget));
        let step = self.finder.take_step();
        let step = step.filter(|it| it.rating <= self.ceiling);
        step.iter()
            .for_each(|it| self.finder.go_past(it, self.ceiling));
        Poll::Ready(step)
    }
}

/// The steps that [`next_step`](super::next_step) would give one after another, if each were
/// applied. With [`Options::unique`], the position must still lead to the solution.
pub fn walk(position: &Position, options: Options) -> impl Iterator<Item = Deduction> + use<> {
    let mut walker = Walker::new(position, options);
    std::iter::from_fn(move || finish(|| walker.work()))
}
