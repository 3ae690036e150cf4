//! Tries each way in which some rows may be one grid.

use super::aligned;
use super::place::{Fit, locate};
use super::row::Row;
use super::sheet::{without_frame, without_labels, without_rules};
use super::token::{Token, highest};

/// The grid that `rows` make. There is at least one row.
pub fn read(rows: &[Row]) -> Fit {
    let fit = read_marked(rows);
    // Where empty fields are trimmed away, an empty row is an empty line.
    let is_trimmed =
        |row: &Row| row.tokens.contains(&Token::Empty) && row.width() != rows[0].width();
    if fit.is_err() && rows[1..].iter().any(|it| it.gap == 1) && rows.iter().any(is_trimmed) {
        let empty = |row: &Row| {
            (row.gap == 1 && row.line > rows[0].line)
                .then(|| Row::new(row.line - 1, vec![Token::Empty], ""))
        };
        let rows = rows
            .iter()
            .flat_map(|row| empty(row).into_iter().chain([row.clone()]));
        return read_marked(&rows.collect::<Vec<_>>()).or(fit);
    }
    match fit.is_err().then(|| aligned::marked(rows)).flatten() {
        Some(marked) => read_marked(&marked?),
        None => fit,
    }
}

/// A first row or column that counts up may be labels or digits, so each is tried both ways.
fn read_marked(rows: &[Row]) -> Fit {
    let mut sheets = vec![without_rules(rows)];
    let top = highest(
        rows.iter()
            .flat_map(|it| &it.tokens)
            .filter(|it| matches!(it, Token::Number(..=9))),
    );
    let is_ruler = |row: &Row| row.is_ruler() && row.written().count() >= top;
    let is_heading = |row: &Row| {
        is_ruler(row) || matches!(Vec::from_iter(row.written())[..], [Token::Number(10..)])
    };
    let first = sheets[0].iter().position(|it| it.row.has_figures());
    if let Some(first) = first.filter(|&at| is_heading(sheets[0][at].row)) {
        sheets.insert(0, sheets[0][first + 1..].into());
    }
    if let [body @ .., last] = &sheets[0][..]
        && is_ruler(last.row)
    {
        sheets.insert(0, body.into());
    }
    let mut best: Option<Fit> = None;
    for sheet in sheets.into_iter().map(without_frame) {
        for sheet in without_labels(&sheet).into_iter().chain([sheet]) {
            match locate(&sheet, rows[0].line) {
                Ok(Ok(draft)) if draft.is_sound() => return Ok(Ok(draft)),
                fit if best.as_ref().is_none_or(|it| it.is_err() && fit.is_ok()) => {
                    best = Some(fit)
                }
                _ => {}
            }
        }
    }
    best.unwrap_or_else(|| locate(&[], rows[0].line))
}
