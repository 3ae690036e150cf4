//! A game that OpenSudoku exports: a version, and then each cell's fields.

use super::sites::damaged;
use crate::format::read::draft::{Draft, Notes, Reading};
use crate::puzzle::{Digit, DigitSet, Grid, Size};

/// The game in `data`, if that is in the exported form.
pub fn read(data: &str) -> Option<Reading> {
    let text = data.strip_prefix("version:")?.trim_start();
    Some(game(text).ok_or_else(|| damaged("OpenSudoku")))
}

fn game(text: &str) -> Option<Draft> {
    let (version, cells) = text.split_at_checked(1)?;
    let version: usize = version.parse().ok().filter(|it| (1..=5).contains(it))?;
    // The app itself passes over empty fields.
    let fields = cells.split('|').map(str::trim).filter(|it| !it.is_empty());
    // Version 4 added a second kind of note, and version 5 a colour.
    let (fields, count) = (Vec::from_iter(fields), version.max(3));
    let digit = |text: &str| Digit::new(text.parse().ok()?).filter(|it| it.get() <= 9);
    let mask = |text: &str| text.parse().ok().filter(|&it| it < 512);
    let notes = |field: &str| match version {
        1 => field.matches(char::is_alphanumeric).map(digit).collect(),
        _ => mask(field).map(DigitSet::from_bits),
    };
    let (mut givens, mut digits) = (Grid::empty(Size::CLASSIC), Grid::empty(Size::CLASSIC));
    let mut draft = Draft::new(givens);
    for (cell, fields) in Size::CLASSIC.cells().iter().zip(fields.chunks_exact(count)) {
        if fields[0] != "0" {
            digits[cell] = Some(digit(fields[0])?);
        }
        for field in fields[1..count - 1].iter().take(2) {
            draft.note(cell, draft.notes_at(cell) | notes(field)?);
        }
        match fields[count - 1] {
            "0" => givens[cell] = digits[cell],
            "1" => {}
            _ => return None,
        }
    }
    (draft.entry.puzzle, draft.notes_are) = (givens.into(), Notes::Unsure);
    draft.add_progress(&digits);
    (fields.len() == 81 * count).then_some(draft)
}
