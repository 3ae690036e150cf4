//! A starter pack for each other size and each kind, and all the lessons.
//!
//! ```
//! use sudoku_lab::generate::any::Kind;
//! use sudoku_lab::levels::any::packs;
//!
//! let killers = packs().into_iter().find(|pack| pack.variant.has(Kind::Killer)).unwrap();
//! assert_eq!(killers.title().to_string(), "Killer");
//! assert_eq!(killers.puzzles().len(), 12);
//! ```

pub use super::lesson::{Lesson, Subject, how_it_works, lessons};
use super::records;
use crate::format::any::read_all;
use crate::generate::any::{Graded, Kind, Variant};
use crate::logic::Rating;
use crate::message;
use crate::puzzle::Size;
use crate::text::Message;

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
        let read = |(line, rating): (&str, Rating)| {
            let puzzle = read_all(line.as_bytes()).pop()?.ok()?.puzzle;
            Some(Graded { puzzle, rating })
        };
        self.lines().into_iter().filter_map(read).collect()
    }

    /// The same, not yet read: each as its [`one_line`](crate::format::any::one_line).
    pub fn lines(&self) -> Vec<(&'static str, Rating)> {
        records(self.text, |line| {
            let (puzzle, rating) = line.rsplit_once(' ')?;
            Some((puzzle, rating.parse().ok()?))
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
