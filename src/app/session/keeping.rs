//! Saving the current round, and showing what the store holds.
//!
//! Only the window in use changes anything. Any other shows what that one saves, and reads
//! everything afresh when it is used again.

use std::mem;
use std::time::Duration;

use super::{Effect, Notice, Session};
use crate::store::{Job, Problem, Report, Saved};

/// This window's part among those that are open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Standing {
    InUse,
    Onlooker,
    /// An onlooker that holds work which it could not save in time.
    Stranded,
}

impl Session {
    /// Whether this is the window that was last used.
    pub fn is_in_use(&self) -> bool {
        self.standing == Standing::InUse
    }

    /// Runs the round's clock, and saves it on each whole second.
    pub fn run_clock(&mut self, time: Duration) {
        let before = self.round().elapsed().as_secs();
        if self.is_in_use() {
            self.games.game.round.tick(time);
        }
        if self.round().elapsed().as_secs() != before {
            self.games.note_time();
        }
    }

    /// Stops the clock for a player who has gone elsewhere.
    pub fn pause(&mut self) {
        if self.is_in_use() {
            self.games.game.round.paused = !self.round().is_over();
            self.games.note_time();
        }
    }

    /// Why changes are not being saved, for as long as they are not.
    pub fn save_failure(&self) -> Option<&Problem> {
        self.save_failure.as_ref()
    }

    /// Returns whether that has changed what the round shows.
    pub fn absorb(&mut self, report: Report) -> bool {
        let before = self.round().clone();
        match report {
            Report::Failure(failure) => self.note_failure(failure),
            Report::Shed(games) => {
                self.library.forget_pasts(&games);
                let text = say!("saves-reviews-dropped", count = games.len());
                self.tell(Notice::trouble(say!("saves-nearly-full"), text).lasting());
            }
            Report::Stranded => self.standing = Standing::Stranded,
            Report::Played(game) => self.games.show_game(*game),
            Report::Elsewhere(saved) => {
                self.standing = Standing::Onlooker;
                self.show(*saved);
            }
            Report::Here(saved) => self.take_turn(*saved),
        }
        !self.round().looks_like(&before)
    }

    fn note_failure(&mut self, failure: Option<Problem>) {
        match (
            mem::replace(&mut self.save_failure, failure),
            &self.save_failure,
        ) {
            (None, Some(failure)) => self.tell_of(&[Problem::clone(failure)]),
            (Some(_), None) => {
                self.notice = None;
                self.tell(Notice::info(
                    say!("notice-saved"),
                    say!("notice-saving-works-again-nothing"),
                ));
            }
            _ => {}
        }
    }

    /// Replaces all that is in memory.
    fn show(&mut self, mut saved: Saved) {
        let games = mem::take(&mut saved.games);
        self.prefs.take_in(saved.settings.clone());
        self.library.take_in(saved);
        self.games.take_in(games, self.library.statistics());
    }

    pub(super) fn save_round(&mut self) {
        if self.is_in_use() {
            self.games.save(self.time, &mut self.library);
        }
    }

    /// Ends a frame: saves what changed, and hands over all that the platform is to do.
    pub fn take_effects(&mut self) -> Vec<Effect> {
        self.save_round();
        if let Some(settings) = self.prefs.take_change() {
            self.library.store(Job::Settings(Box::new(settings)));
        }
        let jobs = self.library.take_jobs();
        if self.is_in_use() {
            self.effects.extend(jobs.into_iter().map(Effect::Store));
        }
        mem::take(&mut self.effects)
    }

    /// The same, when the window closes, with the clock to the millisecond.
    pub fn close(&mut self) -> Vec<Effect> {
        self.games.note_time();
        self.take_effects()
    }

    fn tell_of(&mut self, problems: &[Problem]) {
        if let Some(notice) = Notice::of_problems(problems) {
            self.tell(notice);
        }
    }

    fn take_turn(&mut self, saved: Saved) {
        let standing = mem::replace(&mut self.standing, Standing::InUse);
        let unsaved = (standing == Standing::Stranded).then(|| self.everything());
        self.tell_of(&saved.problems);
        self.show(saved);
        if let Some(unsaved) = unsaved {
            self.merge(unsaved);
        }
        if !self.round().is_over() {
            self.games.make_latest();
        }
    }
}
