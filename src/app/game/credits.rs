use serde::{Deserialize, Serialize};
use sudoku_lab::format::Entry;
use sudoku_lab::puzzle::Puzzle;

use super::text_form::is_default;

/// The words that come with a puzzle.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Credits {
    #[serde(skip_serializing_if = "is_default")]
    pub title: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub author: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub ruleset: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub is_decorated: bool,
}

impl Credits {
    pub fn of(entry: &Entry) -> Self {
        Self {
            title: entry.title.clone(),
            author: entry.author.clone(),
            ruleset: entry.ruleset.clone(),
            is_decorated: entry.is_decorated,
        }
    }

    pub fn entry(&self, puzzle: &Puzzle) -> Entry {
        let (mut entry, credits) = (Entry::new(puzzle.clone()), self.clone());
        (entry.title, entry.author) = (credits.title, credits.author);
        (entry.ruleset, entry.is_decorated) = (credits.ruleset, credits.is_decorated);
        entry
    }
}
