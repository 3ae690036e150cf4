//! Gathers neighbouring rows and cuts them into grids.

use std::mem;

use super::draft::{Draft, Form, Found};
use super::error::Cause;
use super::table::{self, Row};
use super::token::Token;

/// Enough for two puzzles with a cell to a line, and a whole number of grids.
const MAX_ROWS: usize = 2 * 81;

/// What some rows turned out to be.
pub enum Piece {
    Found(Found),
    /// A few figures on their own: a puzzle's number, a count, or a broken entry.
    Stray(Row),
}

#[derive(Default)]
pub struct Block {
    rows: Vec<Row>,
    /// The empty lines since the last row.
    gap: usize,
    /// How many empty lines and rules there have been among the rows.
    breaks: usize,
}

impl Block {
    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    pub fn push(&mut self, mut row: Row) -> Vec<Piece> {
        row.gap = mem::take(&mut self.gap);
        // An empty row of a spreadsheet divides grids as an empty line does.
        let is_divider = row.tokens.first() == Some(&Token::Empty) && !row.has_figures();
        let mut pieces = if is_divider { self.rule() } else { Vec::new() };
        self.rows.push(row);
        if self.rows.len() >= MAX_ROWS {
            pieces.extend(self.take_front());
        }
        pieces
    }

    /// An empty line ends a grid that has all its rows; before that it only divides bands.
    pub fn empty_line(&mut self) -> Vec<Piece> {
        self.gap += 1;
        self.finish_if(table::plausible(&self.rows).len())
    }

    /// So does a rule, but a frame may have empty rows of its own, which must not count.
    pub fn rule(&mut self) -> Vec<Piece> {
        let rows = table::plausible(&self.rows);
        let is_certain = |row: &&&Row| row.has_figures() || row.tokens.contains(&Token::Blank('.'));
        self.finish_if(rows.iter().filter(is_certain).count())
    }

    fn finish_if(&mut self, count: usize) -> Vec<Piece> {
        let Some(first) = self
            .rows
            .iter()
            .find(|row| row.has_figures())
            .or(self.rows.first())
        else {
            return Vec::new();
        };
        let needed = match first.tokens.len() {
            size @ (16 | 25) => size,
            1 if self.rows.iter().all(|row| row.tokens.len() == 1) => 81,
            _ if first.is_ruler()
                || (is_stray(first) && self.rows.last().is_some_and(|row| !is_stray(row))) =>
            {
                10
            }
            _ => 9,
        };
        self.breaks += 1;
        // Grids with breaks between their bands may have none between each other.
        let is_in_band =
            !count.is_multiple_of(9) && count.is_multiple_of(3) && self.breaks > count / 9 * 2;
        if count >= needed && !is_in_band {
            self.finish()
        } else {
            Vec::new()
        }
    }

    /// The rows, if they are too few to be any attempt at a grid, and do not make a puzzle.
    pub fn take_few(&mut self) -> Vec<Row> {
        let is_few = (1..4).contains(&self.rows.len()) && wrapped(&self.rows).is_none();
        if is_few {
            mem::take(&mut self.rows)
        } else {
            Vec::new()
        }
    }

    pub fn finish(&mut self) -> Vec<Piece> {
        self.breaks = 0;
        let mut pieces = Vec::new();
        while !self.rows.is_empty() {
            pieces.extend(self.take_front());
        }
        pieces
    }

    fn take_front(&mut self) -> Option<Piece> {
        let (length, piece) = front(&self.rows);
        self.rows.drain(..length);
        piece
    }
}

/// Too short to be a row with a slip in it.
fn is_stray(row: &Row) -> bool {
    row.tokens.len() < 7
}

/// Too long to be a row of a grid of any size.
pub fn is_long(row: &Row) -> bool {
    row.tokens.len() > 25
}

/// The error for a line that was meant as a whole puzzle.
pub fn broken_puzzle(row: &Row) -> Found {
    Err(Cause::puzzle_length(row.tokens.len()).at(row.line))
}

/// The first thing in `rows`, and how many of them it takes up.
fn front(rows: &[Row]) -> (usize, Option<Piece>) {
    let found = |length, found| (length, Some(Piece::Found(found)));
    if let Some((length, puzzle)) = wrapped(rows) {
        return found(length, puzzle);
    }
    let first = &rows[0];
    if is_long(first) && (first.has_figures() || first.tokens.len() > 70) {
        return found(1, broken_puzzle(first));
    }
    let whole = (rows.len() < 50).then(|| table::read(rows));
    if let Some(Ok(draft)) = whole {
        return found(rows.len(), Ok(draft));
    }
    if !rows.iter().any(Row::has_figures) {
        return (rows.len().min(9), None);
    }
    // Grids may follow each other with no empty line between.
    for length in (8..=13).filter(|&length| length < rows.len()) {
        let rest = &rows[length..];
        let is_boundary = rest.len().is_multiple_of(9)
            || rest[0].gap > 0
            || rest[0].is_ruler()
            || (is_stray(&rest[0]) && !is_stray(&rows[length - 1]))
            || is_long(&rest[0])
            || table::plausible(rest).len().is_multiple_of(9)
            || rest
                .iter()
                .filter(|row| row.has_figures())
                .count()
                .is_multiple_of(9)
                && rest.len() > 9;
        if is_boundary && let Ok(draft) = table::read(&rows[..length]) {
            return found(length, Ok(draft));
        }
    }
    let is_alone = rows
        .get(1)
        .is_none_or(|next| next.gap > 0 || !is_stray(next))
        || rows.len() < 4;
    if is_stray(first) && is_alone && rows.len() != 9 {
        return (1, first.has_figures().then(|| Piece::Stray(first.clone())));
    }
    let length = extent(rows);
    if !rows[..length].iter().any(Row::has_figures) {
        return (length, None);
    }
    found(length, table::read(&rows[..length]))
}

/// How many rows belong to the faulty grid that `rows` start with.
fn extent(rows: &[Row]) -> usize {
    let rows = &rows[..rows
        .iter()
        .skip(1)
        .position(is_long)
        .map_or(rows.len(), |at| at + 1)];
    let starts_a_grid =
        |&at: &usize| rows[at].gap > 0 && rows.len() - at >= 9 && table::read(&rows[at..]).is_ok();
    let width = rows[0].tokens.len();
    match (1..rows.len().min(26)).rev().find(starts_a_grid) {
        Some(at) => at,
        None if matches!(width, 16 | 25) => rows.len().min(width),
        None if rows.len().is_multiple_of(9) => 9,
        None => rows.len(),
    }
}

/// A puzzle that was wrapped at some width other than a row's, and the number of its lines.
fn wrapped(rows: &[Row]) -> Option<(usize, Found)> {
    let width = rows[0].tokens.len();
    // Lines of three could be rows or boxes, and lines of about nine are faulty rows.
    if matches!(width, 0 | 2..=11 | 81..) {
        return None;
    }
    let lines = rows.get(..81usize.div_ceil(width))?;
    let (last, full) = lines.split_last()?;
    let is_even = full.iter().all(|row| row.tokens.len() == width);
    let ends_there = rows
        .get(lines.len())
        .is_none_or(|next| next.gap > 0 || width > 1 || rows.len().is_multiple_of(81));
    let is_whole = is_even && full.len() * width + last.tokens.len() == 81 && ends_there;
    let lines: Vec<_> = lines
        .iter()
        .map(|row| (row.line, &row.tokens[..]))
        .collect();
    is_whole.then(|| (lines.len(), Draft::new(Form::Grid, &lines)))
}
