//! Plain grids of the sizes other than 9 x 9.

use super::draft::{Draft, Found};
use crate::format::any::Entry;
use crate::puzzle::{Grid, Puzzle, Size};

/// The puzzle that `word` spells, a character to a cell.
pub fn in_word(line: u64, word: &str) -> Option<Found> {
    let givens = word
        .parse::<Grid>()
        .ok()
        .filter(|it| it.size() != Size::CLASSIC)?;
    Some(Ok(Draft::general(line, Entry::new(Puzzle::plain(givens)))))
}
