//! Finds where the first puzzle in a block of rows ends.

use super::{Piece, Row, table};
use crate::format::read::draft::{Draft, Form, Found};
use crate::format::read::token::Token;

/// A grid has no more lines than this, even with tall cells, labels and margins.
const MAX_GRID_LINES: usize = 50;

/// How many of `rows` the first thing in them takes up, and what it is. There is at least one row.
pub fn front(rows: &[Row]) -> (usize, Vec<Piece>) {
    let one = |length, found| (length, vec![Piece::Found(found)]);
    let first = &rows[0];
    if let Some(grids) = side_by_side(rows) {
        return (9, grids.into_iter().map(Piece::Found).collect());
    }
    if let Some((length, found)) = wrapped(rows) {
        return one(length, found);
    }
    if first.is_long() && (first.has_figures() || first.tokens.len() > 70) {
        return one(1, first.as_broken_puzzle());
    }
    // The whole block, or else a grid that another follows with no empty line between.
    let whole = Some(rows.len()).filter(|&length| length <= MAX_GRID_LINES);
    let parts = (8..rows.len().min(14)).filter(|&length| may_end_at(rows, length));
    for length in whole.into_iter().chain(parts) {
        if let Ok(draft) = table::read(&rows[..length]) {
            return one(length, Ok(draft));
        }
    }
    let is_alone = rows.len() < 4 || rows[1].gap > 0 || !rows[1].is_short();
    if first.is_short() && is_alone && rows.len() != 9 {
        let stray = first.has_figures().then(|| Piece::Stray(first.clone()));
        return (1, stray.into_iter().collect());
    }
    let faulty = &rows[..faulty_length(rows)];
    match faulty.iter().any(Row::has_figures) {
        true => one(faulty.len(), table::read(faulty)),
        false => (faulty.len(), Vec::new()),
    }
}

/// Whether the rows after the first `length` are something of their own, and not a spare row.
fn may_end_at(rows: &[Row], length: usize) -> bool {
    let (last, next, rest) = (&rows[length - 1], &rows[length], &rows[length..]);
    let with_figures = rest.iter().filter(|row| row.has_figures()).count();
    rest.len().is_multiple_of(9)
        || next.gap > 0
        || next.is_ruler()
        || next.is_long()
        || (next.is_short() && !last.is_short())
        || (with_figures > 0 && with_figures.is_multiple_of(9))
        || table::plausible(rest).len().is_multiple_of(9)
}

/// How many rows belong to the faulty grid that `rows` start with.
fn faulty_length(rows: &[Row]) -> usize {
    let length = 1 + rows[1..].iter().take_while(|row| !row.is_long()).count();
    let starts_a_grid = |&at: &usize| rows[at].gap > 0 && table::read(&rows[at..length]).is_ok();
    match (
        (1..length.min(MAX_GRID_LINES)).rev().find(starts_a_grid),
        rows[0].tokens.len(),
    ) {
        (Some(at), _) => at,
        (None, size @ (16 | 25)) => length.min(size),
        (None, _) if length.is_multiple_of(9) => 9,
        (None, _) => length,
    }
}

/// A puzzle that was wrapped at some width other than a row's, and the number of its lines.
pub fn wrapped(rows: &[Row]) -> Option<(usize, Found)> {
    let width = rows[0].tokens.len();
    // Lines of three could be rows or boxes, and lines of about nine are faulty rows.
    if matches!(width, 0 | 2..=11 | 81..) {
        return None;
    }
    let (lines, rest) = rows.split_at_checked(81usize.div_ceil(width))?;
    let (last, full) = lines.split_last()?;
    let is_even = full.iter().all(|row| row.tokens.len() == width);
    let has_spare_cells = width == 1 && !rest.len().is_multiple_of(81) && rest[0].gap == 0;
    if !is_even || full.len() * width + last.tokens.len() != 81 || has_spare_cells {
        return None;
    }
    let lines: Vec<_> = lines
        .iter()
        .map(|row| (row.line, &row.tokens[..]))
        .collect();
    Some((lines.len(), Draft::new(Form::Grid, &lines)))
}

/// Grids that share nine lines, perhaps with an empty column between them.
fn side_by_side(rows: &[Row]) -> Option<Vec<Found>> {
    let rows = rows.get(..9)?;
    let width = rows[0].tokens.len();
    let (count, pitch) = (2..=4)
        .flat_map(|count| [(count, 9), (count, 10)])
        .find(|(count, pitch)| (count - 1) * pitch + 9 == width)?;
    let is_laid_out = |row: &Row| {
        let mut spacers = row.tokens.chunks(pitch).flat_map(|cells| cells.get(9));
        row.tokens.len() == width && spacers.all(|spacer| *spacer == Token::Empty)
    };
    if !rows.iter().all(is_laid_out) {
        return None;
    }
    let grid = |index: usize| {
        let lines = rows
            .iter()
            .map(|row| (row.line, &row.tokens[index * pitch..][..9]));
        Draft::new(Form::Grid, &lines.collect::<Vec<_>>())
    };
    let grids: Vec<_> = (0..count).map(grid).collect();
    // Lines of 27 may instead be a band each. Givens that are taken the wrong way clash.
    let is_sound = |found: &Found| found.clone().and_then(Draft::check).is_ok();
    let are_bands = wrapped(rows).is_some_and(|(_, found)| is_sound(&found));
    (!are_bands || grids.iter().all(is_sound)).then_some(grids)
}
