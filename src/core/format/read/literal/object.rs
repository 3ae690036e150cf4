//! The puzzles among an object's members, with the title, progress and notes that it gives them.

use super::item::{Item, Role, Value, text_of};
use super::marks;
use crate::format::read::draft::{Draft, Form, Found, extends};
use crate::format::read::error::Cause;
use crate::format::read::sized;
use crate::format::{text_board, words};
use crate::puzzle::DigitSet;

/// The puzzles that `members` hold. `is_spent` says that one has left the object already.
pub fn puzzles(members: &[Item], is_spent: bool) -> Vec<Found> {
    let mut grids = [Role::Puzzle, Role::Other, Role::Progress]
        .into_iter()
        .map(|role| grids_of(members, role));
    let mut grids = grids.find(|grids| !grids.is_empty()).unwrap_or_default();
    if grids.is_empty() && !is_spent {
        // The solution must not pass for a puzzle that is spoilt.
        if let Some(spoilt) = members
            .iter()
            .find(|member| member.key.as_deref() == Some("puzzle"))
        {
            return vec![Err(Cause::NotAGrid.at(spoilt.line))];
        }
        grids = grids_of(members, Role::Solution);
    }
    // Under keys that say nothing, a full grid beside its puzzle is still the solution.
    let alone = match grids[..] {
        [(_, only)] => Some(only),
        [(_, first), (_, second)] if solves(second, first) => Some(first),
        [(_, first), (_, second)] if solves(first, second) => Some(second),
        _ => None,
    };
    match alone {
        Some(found) => vec![completed(found, members)],
        None => grids
            .into_iter()
            .map(|(item, found)| titled(found, item.key.as_deref()))
            .collect(),
    }
}

fn grids_of(members: &[Item], role: Role) -> Vec<(&Item, &Found)> {
    let grids = members.iter().filter_map(|member| match &member.value {
        Value::Puzzle(found) if member.role() == role => Some((member, &**found)),
        _ => None,
    });
    grids.collect()
}

fn solves(solution: &Found, puzzle: &Found) -> bool {
    let (Ok(solution), Ok(puzzle)) = (solution, puzzle) else {
        return false;
    };
    solution.entry.givens.is_full() && extends(&solution.entry.givens, &puzzle.entry.givens)
}

fn titled(found: &Found, title: Option<&str>) -> Found {
    let mut draft = Draft {
        form: Form::Record,
        ..found.clone()?
    };
    draft.entry.title = title.and_then(words::title);
    Ok(draft)
}

/// An object's only puzzle, with all that the other members say of it.
fn completed(found: &Found, members: &[Item]) -> Found {
    let member = |role| members.iter().find(|member| member.role() == role);
    let mut draft = titled(found, member(Role::Title).and_then(Item::text))?;
    if let Some(&(_, progress)) = grids_of(members, Role::Progress).first() {
        draft.entry.add_progress(&progress.clone()?.entry.givens);
    }
    let digits = member(Role::Progress)
        .and_then(Item::text)
        .and_then(sized::digits_in_word);
    if let (Some(entry), Some(digits)) = (&mut draft.general, digits)
        && digits.size() == entry.puzzle.size()
    {
        for cell in digits.filled() & entry.puzzle.givens().blanks() {
            entry.marks[cell].digit = digits[cell];
        }
    }
    let notes = member(Role::Notes).and_then(notes).unwrap_or_default();
    for (cell, notes) in text_board::cells().zip(notes) {
        *draft.entry.notes_mut(cell) = notes;
    }
    with_own_members(draft, members)
}

/// Adds what only our own JSON says, which a 9 x 9 entry has no room for.
fn with_own_members(draft: Draft, members: &[Item]) -> Found {
    let text = |key| text_of(members, key);
    let author = text("author").and_then(words::title);
    let ruleset = text("ruleset").and_then(words::ruleset);
    let is_decorated = text("decorated") == Some("true");
    let marks = members.iter().find(|member| marks::are_ours(member));
    if author.is_none() && ruleset.is_none() && !is_decorated && marks.is_none() {
        return Ok(draft);
    }
    let mut draft = draft.check()?;
    draft.has_moves |= marks.is_some();
    let (line, mut entry) = (draft.line, draft.into_entry());
    entry.author = author.or(entry.author);
    entry.ruleset = ruleset.or(entry.ruleset);
    entry.is_decorated |= is_decorated;
    if let Some(marks) = marks {
        let marks = marks::read(marks, &entry.puzzle);
        entry.marks = marks.map_err(|cause| Cause::Refused(cause).at(line))?;
    }
    Ok(Draft::general(line, entry))
}

/// Each cell's candidates, from a list of 81 or from nine lists of nine.
fn notes(item: &Item) -> Option<Vec<DigitSet>> {
    let cells: Vec<_> = match item.members() {
        rows if rows.len() == 9 => rows.iter().flat_map(Item::members).collect(),
        cells => cells.iter().collect(),
    };
    let digits = |cell: &&Item| {
        let texts = cell.members().iter().chain([*cell]).filter_map(Item::text);
        texts
            .flat_map(str::chars)
            .filter_map(text_board::figure)
            .collect()
    };
    (cells.len() == 81).then(|| cells.iter().map(digits).collect())
}
