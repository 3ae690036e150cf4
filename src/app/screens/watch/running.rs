//! A frame's work: playing at a pace, counting ahead, and keeping the panels up.

use std::time::Duration;

use super::Watch;
use super::pace::ARRIVALS;
use crate::game::{Delay, Solver, Switch};
use crate::lab::{BLEND_BELOW, CHALLENGES, Lab};
use crate::session::{Budget, Cue, Session};

/// Sounds closer together than this would be a buzz.
const SOUND_GAP: Duration = Duration::from_millis(60);

impl Watch {
    pub(super) fn delay(&self, session: &Session) -> Delay {
        match self.pace.rushed_delay(self.track.steps_left(self.view)) {
            Some(delay) => delay,
            None if self.solver == Solver::Person => self.reading_delay,
            None => session.prefs.delay(),
        }
    }

    pub(super) fn set_delay(&mut self, delay: Delay, session: &mut Session) {
        self.pace.rush(false);
        match self.solver {
            Solver::Person => self.reading_delay = delay,
            Solver::Search(_) => session.prefs.set_delay(delay),
        }
    }

    pub(super) fn sound(&mut self, session: &mut Session) {
        let cue = match self.track.cue() {
            None => return,
            Some(Cue::Hint) => return session.play(Cue::Hint),
            Some(cue) => cue,
        };
        let gap = if self.delay(session).time() < SOUND_GAP / 2 {
            SOUND_GAP * 3
        } else {
            SOUND_GAP / 2
        };
        if session.time.running >= self.last_sound + gap {
            self.last_sound = session.time.running;
            session.play(cue);
        }
    }

    pub(super) fn run(&mut self, session: &mut Session, has_time: Budget) {
        if self.filming.is_some() {
            return self.film(session, has_time);
        }
        self.catch_up(session, has_time);
        let panels = self.derived_panels(session);
        // What is left over from the last frame comes first, or a fast search would starve it.
        if let Some(lab) = self.track.lab_mut().filter(|_| self.playing) {
            lab.derive(panels, has_time);
        }
        let delay = self.delay(session);
        if self.playing && self.goal.is_none() {
            let (track, view) = (&mut self.track, self.view);
            if self
                .pace
                .run(delay, has_time, |steps| track.advance(view, steps))
                > 0
            {
                self.sound(session);
            }
            if self.track.is_at_end() {
                self.playing = false;
                self.pace.rush(false);
            }
        }
        if let Some(lab) = self.track.lab_mut() {
            lab.derive(panels, has_time);
            let is_still = session.prefs.is_on(Switch::ReducedMotion);
            lab.start_beats(match self.playing {
                _ if is_still => Duration::ZERO,
                true => delay.time(),
                false => Duration::MAX,
            });
            match self.playing && delay.time() < BLEND_BELOW {
                true => lab.glow.absorb(&lab.timeline.snapshot()),
                false => lab.glow.clear(),
            }
        }
        while self.track.wants_counting() && has_time() {
            self.track.count_ahead();
        }
        if !self.noted && self.has_told_much() {
            self.note(session);
        }
        self.enter_challenge(session);
    }

    /// Any solver counts in an open challenge, once it has solved the puzzle with no flaw. A replay
    /// with no backtrack shows only the answer, and not the search for it.
    fn enter_challenge(&mut self, session: &mut Session) {
        let Some(lab) = self.track.lab().filter(|it| it.timeline.is_counted()) else {
            return;
        };
        if !session.is_in_use() || std::mem::replace(&mut self.is_entered, true) {
            return;
        }
        let mut challenges = CHALLENGES.iter().filter(|it| it.is_open());
        if let Some(challenge) = challenges.find(|it| it.puzzle() == self.givens.start)
            && lab.findings().iter().all(|it| it.flaw.is_harmless())
            && lab.timeline.counted().backtracks > 0
        {
            let placements = lab.timeline.counted().placements;
            (session.library).update_statistics(|it| it.course.enter(challenge.id, placements));
        }
    }

    pub(super) fn time_to_next_change(&self, session: &Session) -> Duration {
        let is_busy = self.goal.is_some() || self.filming.is_some() || self.track.wants_counting();
        match self.playing {
            _ if is_busy || self.track.lab().is_some_and(Lab::is_moving) => Duration::ZERO,
            _ if self.track.is_held_up() => ARRIVALS,
            true if self.track.is_waiting() => {
                self.pace.until_next_step(self.delay(session)).min(ARRIVALS)
            }
            true => self.pace.until_next_step(self.delay(session)),
            false if self.track.is_waiting() => ARRIVALS,
            false => Duration::MAX,
        }
    }
}
