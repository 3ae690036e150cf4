//! Climbing the ladder of techniques, a slice at a time.

use std::fmt;
use std::task::Poll;

use super::board::Board;
use super::budget::{Budget, finish};
use super::ladder::{self, Rung, Search, Task};
use super::steps::Steps;
use super::{Deduction, Family, Rating};
use crate::Position;

/// Which steps to offer. The default is safe on any grid, and keeps to the rating scale's order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Options {
    /// The givens are known to have one solution, which allows the uniqueness techniques.
    pub unique: bool,
    /// Offer a naked single before any direct pattern, as a beginner would find them.
    pub beginner_order: bool,
}

/// A resumable search for the easiest step, and the shortest of its kind. Drop it to cancel.
pub struct Finder {
    board: Board,
    options: Options,
    family: Option<Family>,
    /// The rungs still to climb, starting with the one in hand.
    rungs: &'static [Rung],
    task: Option<Task>,
    steps: Steps,
}

impl Finder {
    /// A search of `position` that has done no work yet.
    pub fn new(position: &Position, options: Options) -> Self {
        Self::collecting(position, options, Steps::best(Rating::MAX))
    }

    pub(super) fn collecting(position: &Position, options: Options, steps: Steps) -> Self {
        let board = Board::new(position);
        let hopeless = board.empty().is_empty() || board.is_broken();
        Self {
            board,
            options,
            family: None,
            rungs: if hopeless { &[] } else { ladder::RUNGS },
            task: None,
            steps,
        }
    }

    /// Works for up to about a millisecond. The result is `None` if the grid is full or plainly
    /// broken, or if every candidate left is part of some solution. It is given once.
    pub fn work(&mut self) -> Poll<Option<Deduction>> {
        self.advance(&mut Budget::slice())
    }

    pub(super) fn advance(&mut self, budget: &mut Budget) -> Poll<Option<Deduction>> {
        while let Some((rung, higher)) = self.rungs.split_first() {
            if budget.is_spent() {
                return Poll::Pending;
            }
            if self.task.is_none() && rung.last_resort && self.steps.has_listed_some() {
                self.rungs = &[];
            } else if (self.task.is_none() && self.skips(rung))
                || self.climb(rung, budget).is_ready()
            {
                self.rungs = higher;
                self.task = None;
            }
        }
        Poll::Ready(self.steps.take_best())
    }

    fn skips(&self, rung: &Rung) -> bool {
        let forbidden = match rung.family {
            Family::Uniqueness => !self.options.unique,
            Family::Direct => self.options.beginner_order && self.steps.has_best(),
            _ => false,
        };
        forbidden
            || !self.steps.is_open_to(rung.floor)
            || self.family.is_some_and(|family| family != rung.family)
    }

    fn climb(&mut self, rung: &Rung, budget: &mut Budget) -> Poll<()> {
        match rung.search {
            Search::Quick { cost, find } => {
                budget.spend(cost);
                find(&self.board, &mut self.steps);
                Poll::Ready(())
            }
            Search::Sliced(start) => {
                let task = self.task.get_or_insert_with(|| start(&self.board, budget));
                task(&self.board, &mut self.steps, budget)
            }
        }
    }

    fn list(position: &Position, options: Options, family: Option<Family>) -> Vec<Deduction> {
        let mut finder = Self::collecting(position, options, Steps::all());
        finder.family = family;
        finish(|| finder.work());
        finder.steps.into_vec()
    }

    /// Takes `step`, and starts looking for the next.
    pub(super) fn restart_after(&mut self, step: &Deduction, steps: Steps) {
        self.board.apply(step);
        self.steps = steps;
        self.rungs = if self.is_solved() { &[] } else { ladder::RUNGS };
    }

    pub(super) fn is_solved(&self) -> bool {
        self.board.empty().is_empty()
    }
}

impl fmt::Debug for Finder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let floor = self.rungs.first().map(|rung| rung.floor);
        f.debug_struct("Finder")
            .field("floor", &floor)
            .finish_non_exhaustive()
    }
}

/// The easiest step, and the shortest of its kind: a [`Finder`] run to its end.
pub fn next_step(position: &Position, options: Options) -> Option<Deduction> {
    let mut finder = Finder::new(position, options);
    finish(|| finder.work())
}

/// Every step open in `position`, the easiest first, with the shortest proof of each conclusion
/// that each technique reaches. Forcing chains are listed only if nothing else is open.
pub fn all_steps(position: &Position, options: Options) -> Vec<Deduction> {
    Finder::list(position, options, None)
}

/// The steps of one family, as [`all_steps`] would list them if there were no other family.
pub fn family_steps(position: &Position, options: Options, family: Family) -> Vec<Deduction> {
    Finder::list(position, options, Some(family))
}
