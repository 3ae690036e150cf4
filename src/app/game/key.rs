use serde::{Deserialize, Serialize};
use sudoku_lab::puzzle::Puzzle;

use super::digest;

/// What the statistics know a puzzle by: its givens or, if it has rules too, a digest of both.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PuzzleKey(String);

impl PuzzleKey {
    pub fn of(puzzle: &Puzzle) -> Self {
        Self::of_text(&puzzle.to_string())
    }

    /// From a puzzle's stored form.
    pub(super) fn of_text(text: &str) -> Self {
        if !text.starts_with('{') {
            return Self(text.to_owned());
        }
        Self(format!("#{}", digest(text)))
    }

    /// The puzzle itself, if it has no rules.
    pub fn puzzle(&self) -> Option<Puzzle> {
        self.0.parse().ok().map(Puzzle::plain)
    }
}
