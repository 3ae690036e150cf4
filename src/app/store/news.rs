use super::document::{
    self, GAME_PREFIX, OWN, PACK_PREFIX, PAST_PREFIX, SETTINGS, STATISTICS, file_name,
};
use super::{Listing, SavedGame, Shelf};
use crate::game::{Id, OwnPuzzles, Pack, Past, Settings, Statistics};

/// What other windows have done to the shelf.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct News {
    pub settings: Option<Box<Settings>>,
    pub statistics: Option<Statistics>,
    pub games: Vec<SavedGame>,
    pub packs: Vec<Pack>,
    pub own: Option<OwnPuzzles>,
    pub pasts: Vec<Past>,
    /// The games' files and the packs that are no longer there.
    pub gone: Vec<Id>,
}

impl News {
    pub(super) fn between(shelf: &impl Shelf, before: &Listing, now: &Listing) -> Self {
        let mut news = Self::default();
        for (name, _) in now
            .iter()
            .filter(|&(name, it)| before.get(name) != Some(it))
        {
            if name == SETTINGS {
                news.settings = document::peek(shelf, name).map(Box::new);
            } else if name == STATISTICS {
                news.statistics = document::peek(shelf, name);
            } else if let Some(file) = main_file(name, GAME_PREFIX) {
                let game = document::peek(shelf, name);
                news.games
                    .extend(game.map(|game| SavedGame { file, ..game }));
            } else if main_file(name, PACK_PREFIX).is_some() {
                news.packs.extend(document::peek(shelf, name));
            } else if main_file(name, PAST_PREFIX).is_some() {
                news.pasts.extend(document::peek(shelf, name));
            } else if name == OWN {
                news.own = document::peek(shelf, name);
            }
        }
        let gone = before.keys().filter(|&name| !now.contains_key(name));
        let id = |name: &String| main_file(name, GAME_PREFIX).or(main_file(name, PACK_PREFIX));
        news.gone = gone.filter_map(id).collect();
        news
    }
}

/// The id in a file's name, unless the file is a spare.
fn main_file(name: &str, prefix: &str) -> Option<Id> {
    document::id_in(name, prefix).filter(|&id| file_name(prefix, id) == name)
}
