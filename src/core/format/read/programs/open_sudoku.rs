//! A game that OpenSudoku exports: a version, and then each cell's fields.

use super::sites::damaged;
use crate::format::read::draft::{Draft, Notes, Reading};
use crate::puzzle::{Digit, DigitSet, Grid, Size};

/// The game in `data`, if that is in the exported form.
pub fn read(data: &str) -> Option<Reading> {
    let (version, cells) = data
        .strip_prefix("version:")?
        .trim_start()
        .split_at_checked(1)?;
    Some(game(version, cells).ok_or_else(|| damaged("OpenSudoku")))
}

fn game(version: &str, cells: &str) -> Option<Draft> {
    // The app itself passes over empty fields.
    let fields: Vec<_> = cells
        .split('|')
        .map(str::trim)
        .filter(|it| !it.is_empty())
        .collect();
    // Version 4 added a second kind of note, and version 5 a colour.
    let count = version
        .parse()
        .ok()
        .filter(|it| (1..=5).contains(it))
        .unwrap_or(0_usize)
        .max(3);
    let digit = |text: &str| Digit::new(text.parse().ok()?).filter(|it| it.get() <= 9);
    let notes = |field: &&str| match version {
        "1" => field
            .split([',', '-'])
            .filter(|it| !it.is_empty())
            .map(digit)
            .collect(),
        "2" | "3" | "4" | "5" => field
            .parse()
            .ok()
            .filter(|it| *it < 512)
            .map(DigitSet::from_bits),
        _ => None,
    };
    let (mut givens, mut digits) = (Grid::empty(Size::CLASSIC), Grid::empty(Size::CLASSIC));
    let mut draft = Draft {
        notes_are: Notes::Unsure,
        ..Draft::new(givens)
    };
    for (cell, fields) in Size::CLASSIC.cells().iter().zip(fields.chunks_exact(count)) {
        digits[cell] = if fields[0] == "0" {
            None
        } else {
            Some(digit(fields[0])?)
        };
        let kinds = fields[1..count - 1].iter().take(2).map(notes);
        draft.note(
            cell,
            kinds
                .collect::<Option<Vec<_>>>()?
                .into_iter()
                .flatten()
                .collect(),
        );
        match fields[count - 1] {
            "0" => givens[cell] = digits[cell],
            "1" => {}
            _ => return None,
        }
    }
    draft.entry.puzzle = draft.entry.puzzle.with_givens(|cell| givens[cell]);
    draft.add_progress(&digits);
    (fields.len() == 81 * count).then_some(draft)
}
