//! A puzzle as one line of text. Saves hold it, links carry it, and a puzzle's key is its digest, so
//! for any puzzle that a release could state it must never change by a byte.

use std::fmt;
use std::str::FromStr;

use super::entry::Entry;
use super::fpuzzles;
use crate::puzzle::{Grid, Puzzle, PuzzleError};

/// A character a cell if it is plain and that shows its size, and otherwise f-puzzles JSON. The text
/// is the same in every release, so it can be stored, compared and hashed.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.rules().is_bare() && shows_its_size(self.givens()) {
            true => self.givens().fmt(f),
            false => f.write_str(&json(self)),
        }
    }
}

/// Reads what `Display` writes, even if the givens break the rules. [`read_all`](super::read_all)
/// reads anything looser.
impl FromStr for Puzzle {
    type Err = PuzzleError;

    fn from_str(text: &str) -> Result<Self, PuzzleError> {
        if text.starts_with('{') {
            Ok(fpuzzles::read(text)?.puzzle)
        } else {
            Ok(Self::plain(text.parse()?))
        }
    }
}

impl Puzzle {
    /// Its stored JSON, compressed and in Base64, for a link. It too is the same in every release.
    pub fn packed(&self) -> String {
        lz_str::compress_to_base64(&json(self))
    }

    /// Reads what [`Puzzle::packed`] writes, with any escapes that a link has gained on its way.
    pub fn from_packed(text: &str) -> Result<Self, PuzzleError> {
        Ok(fpuzzles::link::unpack(text)?.puzzle)
    }
}

fn json(puzzle: &Puzzle) -> String {
    fpuzzles::stored(&Entry::new(puzzle.clone()))
}

/// Whether the grid's line could not be a row of dots or a spoilt 9 x 9.
fn shows_its_size(givens: &Grid) -> bool {
    let has_digit_above = |least| givens.iter().any(|(_, digit)| digit.get() > least);
    match givens.size().get() {
        9 | 12 | 16 => true,
        ..9 => has_digit_above(0),
        _ => has_digit_above(9),
    }
}
