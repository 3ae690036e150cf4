//! Plain grids of the sizes other than 9 x 9: on one line, in rows, or in an array.
//!
//! Lines that may be such a grid are held back. If they turn out to be none, they go on to the
//! guessing reader as they came.

mod row;

use std::mem;

use self::row::{Cell, size_with_area, size_with_side};
use super::clean;
use super::draft::{Draft, Found};
use super::error::Cause;
use super::line::title;
use crate::format::Entry;
use crate::puzzle::{Grid, Puzzle};

/// Sixteen rows, with a rule and an empty line after each.
const MAX_HELD: usize = 3 * 16;
/// Sixteen fields, and a separator too many.
const WIDEST_ROW: usize = 17;
const WIDEST_RULE: usize = 132;

pub enum Outcome {
    Found(Found),
    /// A line that is not part of such a grid, and its number.
    Line(u64, String),
}

struct Held {
    number: u64,
    text: String,
    /// Empty for a rule or an empty line.
    cells: Vec<Cell>,
}

impl Held {
    /// The puzzle that the line is by itself. A line of dots is only a rule, unless it is wider
    /// than any page.
    fn puzzle(&self) -> Option<Found> {
        let is_dots = self.cells.iter().all(|&cell| cell == Cell::Blank('.'));
        let is_rule = (is_dots && self.cells.len() <= WIDEST_RULE) || self.is_margin();
        let mut found = checked(self.number, row::grid(&self.cells).filter(|_| !is_rule)?);
        if let Ok(draft) = &mut found {
            draft.entry.title = clean::split_comment(&self.text).1.and_then(title::of_text);
        }
        Some(found)
    }

    /// Whether it is a spreadsheet's empty row.
    fn is_margin(&self) -> bool {
        self.cells.iter().all(|&cell| cell == Cell::Blank(' '))
    }

    /// Whether it is such a puzzle beyond doubt. A row of 16 x 16 repeats no digit.
    fn is_surely_puzzle(&self) -> bool {
        let digits = || self.cells.iter().filter_map(|cell| cell.digit());
        let repeats = digits().count() > digits().collect::<crate::puzzle::DigitSet>().len();
        (repeats || self.cells.len() > 16) && matches!(self.puzzle(), Some(Ok(_)))
    }
}

#[derive(Default)]
pub struct Sized {
    held: Vec<Held>,
}

impl Sized {
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.held.is_empty()
    }

    /// Takes a line, and says what is settled by it, or `None` if the line is not its business.
    /// `before` is the number of cells just above that belong to no puzzle yet.
    pub fn line(&mut self, number: u64, text: &str, before: usize) -> Option<Vec<Outcome>> {
        let cells = row::cells(text).unwrap_or_default();
        if self.is_square() {
            let text = text.into();
            return Some(self.after_square(Held {
                number,
                text,
                cells,
            }));
        }
        let (length, width) = (cells.len(), self.width());
        let may_start = size_with_side(length).is_some()
            || matches!(length, 25 | 36)
            || (length == WIDEST_ROW && cells.last() == Some(&Cell::Blank(' ')))
            || row::grid(&cells).is_some();
        let may_start = may_start && before + length != 81;
        if self.is_empty() && !may_start {
            return None;
        }
        let is_gap = size_with_side(width).is_some() && !text.contains(char::is_alphanumeric);
        let mut held = Held {
            number,
            text: text.into(),
            cells,
        };
        let mut outcomes = Vec::new();
        let ends_wrap = !self.is_empty() && self.cell_count() + length == 81;
        if length != width
            && is_gap
            && !ends_wrap
            && self.has_digits()
            && self.held.len() < MAX_HELD
        {
            held.cells.clear();
        } else if length != width {
            outcomes = self.release(ends_wrap);
            if ends_wrap || !may_start {
                outcomes.push(Outcome::Line(number, held.text));
                return Some(outcomes);
            }
        }
        if self.is_margin_above(&held) {
            outcomes = self.release(false);
        }
        self.held.push(held);
        outcomes.extend(self.settle());
        Some(outcomes)
    }

    /// Lets go of all that is held.
    pub fn finish(&mut self) -> Vec<Outcome> {
        if self.is_square() {
            let cells: Vec<_> = self.held.iter().flat_map(|it| it.cells.clone()).collect();
            let puzzles = self.held.iter().filter_map(Held::puzzle).count();
            let are_puzzles = puzzles == 16 || (puzzles > 8 && highest(&cells) <= 9);
            if let Some(found) = in_cells(self.held[0].number, &cells).filter(|_| !are_puzzles) {
                self.held.clear();
                return vec![Outcome::Found(found)];
            }
        }
        self.release(false)
    }

    /// Only the line after them tells whether the empty row at the top of some rows is a margin.
    fn after_square(&mut self, next: Held) -> Vec<Outcome> {
        let mut outcomes = Vec::new();
        if next.cells.len() != self.width() {
            outcomes = self.finish();
        } else if next.is_margin() && !self.held.iter().all(Held::is_margin) {
            let line = mem::take(&mut self.held)[0].number;
            outcomes.push(Outcome::Found(Err(Cause::UnclearMargins.at(line))));
        } else {
            let gaps = self.held[1..].iter().take_while(|it| it.cells.is_empty());
            let margin = self.held.drain(..=gaps.count());
            outcomes.extend(margin.map(|held| Outcome::Line(held.number, held.text)));
        }
        let taken = self.line(next.number, &next.text, 0);
        outcomes.extend(taken.unwrap_or_else(|| vec![Outcome::Line(next.number, next.text)]));
        outcomes
    }

    /// Whether as many rows are held as each has cells.
    fn is_square(&self) -> bool {
        size_with_side(self.width()).is_some_and(|size| self.cell_count() == size.area())
    }

    fn width(&self) -> usize {
        self.held.first().map_or(0, |first| first.cells.len())
    }

    fn cell_count(&self) -> usize {
        self.held.iter().map(|held| held.cells.len()).sum()
    }

    /// Whether its rows are more than the top of a frame.
    fn has_digits(&self) -> bool {
        let mut cells = self.held.iter().flat_map(|held| &held.cells);
        self.cell_count() > self.width() || cells.any(|cell| cell.digit().is_some())
    }

    /// Whether all that is held is a spreadsheet's empty row, and `next` marks its blanks.
    fn is_margin_above(&self, next: &Held) -> bool {
        let is_marked = |cell: &Cell| cell.digit().is_none() && *cell != Cell::Blank(' ');
        !self.is_empty()
            && self.held.iter().all(Held::is_margin)
            && next.cells.iter().any(is_marked)
    }

    fn settle(&mut self) -> Vec<Outcome> {
        let (width, count) = (self.width(), self.cell_count());
        let puzzles = self.held.iter().filter_map(Held::puzzle).count();
        if self.is_square() {
            return if self.held[0].is_margin() {
                Vec::new()
            } else {
                self.finish()
            };
        }
        let is_sure =
            puzzles == self.held.len() && self.held.last().is_some_and(Held::is_surely_puzzle);
        let is_past_wrap = match width {
            WIDEST_ROW => self.held.len() >= WIDEST_ROW,
            _ => size_with_side(width).is_none() && count > 81,
        };
        if is_sure || is_past_wrap {
            self.finish()
        } else {
            Vec::new()
        }
    }

    /// The grid that the rows make if each ends in a separator too many.
    fn less_last_column(&self) -> Option<Found> {
        let size = size_with_side(self.width().checked_sub(1)?)?;
        let mut cells = Vec::new();
        for (last, row) in self.held.iter().filter_map(|it| it.cells.split_last()) {
            cells.extend_from_slice((*last == Cell::Blank(' ')).then_some(row)?);
        }
        let is_grid = cells.len() == size.area() && highest(&cells) > 0;
        is_grid.then(|| in_cells(self.held[0].number, &cells))?
    }

    /// `is_wrap` says that the lines are a 9 x 9 puzzle, wrapped.
    fn release(&mut self, is_wrap: bool) -> Vec<Outcome> {
        if let Some(found) = self.less_last_column().filter(|_| !is_wrap) {
            self.held.clear();
            return vec![Outcome::Found(found)];
        }
        // Rows of 16 with a letter among them are a spoilt 16 x 16 grid, and no small puzzles.
        let is_large = self.width() == 16 && self.held.iter().any(|it| highest(&it.cells) > 9);
        let outcome = |held: Held| match held.puzzle().filter(|_| !is_wrap && !is_large) {
            Some(found) => Outcome::Found(found),
            None => Outcome::Line(held.number, held.text),
        };
        mem::take(&mut self.held).into_iter().map(outcome).collect()
    }
}

fn highest(cells: &[Cell]) -> u8 {
    let digits = cells.iter().filter_map(|cell| cell.digit());
    digits.max().map_or(0, |digit| digit.get())
}

fn checked(line: u64, givens: Grid) -> Found {
    let puzzle = Puzzle::plain(givens);
    match Cause::clash(&puzzle) {
        Some(clash) => Err(clash.at(line)),
        None => Ok(Draft::general(line, Entry::new(puzzle))),
    }
}

/// Figures with no blank among them are a grid only if they keep the rules.
fn in_cells(line: u64, cells: &[Cell]) -> Option<Found> {
    let givens = row::grid(cells)?;
    Some(checked(line, givens)).filter(|found| found.is_ok() || !givens.is_full())
}

/// The puzzle that `word` spells, a character to a cell.
pub fn in_word(line: u64, word: &str) -> Option<Found> {
    Some(checked(line, digits_in_word(word)?))
}

/// The same for digits that need not keep the rules.
pub fn digits_in_word(word: &str) -> Option<Grid> {
    size_with_area(word.len()).and_then(|_| word.parse().ok())
}

/// The puzzle whose cells are `words`, in row order.
pub fn in_words<'a>(line: u64, words: impl Iterator<Item = &'a str>) -> Option<Found> {
    in_cells(
        line,
        &words.map(Cell::from_word).collect::<Option<Vec<_>>>()?,
    )
}

/// The puzzle whose rows are `rows`.
pub fn in_rows(line: u64, rows: &[String]) -> Option<Found> {
    let cells = |text: &String| row::cells(text).filter(|cells| cells.len() == rows.len());
    in_cells(
        line,
        &rows.iter().map(cells).collect::<Option<Vec<_>>>()?.concat(),
    )
}
