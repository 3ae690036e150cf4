//! Serde adapters that store the library's types as short strings: `#[serde(with = "text_form")]`.

use std::time::Duration;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serializer};
use sudoku_lab::format::any::{
    Entry, Format, Ink, Tints, one_line, read_all, read_links, write_links,
};
use sudoku_lab::generate::Symmetry;
use sudoku_lab::logic::any::Link;
use sudoku_lab::logic::{Level, Rating, TechniqueSet};
use sudoku_lab::puzzle::{Cell, CellSet, Digit, DigitSet, Grid, Puzzle, Size};
use sudoku_lab::search::any::Language;

use super::{Id, Kind, Panels};

pub trait TextForm: Sized {
    fn to_text(&self) -> String;
    fn from_text(text: &str) -> Option<Self>;
}

pub fn serialize<T: TextForm, S: Serializer>(value: &T, to: S) -> Result<S::Ok, S::Error> {
    to.serialize_str(&value.to_text())
}

pub fn deserialize<'de, T: TextForm, D: Deserializer<'de>>(from: D) -> Result<T, D::Error> {
    let text = String::deserialize(from)?;
    T::from_text(&text).ok_or_else(|| D::Error::custom(format!("{text:?} is out of place")))
}

/// For `skip_serializing_if`.
pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

macro_rules! as_displayed {
    ($($kind:ty),*) => {$(
        impl TextForm for $kind {
            fn to_text(&self) -> String {
                self.to_string()
            }

            fn from_text(text: &str) -> Option<Self> {
                text.parse().ok()
            }
        }
    )*};
}

as_displayed!(
    Format,
    Grid,
    Id,
    Kind,
    Language,
    Level,
    Panels,
    Rating,
    Symmetry,
    chrono::NaiveDate
);

impl TextForm for Digit {
    fn to_text(&self) -> String {
        self.to_string()
    }

    fn from_text(text: &str) -> Option<Self> {
        Self::from_char(text.parse().ok()?)
    }
}

impl TextForm for DigitSet {
    fn to_text(&self) -> String {
        self.to_string()
    }

    fn from_text(text: &str) -> Option<Self> {
        text.chars().map(Digit::from_char).collect()
    }
}

impl TextForm for Tints {
    fn to_text(&self) -> String {
        self.to_string()
    }

    fn from_text(text: &str) -> Option<Self> {
        Self::read(text, Size::MAX)
    }
}

impl TextForm for Vec<Link> {
    fn to_text(&self) -> String {
        write_links(self)
    }

    fn from_text(text: &str) -> Option<Self> {
        read_links(text, Size::MAX)
    }
}

/// A name that only a later release knows is passed over.
impl TextForm for TechniqueSet {
    fn to_text(&self) -> String {
        self.iter()
            .map(|it| it.name())
            .collect::<Vec<_>>()
            .join(" ")
    }

    fn from_text(text: &str) -> Option<Self> {
        Some(
            text.split_whitespace()
                .filter_map(|it| it.parse().ok())
                .collect(),
        )
    }
}

const INKS: [(Ink, &str); 4] = [
    (Ink::Player, "player"),
    (Ink::Draft, "draft"),
    (Ink::Hint, "hint"),
    (Ink::Solver, "solver"),
];

impl TextForm for Ink {
    fn to_text(&self) -> String {
        INKS.iter()
            .find(|it| it.0 == *self)
            .unwrap_or(&INKS[0])
            .1
            .to_owned()
    }

    fn from_text(text: &str) -> Option<Self> {
        INKS.iter().find(|it| it.1 == text).map(|it| it.0)
    }
}

/// `r1c3`
impl TextForm for Cell {
    fn to_text(&self) -> String {
        format!("{self:?}")
    }

    fn from_text(text: &str) -> Option<Self> {
        let (row, column) = text.strip_prefix('r')?.split_once('c')?;
        let index = |number: &str| number.parse::<usize>().ok()?.checked_sub(1);
        Self::at(index(row)?, index(column)?)
    }
}

/// `r1c3 r2c2`
impl TextForm for CellSet {
    fn to_text(&self) -> String {
        let cells: Vec<_> = self.iter().map(|cell| cell.to_text()).collect();
        cells.join(" ")
    }

    fn from_text(text: &str) -> Option<Self> {
        text.split_whitespace().map(Cell::from_text).collect()
    }
}

/// A character for each cell or, if it has rules, f-puzzles JSON.
impl TextForm for Puzzle {
    fn to_text(&self) -> String {
        one_line(&Entry::new(self.clone()))
    }

    fn from_text(text: &str) -> Option<Self> {
        if let Ok(givens) = text.parse() {
            return Some(Self::plain(givens));
        }
        // The editor's givens may clash.
        match read_all(text.starts_with('{').then_some(text)?.as_bytes()).pop()? {
            Ok(entry) => Some(entry.puzzle),
            Err(error) => error.puzzle().cloned(),
        }
    }
}

/// `None` is the empty string.
impl<T: TextForm> TextForm for Option<T> {
    fn to_text(&self) -> String {
        self.as_ref().map(T::to_text).unwrap_or_default()
    }

    fn from_text(text: &str) -> Option<Self> {
        if text.is_empty() {
            Some(None)
        } else {
            T::from_text(text).map(Some)
        }
    }
}

/// A duration as a whole number of milliseconds.
pub mod milliseconds {
    use super::{Deserialize, Deserializer, Duration, Serializer};

    pub fn serialize<S: Serializer>(time: &Duration, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_u64(time.as_millis() as u64)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Duration, D::Error> {
        u64::deserialize(from).map(Duration::from_millis)
    }
}
