//! Makes entries of lines: rows become grids, and the text above becomes a title.

use std::mem;

use super::line::{Line, classify};
use super::sequel::Sequels;
use super::{clean, fields, title};
use crate::format::read::draft::{Draft, Found};
use crate::format::read::error::{ReadError, fault};
use crate::format::read::grid::row::Row;
use crate::format::read::grid::token::Token;
use crate::format::read::grid::{block, cells, split};
use crate::format::read::lines::Piece;
use crate::format::read::programs::rules;
use crate::message;
use crate::puzzle::Grid;

/// So many doubtful lines in a row are no titles.
const MAX_DOUBTS: usize = 1000;

/// What has come since the last entry.
#[derive(Default)]
struct Above {
    title: Option<String>,
    /// The lines that were only guessed to be a heading: text, and figures.
    heading: Option<u64>,
    figures: Option<u64>,
    /// The last line of text, in case it is a spreadsheet's first row with only a word in it.
    fields: Option<Row>,
    /// Short lines that are broken entries among puzzles of one line each, and nothing elsewhere.
    doubts: Vec<ReadError>,
}

/// How the last entry was written.
#[derive(Clone, Copy, Default, PartialEq)]
enum Last {
    #[default]
    Nothing,
    /// On a line of its own, without a title or with one.
    Line,
    TitledLine,
    /// As a grid with this side.
    Grid(usize),
}

#[derive(Default)]
pub struct Assembler {
    pub sequels: Sequels,
    /// Neighbouring rows, held until it is clear where their grids end, and what has come since.
    rows: Vec<Row>,
    gap: usize,
    rule: usize,
    above: Above,
    last: Last,
    count: u64,
    /// Whether the number of puzzles, which some batches start with, has gone by.
    has_count: bool,
    /// Why there is no puzzle, should there be none.
    excuse: Option<ReadError>,
}

impl Assembler {
    /// Whether a plain line could go straight out, with nothing before it or added to it.
    #[inline]
    pub fn is_idle(&self) -> bool {
        let is_bare = self.above.title.is_none() && self.above.doubts.is_empty();
        self.rows.is_empty() && is_bare && self.sequels.is_idle()
    }

    pub fn is_in_batch(&self) -> bool {
        matches!(self.last, Last::Line | Last::TitledLine)
    }

    /// Takes note of a line that went straight out.
    #[inline]
    pub fn note_plain_line(&mut self) {
        (self.last, self.count) = (Last::Line, self.count + 1);
    }

    /// Takes note that a rule is stated beside a puzzle in a form that is not read.
    pub fn note_rule(&mut self, line: u64, name: &str) {
        self.end_rows();
        let refusal = ReadError::refused(line, rules::unread(name));
        self.sequels.note_rule(refusal);
    }

    pub fn piece(&mut self, piece: Piece) {
        let (line, text) = (piece.line, clean::undecorated(piece.text));
        if let Some(name) = rules::in_text(clean::split_comment(&text).0) {
            self.note_rule(line, name);
        }
        if !piece.starts_line && !text.contains("],") {
            // The line has had its verdict. A full grid here is the solution of the puzzle before.
            let mut found = fields::in_line(line, &text);
            found.retain(|it| it.as_ref().map_or(text.contains(','), |it| !it.is_full()));
            return found.into_iter().for_each(|it| self.add(it));
        }
        match classify(line, &text) {
            Line::Blank => self.gap += 1,
            Line::Text(text) if title::is_step(text) => self.gap += 1,
            Line::Rule(ink) => self.rule = self.rule.max(ink),
            Line::Comment(comment) => self.comment(comment),
            Line::Text(text) => self.text(line, text),
            Line::Rows(rows) => rows.into_iter().for_each(|it| self.row(it)),
            Line::Puzzles(puzzles) => puzzles.into_iter().for_each(|it| self.add(it)),
            Line::Mention(error) => self.excuse = Some(error),
        }
    }

    /// Adds a puzzle that needs no more lines, or an error.
    pub fn add(&mut self, found: Found) {
        let before = self.sequels.ready.len();
        self.end_rows();
        if found.as_ref().is_err_and(ReadError::is_fatal) {
            // Rows that it cut short have no fault of their own.
            let last = self.sequels.ready.split_off(before).into_iter();
            self.sequels.ready.extend(last.filter(Result::is_ok));
            return self.sequels.push(found);
        }
        let is_record = found.as_ref().ok().is_none_or(|it| it.is_record);
        self.emit(found, is_record);
    }

    /// Names the next puzzle.
    pub fn set_title(&mut self, title: Option<String>) {
        self.end_rows();
        self.above.title = title;
    }

    pub fn finish(&mut self) {
        self.end_rows();
        if !matches!(self.last, Last::Grid(_)) {
            self.report_doubts();
        }
        if let Some(excuse) = self.excuse.take().filter(|_| self.count == 0) {
            self.sequels.push(Err(excuse));
        }
        self.sequels.finish();
    }

    fn row(&mut self, mut row: Row) {
        // In a batch, a line that is a small puzzle or a broken one need not wait for the next.
        let (width, held) = (row.width(), self.rows.iter().take(3).map(Row::width));
        let is_wrapped = held.clone().sum::<usize>() + width == 81;
        let is_alone = held.len() < 3 && !is_wrapped && held.take(1).all(|it| it != width);
        if width >= 16 && row.text.trim().len() == width && (is_alone || self.rows.is_empty()) {
            let found = cells::from_line(row.line, &row.tokens);
            // A row of 16 x 16 repeats no digit.
            let repeats = |it: &Grid| it.filled().len() > it.digits_in(it.filled()).len();
            let is_sure = |it: &Draft| !it.map.is_empty() || it.is_sound() && repeats(it.givens());
            if found.as_ref().is_ok_and(is_sure) || self.is_in_batch() && width > 70 {
                return self.add(found);
            }
        }
        row.gap += mem::take(&mut self.gap);
        row.rule = mem::take(&mut self.rule);
        self.rows.push(row);
        if block::is_full(&self.rows) {
            self.take_front();
        }
    }

    /// A comment may stand inside a grid. Above one, it may be its title.
    fn comment(&mut self, comment: &str) {
        self.gap += 1;
        while block::has_grid(&self.rows) {
            self.take_front();
        }
        if !self.rows.iter().any(Row::has_figures) {
            self.above.title = title::of_comment(comment).or(self.above.title.take());
        }
    }

    fn text(&mut self, line: u64, text: &str) {
        if self.gap == 0
            && let Some(row) = block::spoilt_row(&self.rows, line, text)
        {
            return self.row(row);
        }
        self.end_rows();
        let has_margin = text.starts_with([',', ';']);
        self.above.fields = has_margin.then(|| split::in_fields(line, text)).flatten();
        // A quoted field of a batch may go on over a line break.
        let goes_on = self.is_in_batch() && text.matches('"').count() == 1;
        if self.sequels.apply_move(line, text) || goes_on {
            return;
        }
        let is_stray = self.last == Last::Line && self.above.title.is_none();
        if is_stray && !title::is_heading(text) {
            return self.doubt(fault!("read-not-a-puzzle", line));
        } else if is_stray && !text.ends_with(':') {
            self.above.heading = Some(line);
        }
        self.above.title = title::of_text(text).or(self.above.title.take());
    }

    fn doubt(&mut self, doubt: ReadError) {
        self.above.doubts.push(doubt);
        if self.above.doubts.len() > MAX_DOUBTS {
            self.report_doubts();
        }
    }

    fn report_doubts(&mut self) {
        let doubts = self.above.doubts.drain(..);
        doubts.for_each(|it| self.sequels.push(Err(it)));
    }

    fn end_rows(&mut self) {
        while !self.rows.is_empty() {
            self.take_front();
        }
    }

    fn take_front(&mut self) {
        let (mut length, mut grids) = block::front(&self.rows);
        let (first, is_faulty) = (&self.rows[0], matches!(grids[..], [Err(_)]));
        let is_short = is_faulty && length + 1 == first.width();
        let is_lost =
            |it: &Row| is_short && it.line + 1 == first.line && it.width() == first.width();
        if let Some(lost) = self.above.fields.take().filter(is_lost) {
            self.above.title = None;
            self.rows.insert(0, lost);
            (length, grids) = block::front(&self.rows);
        }
        let rows: Vec<_> = self.rows.drain(..length).collect();
        let lone = rows
            .iter()
            .filter(|it| grids.is_empty() && it.has_figures());
        lone.for_each(|it| self.lone_row(it));
        grids.into_iter().for_each(|it| self.emit(it, false));
    }

    fn lone_row(&mut self, row: &Row) {
        // The next puzzle's number is passed over, as is their count.
        let number = row.text.trim_matches([' ', '(', '[', '.', ':', ')', ']']);
        let (width, number) = (row.width(), number.parse().ok());
        let is_first = self.count == 0 && self.above.doubts.is_empty() && !row.is_ruler();
        let is_count = is_first && width < 9 && !mem::replace(&mut self.has_count, true);
        let is_row = self.last == Last::Grid(width) && !row.is_ruler()
            || width > 3 && row.tokens.contains(&Token::DOT);
        match cells::from_line(row.line, &row.tokens) {
            Err(_) if number == Some(self.count + 1) || number.is_some() && is_count => {}
            Err(error) if width < 25 && !is_row => {
                self.above.figures = self.above.figures.or((width > 3).then_some(row.line));
                self.doubt(error);
            }
            found => self.emit(found, true),
        }
    }

    fn emit(&mut self, mut found: Found, is_record: bool) {
        if is_record {
            self.report_doubts();
        }
        let above = mem::take(&mut self.above);
        self.last = match is_record {
            true if above.title.is_some() => Last::TitledLine,
            true => Last::Line,
            false => Last::Grid(found.as_ref().map_or(0, |it| it.size().get())),
        };
        self.count += 1;
        if let Ok(Draft { entry, .. }) = &mut found {
            entry.title = entry.title.take().or(above.title);
            let heading = above.heading.filter(|_| is_record);
            let figures = above.figures.filter(|_| !is_record);
            let guesses = &mut entry.warnings;
            guesses.extend(heading.map(|line| message!("guess-heading", line)));
            guesses.extend(figures.map(|line| message!("guess-passed-over", line)));
        }
        self.sequels.push(found);
    }
}

/// The first puzzle in the text of a string that stands on `line`.
pub fn first_puzzle(line: u64, text: &str) -> Option<Found> {
    let mut assembler = Assembler::default();
    for text in text.lines() {
        assembler.piece(Piece::whole(line, text));
    }
    assembler.finish();
    let mut found = assembler.sequels.ready.pop_front()?;
    found.iter_mut().for_each(|it| it.is_record = true);
    Some(found)
}
