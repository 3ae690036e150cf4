//! Each day's five puzzles. They follow from the date alone, so they are the same for everyone.

use chrono::{Datelike, NaiveDate};
use sudoku_lab::generate::{self, Variant};
use sudoku_lab::logic::Level;
use sudoku_lab::puzzle::Size;

use super::Kind;

const MINI: Size = Size::new(6).unwrap();
/// From Monday.
const VARIANTS: [generate::Kind; 7] = [
    generate::Kind::Diagonal,
    generate::Kind::Jigsaw,
    generate::Kind::Thermo,
    generate::Kind::Windoku,
    generate::Kind::Kropki,
    generate::Kind::Killer,
    generate::Kind::Arrow,
];

/// The numbers are part of seeds and links.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Slot {
    Mini = 1,
    Easy = 2,
    Medium = 0,
    Hard = 3,
    Variant = 4,
}

impl Slot {
    pub const ALL: [Self; 5] = [
        Self::Mini,
        Self::Easy,
        Self::Medium,
        Self::Hard,
        Self::Variant,
    ];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Daily {
    pub day: NaiveDate,
    pub slot: Slot,
}

impl Daily {
    /// Only the day is saved, as the kind and the level tell the five apart.
    pub fn of(day: NaiveDate, kind: Kind, level: Option<Level>) -> Self {
        let slot = match level {
            _ if kind.size != Size::CLASSIC => Slot::Mini,
            _ if kind != Kind::default() => Slot::Variant,
            Some(Level::Easy) => Slot::Easy,
            Some(Level::Hard) => Slot::Hard,
            _ => Slot::Medium,
        };
        Self { day, slot }
    }

    pub fn all_of(day: NaiveDate) -> [Self; 5] {
        Slot::ALL.map(|slot| Self { day, slot })
    }

    pub fn kind(self) -> Kind {
        match self.slot {
            Slot::Mini => Kind::new(MINI, Variant::CLASSIC),
            Slot::Variant => Kind::new(
                Size::CLASSIC,
                VARIANTS[self.day.weekday().num_days_from_monday() as usize].into(),
            ),
            _ => Kind::default(),
        }
    }

    pub fn level(self) -> Level {
        match self.slot {
            Slot::Mini | Slot::Easy => Level::Easy,
            Slot::Medium | Slot::Variant => Level::Medium,
            Slot::Hard => Level::Hard,
        }
    }

    /// What follows its puzzle in a link.
    pub fn link_suffix(self) -> String {
        format!("&daily={}-{}", self.day, self.slot as u8)
    }

    /// The same, where there is no link of the game's to carry it.
    pub fn tag(self) -> String {
        self.link_suffix().replace('&', "#")
    }

    pub fn in_link(fragment: &str) -> Option<Self> {
        let value = fragment
            .trim()
            .split(['&', '#', '\n', '\r'])
            .find_map(|it| it.strip_prefix("daily="))?;
        let (day, slot) = value.rsplit_once('-')?;
        let slot = Slot::ALL
            .into_iter()
            .find(|&it| slot.parse() == Ok(it as u8))?;
        Some(Self {
            day: day.parse().ok()?,
            slot,
        })
    }

    pub fn seed(self) -> u64 {
        (self.slot as u64) << 32 | u64::from(self.day.num_days_from_ce().unsigned_abs())
    }
}
