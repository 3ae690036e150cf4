//! Climbing the ladder of techniques, a slice at a time.

use std::fmt;
use std::task::{Poll, ready};

use super::board::Board;
use super::deduction::Deduction;
use super::families::trial::Trial;
use super::ladder::{self, Rung, Search};
use super::steps::{Purpose, Steps};
use super::task::{self, Task};
use super::{Family, Rating, Technique, TechniqueSet, alike, sight};
use crate::budget::{Budget, finish};
use crate::puzzle::Position;

/// Which steps to offer. The default is safe on any grid, and keeps to the rating scale's order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// The givens are known to have one solution, which allows the uniqueness techniques.
    pub unique: bool,
    /// Offer a naked single before any direct pattern, as a beginner would find them.
    pub beginner_order: bool,
    /// The techniques not to offer. With any off, a puzzle may have no next step.
    pub switched_off: TechniqueSet,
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

    /// These options, with [`Options::switched_off`] set.
    #[must_use]
    pub const fn with_switched_off(self, switched_off: TechniqueSet) -> Self {
        Self {
            switched_off,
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
    /// The rungs still to climb, starting with the one in hand.
    rungs: &'static [Rung],
    task: Option<Task>,
    trial: Option<Box<Trial>>,
    steps: Steps,
}

impl Finder {
    /// A search of `position` that has done no work yet.
    pub fn new(position: &Position, options: Options) -> Self {
        Self::for_purpose(position, options, Purpose::Hint)
    }

    pub(super) fn for_purpose(position: &Position, options: Options, purpose: Purpose) -> Self {
        let off = match purpose {
            Purpose::Rating => options.switched_off.union(Technique::UNRATED),
            _ => options.switched_off,
        };
        let board = Board::new(position);
        let hopeless = board.empty().is_empty() || board.is_broken();
        Self {
            board,
            options,
            rungs: if hopeless { &[] } else { ladder::RUNGS },
            task: None,
            trial: None,
            steps: Steps::new(purpose, off),
        }
    }

    /// Works for up to about a millisecond. The result is `None` if the grid is full or plainly
    /// broken, if every candidate left is part of some solution, or if only techniques that are
    /// switched off would do. It is given once.
    pub fn work(&mut self) -> Poll<Option<Deduction>> {
        ready!(self.advance(&mut Budget::slice()));
        Poll::Ready(self.take_step())
    }

    /// What it is busy with, while it is pending.
    pub fn progress(&self) -> Progress {
        Progress {
            family: self.rungs.first().map(|rung| rung.family),
            guesses: self.trial.as_ref().map(|trial| trial.guesses()),
        }
    }

    pub(super) fn take_step(&mut self) -> Option<Deduction> {
        let mut step = alike::gathered(self.steps.take().pop()?, &self.board);
        sight::annotate(&mut step, &self.board);
        Some(step)
    }

    /// The steps of a list, not yet [annotated](sight::annotate).
    pub(super) fn take_list(&mut self) -> Vec<Deduction> {
        self.steps.take()
    }

    pub(super) fn advance(&mut self, budget: &mut Budget) -> Poll<()> {
        while let Some((rung, higher)) = self.rungs.split_first() {
            if budget.is_spent() {
                return Poll::Pending;
            }
            if self.task.is_none() && self.stops_before(rung) {
                self.rungs = &[];
            } else if (self.task.is_none() && self.skips(rung))
                || self.climb(rung, budget).is_ready()
            {
                self.rungs = higher;
                self.task = None;
            }
            budget.spend(self.steps.take_cost());
        }
        Poll::Ready(())
    }

    fn stops_before(&self, rung: &Rung) -> bool {
        let best = self.steps.best();
        self.steps.has_enough(rung.last_resort)
            || (rung.yields_to_earlier
                && self.steps.is_rating()
                && best.is_some_and(|step| step.technique.is_classic()))
    }

    fn skips(&self, rung: &Rung) -> bool {
        let forbidden = match rung.family {
            Family::Uniqueness | Family::AdvancedUniqueness => !self.options.unique,
            Family::Direct => self.options.beginner_order && self.steps.best().is_some(),
            _ => false,
        };
        forbidden
            || !self.steps.is_open_to(rung.floor)
            || !self.steps.allows_any(rung.techniques)
            || !(rung.serves)(self.steps.purpose())
            || !rung.boards.include(&self.board)
    }

    fn climb(&mut self, rung: &Rung, budget: &mut Budget) -> Poll<()> {
        match rung.search {
            Search::Quick { cost, find } => {
                budget.spend(task::scaled(cost, &self.board));
                find(&self.board, &mut self.steps);
                Poll::Ready(())
            }
            Search::ByDigit { cost, find } => {
                let task = self.task.get_or_insert_with(|| {
                    task::by_digit(&self.board, self.rungs.len(), cost, find)
                });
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
                let task =
                    (self.task).get_or_insert_with(|| start(&self.board, &self.steps, budget));
                task(&self.board, &mut self.steps, budget)
            }
        }
    }

    /// The step that it has found, or one of them.
    pub(super) fn found(&self) -> Option<&Deduction> {
        self.steps.best()
    }

    /// Takes the steps that were found, and starts looking for more, as [`Steps::aim`] says.
    pub(super) fn move_on(&mut self, ceiling: Rating, free: Rating) {
        let taken = self.steps.take();
        taken
            .iter()
            .for_each(|step| step.apply_to_board(&mut self.board));
        self.steps.aim(ceiling, free);
        if !taken.is_empty() {
            self.restart();
        }
    }

    /// Applies a step that was taken from it, and starts looking for the next.
    pub(super) fn go_past(&mut self, step: &Deduction, ceiling: Rating) {
        step.apply_to_board(&mut self.board);
        self.steps.aim(ceiling, Rating::ZERO);
        // Only a position with no solution can be broken by a step, and looking costs time.
        if self.options.unique || !self.board.is_broken() {
            self.restart();
        }
    }

    fn restart(&mut self) {
        if !self.board.empty().is_empty() {
            self.rungs = ladder::RUNGS;
        }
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
