//! The `data` of a game that OpenSudoku exports: a version, then each cell's fields.

use super::saved_game;
use crate::format::read::draft::Found;
use crate::format::read::error::Cause;
use crate::format::{Entry, Marks, Sheet};
use crate::puzzle::{Digit, DigitSet, Grid, Puzzle, Size};

/// The game in `data`, if that is in the exported form.
pub fn read(line: u64, data: &str) -> Option<Found> {
    let (version, cells) = data
        .strip_prefix("version:")?
        .trim_start()
        .split_at_checked(1)?;
    let damaged = || Cause::Damaged("OpenSudoku").at(line);
    Some(
        entry(version, cells)
            .ok_or_else(damaged)
            .and_then(|entry| saved_game(line, entry)),
    )
}

fn entry(version: &str, cells: &str) -> Option<Entry> {
    // The app itself passes over empty fields.
    let mut fields = cells
        .split('|')
        .map(str::trim)
        .filter(|field| !field.is_empty());
    let notes = |field: &str| match version {
        "1" => field
            .split([',', '-'])
            .filter(|it| !it.is_empty())
            .map(digit)
            .collect(),
        "2" | "3" => field
            .parse()
            .ok()
            .filter(|&mask| mask < 512)
            .map(DigitSet::from_bits),
        _ => None,
    };
    let (mut givens, mut marks) = (Grid::empty(Size::CLASSIC), Sheet::default());
    for cell in Size::CLASSIC.cells() {
        let digit = match fields.next()? {
            "0" => None,
            value => Some(digit(value)?),
        };
        let corner = notes(fields.next()?)?;
        match fields.next()? {
            "0" => givens[cell] = digit,
            "1" => {
                marks[cell] = Marks {
                    digit,
                    corner,
                    ..Marks::default()
                }
            }
            _ => return None,
        }
    }
    let entry = Entry {
        marks,
        ..Entry::new(Puzzle::plain(givens))
    };
    fields.next().is_none().then_some(entry)
}

fn digit(text: &str) -> Option<Digit> {
    Digit::new(text.parse().ok().filter(|&value| value <= 9)?)
}
