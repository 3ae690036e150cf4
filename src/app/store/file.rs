//! The files' names.

use crate::game::Id;

const SPARE_SUFFIX: &str = ".bak";

/// They are written in this order, so that a crash between two loses nothing: a finished game can
/// be counted again from its file, and old settings still hold the drafts that came out of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum File {
    Game(Id),
    Statistics,
    Past(Id),
    Draft(Id),
    Settings,
    Own,
    Booklet(Id),
    Pack(Id),
}

impl File {
    /// Those of which there is only one.
    pub(super) const SINGLE: [Self; 3] = [Self::Statistics, Self::Settings, Self::Own];

    pub(super) fn name(self) -> String {
        match self {
            Self::Game(id) => format!("game-{id}.json"),
            Self::Statistics => "statistics.json".to_owned(),
            Self::Past(id) => format!("past-{id}.json"),
            Self::Draft(id) => format!("draft-{id}.json"),
            Self::Settings => "settings.json".to_owned(),
            Self::Own => "my-puzzles.json".to_owned(),
            Self::Booklet(id) => format!("booklet-{id}.json"),
            Self::Pack(id) => format!("pack-{id}.json"),
        }
    }

    pub(super) fn spare_name(self) -> String {
        self.name() + SPARE_SUFFIX
    }

    /// Whether a second copy is written, to recover from. Packs and finished games are written only
    /// once, and take most of the room.
    pub(super) fn has_spare(self) -> bool {
        !matches!(self, Self::Pack(_) | Self::Past(_))
    }

    /// The file that has this name, or whose spare has.
    pub(super) fn named(name: &str) -> Option<Self> {
        let name = name.strip_suffix(SPARE_SUFFIX).unwrap_or(name);
        let (sort, id) = name
            .strip_suffix(".json")?
            .split_once('-')
            .unwrap_or_default();
        let with_id = match sort {
            "game" => Self::Game,
            "past" => Self::Past,
            "draft" => Self::Draft,
            "booklet" => Self::Booklet,
            "pack" => Self::Pack,
            _ => return Self::SINGLE.into_iter().find(|it| it.name() == name),
        };
        id.parse().ok().map(with_id)
    }
}
