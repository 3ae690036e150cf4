use serde::{Deserialize, Serialize};
use sudoku_lab::puzzle::Puzzle;

use super::digest;

/// What the statistics know a puzzle by: its givens or, if it has rules too, a digest of both.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PuzzleKey(String);

impl PuzzleKey {
    pub fn of(puzzle: &Puzzle) -> Self {
        // Decoration that hides no rule makes no other puzzle.
        Self::digest(&match puzzle.rules().is_drawn() {
            true => puzzle.to_string(),
            false => puzzle.undecorated().to_string(),
        })
    }

    /// From a puzzle's stored form.
    pub(super) fn of_text(text: &str) -> Self {
        let decorated = text
            .contains(r#""hidesRules":false"#)
            .then(|| text.parse().ok());
        decorated
            .flatten()
            .map_or_else(|| Self::digest(text), |it| Self::of(&it))
    }

    fn digest(text: &str) -> Self {
        match text.starts_with('{') {
            true => Self(format!("#{}", digest(text))),
            false => Self(text.to_owned()),
        }
    }

    /// The puzzle itself, if it has no rules.
    pub fn puzzle(&self) -> Option<Puzzle> {
        self.0.parse().ok().map(Puzzle::plain)
    }
}
