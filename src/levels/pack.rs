//! A pack for each level, for each other size and for each kind.

use super::records::records;
use crate::generate::{Kind, Variant};
use crate::logic::{Level, Rating};
use crate::message;
use crate::puzzle::{Puzzle, Size};
use crate::text::Message;

/// A list of puzzles of one size and variant, to play in order.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pack {
    /// A name that never changes: `Easy`, `Classics`, `6x6`, `killer`.
    pub name: &'static str,
    /// Its puzzles' size.
    pub size: Size,
    /// Their rules.
    pub variant: Variant,
    /// Its puzzles.
    pub puzzles: Vec<PackPuzzle>,
}

/// One puzzle of a [`Pack`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PackPuzzle {
    /// Its name, if it has one.
    pub title: Option<&'static str>,
    /// The puzzle as [`Puzzle`] displays it.
    pub line: &'static str,
    /// What [`rate`](crate::logic::rate) says of it.
    pub rating: Rating,
}

impl Pack {
    /// Its name as a heading: `Easy`, `6 x 6`, `Killer`.
    pub fn title(&self) -> Message {
        match (self.variant, self.size) {
            (Variant::CLASSIC, Size::CLASSIC) => match self.name.to_lowercase().parse() {
                Ok(level) => Level::heading(level),
                Err(_) => message!("pack-classics"),
            },
            (Variant::CLASSIC, size) => message!("pack-size", size),
            (variant, _) => variant.title(),
        }
    }
}

impl PackPuzzle {
    /// The puzzle, which has one solution. It is read afresh from its line.
    pub fn puzzle(&self) -> Puzzle {
        self.line.parse().expect("the tests read every pack")
    }

    /// `puzzle rating [title]`
    fn read(line: &'static str) -> Option<Self> {
        let mut fields = line.splitn(3, ' ');
        Some(Self {
            line: fields.next()?,
            rating: fields.next()?.parse().ok()?,
            title: fields.next(),
        })
    }
}

macro_rules! pack {
    ($name:literal, $file:expr, $side:literal, $variant:expr) => {
        Pack {
            name: $name,
            size: const { Size::new($side).unwrap() },
            variant: $variant.into(),
            puzzles: records(
                include_str!(concat!("../../levels/", $file, ".txt")),
                PackPuzzle::read,
            ),
        }
    };
    ($name:literal, $side:literal, $variant:expr) => {
        pack!($name, concat!("starters/", $name), $side, $variant)
    };
}

/// A classic pack for each [`Level`] in rising order, and one of famous puzzles. Then come starter
/// packs: for each other size from the smallest, and for each [`Kind`].
pub fn packs() -> Vec<Pack> {
    vec![
        pack!("Easy", "easy", 9, Variant::CLASSIC),
        pack!("Medium", "medium", 9, Variant::CLASSIC),
        pack!("Hard", "hard", 9, Variant::CLASSIC),
        pack!("Expert", "expert", 9, Variant::CLASSIC),
        pack!("Master", "master", 9, Variant::CLASSIC),
        pack!("Classics", "classics", 9, Variant::CLASSIC),
        pack!("4x4", 4, Variant::CLASSIC),
        pack!("6x6", 6, Variant::CLASSIC),
        pack!("8x8", 8, Variant::CLASSIC),
        pack!("12x12", 12, Variant::CLASSIC),
        pack!("16x16", 16, Variant::CLASSIC),
        pack!("diagonal", 9, Kind::Diagonal),
        pack!("jigsaw", 9, Kind::Jigsaw),
        pack!("windoku", 9, Kind::Windoku),
        pack!("killer", 9, Kind::Killer),
        pack!("anti-knight", 9, Kind::AntiKnight),
        pack!("thermo", 9, Kind::Thermo),
        pack!("arrow", 9, Kind::Arrow),
        pack!("kropki", 9, Kind::Kropki),
        pack!("sandwich", 9, Kind::Sandwich),
        pack!("little-killer", 9, Kind::LittleKiller),
        pack!("renban", 9, Kind::Renban),
        pack!("whisper", 9, Kind::Whisper),
        pack!("xv", 9, Kind::Xv),
        pack!("region-sum", 9, Kind::RegionSum),
        pack!("quadruple", 9, Kind::Quadruple),
    ]
}
