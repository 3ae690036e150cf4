//! Puzzles in links and game ids.

use super::record;
use crate::format::fpuzzles;
use crate::format::read::draft::{Draft, Found};
use crate::format::read::error::Cause;
use crate::format::read::programs::{solo, sudoku_wiki};

/// The shortest that 81 cells can be packed.
const MIN_PACKED: usize = 14;

/// The puzzle in the first link of `text` that has one.
pub fn find(line: u64, text: &str) -> Option<Found> {
    if let Some(read) = text
        .contains('/')
        .then(|| fpuzzles::link::find(text))
        .flatten()
    {
        return Some(Draft::strict(line, read));
    }
    if (text.contains(':') || text.contains("%3A"))
        && let Some(found) = solo::find(line, text)
    {
        return Some(found);
    }
    text.match_indices('=').find_map(|(at, _)| {
        let (before, after) = (&text[..at], &text[at + 1..]);
        let before_key = before.trim_end_matches(|c: char| c.is_ascii_alphanumeric());
        if !before_key.ends_with(['?', '&', '#']) {
            return None;
        }
        let ends_value = |c: char| c.is_whitespace() || "&#?=\"'<>()[],;".contains(c);
        let value = after.split(ends_value).next()?;
        let value = value.replace("%2E", ".").replace("%2e", ".");
        match &before[before_key.len() - 1..] {
            "?s" | "&s" if (MIN_PACKED..81).contains(&value.len()) => {
                let cells = unpack(&value).map_err(|cause| cause.at(line));
                Some(cells.and_then(|cells| record::from_word(line, &cells)))
            }
            "?bd" | "&bd" => {
                sudoku_wiki::read(line, &value).or_else(|| Some(record::from_word(line, &value)))
            }
            "#p" => Some(record::from_word(line, &value)),
            _ => record::is_attempt(&value).then(|| record::from_word(line, &value)),
        }
    })
}

/// Sudoku Exchange's packing: each of `0-9A-Za-x` is a digit and up to five blanks after it.
fn unpack(packed: &str) -> Result<String, Cause> {
    let alphabet = ('0'..='9').chain('A'..='Z').chain('a'..='x');
    let cells = packed.chars().map(|character| {
        let n = alphabet.clone().position(|letter| letter == character);
        let n = n.ok_or_else(|| Cause::NotACell(character.into()))?;
        Ok(format!("{}{}", n % 10, "0".repeat(n / 10)))
    });
    cells.collect()
}
