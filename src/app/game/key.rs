use serde::{Deserialize, Serialize};
use sudoku_lab::puzzle::Puzzle;

use super::text_form::TextForm;

/// What the statistics know a puzzle by: its givens or, if it has rules too, a digest of both.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PuzzleKey(String);

impl PuzzleKey {
    pub fn of(puzzle: &Puzzle) -> Self {
        Self::of_text(&puzzle.to_text())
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

    /// Whether it is a classic puzzle's, the only sort that the first release knows.
    pub fn is_classic(&self) -> bool {
        self.0.len() == 81
    }
}

/// FNV-1a, as 16 hex digits. The standard library's hashes may change from one release to the next.
pub fn digest(text: &str) -> String {
    let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    format!("{:016x}", text.bytes().fold(0xcbf2_9ce4_8422_2325, mix))
}
