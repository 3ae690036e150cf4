//! Dealing new rounds, and moving between the current one and the unfinished ones.

use std::mem;
use std::task::Poll;

use rand::Rng as _;
use sudoku_lab::format::Entry;
use sudoku_lab::generate::{Symmetry, graded};
use sudoku_lab::logic::Level;
use sudoku_lab::logic::Rater;
use sudoku_lab::puzzle::Puzzle;
use sudoku_lab::solve::solve;

use super::task::Origin;
use super::{Budget, Change, Notice, Session};
use crate::game::{Daily, Id, Kind, Playable, Round, SavedGame};
use crate::store::{File, Job};

/// A classic puzzle, which is never long in coming.
pub(super) fn deal_at_once(seed: u64, level: Level) -> Playable {
    let dealt = graded(seed, level, Symmetry::default());
    let entry = Entry::new(dealt.puzzle.into());
    let mut playable =
        Playable::new(&entry, solve(&entry.puzzle)).expect("a dealt puzzle has a solution");
    playable.rating = Some(dealt.rating);
    playable
}

impl Session {
    /// The latest first.
    pub fn unfinished(&self) -> Vec<&SavedGame> {
        let is_listed = |game: &&SavedGame| game.round.is_unfinished();
        self.others.iter().filter(is_listed).collect()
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
        if !self.return_to(|it| it.playable.as_daily() == Some(daily)) {
            self.begin_dealing(daily.seed(), daily.kind(), daily.level(), Some(daily.day));
        }
    }

    /// Rates a puzzle that came without a rating. Returns whether there is more to do.
    pub fn keep_rating(&mut self, has_time: Budget) -> bool {
        if !self.is_in_use() {
            return false;
        }
        while let Some(rater) = self.rater.as_mut().filter(|_| has_time()) {
            if let Poll::Ready(grade) = rater.work() {
                self.game.round.playable.rating = grade.map(|grade| grade.rating);
                self.rater = None;
                self.note_time();
            }
        }
        self.rater.is_some()
    }

    /// Goes back to a pack's puzzle if it is unfinished, and otherwise starts it. Returns whether
    /// there is such a puzzle.
    pub fn play_from_pack(&mut self, pack: usize, index: usize) -> bool {
        let Some(pack) = self.packs.get(pack) else {
            return false;
        };
        let Some(entry) = pack.puzzles.get(index).and_then(|it| it.entry()) else {
            return false;
        };
        // A pack can hold several positions of one puzzle, each with a game of its own.
        let (key, puzzle) = (pack.key(), pack.puzzles[index].key());
        let is_position = |at: &usize| pack.puzzles[*at].key() == puzzle;
        let positions: Vec<_> = (0..pack.puzzles.len()).filter(is_position).collect();
        let is_wanted = |round: &Round| match &round.playable.place {
            _ if *round.puzzle() != entry.puzzle => false,
            Some((pack, at)) if *pack == key && positions.contains(at) => *at == index,
            _ => round.holds(&entry),
        };
        if !self.return_to(is_wanted) {
            self.check(entry, Origin::Pack(key, index));
        }
        true
    }

    /// Goes back to a puzzle if it is unfinished, and otherwise starts it. Returns whether it went back.
    pub fn return_or_bring(&mut self, entry: Entry) -> bool {
        let has_returned = self.return_to(|round| round.holds(&entry));
        if !has_returned {
            self.bring(entry);
        }
        has_returned
    }

    fn return_to(&mut self, wanted: impl Fn(&Round) -> bool) -> bool {
        let is_open = |game: &SavedGame| wanted(&game.round) && !game.round.is_over();
        if is_open(&self.game) {
            return true;
        }
        let found = self.others.iter().find(|it| is_open(it)).map(|it| it.file);
        found.inspect(|&file| self.resume(file)).is_some()
    }

    pub fn resume(&mut self, file: Id) {
        if let Some(game) = self.take_other(file) {
            self.switch_to(game, false);
        }
    }

    pub fn discard(&mut self, file: Id) {
        if self.take_other(file).is_some() {
            self.store(Job::Remove(File::Game(file)));
        }
    }

    /// Notes that the solver has been watched on this puzzle.
    pub fn mark_watched(&mut self, puzzle: &Puzzle) {
        self.update_statistics(|statistics| statistics.add_watched(puzzle));
        let round = self.round();
        if round.puzzle() == puzzle && !round.is_over() && !round.watched {
            self.round_mut().watched = true;
        }
    }

    fn take_other(&mut self, file: Id) -> Option<SavedGame> {
        let index = self.others.iter().position(|game| game.file == file)?;
        Some(self.others.remove(index))
    }

    /// Whether there is anything in it to go back to.
    pub(super) fn is_kept(&self, game: &SavedGame) -> bool {
        game.round.is_worth_keeping() && !self.statistics.has_won(game.round.id)
    }

    pub(super) fn switch_to(&mut self, game: SavedGame, is_new: bool) {
        let had_progress = self.round().has_progress();
        if self.round().is_worth_keeping() || self.round().is_over() {
            self.note_time();
            self.save_round();
        }
        self.put_aside(vec![self.game.clone()]);
        self.take_up(game, is_new);
        self.dismiss_notice();
        match self.save_failure {
            _ if !had_progress => {}
            None => {
                let text = say!("notice-your-last-game-kept");
                self.tell(Notice::info(say!("notice-another-puzzle"), text));
            }
            Some(_) => {
                let text = say!("notice-under-unfinished-games-now");
                self.tell(Notice::trouble(say!("notice-your-last-game-not"), text));
            }
        }
    }

    /// Makes `game` the current one, and the one that the next launch resumes.
    pub(super) fn take_up(&mut self, mut game: SavedGame, is_new: bool) {
        let (puzzle, round) = (game.round.puzzle().clone(), &mut game.round);
        round.watched |= self.statistics.has_watched(&puzzle);
        if is_new {
            round.head_start |= self.statistics.has_played(&puzzle);
            let is_glimpse = |it: &mut SavedGame| {
                *it.round.puzzle() == puzzle && !it.round.is_over() && !it.round.has_progress()
            };
            for glimpse in Vec::from_iter(self.others.extract_if(.., is_glimpse)) {
                round.carry_over(&glimpse.round);
                self.store(Job::Remove(File::Game(glimpse.file)));
            }
        }
        self.sit_at(game);
        self.change = if is_new { Change::Played } else { Change::None };
        self.make_latest();
    }

    /// Shows `game`, and changes nothing.
    pub(super) fn sit_at(&mut self, game: SavedGame) {
        let playable = &game.round.playable;
        let is_unrated = playable.unique && playable.rating.is_none();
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
    pub(super) fn put_aside(&mut self, games: Vec<SavedGame>) {
        let (won, later) = (self.statistics.games_won(), mem::take(&mut self.others));
        for game in games {
            if game.round.is_over() {
                // A crash may have come between saving the win and counting it.
                self.count(&game);
            }
            match game.round.is_worth_keeping() && !won.contains(&game.round.id) {
                true => self.others.push(game),
                false => self.store(Job::Remove(File::Game(game.file))),
            }
        }
        self.others.extend(later);
    }
}
