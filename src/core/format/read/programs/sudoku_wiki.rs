//! The positions in SudokuWiki's links, which have two characters to a cell.

use crate::format::read::draft::{Draft, Form, Found};
use crate::format::read::error::Cause;
use crate::format::text_board::{self, TextBoard};
use crate::puzzle::{Cell, Digit, DigitSet, Size};

/// The position in the value of `bd`, if that is in either packed form.
pub fn read(line: u64, value: &str) -> Option<Found> {
    let entry = match value.strip_prefix("S9B") {
        Some(cells) => in_base_36(cells),
        None if value.len() == 2 * 81 => in_base_32(value),
        None => return None,
    };
    let draft = entry.map(|entry| Draft::of(line, Form::Record, entry));
    Some(draft.ok_or_else(|| Cause::Damaged("SudokuWiki").at(line)))
}

fn numbers(text: &str, base: u32) -> Option<impl Iterator<Item = (Cell, u16)>> {
    let figures: Vec<_> = text
        .chars()
        .map(|it| it.to_digit(base))
        .collect::<Option<_>>()?;
    (figures.len() == 2 * 81).then(|| {
        text_board::cells().map(move |cell| {
            let at = 2 * Size::CLASSIC.place_of(cell);
            (cell, (figures[at] * base + figures[at + 1]) as u16)
        })
    })
}

/// 1 to 9 is a given, 10 to 18 the player's digit plus 9, and the rest candidates plus 18.
fn in_base_36(text: &str) -> Option<TextBoard> {
    let mut entry = TextBoard::new(text_board::EMPTY);
    for (cell, number) in numbers(text, 36)? {
        match number {
            0..=9 => entry.givens[cell] = Digit::new(number as u8),
            10..=18 => entry.progress[cell] = Digit::new(number as u8 - 9),
            19..530 => *entry.notes_mut(cell) = DigitSet::from_bits(number - 18),
            _ => return None,
        }
    }
    Some(entry)
}

/// Bit 0 marks a given, and bits 1 to 9 are the cell's digits.
fn in_base_32(text: &str) -> Option<TextBoard> {
    let cells: Vec<_> = numbers(text, 32)?.collect();
    let digits_at = |cell: Cell| DigitSet::from_bits(cells[Size::CLASSIC.place_of(cell)].1 >> 1);
    let mut entry = TextBoard::new(text_board::EMPTY);
    for &(cell, number) in &cells {
        let digits = digits_at(cell);
        let lists = |peer| digits_at(peer).len() > 1 && digits.is_subset(digits_at(peer));
        match digits.single() {
            _ if number & 1 == 1 => entry.givens[cell] = Some(digits.single()?),
            // A lone digit that a peer still lists is a candidate, and not yet placed.
            Some(digit) if !text_board::peers(cell).iter().any(lists) => {
                entry.progress[cell] = Some(digit)
            }
            _ if digits.is_empty() => {}
            _ => *entry.notes_mut(cell) = digits,
        }
    }
    Some(entry)
}
