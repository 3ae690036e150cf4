//! Makes entries of classified lines: rows become grids, and the text above becomes a title.

use super::draft::{Draft, Form, Found};
use super::error::{Cause, ReadError};
use super::line::{Line, classify, title};
use super::rows::{Block, Piece, Row};
use super::sequel::Sequels;
use super::sized::{Outcome, Sized};

/// So many doubtful lines in a row are no titles.
const MAX_DOUBTS: usize = 1000;

#[derive(Default)]
pub struct Assembler {
    sized: Sized,
    block: Block,
    pub sequels: Sequels,
    title: Option<String>,
    /// Short lines that are broken entries if they stand among puzzles of one line each, and
    /// titles anywhere else.
    doubts: Vec<Found>,
    /// The form of the last entry.
    last_form: Option<Form>,
    /// Whether the last entry had a title that did not look like one, so that the next may too.
    had_odd_title: bool,
    count: u64,
}

impl Assembler {
    /// Whether a plain line could go straight out, with nothing before it or added to it.
    #[inline]
    pub fn is_idle(&self) -> bool {
        self.block.is_empty()
            && self.sized.is_empty()
            && self.title.is_none()
            && self.doubts.is_empty()
            && self.sequels.is_idle()
    }

    /// Whether the last entry had a line of its own.
    pub fn is_in_batch(&self) -> bool {
        self.last_form == Some(Form::Record)
    }

    /// Takes note of a plain line that went straight out.
    #[inline]
    pub fn passed(&mut self, line: &[u8; 81]) {
        self.sequels.last_record = Some(*line);
        self.last_form = Some(Form::Record);
        self.had_odd_title = false;
        self.count += 1;
    }

    pub fn line(&mut self, number: u64, text: &str) {
        let before = self
            .block
            .opening_cells()
            .or((!self.sized.is_empty()).then_some(0));
        match before.and_then(|before| self.sized.line(number, text, before)) {
            Some(outcomes) => self.take_sized(outcomes),
            None => self.guess(number, text),
        }
    }

    fn take_sized(&mut self, outcomes: Vec<Outcome>) {
        for outcome in outcomes {
            match outcome {
                Outcome::Found(found) => self.add(found),
                Outcome::Line(number, text) => self.guess(number, &text),
            }
        }
    }

    fn end_sized(&mut self) {
        if !self.sized.is_empty() {
            let outcomes = self.sized.finish();
            self.take_sized(outcomes);
        }
    }

    fn guess(&mut self, number: u64, text: &str) {
        match classify(number, text) {
            Line::Blank => {
                let is_row_of_spaces = text.len() >= 9;
                if is_row_of_spaces {
                    self.row(Row::new(number, Vec::new(), text));
                }
                let pieces = self.block.empty_line();
                self.take(pieces);
            }
            Line::Rule => {
                let pieces = self.block.rule();
                self.take(pieces);
            }
            Line::Comment(comment) => self.comment(comment),
            Line::Text(text) => self.text(number, text),
            Line::Row(row) => self.row(row),
            Line::Puzzles(puzzles) => puzzles.into_iter().for_each(|found| self.add(found)),
        }
    }

    /// Adds a puzzle that needs no more lines.
    pub fn puzzle(&mut self, found: Found) {
        self.end_sized();
        self.add(found);
    }

    fn add(&mut self, found: Found) {
        self.end_block();
        let form = found.as_ref().map_or(Form::Record, |draft| draft.form);
        self.emit(found, form);
    }

    /// Names the next puzzle.
    pub fn set_title(&mut self, title: Option<String>) {
        self.end_sized();
        self.end_block();
        self.title = title;
    }

    pub fn finish(&mut self) {
        self.end_sized();
        self.end_block();
        if self.last_form != Some(Form::Grid) {
            self.report_doubts();
        }
        self.sequels.finish();
    }

    /// Ends with `error`, after the entries that were complete before it.
    pub fn abort(&mut self, error: ReadError) {
        self.end_sized();
        let mut pieces = self.block.finish();
        pieces.retain(|piece| matches!(piece, Piece::Found(Ok(_))));
        self.take(pieces);
        self.sequels.push(Err(error));
    }

    fn row(&mut self, row: Row) {
        // In a batch of lines this is no start of a wrapped puzzle, so it need not wait.
        if self.is_in_batch() && self.block.is_empty() && row.tokens.len() > 70 {
            return self.emit(row.as_broken_puzzle(), Form::Record);
        }
        let pieces = self.block.push(row);
        self.take(pieces);
    }

    /// A comment may stand inside a grid. Above one, it may be its title.
    fn comment(&mut self, comment: &str) {
        let pieces = self.block.empty_line();
        self.take(pieces);
        if self.block.is_empty() {
            self.title = title::of_comment(comment).or(self.title.take());
        }
    }

    fn text(&mut self, number: u64, text: &str) {
        self.end_block();
        if self.sequels.apply_move(number, text) {
            return;
        }
        if !title::is_heading(text)
            && self.is_in_batch()
            && !self.had_odd_title
            && self.title.is_none()
        {
            self.doubt(Err(Cause::NotAPuzzle.at(number)));
        } else {
            self.title = title::of_text(text).or(self.title.take());
        }
    }

    fn doubt(&mut self, doubt: Found) {
        self.doubts.push(doubt);
        if self.doubts.len() > MAX_DOUBTS {
            self.report_doubts();
        }
    }

    fn report_doubts(&mut self) {
        for doubt in self.doubts.drain(..) {
            self.sequels.push(doubt);
        }
    }

    fn end_block(&mut self) {
        let pieces = match self.last_form {
            Some(Form::Record) => self.block.finish_in_batch(),
            _ => self.block.finish(),
        };
        self.take(pieces);
    }

    fn take(&mut self, pieces: Vec<Piece>) {
        for piece in pieces {
            match piece {
                Piece::Found(found) => {
                    let is_line = found.is_err() && self.last_form != Some(Form::Grid);
                    self.emit(found, if is_line { Form::Record } else { Form::Grid });
                }
                Piece::Stray(row) if self.is_numbering(&row) => {}
                Piece::Stray(row) => self.doubt(row.as_broken_puzzle()),
            }
        }
    }

    /// Whether `row` is the next puzzle's number, or the count that some batches start with.
    fn is_numbering(&self, row: &Row) -> bool {
        let text = row
            .text
            .trim()
            .trim_start_matches(['(', '['])
            .trim_end_matches(['.', ':', ')', ']']);
        let counts_up = text.len() > 2 && "123456789".starts_with(text);
        let is_count = self.count == 0 && self.doubts.is_empty() && !counts_up;
        text.parse()
            .is_ok_and(|number: u64| number == self.count + 1 || is_count)
    }

    fn emit(&mut self, mut found: Found, form: Form) {
        match form {
            Form::Record => self.report_doubts(),
            Form::Grid => self.doubts.clear(),
        }
        let title = self.title.take();
        self.had_odd_title = title
            .as_deref()
            .is_some_and(|title| !title::is_heading(title));
        self.last_form = Some(form);
        self.count += 1;
        if let Ok(draft) = &mut found {
            draft.entry.title = draft.entry.title.take().or(title);
        }
        self.sequels.push(found);
    }
}

/// The first puzzle in the text of a string that stands on `line`.
pub fn first_puzzle(line: u64, text: &str) -> Option<Found> {
    let mut assembler = Assembler::default();
    text.lines().for_each(|text| assembler.line(line, text));
    assembler.finish();
    let (found, form) = (assembler.sequels.ready.pop_front()?, Form::Record);
    Some(found.map(|draft| Draft {
        line,
        form,
        ..draft
    }))
}
