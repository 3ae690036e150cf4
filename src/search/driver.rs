use std::fmt;
use std::iter::FusedIterator;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Waker};

use super::profile::DepthRange;
use super::run::Run;
use super::{Counters, Snapshot, Step, Strategy, View, recursion};
use crate::Grid;

/// A backtracking search that runs only when asked, and ends at the first solution.
///
/// As an iterator it gives every step. [`Search::advance`] is far faster for skipping them.
pub struct Search {
    run: Rc<Run>,
    coroutine: Pin<Box<dyn Future<Output = ()>>>,
}

impl Search {
    /// A search of `givens` that has taken no step.
    pub fn new(givens: Grid, strategy: Strategy) -> Self {
        Self::resume(Snapshot::new(givens, strategy))
    }

    /// A search that carries on from `snapshot` just as the one that it was taken from.
    pub fn resume(snapshot: Snapshot) -> Self {
        let run = Rc::new(Run::new(snapshot));
        let coroutine = Box::pin(recursion::search(Rc::clone(&run)));
        Self { run, coroutine }
    }

    /// Runs until `view` has shown `shown_steps` more. Returns how many it did: fewer at the end.
    pub fn advance(&mut self, view: View, shown_steps: u64) -> u64 {
        if shown_steps == 0 || self.is_finished() {
            return 0;
        }
        let before = self.counters().shown(view);
        let target = before.saturating_add(shown_steps);
        let (last_step, last_move) = match view {
            View::Moves => (u64::MAX, target),
            View::EveryTry => (target, u64::MAX),
        };
        self.run.last_step.set(last_step);
        self.run.last_move.set(last_move);
        let poll = self
            .coroutine
            .as_mut()
            .poll(&mut Context::from_waker(Waker::noop()));
        let mut state = self.run.state.borrow_mut();
        state.steps = if poll.is_ready() || view == View::Moves {
            state.moved_at
        } else {
            target
        };
        state.counters().shown(view) - before
    }

    /// Its state now.
    pub fn snapshot(&self) -> Snapshot {
        self.run.state.borrow().clone()
    }

    /// The steps taken so far, by kind.
    pub fn counters(&self) -> Counters {
        self.run.state.borrow().counters()
    }

    /// Whether the last step has been taken.
    pub fn is_finished(&self) -> bool {
        self.run.state.borrow().is_finished()
    }

    /// The depths passed through since this was last called.
    pub(super) fn take_depths(&mut self) -> DepthRange {
        self.run
            .depths
            .replace(DepthRange::at(self.run.state.borrow().depth))
    }
}

impl Iterator for Search {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        match self.advance(View::EveryTry, 1) {
            0 => None,
            _ => self.run.state.borrow().step(),
        }
    }
}

impl FusedIterator for Search {}

impl Clone for Search {
    fn clone(&self) -> Self {
        Self::resume(self.snapshot())
    }
}

impl fmt::Debug for Search {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Search").field(&self.counters()).finish()
    }
}
