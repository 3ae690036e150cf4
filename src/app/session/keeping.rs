//! Saving the current round, and showing what the store holds.
//!
//! Only the window in use changes anything. Any other shows what that one saves, and reads
//! everything afresh when it is used again.

use std::mem;
use std::time::Duration;

use super::{Notice, Session};
use crate::game::{Pack, Round, SavedGame};
use crate::store::{Job, Problem, Report, Saved};

/// This window's part among those that are open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Standing {
    InUse,
    Onlooker,
    /// An onlooker that holds work which it could not save in time.
    Stranded,
}

/// The most that has happened to the round since it was saved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Change {
    #[default]
    None,
    /// Nothing that the player did: time passed, or the rating was found.
    Passive,
    Played,
}

impl Session {
    /// Whether this is the window that was last used.
    pub fn is_in_use(&self) -> bool {
        self.standing == Standing::InUse
    }

    /// The round, which will be saved at the end of this frame.
    pub fn round_mut(&mut self) -> &mut Round {
        self.change = Change::Played;
        &mut self.game.round
    }

    /// Runs the round's clock, and saves it on each whole second.
    pub fn run_clock(&mut self, time: Duration) {
        let before = self.round().elapsed().as_secs();
        if self.is_in_use() {
            self.game.round.tick(time);
        }
        if self.round().elapsed().as_secs() != before {
            self.note_time();
        }
    }

    /// Has the clock saved at the end of this frame.
    pub fn note_time(&mut self) {
        self.change = self.change.max(Change::Passive);
    }

    /// Stops the clock for a player who has gone elsewhere.
    pub fn pause(&mut self) {
        if self.is_in_use() {
            self.game.round.paused = !self.round().is_over();
            self.note_time();
        }
    }

    /// Why changes are not being saved, for as long as they are not.
    pub fn save_failure(&self) -> Option<&Problem> {
        self.save_failure.as_ref()
    }

    pub(super) fn save_round(&mut self) {
        let job = match mem::take(&mut self.change) {
            _ if !self.is_in_use() => return,
            Change::None => return,
            Change::Passive => Job::Clock,
            Change::Played => {
                self.game.saved_at = self.time.epoch;
                self.note_lateness();
                Job::Game
            }
        };
        let game = self.game.clone();
        if game.round.has_progress() || game.round.is_over() {
            self.count(&game);
        }
        self.store(job(Box::new(game)));
    }

    /// A daily that is won after the next day has ended can no longer keep a streak going.
    fn note_lateness(&mut self) {
        let (round, today) = (&mut self.game.round, self.time.today);
        let has_lapsed = |day| today.signed_duration_since(day).num_days() > 1;
        round.playable.late |= round.is_over() && round.playable.daily.is_some_and(has_lapsed);
    }

    /// Returns whether that has changed what the round shows.
    pub fn absorb(&mut self, report: Report) -> bool {
        let before = self.round().clone();
        match report {
            Report::Failure(failure) => self.note_failure(failure),
            Report::Shed(games) => self.forget_pasts(&games),
            Report::Stranded => self.standing = Standing::Stranded,
            Report::Played(game) => self.show_game(*game),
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
            self.make_latest();
        }
    }

    /// Replaces all that is in memory. The window keeps to its own game, unless that has been
    /// finished or discarded elsewhere.
    fn show(&mut self, mut saved: Saved) {
        let mut games = mem::take(&mut saved.games);
        self.take_in(saved);
        self.last_order = games.first().map_or(0, |latest| latest.order);
        let round = self.round();
        let has_gone =
            !round.is_over() && (round.has_progress() || self.statistics.has_won(round.id));
        match games.iter().position(|it| it.file == self.game.file) {
            Some(own) => self.game = games.remove(own),
            None if has_gone && !games.is_empty() => self.sit_at(games.remove(0)),
            None => {}
        }
        (self.others, self.change) = (games, Change::None);
    }

    /// All but the games.
    pub(super) fn take_in(&mut self, saved: Saved) {
        self.settings = saved.settings.in_window_of(&self.settings);
        self.stored_settings = self.settings.clone();
        self.statistics = saved.statistics;
        // A pack keeps its place, by which a screen may know it.
        let is_stored = |pack: &Pack| saved.packs.iter().any(|it| it.id == pack.id);
        (self.packs).retain(|pack| pack.id.is_none() || pack.id == Pack::OWN || is_stored(pack));
        for pack in saved.packs {
            if self.packs.iter().all(|known| known.id != pack.id) {
                self.packs.push(pack);
            }
        }
        self.show_own_puzzles(saved.own);
        self.pasts = saved.pasts.into_iter().map(|it| (it.id, it)).collect();
        (self.drafts, self.booklets) = (saved.drafts, saved.booklets);
    }

    fn show_game(&mut self, game: SavedGame) {
        if game.file == self.game.file {
            self.game = game;
        } else {
            self.others.retain(|it| it.file != game.file);
            self.others.insert(0, game);
        }
    }
}
