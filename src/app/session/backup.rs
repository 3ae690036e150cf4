//! Making a backup, and merging one in. Nothing that is here already is lost.

use std::collections::{HashMap, HashSet};
use std::mem;

use sudoku_lab::text::Value;

use super::{Effect, MAX_BYTES, Mood, Notice, Session};
use crate::game::{Id, SavedGame, Statistics};
use crate::store::{Job, Saved, backup};

/// How many of each sort of thing a merge has added.
pub(super) struct Added {
    finished: usize,
    unfinished: usize,
    packs: usize,
    puzzles: usize,
    drafts: usize,
}

impl Session {
    pub fn back_up(&mut self) {
        let name = format!("sudoku-lab-backup-{}.json", self.time.today);
        let bytes = backup::write(&self.everything());
        match bytes.len() > MAX_BYTES {
            true => self.tell(Notice::trouble(
                say!("backup-not-made"),
                say!("backup-too-large", most = MAX_BYTES >> 20),
            )),
            false => self.request(Effect::SaveFile { name, bytes }),
        }
    }

    pub(super) fn everything(&self) -> Saved {
        let games = [&self.games.game].into_iter().chain(&self.games.others);
        let won = self.library.statistics().games_won();
        let is_kept = |it: &&SavedGame| it.round.is_worth_keeping() && !won.contains(&it.round.id);
        let mut saved = self.library.to_saved();
        saved.settings = self.prefs.settings.clone();
        saved.games = games.filter(is_kept).cloned().collect();
        saved
    }

    /// Returns what to tell the player.
    pub(super) fn restore(&mut self, backup: Saved) -> Notice {
        let Added {
            finished,
            unfinished,
            packs,
            puzzles,
            drafts,
        } = self.merge(backup);
        self.prefs.speak();
        let counts = [
            (finished, say!("backup-finished", count = finished)),
            (unfinished, say!("backup-unfinished", count = unfinished)),
            (packs, say!("backup-packs", count = packs)),
            (puzzles, say!("backup-own", count = puzzles)),
            (drafts, say!("backup-drafts", count = drafts)),
        ];
        let added = counts.into_iter().filter(|it| it.0 > 0);
        let added: Vec<_> = added.map(|it| it.1).collect();
        let text = match added.is_empty() {
            true => say!("backup-nothing-new").to_owned(),
            false => say!("backup-added", things = Value::all(added)),
        };
        Notice::new(Mood::Good, say!("backup-restored"), text)
    }

    /// Whatever `other` has is stored, even if this window knew it: its file may have gone.
    pub(super) fn merge(&mut self, other: Saved) -> Added {
        let (finished, unfinished) = self.merge_games(other.statistics, other.games);
        for past in other.pasts {
            let own = self.library.past(past.id).cloned();
            self.library
                .keep_past(own.filter(|it| it.has_moves()).unwrap_or(past));
        }
        self.prefs.settings = self.prefs.settings.completed_by(&other.settings);
        self.library
            .store(Job::Settings(Box::new(self.prefs.settings.clone())));
        for plan in other.booklets {
            self.library
                .keep_booklet(self.library.booklet(plan.id).cloned().unwrap_or(plan));
        }
        Added {
            finished,
            unfinished,
            packs: self.library.merge_packs(other.packs),
            puzzles: self.library.merge_own(other.own),
            drafts: self.library.merge_drafts(other.drafts),
        }
    }

    /// Returns how many finished games are new, and how many unfinished ones.
    fn merge_games(&mut self, statistics: Statistics, mut games: Vec<SavedGame>) -> (usize, usize) {
        let ended: HashSet<Id> = self
            .library
            .statistics()
            .finished()
            .map(|it| it.id)
            .collect();
        self.library.update_statistics(|ours| {
            ours.merge(statistics);
            true
        });
        let won = self.library.statistics().games_won();
        games.retain(|it| !ended.contains(&it.round.id) && !won.contains(&it.round.id));

        let mut lines: HashMap<Id, Vec<SavedGame>> = HashMap::new();
        for game in mem::take(&mut self.games.others)
            .into_iter()
            .chain([self.games.game.clone()])
        {
            lines.entry(game.round.id).or_default().push(game);
        }
        let mut added = Vec::new();
        for game in games {
            let line = lines.entry(game.round.id).or_default();
            let (game, is_new) = join(line, game, self.library.new_id());
            added.extend((is_new && game.round.is_unfinished()).then_some(game.file));
            self.library.store(Job::Game(Box::new(game)));
        }
        for game in lines.into_values().flatten() {
            match game.file == self.games.game.file {
                true => self.games.game = game,
                false => self
                    .games
                    .others
                    .extend((!won.contains(&game.round.id)).then_some(game)),
            }
        }
        self.games.others.sort_by_key(SavedGame::age);
        if let Some(&latest) = added.first().filter(|_| !self.round().is_unfinished()) {
            self.resume(latest);
        }
        (
            self.library.statistics().finished().count() - ended.len(),
            added.len(),
        )
    }
}

/// Adds a copy of a game to the lines of it that are here. One that has gone another way is kept
/// beside them, in this `file`. Returns the line that holds it, and whether it brought any move.
fn join(lines: &mut Vec<SavedGame>, mut copy: SavedGame, file: Id) -> (SavedGame, bool) {
    for line in lines.iter_mut() {
        let is_known = line.round.continues(&copy.round);
        let goes_on = copy.round.continues(&line.round);
        if goes_on && (!is_known || copy.round.elapsed() > line.round.elapsed()) {
            mem::swap(&mut line.round, &mut copy.round);
            line.saved_at = copy.saved_at;
        }
        if is_known || goes_on {
            line.round.carry_over(&copy.round);
            return (line.clone(), !is_known);
        }
    }
    (copy.file, copy.order) = (file, 0);
    lines.push(copy.clone());
    (copy, true)
}
