//! Makes entries of classified lines: rows become grids, and the text above becomes a title.

use super::block::{self, Block, Piece};
use super::classify::{self, Line};
use super::draft::{Form, Found};
use super::error::{Cause, ReadError};
use super::sequel::Sequels;
use super::table::Row;
use crate::Grid;
use crate::format::entry::one_line;

#[derive(Default)]
pub struct Assembler {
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
            && self.title.is_none()
            && self.doubts.is_empty()
            && self.sequels.is_idle()
    }

    /// Takes note of a plain line that went straight out.
    #[inline]
    pub fn passed(&mut self, givens: &Grid) {
        self.sequels.last_record = *givens;
        self.last_form = Some(Form::Record);
        self.had_odd_title = false;
        self.count += 1;
    }

    pub fn line(&mut self, number: u64, text: &str) {
        match classify::classify(number, text) {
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
            Line::Puzzles(puzzles) => puzzles.into_iter().for_each(|found| self.puzzle(found)),
        }
    }

    /// Adds a puzzle that needs no more lines.
    pub fn puzzle(&mut self, found: Found) {
        self.end_block();
        let form = found.as_ref().map_or(Form::Record, |draft| draft.form);
        self.emit(found, form);
    }

    /// Names the next puzzle.
    pub fn set_title(&mut self, title: Option<String>) {
        self.end_block();
        self.title = title;
    }

    pub fn finish(&mut self) {
        self.end_block();
        if self.last_form != Some(Form::Grid) {
            let is_figures =
                |doubt: &Found| !matches!(doubt, Err(e) if *e == Cause::NotAPuzzle.at(e.line()));
            self.doubts.retain(is_figures);
            self.doubts
                .drain(..)
                .for_each(|doubt| self.sequels.push(doubt));
        }
        self.sequels.finish();
    }

    /// Ends with `error`, after the entries that were complete before it.
    pub fn abort(&mut self, error: ReadError) {
        let mut pieces = self.block.finish();
        pieces.retain(|piece| matches!(piece, Piece::Found(Ok(_))));
        self.take(pieces);
        self.sequels.push(Err(error));
    }

    fn row(&mut self, row: Row) {
        // In a batch of lines this is no start of a wrapped puzzle, so it need not wait.
        if self.last_form == Some(Form::Record) && self.block.is_empty() && row.tokens.len() > 70 {
            return self.emit(block::broken_puzzle(&row), Form::Record);
        }
        let pieces = self.block.push(row);
        self.take(pieces);
    }

    /// A comment may stand inside a grid. Above one, it is a title, or a header of SudoCue's:
    /// `#D` and a description, `#A` and an author, and so on.
    fn comment(&mut self, comment: &str) {
        let pieces = self.block.empty_line();
        self.take(pieces);
        let mut characters = comment.chars();
        let (letter, next) = (characters.next(), characters.next());
        let is_header = letter.is_some_and(|letter| "ABCDHLNSU".contains(letter))
            && !next.is_some_and(char::is_lowercase);
        if !self.block.is_empty() {
            return;
        }
        if letter == Some('D') && (is_header || !is_word(comment)) {
            self.title = one_line(&comment[1..]);
        } else if !is_header && !comment.starts_with("Uhttp") {
            self.title = classify::title(comment).or(self.title.take());
        }
    }

    fn text(&mut self, number: u64, text: &str) {
        self.end_block();
        if self.sequels.apply_move(number, text) {
            return;
        }
        if !is_heading(text)
            && self.last_form == Some(Form::Record)
            && !self.had_odd_title
            && self.title.is_none()
        {
            self.doubt(Err(Cause::NotAPuzzle.at(number)));
        } else {
            self.title = classify::title(text).or(self.title.take());
        }
    }

    fn doubt(&mut self, doubt: Found) {
        const MAX_DOUBTS: usize = 1000;
        self.doubts.push(doubt);
        if self.doubts.len() > MAX_DOUBTS {
            self.doubts
                .drain(..)
                .for_each(|doubt| self.sequels.push(doubt));
        }
    }

    fn end_block(&mut self) {
        if self.last_form == Some(Form::Record) {
            let rows = self.block.take_few().into_iter().filter(Row::has_figures);
            self.take(rows.map(Piece::Stray).collect());
        }
        let pieces = self.block.finish();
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
                Piece::Stray(row) => self.doubt(block::broken_puzzle(&row)),
            }
        }
    }

    /// Whether `row` is the next puzzle's number, or the count that some batches start with.
    fn is_numbering(&self, row: &Row) -> bool {
        let text = row.text.trim().trim_end_matches(['.', ':', ')']);
        let counts_up = text.len() > 2 && "123456789".starts_with(text);
        let is_count = self.count == 0 && self.doubts.is_empty() && !counts_up;
        text.parse()
            .is_ok_and(|number: u64| number == self.count + 1 || is_count)
    }

    fn emit(&mut self, mut found: Found, form: Form) {
        for doubt in self.doubts.drain(..).filter(|_| form == Form::Record) {
            self.sequels.push(doubt);
        }
        let title = self.title.take();
        self.had_odd_title = title.as_deref().is_some_and(|title| !is_heading(title));
        self.last_form = Some(form);
        self.count += 1;
        if let Ok(draft) = &mut found {
            draft.entry.title = draft.entry.title.take().or(title);
        }
        self.sequels.push(found);
    }
}

/// Whether `text`, among puzzles of one line each, looks like a heading and not a spoilt entry.
fn is_heading(text: &str) -> bool {
    text.starts_with(|c: char| !c.is_ascii_lowercase())
        || text.ends_with(':')
        || text.contains([',', ';', '\t', '='])
        || (text.ends_with(|c: char| c.is_ascii_digit()) && text.contains(' '))
}

/// Whether a comment that starts with `D` does so as part of a word that titles use.
fn is_word(comment: &str) -> bool {
    ["Daily", "Day", "Diabolical", "Difficult"]
        .iter()
        .any(|word| comment.starts_with(word))
}
