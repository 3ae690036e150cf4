//! Making a backup, and merging one in. Nothing that is here already is replaced.

use std::cmp::Reverse;

use super::{Effect, MAX_BYTES, Mood, Notice, Session};
use crate::game::{OwnChange, Pack, PackPuzzle, Past, Settings};
use crate::store::{Backup, Job, SavedGame};

impl Session {
    pub fn back_up(&mut self) {
        let current = self.saved_round().filter(|it| it.round.is_worth_keeping());
        let is_stored = |pack: &&Pack| pack.id.is_some() && pack.id != Pack::OWN;
        let backup = Backup {
            settings: self.settings.clone(),
            statistics: self.statistics.clone(),
            games: current.into_iter().chain(self.unfinished.clone()).collect(),
            packs: self.packs.iter().filter(is_stored).cloned().collect(),
            own: self.own_puzzles(),
            pasts: self.pasts.clone(),
        };
        let (name, bytes) = (
            format!("sudoku-lab-backup-{}.json", self.time.today),
            backup.to_bytes(),
        );
        match bytes.len() > MAX_BYTES {
            true => self.tell(Notice::trouble(
                say!("backup-not-made"),
                say!("backup-too-large", most = MAX_BYTES >> 20),
            )),
            false => self.request(Effect::SaveFile { name, bytes }),
        }
    }

    /// Returns what to tell the player.
    pub(super) fn restore(&mut self, backup: Backup) -> Notice {
        let Backup {
            settings,
            statistics,
            games,
            packs,
            own,
            pasts,
        } = backup;
        let known = self.statistics.finished().count();
        self.update_statistics(|ours| {
            ours.merge(statistics);
            true
        });
        let finished = self.statistics.finished().count() - known;
        self.restore_pasts(pasts);
        let drafts = self.restore_settings(&settings);
        self.speak();
        let puzzles = self.restore_own(own.puzzles.into_iter().chain(drafts));
        let packs = packs
            .into_iter()
            .map(|pack| self.restore_pack(pack))
            .filter(|&is_new| is_new)
            .count();
        let unfinished = self.restore_games(games);
        let counts = [
            (finished, say!("backup-finished", count = finished)),
            (unfinished, say!("backup-unfinished", count = unfinished)),
            (packs, say!("backup-packs", count = packs)),
            (puzzles, say!("backup-own", count = puzzles)),
        ];
        let added: Vec<_> = counts
            .into_iter()
            .filter(|it| it.0 > 0)
            .map(|it| it.1)
            .collect();
        let text = match added.is_empty() {
            true => say!("backup-nothing-new").to_owned(),
            false => say!("backup-added", things = sudoku_lab::text::Value::all(added)),
        };
        Notice::new(Mood::Good, say!("backup-restored"), text)
    }

    fn restore_pasts(&mut self, mut pasts: Vec<Past>) {
        pasts.retain(|it| self.past(it.id).is_none());
        pasts
            .iter()
            .for_each(|it| self.store(Job::Past(Box::new(it.clone()))));
        self.remember(pasts);
    }

    /// Takes the settings that are still at their defaults here. Returns the backup's drafts, if the
    /// editor has no room for them.
    fn restore_settings(&mut self, theirs: &Settings) -> Vec<PackPuzzle> {
        let ours = self.settings.clone();
        if let Some(mut merged) = theirs.with_changes(&Settings::default(), &ours) {
            // These belong to the device.
            (merged.window, merged.full_screen) = (ours.window, ours.full_screen);
            merged.best_streak = ours.best_streak.max(theirs.best_streak);
            merged.tips_done.extend(&theirs.tips_done);
            merged.take_drafts(if ours.drafts().next().is_some() {
                &ours
            } else {
                theirs
            });
            if ours.cleared.is_some() {
                (merged.cleared, merged.cleared_credits) = (ours.cleared, ours.cleared_credits);
            }
            self.settings = merged;
        }
        let is_left_out = |draft: &_| self.settings.drafts().all(|it| it != *draft);
        theirs
            .drafts()
            .filter(is_left_out)
            .map(PackPuzzle::from)
            .collect()
    }

    fn restore_own(&mut self, puzzles: impl Iterator<Item = PackPuzzle>) -> usize {
        let own = self.own_puzzles();
        let new: Vec<_> = puzzles.filter(|it| own.find(&it.key()).is_none()).collect();
        if !new.is_empty() {
            self.change_own_puzzles(OwnChange::Keep(new));
        }
        self.own_puzzles().puzzles.len() - own.puzzles.len()
    }

    fn restore_pack(&mut self, pack: Pack) -> bool {
        let is_new = self
            .packs
            .iter()
            .all(|it| it.id != pack.id && it.puzzles != pack.puzzles);
        if let Some(id) = pack.id.filter(|_| is_new) {
            self.store(Job::Pack(id, pack.clone()));
            self.packs.push(pack);
        }
        is_new
    }

    /// A game that has gone two ways is kept both ways, as between two windows.
    fn restore_games(&mut self, games: Vec<SavedGame>) -> usize {
        let mut files = Vec::new();
        for game in games {
            let is_known = (self
                .unfinished
                .iter()
                .map(|it| &it.round)
                .chain([&self.round]))
            .any(|it| it.continues(&game.round));
            if !is_known && !self.statistics.has_won(game.round.id) {
                let game = SavedGame {
                    file: self.new_id(),
                    ..game
                };
                files.push(game.file);
                self.store(Job::Game(Box::new(game.clone())));
                self.put_aside(game);
            }
        }
        self.unfinished
            .retain(|game| !self.statistics.has_won(game.round.id));
        self.unfinished.sort_by_key(|game| Reverse(game.saved_at));
        let new: Vec<_> = self
            .unfinished()
            .into_iter()
            .filter(|it| files.contains(&it.file))
            .collect();
        let goes_on =
            |game: &&&SavedGame| !self.round.is_unfinished() || game.round.continues(&self.round);
        let (count, next) = (new.len(), new.iter().find(goes_on).map(|it| it.file));
        next.inspect(|&file| self.resume(file));
        count
    }
}
