//! Pencil-mark puzzles, whose candidates are part of the puzzle.

use super::text_board::{self, TextBoard};
use crate::puzzle::{Allowed, Cell, HouseKind, Position, Puzzle, Rule, Rules, Size};
use crate::solve::{Solutions, solve};

/// The puzzle that `entry`'s notes state, if they do: every empty cell has some, they rule
/// something out, and the givens alone have several solutions.
pub fn puzzle(entry: &TextBoard) -> Option<Puzzle> {
    let (givens, notes) = (entry.givens, entry.notes.as_ref()?);
    let blanks = || givens.blanks().iter();
    let notes = |cell: Cell| notes[Size::CLASSIC.place_of(cell)];
    let is_one = entry.progress == text_board::EMPTY
        && blanks().all(|cell| !notes(cell).is_empty())
        && blanks().any(|cell| !text_board::allowed(&givens, cell).is_subset(notes(cell)))
        && matches!(solve(&givens), Solutions::Several(_));
    if !is_one {
        return None;
    }
    let listed = blanks().map(|cell| Allowed::Listed(cell, notes(cell)).into());
    let rules = Rules::plain(Size::CLASSIC).with(listed).ok()?;
    Puzzle::new(rules, givens).ok()
}

/// The entry whose notes state `stated`, if there is one.
pub fn entry(stated: &Puzzle) -> Option<TextBoard> {
    let rules = stated.rules();
    let is_list = |rule: &Rule| match *rule {
        Rule::Allowed(Allowed::Listed(cell, digits)) => {
            stated.givens()[cell].is_none_or(|given| digits.contains(given))
        }
        _ => false,
    };
    if rules.size() != Size::CLASSIC
        || rules.region_kind() != HouseKind::Box
        || !rules.stated().iter().all(is_list)
    {
        return None;
    }
    let (mut entry, start) = (TextBoard::new(*stated.givens()), Position::of(stated));
    for cell in text_board::cells() {
        *entry.notes_mut(cell) = start.candidates(cell);
    }
    puzzle(&entry).map(|_| entry)
}
