//! Sets of puzzles: those shipped, and those from the player's files.

use std::ops::Range;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use sudoku_lab::format::{Entry, Sheet};
use sudoku_lab::generate::Variant;
use sudoku_lab::levels;
use sudoku_lab::logic::{Level, Rating};
use sudoku_lab::puzzle::{DigitSet, Grid, Puzzle};

use super::patch::StoredSheet;
use super::text_form::{self, is_default};
use super::{Id, Kind, PuzzleKey};
use crate::wording::{date, words};

const PASTED: &str = "Pasted ";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pack {
    /// Shipped packs have none.
    pub id: Option<Id>,
    /// A shipped pack's is never shown as it is: see [`Pack::title`].
    pub name: String,
    pub puzzles: Vec<PackPuzzle>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct PackPuzzle {
    /// The puzzle's stored form. Rules take much room once they are read, so that waits.
    givens: String,
    #[serde(skip_serializing_if = "is_default")]
    pub title: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    author: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    ruleset: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub rating: Option<Rating>,
    #[serde(skip_serializing_if = "is_default")]
    sheet: StoredSheet,
    /// These two are how version 1 has the sheet: a grid, and 81 sets with commas between.
    #[serde(skip_serializing)]
    progress: Option<Grid>,
    #[serde(skip_serializing)]
    notes: Option<String>,
}

impl Pack {
    /// The id of the pack that shows the player's [own puzzles](super::OwnPuzzles).
    pub const OWN: Option<Id> = Some(Id(0));
    /// Its puzzles are shown so many at a time.
    const PAGE: usize = 50;

    pub fn shipped() -> impl Iterator<Item = Self> {
        levels::packs().into_iter().map(|pack| {
            let puzzles = pack.puzzles.into_iter().map(|puzzle| PackPuzzle {
                givens: puzzle.line.to_owned(),
                title: puzzle.title.map(str::to_owned),
                rating: Some(puzzle.rating),
                ..PackPuzzle::default()
            });
            let kind = Kind::new(pack.size, pack.variant);
            Self {
                id: None,
                name: match kind == Kind::default() {
                    true => pack.name.to_owned(),
                    false => kind.to_string(),
                },
                puzzles: puzzles.collect(),
            }
        })
    }

    /// What it is known by from one launch to the next.
    pub fn key(&self) -> String {
        self.id
            .map_or_else(|| self.name.clone(), |id| id.to_string())
    }

    /// The kind that it is the starter pack of.
    pub fn kind(&self) -> Option<Kind> {
        self.name.parse().ok().filter(|_| self.id.is_none())
    }

    /// The level that it is named for.
    pub fn level(&self) -> Option<Level> {
        self.name
            .to_lowercase()
            .parse()
            .ok()
            .filter(|_| self.id.is_none())
    }

    pub fn title(&self) -> String {
        match (self.level(), self.kind()) {
            _ if self.id == Self::OWN => say!("setter-my-puzzles").to_owned(),
            _ if self.id.is_some() => self.pasted_title().unwrap_or_else(|| self.name.clone()),
            (Some(level), _) => words(&level.heading()),
            (_, Some(kind)) if kind.variant == Some(Variant::CLASSIC) => {
                say!("game-size", size = kind.size)
            }
            (_, Some(kind)) => kind.title(),
            _ => say!("game-classics").to_owned(),
        }
    }

    /// What a paste is saved as, whatever the language.
    pub fn pasted_name(day: NaiveDate) -> String {
        format!("{PASTED}{day}")
    }

    fn pasted_title(&self) -> Option<String> {
        let (day, number) = self.name.strip_prefix(PASTED)?.split_at_checked(10)?;
        Some(say!("notice-pasted", day = date(day.parse().ok()?)) + number)
    }

    /// What the puzzle at `index` is called, if only by its place.
    pub fn title_of(&self, index: usize) -> String {
        let own = self.puzzles.get(index).and_then(|it| it.title.clone());
        own.unwrap_or_else(|| say!("game-pack-place", pack = self.title(), number = index + 1))
    }

    /// The indices of the puzzles on a page.
    pub fn page(&self, page: usize) -> Range<usize> {
        page * Self::PAGE..self.puzzles.len().min((page + 1) * Self::PAGE)
    }

    pub fn page_of(index: usize) -> usize {
        index / Self::PAGE
    }

    pub fn last_page(&self) -> usize {
        Self::page_of(self.puzzles.len().saturating_sub(1))
    }

    /// The page that is `share` of the way through, from 0 to 1.
    pub fn page_at(&self, share: f32) -> usize {
        (share * self.last_page() as f32).round() as usize
    }
}

impl PackPuzzle {
    pub fn key(&self) -> PuzzleKey {
        PuzzleKey::of_text(&self.givens)
    }

    pub fn rated(self, rating: Option<Rating>) -> Self {
        Self { rating, ..self }
    }

    /// Whether it can be read, as far as a glance tells.
    pub fn is_sound(&self) -> bool {
        self.givens.starts_with('{') || self.givens.parse::<Grid>().is_ok()
    }

    /// Takes from another copy of the same puzzle whatever this one lacks.
    pub fn join(&mut self, copy: Self) {
        self.title = self.title.take().or(copy.title);
        if self.sheet.0.is_empty() {
            self.sheet = copy.sheet;
        }
    }

    /// Whether `other` is the same puzzle, and no different attempt at it.
    pub fn is_repeated_by(&self, other: &Self) -> bool {
        let sheets = [&self.sheet.0, &other.sheet.0];
        self.givens == other.givens
            && (sheets[0] == sheets[1] || sheets.iter().any(|it| it.is_empty()))
    }

    pub fn entry(&self) -> Option<Entry> {
        let mut entry = Entry::new(text_form::parse::<Puzzle>(&self.givens)?);
        for mut patch in self
            .sheet
            .patches()
            .filter(|it| it.fits(entry.puzzle.givens()))
        {
            patch.swap(&mut entry.marks);
        }
        entry.title.clone_from(&self.title);
        entry.author.clone_from(&self.author);
        entry.ruleset.clone_from(&self.ruleset);
        Some(entry)
    }

    /// Turns version 1's progress and notes into a sheet.
    pub fn migrate(&mut self) {
        let (progress, notes) = (self.progress.take(), self.notes.take());
        if progress.is_none() && notes.is_none() {
            return;
        }
        let Ok(puzzle) = self.givens.parse::<Puzzle>() else {
            return;
        };
        let size = puzzle.size();
        let progress = progress.filter(|it| it.size() == size);
        let notes = notes.unwrap_or_default();
        let notes: Vec<_> = notes
            .split(',')
            .filter_map(text_form::parse::<DigitSet>)
            .collect();
        self.sheet.0 = Sheet::listing(&puzzle, &progress.unwrap_or(Grid::empty(size)), |cell| {
            notes.get(size.place_of(cell)).copied().unwrap_or_default()
        });
    }
}

impl From<Entry> for PackPuzzle {
    fn from(entry: Entry) -> Self {
        Self {
            givens: entry.puzzle.to_string(),
            title: entry.title,
            author: entry.author,
            ruleset: entry.ruleset,
            sheet: StoredSheet(entry.marks),
            ..Self::default()
        }
    }
}
