//! Dealing new rounds, and moving between the current one and the unfinished ones.

use std::task::Poll;

use chrono::{Datelike, NaiveDate};
use rand::Rng as _;
use sudoku_lab::Grid;
use sudoku_lab::format::Entry;
use sudoku_lab::generate::{Generator, Graded, Symmetry, graded};
use sudoku_lab::logic::{Level, Rater};

use super::{Arrival, Budget, Change, Custody, Notice, Session};
use crate::game::{Id, Puzzle, Record, Round, Statistics};
use crate::store::{Job, SavedGame};

const DAILY_LEVEL: Level = Level::Medium;

/// A puzzle being generated, a slice each frame.
pub(super) struct Deal {
    generator: Generator,
    daily: Option<NaiveDate>,
}

pub(super) fn deal_at_once(seed: u64, level: Level) -> Puzzle {
    puzzle_of(&graded(seed, level, Symmetry::default()))
}

fn puzzle_of(graded: &Graded) -> Puzzle {
    let mut puzzle = Puzzle::new(graded.puzzle).expect("a generated puzzle has a solution");
    puzzle.rating = Some(graded.rating);
    puzzle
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

    pub fn is_dealing(&self) -> bool {
        self.dealing.is_some()
    }

    pub fn deal(&mut self, level: Level) {
        self.settings.level = level;
        let generator = Generator::new(self.rng.next_u64(), level, Symmetry::default());
        self.dealing = Some(Deal {
            generator,
            daily: None,
        });
    }

    /// Returns to today's puzzle, or deals it. It is the same for everyone with this release.
    pub fn deal_daily(&mut self) {
        let today = self.time.today;
        if !self.return_to(|puzzle| puzzle.daily == Some(today)) {
            let seed = today.num_days_from_ce().unsigned_abs().into();
            let generator = Generator::new(seed, DAILY_LEVEL, Symmetry::default());
            self.dealing = Some(Deal {
                generator,
                daily: Some(today),
            });
        }
    }

    pub fn keep_dealing(&mut self, has_time: Budget) {
        while let Some(deal) = self.dealing.as_mut().filter(|_| has_time()) {
            if let Poll::Ready(graded) = deal.generator.work() {
                let mut puzzle = puzzle_of(&graded);
                puzzle.title = deal.daily.map(|day| format!("Daily {day}"));
                puzzle.daily = deal.daily;
                let round = Round::new(self.new_id(), puzzle);
                self.switch_to(round, None);
            }
        }
    }

    /// Rates a puzzle that came without a rating. Returns whether there is more to do.
    pub fn keep_rating(&mut self, has_time: Budget) -> bool {
        while let Some(rater) = self.rater.as_mut().filter(|_| has_time()) {
            if let Poll::Ready(grade) = rater.work() {
                self.round.puzzle.rating = grade.map(|grade| grade.rating);
                self.rater = None;
                self.note_time();
            }
        }
        self.rater.is_some()
    }

    /// Starts a puzzle, with any progress and notes that come with it.
    pub(super) fn start(&mut self, entry: &Entry, brought: bool) -> Arrival {
        let Ok(mut puzzle) = Puzzle::new(entry.givens) else {
            return Arrival::Flawed(entry.givens);
        };
        (puzzle.title, puzzle.brought) = (entry.title.clone(), brought);
        let mut round = Round::new(self.new_id(), puzzle);
        round.import(entry);
        self.switch_to(round, None);
        Arrival::Started
    }

    /// Goes back to a pack's puzzle if it is unfinished, and otherwise starts it.
    pub fn play_from_pack(&mut self, entry: &Entry) -> Arrival {
        if self.return_to_givens(&entry.givens) {
            Arrival::Resumed
        } else {
            self.start(entry, false)
        }
    }

    /// Goes back to a linked puzzle if it is unfinished, and otherwise starts it.
    pub fn play_from_link(&mut self, givens: &Grid) -> Arrival {
        if self.return_to_givens(givens) {
            Arrival::Resumed
        } else {
            self.start(&Entry::new(*givens), true)
        }
    }

    /// Goes back to the unfinished game of these givens, if there is one.
    fn return_to_givens(&mut self, givens: &Grid) -> bool {
        self.return_to(|puzzle| puzzle.givens == *givens)
    }

    fn return_to(&mut self, wanted: impl Fn(&Puzzle) -> bool) -> bool {
        if wanted(&self.round.puzzle) && !self.round.is_over() {
            return true;
        }
        let found = self
            .unfinished
            .iter()
            .find(|game| wanted(&game.round.puzzle));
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

    /// Notes that the solver has been watched on these givens.
    pub fn mark_watched(&mut self, givens: &Grid) {
        self.update_statistics(|statistics| statistics.add_watched(givens));
        if self.round.puzzle.givens == *givens && !self.round.is_over() && !self.round.watched {
            self.round_mut().watched = true;
        }
    }

    fn take_unfinished(&mut self, file: Id) -> Option<SavedGame> {
        let index = self.unfinished.iter().position(|game| game.file == file)?;
        Some(self.unfinished.remove(index))
    }

    fn switch_to(&mut self, round: Round, source: Option<SavedGame>) {
        self.note_time();
        self.save_round();
        let left = self.saved_round();
        self.unfinished.splice(..0, left.clone());
        // The new round must be the latest, even within one tick of the clock.
        self.time.epoch += 1;
        self.take_up(round, source);
        self.dismiss_notice();
        let Some(left) = left.and_then(|left| self.take_unfinished(left.file)) else {
            return;
        };
        match self.save_failure {
            _ if !left.round.has_progress() => {}
            None => {
                let text = "Your last game is kept, under Unfinished games in the New game dialog.";
                self.tell(Notice::info("Another puzzle", text));
            }
            Some(_) => {
                let text = "It is under Unfinished games for now, and will be lost if you close the game before saving works again.";
                self.tell(Notice::trouble("Your last game is not saved", text));
            }
        }
        self.put_aside(left);
    }

    /// Makes `round` the current one, in a new file, and only then drops the file that it was in.
    pub(super) fn take_up(&mut self, mut round: Round, source: Option<SavedGame>) {
        let Puzzle {
            givens,
            unique,
            rating,
            ..
        } = round.puzzle;
        round.watched |= self.statistics.has_watched(&givens);
        if source.is_none() {
            round.head_start |= self.statistics.has_played(&givens);
            let rounds = self.unfinished.iter().map(|game| &game.round);
            let glimpses = rounds
                .filter(|it| it.puzzle.givens == givens && !it.is_over() && !it.has_progress());
            glimpses.for_each(|glimpse| round.carry_over(glimpse));
        }
        self.rater = (unique && rating.is_none()).then(|| Rater::new(&givens));
        (self.round, self.dealing) = (round, None);
        (self.custody, self.change) = (Custody::Elsewhere(source.map(Box::new)), Change::Played);
        self.sitting += 1;
        self.save_round();
    }

    /// Keeps a game at the head of the unfinished ones, if there is anything in it to go back to.
    pub(super) fn put_aside(&mut self, game: SavedGame) {
        if game.round.is_over() {
            // A crash may have come between saving the win and counting it.
            self.update_statistics(|statistics| statistics.add(Record::of(&game.round)));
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
    let untouched_twin = !other.has_progress() && other.puzzle.givens == round.puzzle.givens;
    round.continues(other) || (untouched_twin && round.is_worth_keeping())
}
