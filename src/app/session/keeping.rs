//! Saving the current round, and keeping step with other windows.
//!
//! Only a window in which the player acts writes the round. When another window takes the game
//! up, this one's file goes; it then follows that window's saves until the player comes back.

use std::mem;
use std::time::Duration;

use super::{Notice, Session};
use crate::game::{Id, Round};
use crate::store::{Job, News, Problem, Report, SavedGame};

/// Where the current round is saved.
#[derive(Clone, Debug)]
pub(super) enum Custody {
    /// In this window's own file.
    Here(Id),
    /// In another window's, if in any.
    Elsewhere(Option<Box<SavedGame>>),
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
    /// The round, which will be saved at the end of this frame.
    pub fn round_mut(&mut self) -> &mut Round {
        self.change = Change::Played;
        &mut self.round
    }

    /// Runs the round's clock, and saves it on each whole second.
    pub fn run_clock(&mut self, time: Duration) {
        let before = self.round.elapsed().as_secs();
        self.round.tick(time);
        if self.round.elapsed().as_secs() != before {
            self.note_time();
        }
    }

    /// Has the clock saved at the end of this frame.
    pub fn note_time(&mut self) {
        self.change = self.change.max(Change::Passive);
    }

    /// Stops the clock for a player who has gone elsewhere, perhaps to another window's game.
    pub fn pause(&mut self) {
        self.round.paused = !self.round.is_over();
        self.note_time();
    }

    /// The player is at this window, so the game is this window's to save.
    pub fn claim_round(&mut self) {
        if matches!(self.custody, Custody::Elsewhere(_)) && !self.round.is_over() {
            self.change = Change::Played;
        }
    }

    /// Why changes are not being saved, for as long as they are not.
    pub fn save_failure(&self) -> Option<&Problem> {
        self.save_failure.as_ref()
    }

    /// The current round in the file that it is in, if it is in one.
    pub(super) fn saved_round(&self) -> Option<SavedGame> {
        match &self.custody {
            &Custody::Here(file) => Some(SavedGame {
                file,
                saved_at: self.played_at,
                round: self.round.clone(),
            }),
            Custody::Elsewhere(game) => game.as_deref().cloned(),
        }
    }

    pub(super) fn save_round(&mut self) {
        let (job, source): (fn(_) -> Job, _) =
            match (mem::take(&mut self.change), &mut self.custody) {
                (Change::None, _) | (Change::Passive, Custody::Elsewhere(_)) => return,
                (Change::Passive, Custody::Here(_)) => (Job::Clock, None),
                (Change::Played, Custody::Here(_)) => {
                    self.played_at = self.time.epoch;
                    (Job::Game, None)
                }
                (Change::Played, Custody::Elsewhere(source)) => {
                    let source = source.take();
                    (self.custody, self.played_at) =
                        (Custody::Here(self.new_id()), self.time.epoch);
                    (Job::Game, source)
                }
            };
        // The new file comes first, so that the game is in some file at every moment.
        let jobs = [
            self.saved_round().map(Box::new).map(job),
            source.map(Job::DropGame),
        ];
        jobs.into_iter().flatten().for_each(|job| self.store(job));
        if self.round.has_progress() || self.round.is_over() {
            self.count(&self.round.clone(), self.played_at);
        }
    }

    /// Returns whether another window has changed what the round shows.
    pub fn absorb(&mut self, report: Report) -> bool {
        let Report {
            mut problems,
            failure,
            news,
        } = report;
        match (
            mem::replace(&mut self.save_failure, failure.clone()),
            failure,
        ) {
            (None, Some(failure)) => problems.push(failure),
            (Some(_), None) => {
                self.notice = None;
                self.tell(Notice::info(
                    say!("notice-saved"),
                    say!("notice-saving-works-again-nothing"),
                ));
            }
            _ => {}
        }
        if let Some(notice) = Notice::of_problems(&problems) {
            self.tell(notice);
        }
        let before = self.round.clone();
        self.take_in(news);
        !self.round.looks_like(&before)
    }

    fn take_in(&mut self, news: News) {
        let News {
            settings,
            statistics,
            games,
            packs,
            own,
            pasts,
            gone,
        } = news;
        if let Some(theirs) = settings.filter(|_| self.settings == self.stored_settings) {
            self.settings.take_drafts(&theirs);
            self.stored_settings.take_drafts(&theirs);
        }
        self.statistics.merge(statistics.unwrap_or_default());
        self.remember(pasts);
        if let Some(own) = own {
            self.show_own_puzzles(own);
        }
        (self.packs).retain(|pack| pack.id.is_none_or(|id| !gone.contains(&id)));
        for pack in packs {
            if self.packs.iter().all(|known| known.id != pack.id) {
                self.packs.push(pack);
            }
        }

        let is_outdated = |file| gone.contains(&file) || games.iter().any(|it| it.file == file);
        self.unfinished.retain(|game| !is_outdated(game.file));
        self.unfinished.extend(games);
        (self.unfinished).sort_by_key(|game| std::cmp::Reverse(game.saved_at));
        if self.change < Change::Played {
            self.follow(&gone);
        }
        let statistics = &self.statistics;
        (self.unfinished)
            .retain(|game| game.round.is_worth_keeping() && !statistics.has_won(game.round.id));
    }

    /// This window's file, if the player has gone on from it in another. A browser has no lock, so
    /// saving the clock can put the file back just as the other window removes it.
    fn overtaken_save(&self) -> Option<SavedGame> {
        let goes_on =
            |game: &SavedGame| game.saved_at > self.played_at && game.round.continues(&self.round);
        let is_overtaken =
            matches!(self.custody, Custody::Here(_)) && self.unfinished.iter().any(goes_on);
        is_overtaken.then(|| self.saved_round())?
    }

    /// Takes on what another window has made of the current round.
    fn follow(&mut self, gone: &[Id]) {
        if self.saved_round().is_some_and(|it| gone.contains(&it.file)) {
            self.custody = Custody::Elsewhere(None);
        } else if let Some(outdated) = self.overtaken_save() {
            self.store(Job::DropGame(Box::new(outdated)));
            self.custody = Custody::Elsewhere(None);
        }
        let Custody::Elsewhere(followed) = &mut self.custody else {
            return;
        };
        let is_same = |game: &SavedGame| game.round.id == self.round.id;
        if let Some(latest) = self.unfinished.iter().position(is_same) {
            let game = followed.insert(Box::new(self.unfinished.remove(latest)));
            self.round = game.round.clone();
        } else if let Some(record) = self.statistics.ending(self.round.id)
            && followed.is_none()
        {
            self.round.end_as(record);
        }
    }
}
