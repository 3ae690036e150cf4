//! Gathers neighbouring rows until it is clear where their grids end.

mod aligned;
mod cut;
pub mod table;

use std::mem;

use super::draft::Found;
use super::error::Cause;
use super::line::cells::MIN_ROW;
use super::token::{Token, are_labels};

/// Enough for two puzzles with a cell to a line, and a whole number of grids.
const MAX_ROWS: usize = 2 * 81;

/// One line's cells.
#[derive(Clone, Debug)]
pub struct Row {
    pub line: u64,
    pub tokens: Vec<Token>,
    /// As it was written, for grids in which only alignment shows the blanks.
    pub text: String,
    /// The number of empty lines just above it.
    gap: usize,
}

impl Row {
    pub fn new(line: u64, tokens: Vec<Token>, text: &str) -> Self {
        Self {
            line,
            tokens,
            text: text.into(),
            gap: 0,
        }
    }

    /// Whether it has a digit or a zero. Any other row may be a margin or part of the frame.
    pub fn has_figures(&self) -> bool {
        let is_figure = |token: &Token| !token.is_blank() || *token == Token::Blank('0');
        self.tokens.iter().any(is_figure)
    }

    /// The error for this line if it was meant as a whole puzzle.
    pub fn as_broken_puzzle(&self) -> Found {
        Err(Cause::puzzle_length(self.tokens.len()).at(self.line))
    }

    /// Whether it cannot be a margin or a rule. A dot is far more often a blank than a frame.
    fn is_certain(&self) -> bool {
        self.has_figures() || self.tokens.contains(&Token::Blank('.'))
    }

    /// Whether it may be the numbers of the columns.
    fn is_ruler(&self) -> bool {
        let is_written = |token: &&Token| token.ordinal().is_some() || !token.is_blank();
        are_labels(self.tokens.iter().filter(is_written))
    }

    fn is_short(&self) -> bool {
        self.tokens.len() < MIN_ROW
    }

    /// Whether it is too long to be a row of a grid of any size.
    fn is_long(&self) -> bool {
        self.tokens.len() > 25
    }
}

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
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    /// How many cells its rows have, unless they are so many that a grid is surely under way.
    pub fn opening_cells(&self) -> Option<usize> {
        (self.rows.len() < 3).then(|| self.rows.iter().map(|row| row.tokens.len()).sum())
    }

    pub fn push(&mut self, mut row: Row) -> Vec<Piece> {
        row.gap = mem::take(&mut self.gap);
        // An empty row of a spreadsheet divides grids as a rule does.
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
        self.finish_if_whole(table::plausible(&self.rows).len())
    }

    /// So does a rule, but a frame may have empty rows of its own, which must not count.
    pub fn rule(&mut self) -> Vec<Piece> {
        let rows = table::plausible(&self.rows).into_iter();
        self.finish_if_whole(rows.filter(|row| row.is_certain()).count())
    }

    fn finish_if_whole(&mut self, count: usize) -> Vec<Piece> {
        let Some(last) = self.rows.last() else {
            return Vec::new();
        };
        let first = self
            .rows
            .iter()
            .find(|row| row.has_figures())
            .unwrap_or(last);
        let has_heading = first.is_ruler() || (first.is_short() && !last.is_short());
        let needed = match first.tokens.len() {
            size @ (16 | 25) => size,
            1 if self.rows.iter().all(|row| row.tokens.len() == 1) => 81,
            _ => 9 + usize::from(has_heading),
        };
        self.breaks += 1;
        // Grids with breaks between their bands may have none between each other.
        let ends_inner_band = matches!(count % 9, 3 | 6) && self.breaks > count / 9 * 2;
        if count < needed || ends_inner_band {
            return Vec::new();
        }
        self.finish()
    }

    /// Like [`Block::finish`], within a batch of lines, where a few rows are so many bad entries.
    pub fn finish_in_batch(&mut self) -> Vec<Piece> {
        if (1..4).contains(&self.rows.len()) && cut::wrapped(&self.rows).is_none() {
            let rows = mem::take(self).rows.into_iter();
            return rows.filter(Row::has_figures).map(Piece::Stray).collect();
        }
        self.finish()
    }

    pub fn finish(&mut self) -> Vec<Piece> {
        self.breaks = 0;
        let mut pieces = Vec::new();
        while !self.rows.is_empty() {
            pieces.extend(self.take_front());
        }
        pieces
    }

    fn take_front(&mut self) -> Vec<Piece> {
        let (length, pieces) = cut::front(&self.rows);
        self.rows.drain(..length);
        pieces
    }
}
