//! Sends each line to the stage that can read it: markup, brackets, or plain text.

use std::mem;

use super::assemble::Assembler;
use super::error::{Cause, ReadError};
use super::line::{record, step};
use super::literal::Literals;
use super::long::{LongLine, Part};
use super::markup::{self, Content, Markup};
use super::programs::open_sudoku;
use super::{clean, encoding};

#[derive(Default)]
pub struct Parser {
    markup: Option<Markup>,
    literals: Literals,
    pub assembler: Assembler,
    after_binary: bool,
    /// The line that has not ended with the last piece.
    long_line: Option<LongLine>,
}

impl Parser {
    /// Whether the next line stands on its own.
    #[inline]
    pub fn is_idle(&self) -> bool {
        self.markup.is_none()
            && !self.literals.is_open()
            && !self.after_binary
            && self.long_line.is_none()
            && self.assembler.is_idle()
    }

    /// Reads a line or a piece of one. An error here ends the reading; those of single entries are queued.
    pub fn line(&mut self, number: u64, text: &str, ends_line: bool) -> Result<(), ReadError> {
        let long_line = self.long_line.take();
        // One spoilt line does not make a batch binary.
        let is_binary = encoding::is_binary(text.as_bytes());
        let was_binary = mem::replace(&mut self.after_binary, is_binary);
        if is_binary && (was_binary || !self.assembler.is_in_batch()) {
            return Err(Cause::BINARY.at(number));
        } else if is_binary {
            self.assembler
                .puzzle(Err(Cause::ControlCharacters.at(number)));
            return Ok(());
        }
        if self.markup.is_none() && long_line.is_none() && markup::starts_document(text) {
            self.markup = Some(Markup::default());
        }
        if let Some(markup) = &mut self.markup {
            let content = markup.line(number, text, ends_line)?;
            return self.content(content);
        }
        if ends_line && long_line.is_none() {
            return self.text(number, &clean::undecorated(text), Part::WHOLE);
        }
        let mut long_line = long_line.unwrap_or_default();
        let part = long_line
            .add(text, ends_line)
            .map_err(|cause| cause.at(number))?;
        self.long_line = (!ends_line).then_some(long_line);
        part.map_or(Ok(()), |(text, part)| {
            self.text(number, &clean::undecorated(&text), part)
        })
    }

    pub fn finish(&mut self) {
        if let Some((content, cut_short)) = self.markup.as_mut().map(Markup::finish)
            && let Some(error) = self.content(content).err().or(cut_short)
        {
            self.assembler.puzzle(Err(error));
        }
        self.end_literals();
        self.assembler.finish();
    }

    fn end_literals(&mut self) {
        for found in self.literals.finish() {
            self.assembler.puzzle(found);
        }
    }

    fn content(&mut self, content: Vec<Content>) -> Result<(), ReadError> {
        for content in content {
            match content {
                Content::Line(number, text) => self.text(number, &text, Part::WHOLE)?,
                Content::Puzzle(number, cells) => {
                    let game = open_sudoku::read(number, &cells);
                    self.assembler
                        .puzzle(game.unwrap_or_else(|| record::from_word(number, &cells)));
                }
                Content::Title(title) => self.assembler.set_title(title),
            }
        }
        Ok(())
    }

    fn text(&mut self, number: u64, text: &str, part: Part) -> Result<(), ReadError> {
        if part.is_first && self.literals.is_broken_off_by(text) {
            self.end_literals();
        }
        let was_open = self.literals.is_open();
        if !was_open && step::is_step(text) {
            self.assembler.line(number, "");
            return Ok(());
        }
        let opens = text.find(['[', '(', '{']).is_some_and(|at| {
            // Brackets after a puzzle are part of a remark about it.
            !text[..at]
                .split([' ', ',', ';', '\t'])
                .any(record::is_attempt)
        });
        if was_open || opens {
            let found = self.literals.line(number, text, part)?;
            let is_handled = was_open || self.literals.is_open() || !found.is_empty();
            found
                .into_iter()
                .for_each(|found| self.assembler.puzzle(found));
            if is_handled {
                return Ok(());
            }
        }
        if part.is_first {
            self.assembler.line(number, text);
        } else {
            // The line has had its verdict. A full grid here is the solution of the puzzle before.
            let puzzles = record::in_fields(number, text).into_iter().flatten();
            let puzzles = puzzles.filter(|draft| !draft.entry.givens.is_full());
            puzzles.for_each(|draft| self.assembler.puzzle(Ok(draft)));
        }
        Ok(())
    }
}
