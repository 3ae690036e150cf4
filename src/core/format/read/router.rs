//! Sends each line to the stage that can read it: markup, JSON, or plain text.

use std::mem;

use super::error::ReadError;
use super::file_kind;
use super::json::scanner::{self, Ending, Scanner};
use super::lines::Piece;
use super::markup::{self, Content, Markup};
use super::text::assembler::Assembler;
use super::text::clean;
use crate::message;

#[derive(Default)]
pub struct Router {
    markup: Option<Markup>,
    json: Option<Scanner>,
    pub assembler: Assembler,
    is_after_binary: bool,
}

impl Router {
    /// Whether the next line stands on its own.
    #[inline]
    pub fn is_idle(&self) -> bool {
        let is_in_document = self.markup.is_some() || self.json.is_some();
        !is_in_document && !self.is_after_binary && self.assembler.is_idle()
    }

    /// An error here ends the reading. Those of single entries are queued.
    pub fn piece(&mut self, piece: Piece) -> Result<(), ReadError> {
        let (line, is_binary) = (piece.line, file_kind::is_binary(piece.text));
        let was_binary = mem::replace(&mut self.is_after_binary, is_binary);
        // One spoilt line does not make a batch binary.
        if is_binary && (was_binary || !self.assembler.is_in_batch()) {
            return Err(file_kind::refusal(line, "binary"));
        } else if is_binary {
            let message = message!("read-control-characters", line);
            self.assembler.add(Err(ReadError::new(line, message)));
            return Ok(());
        }
        if self.markup.is_none() && piece.starts_line && markup::starts_document(piece.text) {
            self.markup = Some(Markup::default());
        }
        match self.markup.as_mut().map(|markup| markup.piece(piece)) {
            Some(content) => self.content(content?),
            None => self.text(piece),
        }
    }

    pub fn finish(&mut self) {
        let content = self.markup.take().map(Markup::finish);
        if let Err(error) = self.content(content.unwrap_or_default()) {
            self.assembler.add(Err(error));
        }
        self.end_json("", true);
        self.assembler.finish();
    }

    fn content(&mut self, content: Vec<Content>) -> Result<(), ReadError> {
        for content in content {
            match content {
                Content::Line(line, text) => self.text(Piece::whole(line, &text))?,
                Content::Found(found) => self.assembler.add(*found),
                Content::Title(title) => self.assembler.set_title(title),
                Content::Rule(line, name) => self.assembler.note_rule(line, &name),
            }
        }
        Ok(())
    }

    fn text(&mut self, mut piece: Piece) -> Result<(), ReadError> {
        if piece.starts_line {
            piece.text = clean::unquoted(piece.text);
            if self
                .json
                .as_ref()
                .is_some_and(|it| it.is_broken_off_by(piece.text))
            {
                self.end_json("", true);
            }
        }
        loop {
            if self.json.is_none() {
                let Some((before, json)) = scanner::split(piece.text) else {
                    self.assembler.piece(piece);
                    return Ok(());
                };
                self.json = Some(Scanner::new(piece, before));
                piece.text = json;
            }
            let Some(scanner) = &mut self.json else {
                return Ok(());
            };
            let rest = scanner.feed(piece)?;
            scanner
                .found
                .drain(..)
                .for_each(|it| self.assembler.add(it));
            match rest {
                Some(rest) if self.end_json(rest, piece.ends_line) && !rest.trim().is_empty() => {
                    (piece.text, piece.starts_line) = (rest, false);
                }
                _ => return Ok(()),
            }
        }
    }

    /// Ends the JSON, which has `rest` after it. False if all of that was read as plain text instead.
    fn end_json(&mut self, rest: &str, ends_line: bool) -> bool {
        match self.json.take().map(Scanner::finish) {
            Some(Ending::Json(found)) => found.into_iter().for_each(|it| self.assembler.add(it)),
            Some(Ending::Text {
                line,
                starts_line,
                text,
            }) => {
                for (text, number) in (text + rest).lines().zip(line..) {
                    let starts_line = starts_line || number > line;
                    self.assembler.piece(Piece {
                        line: number,
                        text,
                        starts_line,
                        ends_line,
                    });
                }
                return false;
            }
            None => {}
        }
        true
    }
}
