use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::document::{
    self, Document, GAME_PREFIX, OWN, PACK_PREFIX, PAST_PREFIX, SETTINGS, STATISTICS,
};
use super::{Listing, Problem, SavedGame, Shelf};
use crate::game::{Id, OwnPuzzles, Pack, Past, Settings, Statistics};

/// Everything that a launch finds.
#[derive(Debug, Default)]
pub struct Saved {
    pub settings: Settings,
    pub statistics: Statistics,
    /// The latest first.
    pub games: Vec<SavedGame>,
    pub packs: Vec<Pack>,
    pub own: OwnPuzzles,
    pub pasts: Vec<Past>,
    pub problems: Vec<Problem>,
    /// The files that all this came from.
    pub(super) listing: Listing,
}

/// Reads what it can. What it cannot read becomes a problem to report, never a failure.
pub fn load(shelf: &impl Shelf) -> Saved {
    shelf.exclusively(|| {
        let mut problems = Vec::new();
        let listing = shelf.list().unwrap_or_default();
        let settings = read(shelf, SETTINGS, &mut problems).unwrap_or_default();
        let statistics = read(shelf, STATISTICS, &mut problems).unwrap_or_default();

        let games = read_each(shelf, &listing, GAME_PREFIX, &mut problems).into_iter();
        let mut games: Vec<_> = games
            .map(|(file, game)| SavedGame { file, ..game })
            .collect();
        games.sort_by_key(|game| Reverse(game.saved_at));

        let packs = read_each(shelf, &listing, PACK_PREFIX, &mut problems).into_iter();
        let mut packs: Vec<Pack> = packs.map(|(_, pack)| pack).collect();
        packs.sort_by(|a, b| a.name.cmp(&b.name));
        let own = read(shelf, OWN, &mut problems).unwrap_or_default();
        let pasts = read_each(shelf, &listing, PAST_PREFIX, &mut problems).into_iter();
        Saved {
            settings,
            statistics,
            games,
            packs,
            own,
            pasts: pasts.map(|(_, past)| past).collect(),
            problems,
            listing,
        }
    })
}

fn read<T: Document>(shelf: &impl Shelf, name: &str, problems: &mut Vec<Problem>) -> Option<T> {
    document::read(shelf, name, problems).unwrap_or_else(|problem| {
        problems.push(problem);
        None
    })
}

fn read_each<T: Document>(
    shelf: &impl Shelf,
    listing: &Listing,
    prefix: &str,
    problems: &mut Vec<Problem>,
) -> Vec<(Id, T)> {
    let ids: BTreeSet<Id> = listing
        .keys()
        .filter_map(|name| document::id_in(name, prefix))
        .collect();
    let read_one = |id| Some((id, read(shelf, &document::file_name(prefix, id), problems)?));
    ids.into_iter().filter_map(read_one).collect()
}
