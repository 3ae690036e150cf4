//! Finished games: counting them, and keeping the latest to review or play again.

use std::cmp::Reverse;

use sudoku_lab::format::any::Entry;

use super::Session;
use crate::game::{Id, PackPuzzle, Past, Record, Round};
use crate::store::Job;

impl Session {
    pub fn past(&self, game: Id) -> Option<&Past> {
        self.pasts.iter().find(|it| it.id == game)
    }

    /// Puts `round` in the statistics. `played_at` is its last move.
    pub(super) fn count(&mut self, round: &Round, played_at: u64) {
        let ended_at = if round.is_over() { played_at } else { 0 };
        let (record, mut is_news) = (
            Record {
                ended_at,
                ..Record::of(round)
            },
            false,
        );
        self.update_statistics(|statistics| {
            is_news = statistics.add(record);
            is_news
        });
        if is_news && round.is_over() {
            let past = Past::of(round, ended_at);
            self.store(Job::Past(Box::new(past.clone())));
            self.remember([past]);
        }
    }

    /// Takes in finished games, and drops the oldest that there is no room for.
    pub(super) fn remember(&mut self, pasts: impl IntoIterator<Item = Past>) {
        for past in pasts {
            self.pasts.retain(|known| known.id != past.id);
            self.pasts.push(past);
        }
        self.pasts.sort_by_key(|it| Reverse((it.ended_at, it.id)));
        for oldest in self.pasts.split_off(Past::room_for(&self.pasts)) {
            self.store(Job::DropPast(oldest.id));
        }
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

    pub fn play_again(&mut self, game: Id) {
        let Some(record) = self.statistics.ending(game) else {
            return;
        };
        if let Some(daily) = record.as_daily() {
            self.deal_daily(daily);
        } else if let Some(entry) = self.puzzle_of(record) {
            self.return_or_bring(entry);
        }
    }
}
