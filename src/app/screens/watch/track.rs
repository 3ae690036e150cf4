//! One timeline over either kind of solver.

use sudoku_lab::puzzle::Grid;
use sudoku_lab::search::any::{Step, Timeline, View};

use super::Givens;
use super::walkthrough::Walkthrough;
use crate::game::Solver;
use crate::wording::words;

/// Counting rests this far ahead of the playhead, so that an endless search does not run for ever.
const LOOK_AHEAD: u64 = 20_000_000_000;

pub enum Track {
    /// With the steps to take between two looks at the clock.
    Search(Box<Timeline>, u64),
    Person(Box<Walkthrough>),
}

impl Track {
    pub fn new(givens: &Givens, solver: Solver) -> Self {
        match solver {
            Solver::Search(strategy) => {
                let slice = strategy.steps_per_slice(givens.start.rules());
                Self::Search(Box::new(Timeline::new(&givens.start, strategy)), slice)
            }
            Solver::Person => Self::Person(Box::new(Walkthrough::new(givens))),
        }
    }

    /// The playhead.
    pub fn step(&self) -> u64 {
        match self {
            Self::Search(timeline, _) => timeline.snapshot().counters().steps,
            Self::Person(walk) => walk.playhead as u64,
        }
    }

    pub fn steps_counted(&self) -> u64 {
        match self {
            Self::Search(timeline, _) => timeline.counted().steps,
            Self::Person(walk) => walk.steps_found() as u64,
        }
    }

    /// Whether [`Track::steps_counted`] is the total.
    pub fn is_counted(&self) -> bool {
        match self {
            Self::Search(timeline, _) => timeline.is_counted(),
            Self::Person(walk) => walk.is_complete(),
        }
    }

    pub fn is_at_end(&self) -> bool {
        self.is_counted() && self.step() == self.steps_counted()
    }

    /// Of those counted, the steps that `view` has still to show.
    pub fn steps_left(&self, view: View) -> u64 {
        match self {
            Self::Search(timeline, _) => {
                timeline.counted().shown(view) - timeline.snapshot().counters().shown(view)
            }
            Self::Person(_) => self.steps_counted() - self.step(),
        }
    }

    pub fn wants_counting(&self) -> bool {
        !self.is_counted() && self.steps_counted() - self.step() < LOOK_AHEAD
    }

    pub fn count_ahead(&mut self) {
        match self {
            Self::Search(timeline, slice) => timeline.count_ahead(*slice),
            Self::Person(walk) => walk.think(),
        }
    }

    /// Moves by up to `steps`, but no more than a slice. Returns how many.
    pub fn advance(&mut self, view: View, steps: u64) -> u64 {
        match self {
            Self::Search(timeline, slice) => timeline.advance(view, steps.min(*slice)),
            Self::Person(walk) => {
                let from = walk.playhead as u64;
                walk.seek(from.saturating_add(steps));
                walk.playhead as u64 - from
            }
        }
    }

    pub fn step_back(&mut self, view: View) {
        match self {
            Self::Search(timeline, _) => timeline.step_back(view),
            Self::Person(walk) => walk.playhead = walk.playhead.saturating_sub(1),
        }
    }

    /// Moves on from a step that `view` does not show to the next one that it does.
    pub fn settle_on(&mut self, view: View) {
        if let Self::Search(timeline, _) = self
            && timeline
                .snapshot()
                .step()
                .is_some_and(|step| !step.is_shown_in(view))
        {
            timeline.advance(view, 1);
        }
    }

    pub fn next_backtrack(&mut self) {
        match self {
            Self::Search(timeline, _) => timeline.next_backtrack(),
            Self::Person(_) => {}
        }
    }

    /// Does one slice of getting to `step`, or to the end if that comes first. Returns whether it
    /// is there.
    pub fn seek_towards(&mut self, step: u64) -> bool {
        let in_reach = self.is_counted() || step <= self.steps_counted();
        match self {
            Self::Search(timeline, slice) if in_reach => {
                return timeline.seek_towards(step, *slice);
            }
            Self::Person(walk) if in_reach => walk.seek(step),
            _ => self.count_ahead(),
        }
        in_reach
    }

    /// The digits on the board at the playhead.
    pub fn grid(&self) -> Grid {
        match self {
            Self::Search(timeline, _) => timeline.snapshot().grid(),
            Self::Person(walk) => *walk.position().digits(),
        }
    }

    pub fn solution(&self) -> Option<Grid> {
        let is_solved = match self {
            Self::Search(timeline, _) => timeline.snapshot().step() == Some(Step::Solved),
            Self::Person(walk) => walk
                .position()
                .rules()
                .is_solved_by(walk.position().digits()),
        };
        (is_solved && self.is_at_end()).then(|| self.grid())
    }

    /// What the step at the playhead does, and why.
    pub fn sentences(&self) -> [String; 2] {
        match self {
            Self::Search(timeline, _) => match timeline.snapshot().step() {
                Some(step) => {
                    let reason = step.reason(timeline.snapshot().rules());
                    [
                        words(&step.sentence()),
                        reason.as_ref().map(words).unwrap_or_default(),
                    ]
                }
                None => [
                    say!("watch-ready-to-start"),
                    say!("watch-play-take-one-step"),
                ]
                .map(str::to_owned),
            },
            Self::Person(walk) => walk.sentences(),
        }
    }

    /// The scrubber's curve, from 0 to 1: the search's depth, or how hard each step is.
    pub fn profile(&self, columns: usize) -> Vec<f32> {
        let values: Vec<f32> = match self {
            Self::Search(timeline, _) => {
                let ranges = timeline.depth_profile(columns).into_iter();
                ranges.map(|(_, deepest)| f32::from(deepest)).collect()
            }
            Self::Person(walk) => walk.difficulties(columns),
        };
        let highest = values.iter().copied().fold(1.0, f32::max);
        values.into_iter().map(|value| value / highest).collect()
    }
}
