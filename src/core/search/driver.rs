use std::cell::RefCell;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};
use std::{fmt, mem};

use super::limits::Limits;
use super::links::Links;
use super::profile::DepthRange;
use super::recursion::{self, Coroutine};
use super::run::Shared;
use super::state::State;
use super::{Counters, Replay, Snapshot, Step, Strategy, View, playback};
use crate::puzzle::{Candidate, Grid, Puzzle};

/// A backtracking search that runs only when asked, and ends at the first solution.
///
/// As an iterator it gives every step. [`Search::advance`] is far faster for skipping them.
pub struct Search {
    shared: Rc<RefCell<Shared>>,
    steps: u64,
    coroutine: Coroutine<'static, ()>,
}

impl Search {
    /// A search of the [plain](Puzzle::plain) puzzle with these givens.
    pub fn new(givens: Grid, strategy: Strategy) -> Self {
        Self::of(&givens.into(), strategy)
    }

    /// A search of `puzzle` that has taken no step. A strategy that does not [suit](Strategy::suits)
    /// the rules gives way to [`Strategy::Fewest`].
    pub fn of(puzzle: &Puzzle, strategy: Strategy) -> Self {
        let state = State::new(puzzle, strategy);
        Self::resume(Snapshot { state, steps: 0 })
    }

    /// A search that makes the moves of `replay`. While that is being read, it may have no step to
    /// give though it is not [finished](Search::is_finished).
    pub fn replaying(replay: &Replay) -> Self {
        let state = State::replaying(replay);
        Self::resume(Snapshot { state, steps: 0 })
    }

    /// A search that carries on from `snapshot` just as the one that it was taken from.
    pub fn resume(snapshot: Snapshot) -> Self {
        let replay = snapshot.replay().cloned();
        let shared = Rc::new(RefCell::new(Shared {
            limits: Limits::new(&snapshot.state.rules, &snapshot.state.board),
            links: match snapshot.state.strategy {
                Strategy::Dlx => Links::new(&snapshot.state.rules, &snapshot.state.board),
                _ => Links::default(),
            },
            floor: 0,
            side: snapshot.state.rules.size().get(),
            last_step: snapshot.steps,
            depths: DepthRange::at(snapshot.state.depth),
            state: snapshot.state,
        }));
        let coroutine = match replay {
            Some(replay) => playback::start(&shared, replay),
            None => recursion::start(&shared),
        };
        Self {
            shared,
            steps: snapshot.steps,
            coroutine,
        }
    }

    /// Runs until `view` has shown `shown_steps` more. Returns how many it did: fewer at the end.
    pub fn advance(&mut self, view: View, shown_steps: u64) -> u64 {
        if view == View::EveryTry {
            return self.take_steps(shown_steps);
        }
        let before = self.counters().shown(view);
        let mut shown = 0;
        // No step is shown twice, so taking as many as are still wanted never goes too far.
        while self.take_steps(shown_steps - shown) > 0 {
            shown = self.counters().shown(view) - before;
        }
        shown
    }

    /// Refuels the coroutine and polls it. Returns how many of the steps it took.
    fn take_steps(&mut self, steps: u64) -> u64 {
        if steps == 0 || self.is_finished() {
            return 0;
        }
        let (before, limit) = (self.steps, self.steps.saturating_add(steps));
        self.shared.borrow_mut().last_step = limit;
        let mut context = Context::from_waker(Waker::noop());
        self.steps = match self.coroutine.as_mut().poll(&mut context) {
            // The fuel left after the latest move went on tries and conflicts.
            Poll::Pending => self.shared.borrow().last_step,
            Poll::Ready(()) => self.shared.borrow().state.moved_at,
        };
        self.steps - before
    }

    /// Takes up to `steps`, but stops as soon as fewer than `floor` guesses stand. Returns whether
    /// it has, or has ended.
    pub(super) fn unwind(&mut self, floor: usize, steps: u64) -> bool {
        if usize::from(self.depth()) >= floor {
            self.take_depths();
            self.shared.borrow_mut().floor = floor;
            self.take_steps(steps);
            self.shared.borrow_mut().floor = 0;
        }
        usize::from(self.depth()) < floor || self.is_finished()
    }

    /// The next step that is no try or conflict.
    pub fn next_move(&mut self) -> Option<Step> {
        match self.advance(View::Moves, 1) {
            0 => None,
            _ => self.shared.borrow().state.step_at(self.steps),
        }
    }

    pub(super) fn steps(&self) -> u64 {
        self.steps
    }

    /// How many guesses stand on the board.
    pub fn depth(&self) -> u16 {
        self.shared.borrow().state.depth as u16
    }

    pub(super) fn path(&self) -> Vec<Candidate> {
        self.shared.borrow().state.board.path()
    }

    /// How many guesses it has made.
    pub(super) fn guesses(&self) -> u64 {
        self.shared.borrow().state.guesses()
    }

    /// How many digits have been written in the cell that was filled last.
    pub(super) fn newest_effort(&self) -> u64 {
        let board = &self.shared.borrow().state.board;
        board.filled().last().map_or(0, |it| it.effort)
    }

    /// Its state now.
    pub fn snapshot(&self) -> Snapshot {
        Snapshot {
            state: self.shared.borrow().state.clone(),
            steps: self.steps,
        }
    }

    /// The steps taken so far, by kind.
    pub fn counters(&self) -> Counters {
        self.shared.borrow().state.counters_at(self.steps)
    }

    /// Whether the last step has been taken.
    pub fn is_finished(&self) -> bool {
        self.shared.borrow().state.ending.is_some()
    }

    /// The depths passed through since this was last called.
    pub(super) fn take_depths(&mut self) -> DepthRange {
        let shared = &mut *self.shared.borrow_mut();
        mem::replace(&mut shared.depths, DepthRange::at(shared.state.depth))
    }
}

impl Iterator for Search {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        match self.take_steps(1) {
            0 => None,
            _ => self.shared.borrow().state.step_at(self.steps),
        }
    }
}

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
