//! One timeline over any kind of solver.

use sudoku_lab::puzzle::Grid;
use sudoku_lab::search::{Step, View};

use crate::lab::Lab;
use crate::session::Cue;

/// Counting rests this far ahead of the playhead, so that an endless search does not run for ever.
const LOOK_AHEAD: u64 = 20_000_000_000;

/// Numbered steps that are found a slice at a time, and a playhead among them.
pub trait Track {
    /// The playhead.
    fn step(&self) -> u64;

    fn steps_counted(&self) -> u64;

    /// Whether [`Track::steps_counted`] is the total.
    fn is_counted(&self) -> bool;

    /// Whether there is nothing to count until more of a replay has come.
    fn is_waiting(&self) -> bool {
        false
    }

    /// Does one slice of counting.
    fn count_ahead(&mut self);

    /// Moves by up to `steps` of `view`, but no more than a slice. Returns how many.
    fn advance(&mut self, view: View, steps: u64) -> u64;

    fn step_back(&mut self, view: View);

    /// Does one slice of getting to a `step` that has been counted. Returns whether it is there.
    fn seek_counted(&mut self, step: u64) -> bool;

    /// The digits on the board at the playhead.
    fn grid(&self) -> Grid;

    /// Whether those are a solution.
    fn is_solved(&self) -> bool;

    /// What the step at the playhead does, and why.
    fn sentences(&self) -> [String; 2];

    /// How it sounds.
    fn cue(&self) -> Option<Cue>;

    /// The scrubber's curve, at any scale.
    fn profile(&self, columns: usize) -> Vec<f32>;

    /// Of those counted, the steps that `view` has still to show.
    fn steps_left(&self, _view: View) -> u64 {
        self.steps_counted() - self.step()
    }

    /// Moves on from a step that `view` does not show to the next one that it does.
    fn settle_on(&mut self, _view: View) {}

    fn is_at_end(&self) -> bool {
        self.is_counted() && self.step() == self.steps_counted()
    }

    /// The playhead is at the last step that has come.
    fn is_held_up(&self) -> bool {
        self.is_waiting() && self.step() == self.steps_counted()
    }

    fn wants_counting(&self) -> bool {
        !self.is_counted() && !self.is_waiting() && self.steps_counted() - self.step() < LOOK_AHEAD
    }

    /// Does one slice of getting to `step`, or to the end if that comes first. Returns whether it
    /// is there.
    fn seek_towards(&mut self, step: u64) -> bool {
        if self.is_counted() || self.is_waiting() || step <= self.steps_counted() {
            return self.seek_counted(step);
        }
        self.count_ahead();
        false
    }

    fn solution(&self) -> Option<Grid> {
        (self.is_solved() && self.is_at_end()).then(|| self.grid())
    }
}

impl Track for Lab {
    fn step(&self) -> u64 {
        Lab::step(self)
    }

    fn steps_counted(&self) -> u64 {
        self.timeline.counted().steps
    }

    fn is_counted(&self) -> bool {
        self.timeline.is_counted()
    }

    fn is_waiting(&self) -> bool {
        self.timeline.is_waiting()
    }

    fn count_ahead(&mut self) {
        self.timeline.count_ahead(self.slice);
    }

    fn advance(&mut self, view: View, steps: u64) -> u64 {
        self.timeline.advance(view, steps.min(self.slice))
    }

    fn step_back(&mut self, view: View) {
        self.timeline.step_back(view);
    }

    fn seek_counted(&mut self, step: u64) -> bool {
        self.timeline.seek_towards(step, self.slice)
    }

    fn grid(&self) -> Grid {
        self.snapshot().grid()
    }

    fn is_solved(&self) -> bool {
        self.snapshot().step() == Some(Step::Solved)
    }

    fn sentences(&self) -> [String; 2] {
        Lab::sentences(self)
    }

    fn cue(&self) -> Option<Cue> {
        match self.snapshot().step()? {
            Step::Place { .. } | Step::Force { .. } => Some(Cue::Placement),
            Step::Backtrack { .. } => Some(Cue::Backtrack),
            Step::Solved => Some(Cue::Hint),
            _ => None,
        }
    }

    fn profile(&self, columns: usize) -> Vec<f32> {
        let ranges = self.timeline.depth_profile(columns).into_iter();
        ranges.map(|(_, deepest)| f32::from(deepest)).collect()
    }

    fn steps_left(&self, view: View) -> u64 {
        self.timeline.counted().shown(view) - self.snapshot().counters().shown(view)
    }

    fn settle_on(&mut self, view: View) {
        if self
            .snapshot()
            .step()
            .is_some_and(|step| !step.is_shown_in(view))
        {
            self.timeline.advance(view, 1);
        }
    }
}
