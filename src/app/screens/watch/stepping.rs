//! Moving the playhead: by hand, by the debugger's steps, and at a pace.

use sudoku_lab::search::Step;

use super::{END, Watch};
use crate::input::Playback;
use crate::session::{Budget, Session};

/// A key that is held through a long wait must not go on acting long after it.
const MOST_WAITING: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Step(u64),
    /// The first step at which fewer guesses than this stand, or else the end.
    Below(usize),
}

/// A move that counts from where the playhead is.
#[derive(Clone, Copy, Debug)]
pub enum Stride {
    Forward,
    Backward,
    ToBacktrack,
    Over,
    Out,
}

impl Watch {
    pub(super) fn is_bound_for_a_step(&self) -> bool {
        self.goal.is_some_and(|it| it != Goal::Step(END))
    }

    pub(super) fn play_back(&mut self, playback: Playback, session: &mut Session) {
        match playback {
            Playback::Toggle if self.track.is_at_end() => {
                self.head_for(Goal::Step(0));
                self.playing = true;
            }
            // The end is no place to play on from, but any other step on the way is.
            Playback::Toggle => {
                (self.playing, self.deferred) = (!self.playing, None);
                self.waiting.clear();
                self.goal
                    .take_if(|goal| matches!(goal, Goal::Step(END) | Goal::Below(_)));
            }
            Playback::Forward => self.stride(Stride::Forward, session),
            Playback::Backward => self.stride(Stride::Backward, session),
            Playback::ToStart => self.leap(Goal::Step(0)),
            Playback::ToEnd => self.leap(Goal::Step(END)),
            Playback::Seek(share) => {
                let step = (f64::from(share) * self.track.steps_counted() as f64).round();
                self.head_for(Goal::Step(step as u64));
            }
        }
    }

    /// If the playhead is going somewhere, this waits until it is there.
    pub(super) fn stride(&mut self, stride: Stride, session: &mut Session) {
        if self.is_bound_for_a_step() {
            self.playing = false;
            if self.waiting.len() < MOST_WAITING {
                self.waiting.push_back(stride);
            }
            return;
        }
        match (stride, self.running_call()) {
            (Stride::Over, Some((depth, true))) => self.leap(Goal::Below(depth + 1)),
            (Stride::Forward | Stride::Over, _) => self.next(session),
            (Stride::Out, Some((depth, _))) => self.leap(Goal::Below(depth)),
            (Stride::Out, None) => {}
            (Stride::Backward, _) => {
                self.halt();
                self.track.step_back(self.view);
            }
            (Stride::ToBacktrack, _) => {
                self.halt();
                if let Some(lab) = self.track.lab_mut() {
                    lab.timeline.next_backtrack();
                }
            }
        }
    }

    /// Works towards the goal, and then takes the steps that waited for it.
    pub(super) fn catch_up(&mut self, session: &mut Session, has_time: Budget) {
        loop {
            match self.goal {
                Some(goal) if has_time() => self.head_for(goal),
                Some(_) => return,
                None => {
                    let mut waiting = std::mem::take(&mut self.waiting);
                    let Some(stride) = waiting.pop_front() else {
                        return;
                    };
                    self.stride(stride, session);
                    self.waiting = waiting;
                }
            }
        }
    }

    /// Does one slice of getting to `goal`.
    pub(super) fn head_for(&mut self, goal: Goal) {
        let has_arrived = match goal {
            Goal::Step(step) => self.track.seek_towards(step),
            Goal::Below(floor) => {
                (self.track.lab_mut())
                    .is_none_or(|lab| lab.timeline.unwind_towards(floor, lab.slice))
                    || self.track.is_held_up()
            }
        };
        self.goal = (!has_arrived).then_some(goal);
        if has_arrived {
            self.track.settle_on(self.view);
        }
    }

    /// Stops, so as to move by hand.
    pub(super) fn halt(&mut self) {
        (self.playing, self.goal, self.deferred) = (false, None, None);
        self.waiting.clear();
    }

    pub(super) fn leap(&mut self, goal: Goal) {
        self.halt();
        self.head_for(goal);
    }

    fn next(&mut self, session: &mut Session) {
        self.halt();
        if self.track.advance(self.view, 1) > 0 {
            self.sound(session);
        }
    }

    /// How many calls wait for the one that took this step, and whether it is making a call itself.
    fn running_call(&self) -> Option<(usize, bool)> {
        let snapshot = self.track.lab()?.snapshot();
        let is_calling = matches!(snapshot.step(), Some(Step::Place { .. }));
        Some((snapshot.depth() - usize::from(is_calling), is_calling))
    }

    pub(super) fn go_to_caller(&mut self, session: &Session) {
        let depth = self
            .running_call()
            .filter(|_| self.is_in_lab(session))
            .map(|it| it.0);
        if let Some(step) = self
            .track
            .lab()
            .zip(depth)
            .and_then(|(lab, depth)| lab.step_of_caller(depth))
        {
            self.leap(Goal::Step(step));
        }
    }
}
