//! Rating a puzzle: always take the easiest step, and report the hardest taken.

use std::task::{Poll, ready};

use super::budget::{Budget, finish};
use super::steps::Steps;
use super::{Finder, Options, Rating, Technique};
use crate::solve::solve;
use crate::{Grid, Position};

/// How hard a puzzle is. A grid that is already full rates 0.0, with the easiest technique.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Grade {
    /// The rating of its hardest step.
    pub rating: Rating,
    /// That step's technique.
    pub technique: Technique,
}

/// A resumable [`rate`].
#[derive(Debug)]
pub struct Rater {
    /// `None` if the grid lacks a unique solution.
    finder: Option<Finder>,
    ceiling: Rating,
    hardest: Grade,
}

impl Rater {
    /// Checks that `puzzle` has one solution, and gets ready to rate it.
    pub fn new(puzzle: &Grid) -> Self {
        let mut rater = Self::up_to(puzzle, Rating::MAX);
        rater.finder.take_if(|_| solve(puzzle).unique().is_none());
        rater
    }

    /// For a puzzle known to have one solution. Gives up if it rates above `ceiling`.
    pub(crate) fn up_to(puzzle: &Grid, ceiling: Rating) -> Self {
        let options = Options {
            unique: true,
            beginner_order: false,
        };
        let position = Position::new(*puzzle);
        Self {
            finder: Some(Finder::collecting(&position, options, Steps::best(ceiling))),
            ceiling,
            hardest: Grade {
                rating: Rating(0),
                technique: Technique::FullHouse,
            },
        }
    }

    /// Works for up to about a millisecond. The result is `None` without a unique solution.
    pub fn work(&mut self) -> Poll<Option<Grade>> {
        self.advance(&mut Budget::slice())
    }

    pub(crate) fn advance(&mut self, budget: &mut Budget) -> Poll<Option<Grade>> {
        let Some(finder) = &mut self.finder else {
            return Poll::Ready(None);
        };
        while let Some(step) = ready!(finder.advance(budget)) {
            if step.rating > self.hardest.rating {
                self.hardest = Grade {
                    rating: step.rating,
                    technique: step.technique,
                };
            }
            finder.restart_after(&step, Steps::best(self.ceiling));
        }
        Poll::Ready(finder.is_solved().then_some(self.hardest))
    }
}

/// The puzzle's grade, or `None` unless it has exactly one solution.
pub fn rate(puzzle: &Grid) -> Option<Grade> {
    let mut rater = Rater::new(puzzle);
    finish(|| rater.work())
}
