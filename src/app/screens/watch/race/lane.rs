//! One solver in the race.

use sudoku_lab::search::{Step, Strategy, Timeline, View};

use crate::game::Solver;
use crate::lab::{Givens, Glow};
use crate::screens::names::solver_title;

/// Past this a bar would not be seen to move at any delay but none.
const SCOUTED_STEPS: u64 = 200_000;

pub struct Lane {
    strategy: Strategy,
    /// The steps that count.
    view: View,
    pub search: Timeline,
    pub glow: Glow,
}

impl Lane {
    pub fn new(givens: &Givens, strategy: Strategy, view: View) -> Self {
        Self {
            strategy,
            view,
            search: givens.timeline(strategy),
            glow: Glow::default(),
        }
    }

    pub fn steps(&self) -> u64 {
        self.search.snapshot().counters().shown(self.view)
    }

    pub fn steps_counted(&self) -> u64 {
        self.search.counted().shown(self.view)
    }

    /// Takes up to `most` steps towards `step`, and returns how many.
    pub fn advance_to(&mut self, step: u64, most: u64) -> u64 {
        let steps = step.saturating_sub(self.steps()).min(most);
        self.search.advance(self.view, steps)
    }

    pub fn step_back(&mut self) {
        self.search.step_back(self.view);
    }

    pub fn is_finished(&self) -> bool {
        self.search.is_counted() && self.steps() == self.steps_counted()
    }

    /// It has made all the moves of its replay that have come.
    pub fn is_held_up(&self) -> bool {
        self.search.is_waiting() && self.steps() == self.steps_counted()
    }

    /// A replay that has ended with no right answer takes no place.
    pub fn is_out(&self) -> bool {
        self.search.snapshot().step() == Some(Step::Stopped)
    }

    /// Counting ahead tells how long the chart's bars will get and, in a rush, how fast to go.
    pub fn wants_counting(&self, rushing: bool) -> bool {
        let has_more = !self.search.is_counted() && !self.search.is_waiting();
        has_more && (rushing || self.steps_counted() < SCOUTED_STEPS)
    }

    pub fn title(&self) -> &'static str {
        solver_title(Solver::Search(self.strategy))
    }
}
