//! Makes entries of lines: rows become grids, and the text above becomes a title.

use std::mem;

use super::line::{Line, classify};
use super::sequel::Sequels;
use super::{clean, fields, title};
use crate::format::read::draft::{Draft, Found};
use crate::format::read::error::ReadError;
use crate::format::read::grid::block::{self, Cut};
use crate::format::read::grid::cells;
use crate::format::read::grid::row::Row;
use crate::format::read::grid::token::Token;
use crate::format::read::lines::Piece;
use crate::format::read::programs::rules;
use crate::message;

/// So many doubtful lines in a row are no titles.
const MAX_DOUBTS: usize = 1000;

#[derive(Default)]
pub struct Assembler {
    pub sequels: Sequels,
    /// Neighbouring rows, held until it is clear where their grids end, and what has come since.
    rows: Vec<Row>,
    gap: usize,
    rule: usize,
    title: Option<String>,
    /// The lines above the next puzzle that were only guessed to be a heading: text, and figures.
    heading: Option<u64>,
    passed_over: Option<u64>,
    /// Short lines that are broken entries among puzzles of one line each, and nothing elsewhere.
    doubts: Vec<ReadError>,
    /// Why there is no puzzle, should there be none.
    excuse: Option<ReadError>,
    count: u64,
    /// Whether the number of puzzles, which some batches start with, has gone by.
    has_count: bool,
    /// Whether the last entry had a line of its own, and whether it had a title.
    is_in_batch: bool,
    had_title: bool,
    /// Its side, if it was a grid.
    last_side: Option<usize>,
}

impl Assembler {
    /// Whether a plain line could go straight out, with nothing before it or added to it.
    #[inline]
    pub fn is_idle(&self) -> bool {
        self.rows.is_empty()
            && self.title.is_none()
            && self.doubts.is_empty()
            && self.sequels.is_idle()
    }

    pub fn is_in_batch(&self) -> bool {
        self.is_in_batch
    }

    /// Takes note of a line that went straight out.
    #[inline]
    pub fn note_plain_line(&mut self) {
        (self.is_in_batch, self.had_title, self.last_side) = (true, false, None);
        self.count += 1;
    }

    /// Takes note that a rule is stated beside a puzzle in a form that is not read.
    pub fn note_rule(&mut self, line: u64, name: &str) {
        self.end_rows();
        self.sequels
            .note_rule(ReadError::refused(line, rules::unread(name)));
    }

    pub fn piece(
        &mut self,
        Piece {
            line,
            text,
            starts_line,
            ..
        }: Piece,
    ) {
        let text = clean::undecorated(text);
        if let Some(name) = rules::in_text(clean::split_comment(&text).0) {
            self.note_rule(line, name);
        }
        if !starts_line && !text.contains("],") {
            // The line has had its verdict. A full grid here is the solution of the puzzle before.
            let is_new = |it: &Found| {
                it.as_ref()
                    .map_or(text.contains(','), |it| !it.givens().is_full())
            };
            return fields::in_line(line, &text)
                .into_iter()
                .filter(is_new)
                .for_each(|it| self.add(it));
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

    /// Adds a puzzle that needs no more lines.
    pub fn add(&mut self, found: Found) {
        self.end_rows();
        let is_record = found.as_ref().ok().is_none_or(|it| it.is_record);
        self.emit(found, is_record);
    }

    /// Names the next puzzle.
    pub fn set_title(&mut self, title: Option<String>) {
        self.end_rows();
        self.title = title;
    }

    pub fn finish(&mut self) {
        self.end_rows();
        if self.last_side.is_none() {
            self.report_doubts();
        }
        if let Some(excuse) = self.excuse.take().filter(|_| self.count == 0) {
            self.sequels.push(Err(excuse));
        }
        self.sequels.finish();
    }

    /// Ends with `error`, after the entries that were complete before it.
    pub fn abort(&mut self, error: ReadError) {
        let before = self.sequels.ready.len();
        self.end_rows();
        let last = self.sequels.ready.split_off(before);
        self.sequels
            .ready
            .extend(last.into_iter().filter(Result::is_ok));
        self.sequels.push(Err(error));
    }

    fn row(&mut self, mut row: Row) {
        // In a batch, a line that is a small puzzle or a broken one need not wait for the next.
        let held: usize = self.rows.iter().take(2).map(Row::width).sum();
        let is_alone = self.rows.is_empty()
            || self.rows.len() < 3
                && held + row.width() != 81
                && self.rows[0].width() != row.width();
        if is_alone && row.width() >= 16 && row.text.trim().len() == row.width() {
            let found = cells::from_line(row.line, &row.tokens);
            // A row of 16 x 16 repeats no digit.
            let is_sure = |it: &Draft| {
                it.is_sound()
                    && it.givens().filled().len()
                        > it.givens().digits_in(it.givens().filled()).len()
            };
            if found
                .as_ref()
                .is_ok_and(|it| is_sure(it) || !it.map.is_empty())
                || self.is_in_batch && row.width() > 70
            {
                return self.add(found);
            }
        }
        (row.gap, row.rule) = (
            row.gap + mem::take(&mut self.gap),
            mem::take(&mut self.rule),
        );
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
            self.title = title::of_comment(comment).or(self.title.take());
        }
    }

    fn text(&mut self, line: u64, text: &str) {
        self.end_rows();
        // A quoted field of a batch may go on over a line break.
        if self.sequels.apply_move(line, text) || self.is_in_batch && text.matches('"').count() == 1
        {
            return;
        }
        let is_stray = self.is_in_batch && !self.had_title && self.title.is_none();
        if is_stray && !title::is_heading(text) {
            return self.doubt(ReadError::new(line, message!("read-not-a-puzzle", line)));
        } else if is_stray && !text.ends_with(':') {
            self.heading = Some(line);
        }
        self.title = title::of_text(text).or(self.title.take());
    }

    fn doubt(&mut self, doubt: ReadError) {
        self.doubts.push(doubt);
        if self.doubts.len() > MAX_DOUBTS {
            self.report_doubts();
        }
    }

    fn report_doubts(&mut self) {
        self.doubts
            .drain(..)
            .for_each(|it| self.sequels.push(Err(it)));
    }

    fn end_rows(&mut self) {
        while !self.rows.is_empty() {
            self.take_front();
        }
    }

    fn take_front(&mut self) {
        match block::front(&self.rows) {
            (length, Cut::Grids(grids)) => {
                self.rows.drain(..length);
                grids.into_iter().for_each(|it| self.emit(it, false));
            }
            (length, Cut::Lines) => {
                let rows: Vec<_> = self.rows.drain(..length).collect();
                rows.iter()
                    .filter(|it| it.has_figures())
                    .for_each(|it| self.lone_row(it));
            }
        }
    }

    fn lone_row(&mut self, row: &Row) {
        // The next puzzle's number is passed over, as is their count.
        let number = row
            .text
            .trim()
            .trim_matches(['(', '[', '.', ':', ')', ']'])
            .parse::<u64>();
        let is_count = self.count == 0
            && self.doubts.is_empty()
            && !row.is_ruler()
            && row.width() < 9
            && !mem::replace(&mut self.has_count, true);
        let is_row = self.last_side == Some(row.width()) && !row.is_ruler()
            || row.width() > 3 && row.tokens.contains(&Token::Blank('.'));
        match cells::from_line(row.line, &row.tokens) {
            Err(_) if number.is_ok_and(|it| it == self.count + 1 || is_count) => {}
            Err(error) if row.width() < 25 && !is_row => {
                self.passed_over = self
                    .passed_over
                    .or(Some(row.line).filter(|_| row.width() > 3));
                self.doubt(error);
            }
            found => self.emit(found, true),
        }
    }

    fn emit(&mut self, mut found: Found, is_record: bool) {
        if is_record {
            self.report_doubts();
        }
        self.doubts.clear();
        let (title, heading, passed_over) = (
            self.title.take(),
            self.heading.take(),
            self.passed_over.take(),
        );
        let guess = match is_record {
            true => heading.map(|line| message!("guess-heading", line)),
            false => passed_over.map(|line| message!("guess-passed-over", line)),
        };
        (self.is_in_batch, self.had_title) = (is_record, title.is_some());
        self.last_side =
            (!is_record).then(|| found.as_ref().map_or(0, |it| it.givens().size().get()));
        self.count += 1;
        if let Ok(Draft { entry, .. }) = &mut found {
            entry.title = entry.title.take().or(title);
            entry.warnings.extend(guess);
        }
        self.sequels.push(found);
    }
}

/// The first puzzle in the text of a string that stands on `line`.
pub fn first_puzzle(line: u64, text: &str) -> Option<Found> {
    let mut assembler = Assembler::default();
    text.lines()
        .for_each(|text| assembler.piece(Piece::whole(line, text)));
    assembler.finish();
    let found = assembler.sequels.ready.pop_front()?;
    Some(found.map(|it| Draft {
        is_record: true,
        ..it
    }))
}
