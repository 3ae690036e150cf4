//! Rating a puzzle: always take the step that the scale would, and report the hardest taken.

use std::task::{Poll, ready};

use super::finder::{Finder, Options};
use super::steps::Purpose;
use super::{Rating, Technique};
use crate::budget::{Budget, finish};
use crate::puzzle::{AsPuzzle, CellSet, Position, Puzzle};
use crate::solve::Solver;

/// Steps up to this rating lead to the same position in whatever order they are taken.
const ORDERLESS: Rating = Rating(29);

/// How hard a puzzle is. A grid that is already full rates 0.0, with the easiest technique.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Grade {
    /// The rating of its hardest step.
    pub rating: Rating,
    /// That step's technique.
    pub technique: Technique,
}

/// A resumable [`rate`]. Drop it to cancel.
#[derive(Debug)]
pub struct Rater {
    /// The search for a second solution, until it has failed.
    check: Option<Solver>,
    finder: Finder,
    ceiling: Rating,
    hardest: Grade,
}

impl Rater {
    /// A rater that will first check that `puzzle` has one solution.
    pub fn new(puzzle: &Puzzle) -> Self {
        Self {
            check: Some(Solver::new(puzzle)),
            ..Self::up_to(puzzle, Rating::MAX)
        }
    }

    /// For a puzzle known to have one solution. Gives up if it rates above `ceiling`: below
    /// [`Technique::ForcingChain`]'s rating, that leaves only the named techniques.
    pub fn up_to(puzzle: &Puzzle, ceiling: Rating) -> Self {
        Self::with_options(puzzle, ceiling, Options::default().with_unique(true))
    }

    /// As [`Rater::up_to`], but with these options. Without [`Options::unique`] the puzzle may have
    /// any number of solutions, and a grade proves that it has one.
    pub fn with_options(puzzle: &Puzzle, ceiling: Rating, options: Options) -> Self {
        let mut finder = Finder::for_purpose(&Position::of(puzzle), options, Purpose::Rating);
        finder.move_on(ceiling, Rating::ZERO);
        Self {
            check: None,
            finder,
            ceiling,
            hardest: Grade {
                rating: Rating::ZERO,
                technique: Technique::FullHouse,
            },
        }
    }

    /// Works for up to about a millisecond. The result is `None` without a unique solution.
    pub fn work(&mut self) -> Poll<Option<Grade>> {
        self.advance(&mut Budget::slice())
    }

    /// The cells that its steps have yet to fill. Once it has given up, they show where it stuck.
    pub fn unsolved(&self) -> CellSet {
        self.finder.board().empty()
    }

    pub(crate) fn advance(&mut self, budget: &mut Budget) -> Poll<Option<Grade>> {
        if let Some(check) = &mut self.check
            && ready!(check.advance(budget)).unique().is_none()
        {
            return Poll::Ready(None);
        }
        self.check = None;
        loop {
            ready!(self.finder.advance(budget));
            let Some(step) = self.finder.found().filter(|it| it.rating <= self.ceiling) else {
                break;
            };
            if step.rating > self.hardest.rating {
                self.hardest = Grade {
                    rating: step.rating,
                    technique: step.technique,
                };
            }
            if step.technique == Technique::Trial && self.finder.options().unique {
                // Nothing is harder, and a trial always finds the way on.
                return Poll::Ready(Some(self.hardest));
            }
            // Steps that cannot raise the grade are taken many at a time.
            let free = self.hardest.rating.min(ORDERLESS);
            self.finder.move_on(self.ceiling, free);
        }
        Poll::Ready(self.finder.board().is_solved().then_some(self.hardest))
    }
}

/// The puzzle's grade, or `None` unless it has exactly one solution. It uses only the
/// [rated](Technique::is_rated) techniques, so hints may find an easier way.
pub fn rate(puzzle: &impl AsPuzzle) -> Option<Grade> {
    let mut rater = Rater::new(&puzzle.as_puzzle());
    finish(|| rater.work())
}
