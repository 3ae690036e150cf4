//! The grid in a string, or in the members of a list.

use super::item::{Item, Role, Value};
use crate::format::read::draft::{Draft, Form, Found};
use crate::format::read::error::Cause;
use crate::format::read::line::cells::MIN_ROW;
use crate::format::read::line::record;
use crate::format::read::programs::libre_sudoku::Backup;
use crate::format::read::rows::{Row, table};
use crate::format::read::token::Token;
use crate::format::read::{assemble, sized};

/// The puzzle in a string, which may be written in any of the ways that a file may.
pub fn in_string(line: u64, text: &str, role: Role) -> Option<Found> {
    match role {
        Role::Puzzle if let Some(found) = sized::in_word(line, text) => return Some(found),
        Role::Progress if sized::digits_in_word(text).is_some() => return None,
        _ => {}
    }
    let is_word = match (role, text.len()) {
        (Role::Title | Role::Words, _) => return None,
        (_, 81) => record::is_attempt(text),
        (Role::Puzzle, 5..60) => !text.contains(char::is_alphabetic),
        (_, ..60) => record::is_attempt(text) && text.contains('.'),
        _ => false,
    };
    if is_word {
        return Some(record::from_word(line, text));
    }
    if text.len() < 60 {
        return None;
    }
    let error = (role == Role::Puzzle).then(|| Err(Cause::NotAGrid.at(line)));
    assemble::first_puzzle(line, text).or(error)
}

/// Reads a string that was left for LibreSudoku's reader, in an object that is not one of its own.
pub fn read_withheld(item: &mut Item) {
    let text = item
        .text()
        .filter(|_| item.key.as_deref().is_some_and(Backup::has_grid));
    if let Some(found) = text.and_then(|text| in_string(item.line, text, item.role())) {
        item.value = Value::Puzzle(Box::new(found));
    }
}

/// The grid that the members of a list make, if they come near to making one.
pub fn in_list(items: &[Item]) -> Option<Found> {
    let items: Vec<_> = items.iter().filter(|item| item.key.is_none()).collect();
    if let Some(found) = of_other_size(&items) {
        return Some(found);
    }
    if items.len() > 30 {
        return flat(&items);
    }
    let rows: Vec<_> = items.iter().filter_map(|item| item.row()).collect();
    let size = rows.len();
    let is_wide = |row: &&Row| row.tokens.len() >= size.min(MIN_ROW);
    let is_grid = size >= 4 && rows.iter().filter(is_wide).count() * 2 > size;
    (is_grid && !rows.iter().all(is_candidates)).then(|| table::read(&rows))
}

/// The grid in a list of rows, or in one list of over 30 cells, if it is not 9 x 9.
fn of_other_size(items: &[&Item]) -> Option<Found> {
    fn word(item: &Item) -> Option<&str> {
        Some(if item.token().is_blank() {
            "0"
        } else {
            item.text()?
        })
        .filter(|_| item.text().is_some())
    }
    let row = |item: &&Item| match item.text() {
        Some(text) => Some(text.to_owned()),
        None => Some(
            item.members()
                .iter()
                .map(word)
                .collect::<Option<Vec<_>>>()?
                .join(","),
        ),
    };
    let line = items.first()?.line;
    match items.len() {
        ..4 | 9 | 81 => None,
        4..=16 => sized::in_rows(line, &items.iter().map(row).collect::<Option<Vec<_>>>()?),
        17..=30 => None,
        _ => sized::in_words(line, items.iter().map(|item| word(item).unwrap_or("["))),
    }
}

/// Whether `row` is only rising digits, as a list of one cell's candidates is.
fn is_candidates(row: &Row) -> bool {
    let digits = row.tokens.iter().map(Token::ordinal);
    digits.is_sorted_by(|a, b| Some(0) < *a && a < b)
}

/// 81 cells in one list, which lines or semicolons may divide into rows.
fn flat(items: &[&Item]) -> Option<Found> {
    let row = |items: &[&Item]| {
        Row::new(
            items[0].line,
            items.iter().map(|item| item.token()).collect(),
            "",
        )
    };
    let rows: Vec<_> = items
        .chunk_by(|_, next| !next.starts_row)
        .map(row)
        .collect();
    let bad = rows
        .iter()
        .flat_map(|row| &row.tokens)
        .filter(|token| token.is_bad())
        .count();
    let nine_wide = rows.iter().filter(|row| row.tokens.len() == 9).count();
    if bad * 2 > items.len() {
        None
    } else if nine_wide * 2 > rows.len() {
        Some(table::read(&rows))
    } else {
        let lines: Vec<_> = rows.iter().map(|row| (row.line, &row.tokens[..])).collect();
        Some(Draft::new(Form::Grid, &lines))
    }
}
