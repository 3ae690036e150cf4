//! Moving the playhead: by hand, by the debugger's steps, and at a pace.

use sudoku_lab::search::Step;

use super::{END, Watch};
use crate::game::Delay;
use crate::input::{Action, Slider};
use crate::session::{Budget, Session};

/// A key that is held through a long wait must not go on acting long after it.
const MOST_WAITING: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Step(u64),
    /// The first step at which fewer guesses than this stand, or else the end.
    Below(usize),
}

impl Watch {
    /// Does `action` if it is about the playhead, and says whether it was.
    pub(super) fn step(&mut self, action: Action, session: &mut Session) -> bool {
        let view = self.view;
        match action {
            // These count from where the playhead is going, so they wait until it is there.
            Action::Next
            | Action::Previous
            | Action::NextBacktrack
            | Action::StepOver
            | Action::StepOut
                if self.goal.is_some_and(|it| it != Goal::Step(END)) =>
            {
                self.playing = false;
                if self.waiting.len() < MOST_WAITING {
                    self.waiting.push_back(action);
                }
            }
            Action::Pause if self.track.is_at_end() => {
                self.head_for(Goal::Step(0));
                self.playing = true;
            }
            // The end is no place to play on from, but any other step on the way is.
            Action::Pause => {
                (self.playing, self.deferred) = (!self.playing, None);
                self.waiting.clear();
                self.goal
                    .take_if(|goal| matches!(goal, Goal::Step(END) | Goal::Below(_)));
            }
            Action::Next => self.next(session),
            Action::Previous => {
                self.halt();
                self.track.step_back(view);
            }
            Action::NextBacktrack => {
                self.halt();
                self.track
                    .lab_mut()
                    .into_iter()
                    .for_each(|lab| lab.timeline.next_backtrack());
            }
            Action::StepOver => match self.running_call() {
                Some((depth, true)) => self.leap(Goal::Below(depth + 1)),
                _ => self.next(session),
            },
            Action::StepOut => (self.running_call().into_iter())
                .for_each(|(depth, _)| self.leap(Goal::Below(depth))),
            Action::ToCaller if self.is_in_lab(session) => self.go_to_caller(),
            Action::ToStart => self.leap(Goal::Step(0)),
            Action::ToEnd => self.leap(Goal::Step(END)),
            Action::GoTo(step) => self.leap(Goal::Step(step)),
            Action::Select(cell) => {
                let step = self
                    .track
                    .lab()
                    .filter(|_| self.is_in_lab(session))
                    .and_then(|lab| lab.step_of(cell));
                step.into_iter()
                    .for_each(|step| self.leap(Goal::Step(step)));
            }
            Action::Tap(panel, share) => {
                let step = self
                    .track
                    .lab()
                    .and_then(|lab| lab.step_under(panel, share));
                step.into_iter()
                    .for_each(|step| self.leap(Goal::Step(step)));
            }
            Action::Slide(Slider::Timeline, share) => {
                let step = (f64::from(share) * self.track.steps_counted() as f64).round();
                self.head_for(Goal::Step(step as u64));
            }
            Action::FinishSoon => {
                self.pace.rush(true);
                self.playing = true;
            }
            Action::LongerDelay => self.set_delay(self.delay(session).longer(), session),
            Action::ShorterDelay => self.set_delay(self.delay(session).shorter(), session),
            Action::Slide(Slider::Delay, fraction) => {
                self.set_delay(Delay::from_fraction(fraction), session)
            }
            _ => return false,
        }
        true
    }

    /// Works towards the goal, and then takes the steps that waited for it.
    pub(super) fn catch_up(&mut self, session: &mut Session, has_time: Budget) {
        loop {
            match self.goal {
                Some(goal) if has_time() => self.head_for(goal),
                Some(_) => return,
                None => {
                    let mut waiting = std::mem::take(&mut self.waiting);
                    let Some(action) = waiting.pop_front() else {
                        return;
                    };
                    self.step(action, session);
                    self.waiting = waiting;
                }
            }
        }
    }

    /// Does one slice of getting to `goal`.
    pub(super) fn head_for(&mut self, goal: Goal) {
        let has_arrived = match goal {
            Goal::Step(step) => self.track.seek_towards(step),
            Goal::Below(floor) => (self.track.lab_mut())
                .is_none_or(|lab| lab.timeline.unwind_towards(floor, lab.slice)),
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

    fn go_to_caller(&mut self) {
        let depth = self.running_call().map(|it| it.0);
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
