//! Small strict readers for what other programs write.

pub mod libre_sudoku;
pub mod open_sudoku;
pub mod solo;
pub mod sudoku_wiki;

use super::draft::{Draft, Found};
use super::error::Cause;
use crate::format::Entry;
use crate::format::text_board::TextBoard;
use crate::puzzle::{DigitSet, Size};
use crate::solve::solve;

/// A game from a program whose one kind of note, here in the corners, may be reminders or
/// candidates. They are taken as candidates only where that would not make them a mistake.
fn saved_game(line: u64, mut entry: Entry) -> Found {
    if let Some(clash) = Cause::clash(&entry.puzzle) {
        return Err(clash.at(line));
    }
    let notes = |cell| entry.marks[cell].corner & Size::CLASSIC.digits();
    let is_plain_notes = entry
        .marks
        .iter()
        .all(|(_, it)| it.centre == DigitSet::EMPTY);
    if let Some(mut classic) =
        TextBoard::of(&entry).filter(|_| is_plain_notes && !entry.marks.is_empty())
        && let Some(solution) = solve(&classic.givens).unique()
    {
        let open = classic.givens.blanks() - classic.progress.filled();
        let noted = || open.iter().filter(|&cell| !notes(cell).is_empty());
        if noted().all(|cell| solution[cell].is_some_and(|digit| notes(cell).contains(digit))) {
            noted().for_each(|cell| *classic.notes_mut(cell) = notes(cell));
            entry = classic.into();
        }
    }
    Ok(Draft::general(line, entry))
}
