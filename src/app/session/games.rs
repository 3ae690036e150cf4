//! Dealing new rounds, and moving between the current one and the unfinished ones.

use std::task::Poll;

use rand::Rng as _;
use sudoku_lab::format::any::Entry;
use sudoku_lab::generate::{Symmetry, graded};
use sudoku_lab::logic::Level;
use sudoku_lab::logic::any::Rater;
use sudoku_lab::puzzle::Puzzle;
use sudoku_lab::solve::any::solve;

use super::task::Origin;
use super::{Budget, Change, Custody, Notice, Session};
use crate::game::{Daily, Id, Kind, Playable, Round, Statistics};
use crate::store::{Job, SavedGame};

/// A classic puzzle, which is never long in coming.
pub(super) fn deal_at_once(seed: u64, level: Level) -> Playable {
    let dealt = graded(seed, level, Symmetry::default());
    let entry = Entry::new(dealt.puzzle.into());
    let mut playable =
        Playable::new(&entry, solve(&entry.puzzle)).expect("a dealt puzzle has a solution");
    playable.rating = Some(dealt.rating);
    playable
}

/// Picks the game to resume, if one is wanted, from `games`, which has the latest first.
pub(super) fn sort_out(
    mut games: Vec<SavedGame>,
    statistics: &Statistics,
    resume: bool,
) -> (Option<SavedGame>, Vec<SavedGame>) {
    // An idle window of the first release may have saved an older state of the same game later.
    let mut latest = 0;
    for (index, game) in games.iter().enumerate() {
        let (round, best) = (&game.round, &games[latest].round);
        if round.continues(best) && (!best.continues(round) || round.elapsed() > best.elapsed()) {
            latest = index;
        }
    }
    let is_open = |game: &SavedGame| !game.round.is_over() && !statistics.has_won(game.round.id);
    let resumable = resume && games.get(latest).is_some_and(is_open);
    (resumable.then(|| games.remove(latest)), games)
}

impl Session {
    /// The latest first.
    pub fn unfinished(&self) -> Vec<&SavedGame> {
        let is_listed = |game: &&SavedGame| game.round.is_unfinished();
        self.unfinished.iter().filter(is_listed).collect()
    }

    /// Deals a puzzle of this kind, at `level` or the nearest to it that the kind has.
    pub fn deal(&mut self, kind: Kind, level: Level) {
        let seed = self.rng.next_u64();
        (self.settings.kind, self.settings.level) = (kind, level);
        self.begin_dealing(seed, kind, level, None);
    }

    /// Deals another like the current one, if the player chose that, or else like the last chosen.
    pub fn deal_again(&mut self) {
        self.deal(self.usual_kind(), self.usual_level());
    }

    /// Returns to a day's puzzle if it is unfinished, and otherwise deals it.
    pub fn deal_daily(&mut self, daily: Daily) {
        if !self.return_to(|puzzle| puzzle.as_daily() == Some(daily)) {
            self.begin_dealing(daily.seed(), daily.kind(), daily.level(), Some(daily.day));
        }
    }

    /// Rates a puzzle that came without a rating. Returns whether there is more to do.
    pub fn keep_rating(&mut self, has_time: Budget) -> bool {
        while let Some(rater) = self.rater.as_mut().filter(|_| has_time()) {
            if let Poll::Ready(grade) = rater.work() {
                self.round.playable.rating = grade.map(|grade| grade.rating);
                self.rater = None;
                self.note_time();
            }
        }
        self.rater.is_some()
    }

    /// Goes back to a pack's puzzle if it is unfinished, and otherwise starts it. Returns whether
    /// there is such a puzzle.
    pub fn play_from_pack(&mut self, pack: usize, index: usize) -> bool {
        let found = self
            .packs
            .get(pack)
            .and_then(|it| Some((it.key(), it.puzzles.get(index)?.entry()?)));
        let Some((key, entry)) = found else {
            return false;
        };
        if !self.return_to(|it| it.puzzle == entry.puzzle) {
            self.check(entry, Origin::Pack(key, index));
        }
        true
    }

    /// Goes back to a puzzle if it is unfinished, and otherwise starts it.
    pub fn return_or_bring(&mut self, entry: Entry) {
        if !self.return_to(|it| it.puzzle == entry.puzzle) {
            self.bring(entry);
        }
    }

    fn return_to(&mut self, wanted: impl Fn(&Playable) -> bool) -> bool {
        if wanted(&self.round.playable) && !self.round.is_over() {
            return true;
        }
        let found = self
            .unfinished
            .iter()
            .find(|game| wanted(&game.round.playable));
        found
            .map(|game| game.file)
            .inspect(|&file| self.resume(file))
            .is_some()
    }

    pub fn resume(&mut self, file: Id) {
        if let Some(game) = self.take_unfinished(file) {
            self.switch_to(game.round.clone(), Some(game));
        }
    }

    pub fn discard(&mut self, file: Id) {
        if let Some(game) = self.take_unfinished(file) {
            self.store(Job::DropGame(Box::new(game)));
        }
    }

    /// Notes that the solver has been watched on this puzzle.
    pub fn mark_watched(&mut self, puzzle: &Puzzle) {
        self.update_statistics(|statistics| statistics.add_watched(puzzle));
        if self.round.puzzle() == puzzle && !self.round.is_over() && !self.round.watched {
            self.round_mut().watched = true;
        }
    }

    fn take_unfinished(&mut self, file: Id) -> Option<SavedGame> {
        let index = self.unfinished.iter().position(|game| game.file == file)?;
        Some(self.unfinished.remove(index))
    }

    pub(super) fn switch_to(&mut self, round: Round, source: Option<SavedGame>) {
        self.note_time();
        self.save_round();
        let left = self.saved_round();
        self.unfinished.splice(..0, left.clone());
        // The new round must be the latest, even within one tick of the clock.
        self.time.epoch += 1;
        self.take_up(round, source);
        self.save_round();
        self.dismiss_notice();
        let Some(left) = left.and_then(|left| self.take_unfinished(left.file)) else {
            return;
        };
        match self.save_failure {
            _ if !left.round.has_progress() => {}
            None => {
                let text = say!("notice-your-last-game-kept");
                self.tell(Notice::info(say!("notice-another-puzzle"), text));
            }
            Some(_) => {
                let text = say!("notice-under-unfinished-games-now");
                self.tell(Notice::trouble(say!("notice-your-last-game-not"), text));
            }
        }
        self.put_aside(left);
    }

    /// Makes `round` the current one. Saving it moves it out of the file of its `source`.
    pub(super) fn take_up(&mut self, mut round: Round, source: Option<SavedGame>) {
        let Playable {
            puzzle,
            unique,
            rating,
            ..
        } = round.playable.clone();
        round.watched |= self.statistics.has_watched(&puzzle);
        if source.is_none() {
            round.head_start |= self.statistics.has_played(&puzzle);
            let rounds = self.unfinished.iter().map(|game| &game.round);
            let glimpses =
                rounds.filter(|it| *it.puzzle() == puzzle && !it.is_over() && !it.has_progress());
            glimpses.for_each(|glimpse| round.carry_over(glimpse));
        }
        self.rater = (unique && rating.is_none()).then(|| Rater::new(&puzzle));
        self.round = round;
        (self.custody, self.change) = (Custody::Elsewhere(source.map(Box::new)), Change::Played);
        self.sitting += 1;
    }

    /// Keeps a game at the head of the unfinished ones, if there is anything in it to go back to.
    pub(super) fn put_aside(&mut self, game: SavedGame) {
        if game.round.is_over() {
            // A crash may have come between saving the win and counting it.
            self.count(&game.round, game.saved_at);
        }
        let mut dropped: Vec<_> = self
            .unfinished
            .extract_if(.., |old| supersedes(&game.round, &old.round))
            .collect();
        let others = self.unfinished.iter().map(|other| &other.round);
        let superseded = others
            .chain([&self.round])
            .any(|other| supersedes(other, &game.round));
        if game.round.is_worth_keeping() && !superseded && !self.statistics.has_won(game.round.id) {
            self.unfinished.insert(0, game);
        } else {
            dropped.push(game);
        }
        for game in dropped {
            self.store(Job::DropGame(Box::new(game)));
        }
    }
}

/// Whether there is nothing in `other` that `round` lacks.
fn supersedes(round: &Round, other: &Round) -> bool {
    let untouched_twin = !other.has_progress() && other.puzzle() == round.puzzle();
    round.continues(other) || (untouched_twin && round.is_worth_keeping())
}
