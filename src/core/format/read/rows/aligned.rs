//! Grids whose blanks are spaces, so that only alignment tells which column a digit is in.

use super::Row;
use crate::format::read::draft::{Draft, Form, Found};
use crate::format::read::error::Cause;
use crate::format::read::token::Token;

/// The grid in `rows`, or `None` if they are not written this way.
pub fn read(rows: &[Row]) -> Option<Found> {
    let has_ruler = rows.len() > 9 && rows[0].is_ruler();
    let rows = &rows[usize::from(has_ruler)..];
    let is_drawn = |row: &Row| {
        row.text
            .bytes()
            .all(|byte| matches!(byte, b'1'..=b'9' | b' ' | b'|'))
    };
    let has_figures: Vec<_> = rows.iter().filter(|row| row.has_figures()).collect();
    // A nearly full grid with a short row has lost a digit, not a space.
    let short = has_figures
        .iter()
        .filter(|row| row.tokens.len() < 9)
        .count();
    if short < 3 || !has_figures.iter().all(|row| is_drawn(row)) {
        return None;
    }
    let line = has_figures[0].line;
    let texts = nine_lines(&rows.iter().filter(|row| is_drawn(row)).collect::<Vec<_>>())?;
    let Some(columns) = columns(&texts) else {
        return Some(Err(Cause::UnclearColumns.at(line)));
    };
    let cells =
        |text: &&str| columns.map(|at| text.as_bytes().get(at).map_or(' ', |&byte| byte.into()));
    let rows: Vec<String> = texts
        .iter()
        .map(|text| cells(text).iter().collect())
        .collect();
    // Text copied from a page often loses its blanks, which leaves the digits packed to the left.
    if !rows.iter().any(|row| row.trim_end().contains(' ')) {
        return Some(Err(Cause::UnclearColumns.at(line)));
    }
    Some(Draft::new(
        Form::Grid,
        &[(line, &Token::from_run(&rows.concat()))],
    ))
}

/// The nine rows' text. Lines without a digit count only if they are needed to make nine.
fn nine_lines<'a>(rows: &[&'a Row]) -> Option<Vec<&'a str>> {
    let text = |row: &&'a Row| row.text.as_str();
    let with_digits = rows
        .iter()
        .filter(|row| row.has_figures())
        .map(text)
        .collect();
    let with_spaces = rows.iter().map(text).collect();
    let with_empty_lines = rows.iter().enumerate().flat_map(|(index, row)| {
        let gap = if index == 0 { 0 } else { row.gap.min(9) };
        std::iter::repeat_n("", gap).chain([text(row)])
    });
    let choices: [Vec<_>; 3] = [with_digits, with_spaces, with_empty_lines.collect()];
    choices.into_iter().find(|lines| lines.len() == 9)
}

/// Where in a line the nine columns are: evenly spaced, perhaps with more room between boxes,
/// and with every digit in one of them.
fn columns(texts: &[&str]) -> Option<[usize; 9]> {
    let places = |wanted: fn(char) -> bool| {
        let mut places: Vec<_> = texts
            .iter()
            .flat_map(|text| text.match_indices(wanted))
            .map(|(at, _)| at)
            .collect();
        places.sort_unstable();
        places.dedup();
        places
    };
    let (digits, bars) = (places(|c| c.is_ascii_digit()), places(|c| c == '|'));
    let first = *digits.first()?;
    let mut fits = Vec::new();
    for (pitch, extra) in (1..=6).flat_map(|pitch| (0..=4).map(move |extra| (pitch, extra))) {
        for start in first.saturating_sub(3 * pitch)..=first {
            let columns: [usize; 9] = std::array::from_fn(|n| start + n * pitch + n / 3 * extra);
            let splits_a_box = |bar: &usize| {
                columns
                    .chunks(3)
                    .any(|square| (square[0]..=square[2]).contains(bar))
            };
            if digits.iter().all(|at| columns.contains(at)) && !bars.iter().any(splits_a_box) {
                fits.push(columns);
            }
        }
    }
    // If the first or last column is empty, the grid may be indented or not. Take it as not.
    if fits.iter().any(|columns| columns[0] == 0) {
        fits.retain(|columns| columns[0] == 0);
    }
    let reading = |columns: &[usize; 9]| columns.map(|at| digits.contains(&at));
    let chosen = *fits.first()?;
    fits.iter()
        .all(|other| reading(other) == reading(&chosen))
        .then_some(chosen)
}
