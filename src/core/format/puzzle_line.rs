//! A puzzle as one line of text, which saves and keys rely on.

use std::fmt;
use std::str::FromStr;

use super::{Entry, fpuzzles, one_line};
use crate::puzzle::{Puzzle, PuzzleError};

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&one_line(&Entry::new(self.clone())))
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
