//! Finished games: counting them, and keeping them to review or play again.

use sudoku_lab::format::Entry;

use super::Library;
use crate::game::{Id, PackPuzzle, Past, Record, SavedGame};
use crate::store::Job;

impl Library {
    pub fn past(&self, game: Id) -> Option<&Past> {
        self.pasts.get(&game)
    }

    /// Puts a game in the statistics.
    pub fn count(
        &mut self,
        SavedGame {
            round, saved_at, ..
        }: &SavedGame,
    ) {
        let ended_at = if round.is_over() { *saved_at } else { 0 };
        let record = Record {
            ended_at,
            ..Record::of(round)
        };
        let is_news = self.update_statistics(|statistics| statistics.add(record));
        if round.is_over() && (is_news || self.past(round.id).is_none()) {
            self.keep_past(Past::of(round, ended_at));
        }
    }

    pub fn keep_past(&mut self, past: Past) {
        self.store(Job::Past(Box::new(past.clone())));
        self.pasts.insert(past.id, past);
    }

    /// The store has had to drop these.
    pub fn forget_pasts(&mut self, games: &[Id]) {
        games.iter().for_each(|game| _ = self.pasts.remove(game));
    }

    /// A game's puzzle, if it is still to be had without dealing. A record has only a digest of rules.
    pub fn puzzle_of(&self, record: &Record) -> Option<Entry> {
        let kept = self.past(record.id).and_then(|it| it.puzzle.entry());
        let in_pack = || {
            let mut puzzles = self.packs.iter().flat_map(|it| &it.puzzles);
            let entry = puzzles
                .find(|it| it.key() == record.puzzle)
                .and_then(PackPuzzle::entry)?;
            Some(Entry::new(entry.puzzle))
        };
        kept.or_else(|| record.puzzle.puzzle().map(Entry::new))
            .or_else(in_pack)
    }
}
