//! Finds the 9 x 9 cells in some rows, among labels, margins and dividers.

use super::{Row, aligned};
use crate::format::read::draft::{Draft, Form, Found};
use crate::format::read::error::{Cause, ReadError};
use crate::format::read::token::{Token, are_labels};

/// The rows that may belong to the grid: those with figures, and those that are all blanks of the
/// kind that the others use.
pub fn plausible(rows: &[Row]) -> Vec<&Row> {
    let figured: Vec<_> = rows.iter().filter(|row| row.has_figures()).collect();
    let belongs = |row: &&Row| row.has_figures() || is_empty_row(row, &figured);
    rows.iter().filter(belongs).collect()
}

/// Whether `row`, which has no figures, is written as the rows that have some are.
fn is_empty_row(row: &Row, figured: &[&Row]) -> bool {
    let Some(blank) = row.tokens.first() else {
        return false;
    };
    // Dashes and stars draw rules too, but a rule is seldom spaced just as a row is.
    let spacing = |row: &Row| row.text.trim().replace(|c| c != ' ' && c != '|', "");
    let draws_rules = matches!(blank, Token::Blank('-' | '*' | '_' | '#' | '~'));
    let is_alike = |other: &&Row| {
        let is_as_wide = *blank == Token::Empty || row.tokens.len() <= other.tokens.len() + 2;
        other.tokens.contains(blank)
            && is_as_wide
            && (!draws_rules || spacing(other) == spacing(row))
    };
    let others_are_full = || {
        !figured
            .iter()
            .flat_map(|row| &row.tokens)
            .any(Token::is_blank)
    };
    figured.is_empty() || figured.iter().any(is_alike) || (!draws_rules && others_are_full())
}

/// The one grid that `rows` make. There is at least one row.
pub fn read(rows: &[Row]) -> Found {
    let line = rows
        .iter()
        .find(|row| row.has_figures())
        .unwrap_or(&rows[0])
        .line;
    let kept = plausible(rows);
    let size = kept.len();
    if matches!(size, 4 | 6 | 8 | 12 | 16 | 25) && kept.iter().all(|row| row.tokens.len() == size) {
        return Err(Cause::OtherSize(size).at(line));
    }
    let width = kept.first().map_or(0, |row| row.tokens.len());
    let is_other_size = matches!(width, 4 | 6 | 8 | 12 | 16)
        && (width / 2 + 1..width).contains(&size)
        && size != 9
        && kept.iter().all(|row| row.tokens.len() == width);
    let found = nine_rows(kept, line).and_then(|rows| {
        let cells = nine_columns(&rows)?;
        let lines: Vec<_> = rows
            .iter()
            .zip(&cells)
            .map(|(row, cells)| (row.line, &cells[..]))
            .collect();
        Draft::new(Form::Grid, &lines)
    });
    let found = found.map_err(|error| match is_other_size {
        true => Cause::FewRows(size, width).at(line),
        false => error,
    });
    found.or_else(|error| aligned::read(rows).unwrap_or(Err(error)))
}

fn nine_rows(mut rows: Vec<&Row>, line: u64) -> Result<Vec<&Row>, ReadError> {
    while rows.len() > 9
        && let Some(first) = rows.iter().position(|row| row.has_figures())
        && rows[first].is_ruler()
    {
        rows.drain(..=first);
    }
    if rows.len() > 9 {
        rows.pop_if(|row| row.is_ruler());
    }
    let is_spare: Vec<_> = rows.iter().map(|row| !row.is_certain()).collect();
    match nine_of(&is_spare) {
        Ok(kept) => Ok(kept.into_iter().map(|index| rows[index]).collect()),
        Err(Misfit::Unclear) => Err(Cause::UnclearMargins.at(line)),
        Err(Misfit::Count(count)) => {
            // A row that was cut short or broken in two explains more than the count does.
            let odd = rows.iter().find(|row| row.tokens.len() != 9);
            Err(odd.map_or(Cause::RowCount(count).at(line), |row| {
                length_error(&rows, row, &row.tokens)
            }))
        }
    }
}

fn length_error(rows: &[&Row], row: &Row, cells: &[Token]) -> ReadError {
    match rows.iter().filter(|other| other.line == row.line).count() {
        1 => Cause::RowLength(cells.len()).at(row.line),
        _ => Cause::InnerRowLength(cells.len()).at(row.line),
    }
}

fn nine_columns(rows: &[&Row]) -> Result<Vec<Vec<Token>>, ReadError> {
    let mut cells: Vec<_> = rows.iter().map(|row| row.tokens.clone()).collect();
    if cells.iter().all(|row| row.len() > 9) {
        drop_labels(&mut cells);
    }
    drop_frame(&mut cells);
    let marks_blanks = cells
        .iter()
        .flatten()
        .any(|token| matches!(token, Token::Blank(_)));
    let width = cells.iter().map(Vec::len).max().unwrap_or(0);
    if width > 9 && marks_blanks {
        // Where blanks have a mark, an empty field is only spacing or a trailing delimiter.
        for row in &mut cells {
            row.retain(|token| *token != Token::Empty);
        }
    } else if width > 9 && cells.iter().all(|row| row.len() == width) {
        let is_spare = |column| cells.iter().all(|row: &Vec<_>| row[column] == Token::Empty);
        match nine_of(&(0..width).map(is_spare).collect::<Vec<_>>()) {
            Ok(kept) => {
                cells = cells
                    .iter()
                    .map(|row| kept.iter().map(|&column| row[column].clone()).collect())
                    .collect()
            }
            Err(Misfit::Unclear) => return Err(Cause::UnclearMargins.at(rows[0].line)),
            Err(Misfit::Count(_)) => {}
        }
    } else if width == 9 && !marks_blanks && has_trimmed_ends(&cells) {
        cells.iter_mut().for_each(|row| row.resize(9, Token::Empty));
    }
    match rows.iter().zip(&cells).find(|(_, cells)| cells.len() != 9) {
        Some((row, cells)) => Err(length_error(rows, row, cells)),
        None => Ok(cells),
    }
}

/// Drops a first and a last column that number the rows.
fn drop_labels(cells: &mut [Vec<Token>]) {
    let first = (0..cells[0].len())
        .find(|&column| cells[0][column] != Token::Empty)
        .unwrap_or(0);
    if are_labels(cells.iter().filter_map(|row| row.get(first))) {
        cells.iter_mut().for_each(|row| drop(row.drain(..=first)));
    }
    if are_labels(
        cells
            .iter()
            .filter(|row| row.len() > 9)
            .filter_map(|row| row.last()),
    ) {
        cells.iter_mut().for_each(|row| drop(row.pop()));
    }
}

/// Drops a mark such as `*` if it stands between the boxes of every row and nowhere else.
fn drop_frame(cells: &mut [Vec<Token>]) {
    let places: &[usize] = match cells[0].len() {
        11 => &[3, 7],
        13 => &[0, 4, 8, 12],
        _ => return,
    };
    let mark = cells[0][places[0]].clone();
    let is_framed = |row: &Vec<Token>| {
        (0..row.len())
            .filter(|&at| row[at] == mark)
            .eq(places.iter().copied())
    };
    if !matches!(mark, Token::Digit(_)) && cells.iter().all(is_framed) {
        cells
            .iter_mut()
            .for_each(|row| row.retain(|token| *token != mark));
    }
}

/// Whether the empty fields at the end of every row were left out, as some exports do. One short
/// row alone is more likely a slip.
fn has_trimmed_ends(cells: &[Vec<Token>]) -> bool {
    cells.iter().filter(|row| row.len() < 9).count() > 1
        && cells.iter().flatten().any(|token| *token == Token::Empty)
        && cells.iter().all(|row| row.last() != Some(&Token::Empty))
}

enum Misfit {
    Count(usize),
    /// More than one choice fits.
    Unclear,
}

/// The indices of the nine rows or columns to keep, given which are empty and so may be spare.
fn nine_of(is_spare: &[bool]) -> Result<Vec<usize>, Misfit> {
    let length = is_spare.len();
    let used: Vec<_> = (0..length).filter(|&index| !is_spare[index]).collect();
    if used.len() == 9 {
        return Ok(used);
    }
    // Nine together, or three threes with a divider between them.
    for divider in [0, 1] {
        let starts = 0..(length + 1).saturating_sub(9 + 2 * divider);
        let choices = starts.map(|start| {
            (0..9)
                .map(|n| start + n + n / 3 * divider)
                .collect::<Vec<_>>()
        });
        let mut fits = choices.filter(|kept| used.iter().all(|index| kept.contains(index)));
        match (fits.next(), fits.next()) {
            (Some(kept), None) => return Ok(kept),
            (Some(kept), Some(_)) if used.is_empty() => return Ok(kept),
            (Some(_), Some(_)) => return Err(Misfit::Unclear),
            (None, _) => {}
        }
    }
    Err(Misfit::Count(length))
}
