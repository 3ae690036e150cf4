//! A starter pack for each other size and each kind, and a lesson for each kind.
//!
//! ```
//! use sudoku_lab::generate::any::Kind;
//! use sudoku_lab::levels::any::packs;
//!
//! let killers = packs().into_iter().find(|pack| pack.variant.has(Kind::Killer)).unwrap();
//! assert_eq!(killers.title().to_string(), "Killer");
//! assert_eq!(killers.puzzles().len(), 12);
//! ```

use super::records;
use crate::format::any::read_all;
use crate::generate::any::{Graded, Kind, Variant};
use crate::logic::Family;
use crate::message;
use crate::puzzle::{Position, Puzzle, Size};
use crate::text::Message;

const POSITIONS: &str = include_str!("../../levels/lessons/variants.txt");

macro_rules! starter {
    ($name:literal, $side:literal, $variant:expr) => {
        Pack {
            name: $name,
            size: const { Size::new($side).unwrap() },
            variant: $variant.into(),
            text: include_str!(concat!("../../levels/starters/", $name, ".txt")),
        }
    };
}

/// A list of puzzles of one size and variant, to play in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pack {
    /// A name that never changes, and is that of its file: `6x6`, `killer`.
    pub name: &'static str,
    /// Its puzzles' size.
    pub size: Size,
    /// Their rules.
    pub variant: Variant,
    text: &'static str,
}

impl Pack {
    /// Its name as a heading: `6 x 6`, `Killer`.
    pub fn title(&self) -> Message {
        match self.variant {
            Variant::CLASSIC => message!("pack-size", size = self.size),
            variant => variant.title(),
        }
    }

    /// Its puzzles, in rising order. They are read afresh, which takes about a millisecond.
    pub fn puzzles(&self) -> Vec<Graded> {
        records(self.text, |line| {
            let (puzzle, rating) = line.rsplit_once(' ')?;
            let puzzle = match puzzle.parse() {
                Ok(givens) => Puzzle::plain(givens),
                Err(_) => read_all(puzzle.as_bytes()).pop()?.ok()?.puzzle,
            };
            let rating = rating.parse().ok()?;
            Some(Graded { puzzle, rating })
        })
    }
}

/// A pack for each size but 9, from the smallest, and then one for each [`Kind`].
pub fn packs() -> Vec<Pack> {
    vec![
        starter!("4x4", 4, Variant::CLASSIC),
        starter!("6x6", 6, Variant::CLASSIC),
        starter!("8x8", 8, Variant::CLASSIC),
        starter!("12x12", 12, Variant::CLASSIC),
        starter!("16x16", 16, Variant::CLASSIC),
        starter!("diagonal", 9, Kind::Diagonal),
        starter!("jigsaw", 9, Kind::Jigsaw),
        starter!("windoku", 9, Kind::Windoku),
        starter!("killer", 9, Kind::Killer),
        starter!("anti-knight", 9, Kind::AntiKnight),
        starter!("thermo", 9, Kind::Thermo),
        starter!("arrow", 9, Kind::Arrow),
        starter!("kropki", 9, Kind::Kropki),
    ]
}

/// An introduction to one kind of puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Lesson {
    /// The kind, whose title is the lesson's.
    pub kind: Kind,
    /// The family of techniques that its positions need.
    pub family: Family,
    /// A few paragraphs, separated by blank lines.
    pub explanation: Message,
    /// Positions to practise on. In each, the easiest step in
    /// [beginner's order](crate::logic::any::Options::beginner_order) is one of the family's.
    pub positions: Vec<Position>,
}

/// A lesson for each kind, in the order of [`Kind::ALL`].
pub fn lessons() -> Vec<Lesson> {
    let positions = records(POSITIONS, |line| {
        Some(read_all(line.as_bytes()).pop()?.ok()?.position())
    });
    let lesson = |&kind: &Kind| {
        let (family, explanation) = match kind {
            Kind::Diagonal => (Family::Sight, message!("teach-diagonal")),
            Kind::Jigsaw => (Family::Leftovers, message!("teach-jigsaw")),
            Kind::Windoku => (Family::Sight, message!("teach-windoku")),
            Kind::Killer => (Family::Cages, message!("teach-killer")),
            Kind::AntiKnight => (Family::Sight, message!("teach-anti-knight")),
            Kind::Thermo => (Family::Lines, message!("teach-thermo")),
            Kind::Arrow => (Family::Lines, message!("teach-arrow")),
            Kind::Kropki => (Family::Marks, message!("teach-kropki")),
        };
        let is_own = |position: &&Position| Variant::of(position.rules()) == Some(kind.into());
        let positions = positions.iter().filter(is_own).cloned().collect();
        Lesson {
            kind,
            family,
            explanation,
            positions,
        }
    };
    Kind::ALL.iter().map(lesson).collect()
}
