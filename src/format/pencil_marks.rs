//! Pencil-mark puzzles, whose candidates are part of the puzzle.

use super::Entry;
use crate::puzzle::{Allowed, HouseKind, Position, Puzzle, Rule, Rules, Size};
use crate::solve::{Solutions, solve};
use crate::{Cell, Grid};

/// The puzzle that `entry`'s notes state, if they do: every empty cell has some, they rule
/// something out, and the givens alone have several solutions.
pub fn puzzle(entry: &Entry) -> Option<Puzzle> {
    let (givens, notes) = (entry.givens, entry.notes.as_ref()?);
    let blanks = || (!givens.filled()).iter();
    let notes = |cell: Cell| notes[cell.index()];
    let is_one = entry.progress == Grid::EMPTY
        && blanks().all(|cell| !notes(cell).is_empty())
        && blanks().any(|cell| !givens.allowed(cell).is_subset(notes(cell)))
        && matches!(solve(&givens), Solutions::Several(_));
    if !is_one {
        return None;
    }
    let listed = blanks().map(|cell| Allowed::Listed(cell.into(), notes(cell).into()).into());
    let rules = Rules::plain(Size::CLASSIC).with(listed).ok()?;
    Puzzle::new(rules, givens.into()).ok()
}

/// The entry whose notes state `stated`, if there is one.
pub fn entry(stated: &Puzzle) -> Option<Entry> {
    let rules = stated.rules();
    let is_list = |rule: &Rule| match *rule {
        Rule::Allowed(Allowed::Listed(cell, digits)) => {
            stated.givens()[cell].is_none_or(|given| digits.contains(given))
        }
        _ => false,
    };
    if rules.region_kind() != HouseKind::Box || !rules.stated().iter().all(is_list) {
        return None;
    }
    let (mut entry, start) = (
        Entry::new(stated.givens().classic()?),
        Position::new(stated),
    );
    for cell in Cell::all() {
        *entry.notes_mut(cell) = start.candidates(cell.into()).classic();
    }
    puzzle(&entry).map(|_| entry)
}
