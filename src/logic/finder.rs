//! Climbing the ladder of techniques, a slice at a time.

use std::fmt;
use std::task::{Poll, ready};

use super::board::Board;
use super::budget::{Budget, finish};
use super::deduction::Deduction;
use super::families::trial::Trial;
use super::ladder::{self, Rung, Search, Task};
use super::steps::Steps;
use super::{Family, Rating, sight};
use crate::puzzle::Position;

/// Which steps to offer. The default is safe on any grid, and keeps to the rating scale's order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// The givens are known to have one solution, which allows the uniqueness techniques.
    pub unique: bool,
    /// Offer a naked single before any direct pattern, as a beginner would find them.
    pub beginner_order: bool,
}

impl Options {
    /// These options, with [`Options::unique`] set.
    #[must_use]
    pub const fn with_unique(self, unique: bool) -> Self {
        Self { unique, ..self }
    }

    /// These options, with [`Options::beginner_order`] set.
    #[must_use]
    pub const fn with_beginner_order(self, beginner_order: bool) -> Self {
        Self {
            beginner_order,
            ..self
        }
    }
}

/// How far a [`Finder`] has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The family that it is searching, unless it has finished.
    pub family: Option<Family>,
    /// Once nothing but a [trial](super::Technique::Trial) is left, how many guesses that has made.
    pub guesses: Option<u64>,
}

/// A resumable search for the easiest step, and the shortest of its kind. Drop it to cancel.
pub struct Finder {
    board: Board,
    options: Options,
    family: Option<Family>,
    /// The rungs still to climb, starting with the one in hand.
    rungs: &'static [Rung],
    task: Option<Task>,
    trial: Option<Box<Trial>>,
    steps: Steps,
}

impl Finder {
    /// A search of `position` that has done no work yet.
    pub fn new(position: &Position, options: Options) -> Self {
        Self::collecting(position, options, Steps::best(Rating::MAX, Rating::ZERO))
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
            trial: None,
            steps,
        }
    }

    /// Works for up to about a millisecond. The result is `None` if the grid is full or plainly
    /// broken, or if every candidate left is part of some solution. It is given once.
    pub fn work(&mut self) -> Poll<Option<Deduction>> {
        ready!(self.advance(&mut Budget::slice()));
        Poll::Ready(self.take_steps().pop())
    }

    /// What it is busy with, while it is pending.
    pub fn progress(&self) -> Progress {
        Progress {
            family: self.rungs.first().map(|rung| rung.family),
            guesses: self.trial.as_ref().map(|trial| trial.guesses()),
        }
    }

    fn take_steps(&mut self) -> Vec<Deduction> {
        let mut steps = self.steps.take();
        steps
            .iter_mut()
            .for_each(|step| sight::annotate(step, &self.board));
        steps
    }

    pub(super) fn advance(&mut self, budget: &mut Budget) -> Poll<()> {
        while let Some((rung, higher)) = self.rungs.split_first() {
            if budget.is_spent() {
                return Poll::Pending;
            }
            if self.task.is_none() && self.steps.has_enough(rung.last_resort) {
                self.rungs = &[];
            } else if (self.task.is_none() && self.skips(rung))
                || self.climb(rung, budget).is_ready()
            {
                self.rungs = higher;
                self.task = None;
            }
        }
        Poll::Ready(())
    }

    fn skips(&self, rung: &Rung) -> bool {
        let forbidden = match rung.family {
            Family::Uniqueness => !self.options.unique,
            Family::Direct => self.options.beginner_order && self.steps.has_best(),
            _ => false,
        };
        forbidden
            || !rung.boards.include(&self.board)
            || !self.steps.is_open_to(rung.floor)
            || self.family.is_some_and(|family| family != rung.family)
    }

    fn climb(&mut self, rung: &Rung, budget: &mut Budget) -> Poll<()> {
        match rung.search {
            Search::Quick { cost, find } => {
                budget.spend(ladder::scaled(cost, &self.board));
                find(&self.board, &mut self.steps);
                Poll::Ready(())
            }
            Search::ByDigit { cost, find } => {
                let task = self
                    .task
                    .get_or_insert_with(|| ladder::by_digit(&self.board, cost, find));
                task(&self.board, &mut self.steps, budget)
            }

            Search::Trial => {
                let trial = self
                    .trial
                    .get_or_insert_with(|| Box::new(Trial::new(&self.board)));
                ready!(trial.advance(&self.board, &mut self.steps, budget));
                self.trial = None;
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
        finish(|| finder.advance(&mut Budget::slice()));
        finder.take_steps()
    }

    /// Takes the steps that were found, and starts looking for more. Returns one of them.
    pub(super) fn take_and_restart(&mut self) -> Option<Deduction> {
        let mut taken = self.steps.take();
        taken.iter().for_each(|step| self.board.apply(step));
        taken.pop().inspect(|_| self.restart())
    }

    fn restart(&mut self) {
        if !self.board.empty().is_empty() {
            self.rungs = ladder::RUNGS;
        }
    }

    pub(super) fn collect_in(&mut self, steps: Steps) {
        self.steps = steps;
    }

    pub(super) fn options(&self) -> Options {
        self.options
    }

    pub(super) fn board(&self) -> &Board {
        &self.board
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

/// The steps that [`next_step`] would give one after another, if each were applied. With
/// [`Options::unique`], the position must still lead to the solution.
pub fn walk(position: &Position, options: Options) -> impl Iterator<Item = Deduction> + use<> {
    let mut finder = Finder::new(position, options);
    std::iter::from_fn(move || {
        let step = finish(|| finder.work())?;
        finder.board.apply(&step);
        finder.steps = Steps::best(Rating::MAX, Rating::ZERO);
        // Only a position with no solution can be broken by a step, and looking costs time.
        if options.unique || !finder.board.is_broken() {
            finder.restart();
        }
        Some(step)
    })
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
