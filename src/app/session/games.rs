//! The current game, and the others that are stored.

use std::mem;
use std::task::Poll;

use chrono::NaiveDate;
use sudoku_lab::logic::Rater;

use super::{Budget, Library, Time};
use crate::game::{Id, Round, SavedGame, Statistics};
use crate::store::{File, Job};

/// The most that has happened to the round since it was saved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Change {
    #[default]
    None,
    /// Nothing that the player did: time passed, or the rating was found.
    Passive,
    Played,
}

pub struct Games {
    pub(super) game: SavedGame,
    /// The latest first.
    pub(super) others: Vec<SavedGame>,
    /// The highest of the games' orders.
    last_order: u64,
    change: Change,
    /// How many rounds have been taken up.
    sitting: u64,
    rater: Option<Rater>,
}

impl Games {
    pub(super) fn new(game: SavedGame, last_order: u64) -> Self {
        Self {
            game,
            others: Vec::new(),
            last_order,
            change: Change::None,
            sitting: 0,
            rater: None,
        }
    }

    pub(super) fn round_mut(&mut self) -> &mut Round {
        self.change = Change::Played;
        &mut self.game.round
    }

    /// Changes whenever another round is taken up.
    pub fn sitting(&self) -> u64 {
        self.sitting
    }

    /// The latest first.
    pub fn unfinished(&self) -> Vec<&SavedGame> {
        let is_listed = |game: &&SavedGame| game.round.is_unfinished();
        self.others.iter().filter(is_listed).collect()
    }

    /// The game, current or put aside, in which the player has made a move and that is `wanted`.
    pub fn begun(&self, wanted: impl Fn(&Round) -> bool) -> Option<&Round> {
        let games = [&self.game].into_iter().chain(&self.others);
        (games.map(|it| &it.round)).find(|it| it.has_progress() && wanted(it))
    }

    /// Rates a puzzle that came without a rating. Returns whether there is more to do.
    pub(super) fn keep_rating(&mut self, has_time: Budget) -> bool {
        while let Some(rater) = self.rater.as_mut().filter(|_| has_time()) {
            if let Poll::Ready(grade) = rater.work() {
                self.game.round.playable.rating = grade.map(|grade| grade.rating);
                self.rater = None;
                self.note_time();
            }
        }
        self.rater.is_some()
    }

    pub fn discard(&mut self, file: Id, library: &mut Library) {
        if self.take_other(file).is_some() {
            library.store(Job::Remove(File::Game(file)));
        }
    }

    pub(super) fn take_other(&mut self, file: Id) -> Option<SavedGame> {
        let index = self.others.iter().position(|game| game.file == file)?;
        Some(self.others.remove(index))
    }

    /// Makes `game` the current one, and the one that the next launch resumes.
    pub(super) fn take_up(&mut self, mut game: SavedGame, is_new: bool, library: &mut Library) {
        let (puzzle, round) = (game.round.puzzle().clone(), &mut game.round);
        round.watched |= library.statistics().has_watched(&puzzle);
        if is_new {
            round.head_start |= library.statistics().has_played(&puzzle);
            let is_glimpse = |it: &mut SavedGame| {
                *it.round.puzzle() == puzzle && !it.round.is_over() && !it.round.has_progress()
            };
            for glimpse in Vec::from_iter(self.others.extract_if(.., is_glimpse)) {
                round.carry_over(&glimpse.round);
                library.store(Job::Remove(File::Game(glimpse.file)));
            }
        }
        self.sit_at(game);
        self.change = if is_new { Change::Played } else { Change::None };
        self.make_latest();
    }

    /// Shows `game`, and changes nothing.
    pub(super) fn sit_at(&mut self, game: SavedGame) {
        let playable = &game.round.playable;
        let is_unrated =
            playable.unique && playable.rating.is_none() && !playable.puzzle.rules().is_drawn();
        self.rater = is_unrated.then(|| Rater::new(&playable.puzzle));
        self.game = game;
        self.sitting += 1;
    }

    pub(super) fn make_latest(&mut self) {
        if self.game.order < self.last_order || self.game.order == 0 {
            self.last_order = self.last_order.saturating_add(1);
            self.game.order = self.last_order;
        }
        self.note_time();
    }

    /// Keeps at the head of the other games those that are worth it, and removes the rest.
    pub(super) fn put_aside(&mut self, games: Vec<SavedGame>, library: &mut Library) {
        let (won, later) = (
            library.statistics().games_won(),
            mem::take(&mut self.others),
        );
        for game in games {
            if game.round.is_over() {
                // A crash may have come between saving the win and counting it.
                library.count(&game);
            }
            match game.round.is_worth_keeping() && !won.contains(&game.round.id) {
                true => self.others.push(game),
                false => library.store(Job::Remove(File::Game(game.file))),
            }
        }
        self.others.extend(later);
    }

    /// Has the clock saved at the end of this frame.
    pub(super) fn note_time(&mut self) {
        self.change = self.change.max(Change::Passive);
    }

    pub(super) fn save(&mut self, time: Time, library: &mut Library) {
        let job = match mem::take(&mut self.change) {
            Change::None => return,
            Change::Passive => Job::Clock,
            Change::Played => {
                self.game.saved_at = time.epoch;
                self.note_lateness(time.today);
                Job::Game
            }
        };
        let game = self.game.clone();
        if game.round.has_progress() || game.round.is_over() {
            library.count(&game);
        }
        library.store(job(Box::new(game)));
    }

    /// A daily that is won after the next day has ended can no longer keep a streak going.
    fn note_lateness(&mut self, today: NaiveDate) {
        let round = &mut self.game.round;
        let has_lapsed = |day| today.signed_duration_since(day).num_days() > 1;
        round.playable.late |= round.is_over() && round.playable.daily.is_some_and(has_lapsed);
    }

    pub(super) fn show_game(&mut self, game: SavedGame) {
        if game.file == self.game.file {
            self.game = game;
        } else {
            self.others.retain(|it| it.file != game.file);
            self.others.insert(0, game);
        }
    }

    /// Replaces them with those that are stored. The window keeps to its own game, unless that has
    /// been finished or discarded elsewhere.
    pub(super) fn take_in(&mut self, mut games: Vec<SavedGame>, statistics: &Statistics) {
        self.last_order = games.first().map_or(0, |latest| latest.order);
        let round = &self.game.round;
        let has_gone = !round.is_over() && (round.has_progress() || statistics.has_won(round.id));
        match games.iter().position(|it| it.file == self.game.file) {
            Some(own) => self.game = games.remove(own),
            None if has_gone && !games.is_empty() => self.sit_at(games.remove(0)),
            None => {}
        }
        (self.others, self.change) = (games, Change::None);
    }
}
