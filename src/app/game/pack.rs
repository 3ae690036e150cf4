//! Sets of puzzles on the Levels screen: those shipped, and those from the player's files.

use serde::{Deserialize, Serialize};
use sudoku_lab::format::Entry;
use sudoku_lab::logic::Rating;
use sudoku_lab::{DigitSet, Grid, levels};

use super::Id;
use super::text_form::{self, is_default};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pack {
    /// Shipped packs have none.
    #[serde(with = "text_form")]
    pub id: Option<Id>,
    pub name: String,
    pub puzzles: Vec<PackPuzzle>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PackPuzzle {
    #[serde(with = "text_form")]
    pub givens: Grid,
    #[serde(default, skip_serializing_if = "is_default")]
    pub title: Option<String>,
    #[serde(default, with = "text_form", skip_serializing_if = "is_default")]
    pub rating: Option<Rating>,
    #[serde(default, with = "text_form", skip_serializing_if = "is_default")]
    progress: Grid,
    #[serde(default, with = "text_form", skip_serializing_if = "is_default")]
    notes: Option<Box<[DigitSet; 81]>>,
}

impl Pack {
    pub fn shipped() -> impl Iterator<Item = Self> {
        levels::packs().into_iter().map(|pack| {
            let puzzles = pack.puzzles.into_iter().map(|puzzle| PackPuzzle {
                givens: puzzle.grid,
                title: puzzle.title.map(str::to_owned),
                rating: Some(puzzle.rating),
                ..PackPuzzle::default()
            });
            Self {
                id: None,
                name: pack.name.to_owned(),
                puzzles: puzzles.collect(),
            }
        })
    }

    /// What it is known by from one launch to the next.
    pub fn key(&self) -> String {
        self.id
            .map_or_else(|| self.name.clone(), |id| id.to_string())
    }

    /// The puzzle at `index`, titled by its place in the pack if it has no title of its own.
    pub fn entry(&self, index: usize) -> Option<Entry> {
        let PackPuzzle {
            givens,
            title,
            progress,
            notes,
            ..
        } = self.puzzles.get(index)?.clone();
        let mut entry = Entry::new(givens);
        entry.title = title.or_else(|| Some(format!("{} no. {}", self.name, index + 1)));
        (entry.progress, entry.notes) = (progress, notes);
        Some(entry)
    }
}

impl From<Entry> for PackPuzzle {
    fn from(entry: Entry) -> Self {
        let Entry {
            givens,
            title,
            progress,
            notes,
            ..
        } = entry;
        Self {
            givens,
            title,
            rating: None,
            progress,
            notes,
        }
    }
}
