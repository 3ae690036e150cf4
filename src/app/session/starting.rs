//! Dealing new rounds, and moving between the current one and the unfinished ones.

use rand::Rng as _;
use sudoku_lab::format::Entry;
use sudoku_lab::generate::{Symmetry, graded};
use sudoku_lab::logic::Level;
use sudoku_lab::puzzle::Puzzle;
use sudoku_lab::solve::solve;

use super::task::Origin;
use super::{Budget, Notice, Session};
use crate::game::{Daily, Id, Kind, Playable, Round, SavedGame};

/// A classic puzzle, which is never long in coming.
pub(super) fn deal_at_once(seed: u64, level: Level) -> Playable {
    let dealt = graded(seed, level, Symmetry::default());
    let entry = Entry::new(dealt.puzzle);
    let mut playable =
        Playable::new(&entry, solve(&entry.puzzle)).expect("a dealt puzzle has a solution");
    playable.rating = Some(dealt.rating);
    playable
}

impl Session {
    /// Deals a puzzle of this kind, at `level` or the nearest to it that the kind has.
    pub fn deal(&mut self, kind: Kind, level: Level) {
        let seed = self.rng.next_u64();
        (self.prefs.settings.kind, self.prefs.settings.level) = (kind, level);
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
        self.is_in_use() && self.games.keep_rating(has_time)
    }

    pub fn play_again(&mut self, game: Id) {
        let Some(record) = self.library.statistics().ending(game) else {
            return;
        };
        if let Some(daily) = record.as_daily() {
            self.deal_daily(daily);
        } else if let Some(entry) = self.library.puzzle_of(record) {
            self.return_or_bring(entry);
        }
    }

    /// Goes back to a pack's puzzle if it is unfinished, and otherwise starts it. Returns whether
    /// there is such a puzzle.
    pub fn play_from_pack(&mut self, pack: usize, index: usize) -> bool {
        let Some(pack) = self.library.packs().get(pack) else {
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
        if is_open(&self.games.game) {
            return true;
        }
        let found = self
            .games
            .others
            .iter()
            .find(|it| is_open(it))
            .map(|it| it.file);
        found.inspect(|&file| self.resume(file)).is_some()
    }

    pub fn resume(&mut self, file: Id) {
        if let Some(game) = self.games.take_other(file) {
            self.switch_to(game, false);
        }
    }

    /// Notes that the solver has been watched on this puzzle.
    pub fn mark_watched(&mut self, puzzle: &Puzzle) {
        self.library
            .update_statistics(|statistics| statistics.add_watched(puzzle));
        let round = self.round();
        if round.puzzle() == puzzle && !round.is_over() && !round.watched {
            self.round_mut().watched = true;
        }
    }

    pub(super) fn switch_to(&mut self, game: SavedGame, is_new: bool) {
        let had_progress = self.round().has_progress();
        if self.round().is_worth_keeping() || self.round().is_over() {
            self.games.note_time();
            self.save_round();
        }
        self.games
            .put_aside(vec![self.games.game.clone()], &mut self.library);
        self.games.take_up(game, is_new, &mut self.library);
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
}
