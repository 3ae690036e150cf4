//! XML and HTML, turned into the plain lines that the other stages read.

use std::mem;

use quick_xml::errors::Error;
use quick_xml::escape::{resolve_xml_entity, unescape_with};
use quick_xml::events::attributes::Attribute;
use quick_xml::events::{BytesStart, Event};

use super::draft::{Found, placed};
use super::error::ReadError;
use super::file_kind;
use super::grid::cells;
use super::lines::{MAX_RUN_BYTES, MAX_STRING_BYTES, Piece, too_long};
use super::programs::{open_sudoku, rules};
use super::text::fields;
use crate::format::words::{self, names_solution};
use crate::message;

/// What a document holds, with the number of its line.
pub enum Content {
    Line(u64, String),
    Found(Box<Found>),
    Title(Option<String>),
    /// An element that is named after a rule.
    Rule(u64, String),
}

/// Whether `line` opens a document. A title that only looks like a tag does not.
pub fn starts_document(line: &str) -> bool {
    const ROOTS: &str =
        "?xml !doctype !-- opensudoku sudoku puzzle game html meta body div table tbody tr pre svg";
    let Some(tag) = line.trim_start().strip_prefix('<') else {
        return false;
    };
    let name = tag.split([' ', '>', '\t']).next().unwrap_or_default();
    line.contains("<table")
        || ROOTS
            .split(' ')
            .any(|root| name.trim_end_matches('s').eq_ignore_ascii_case(root))
}

#[derive(Default)]
pub struct Markup {
    /// Input from the start of a tag that has not ended yet.
    pending: String,
    /// How long `pending` must be before it is parsed again, so that the work stays linear.
    retry_at: usize,
    /// The line that `pending` starts on.
    line: u64,
    /// The end tag of the script or style sheet that is being passed over.
    raw_until: Option<&'static str>,
    /// The text of the line or the table's row so far.
    text: String,
    /// How many cells the table's row has so far, if one is open.
    cells: Option<usize>,
    /// The outermost element that must be closed, and the line that it opens on.
    container: Option<(String, u64)>,
    /// The name of an OpenSudoku collection.
    name: Option<String>,
    content: Vec<Content>,
}

impl Markup {
    pub fn piece(
        &mut self,
        Piece {
            line,
            text,
            ends_line,
            ..
        }: Piece,
    ) -> Result<Vec<Content>, ReadError> {
        if self.pending.is_empty() {
            self.line = line;
        }
        self.pending
            .extend([text, if ends_line { "\n" } else { "" }]);
        if self.pending.len() >= self.retry_at.min(MAX_RUN_BYTES) {
            self.parse()?;
        }
        if self.pending.len() > MAX_RUN_BYTES {
            return Err(too_long(self.line));
        }
        Ok(mem::take(&mut self.content))
    }

    /// The last of the content, and an error if the document is cut short.
    pub fn finish(mut self) -> Vec<Content> {
        let (error, line) = (self.parse().err(), self.line);
        let open_tag = (!self.pending.is_empty())
            .then(|| ReadError::new(line, message!("read-open-tag", line)));
        let error = error
            .or(self.container.take().map(|it| ReadError::cut_short(it.1)))
            .or(open_tag);
        match error {
            Some(error) => self.content.push(Content::Found(Box::new(Err(error)))),
            None => self.end_line(),
        }
        self.content
    }

    fn is_in_collection(&self) -> bool {
        self.container
            .as_ref()
            .is_some_and(|it| it.0 == "opensudoku")
    }

    /// Handles every whole event in `pending`.
    fn parse(&mut self) -> Result<(), ReadError> {
        let pending = mem::take(&mut self.pending);
        let mut rest = pending.as_str();
        while !rest.is_empty() {
            let length = match self.raw_until.take() {
                Some(end_tag) => rest.find(end_tag).unwrap_or_else(|| {
                    self.raw_until = Some(end_tag);
                    rest.len()
                }),
                None => match self.next_event(rest)? {
                    Some(length) => length,
                    None => break,
                },
            };
            self.line += rest[..length].matches('\n').count() as u64;
            rest = &rest[length..];
        }
        self.pending = rest.into();
        self.retry_at = rest.len() + rest.len() / 8;
        Ok(())
    }

    /// Handles the text or the tag that `rest` starts with, and returns its length if it is whole.
    fn next_event(&mut self, rest: &str) -> Result<Option<usize>, ReadError> {
        let is_tag = |at: &usize| {
            rest[at + 1..].starts_with(|c: char| c.is_alphabetic() || "/!?".contains(c))
        };
        let text_length = rest
            .match_indices('<')
            .map(|(at, _)| at)
            .find(is_tag)
            .unwrap_or(rest.len());
        if text_length > 0 {
            self.add_text(&unescape(&rest[..text_length]));
            return Ok(Some(text_length));
        }
        let mut reader = quick_xml::Reader::from_str(rest);
        reader.config_mut().allow_unmatched_ends = true;
        match reader.read_event() {
            Ok(Event::Start(tag)) => self.start(&tag)?,
            Ok(Event::Empty(tag)) => {
                self.start(&tag)?;
                self.end(&tag.local_name().as_ref().to_lowercase());
            }
            Ok(Event::End(tag)) => self.end(&tag.local_name().as_ref().to_lowercase()),
            Ok(Event::CData(text)) => self.add_text(&text),
            Ok(_) => {}
            Err(Error::Syntax(_)) => return Ok(None),
            Err(_) => {
                let line = self.line;
                return Err(ReadError::fatal(line, message!("read-markup", line)));
            }
        }
        Ok(Some(reader.buffer_position() as usize))
    }

    fn start(&mut self, tag: &BytesStart) -> Result<(), ReadError> {
        let name = tag.local_name().as_ref().to_lowercase();
        self.text.truncate(kept(&self.text).len());
        let mut attributes = tag.html_attributes();
        let attributes: Vec<_> = attributes
            .with_checks(false)
            .map_while(Result::ok)
            .collect();
        let attribute = |key: &str| {
            let found = attributes
                .iter()
                .find(|attribute| attribute.key.as_ref().eq_ignore_ascii_case(key));
            found.map(|attribute| unescape(kept(&attribute.value)))
        };
        // HTML may leave its other elements open.
        let is_container = || {
            name == "table"
                || ["sudoku", "puzzle", "game"]
                    .iter()
                    .any(|it| name.contains(it))
        };
        if self.container.is_none() && is_container() {
            self.container = Some((name.clone(), self.line));
        }
        let may_have_rules = self.container.is_some() && !self.is_in_collection();
        let is_rule = |it: &&str| may_have_rules && rules::is_named(it) && !it.starts_with("aria");
        let keys = attributes
            .iter()
            .filter(|it| !matches!(&*it.value, "" | "0" | "false"))
            .map(|it| it.key.as_ref());
        let rule = [&*name].into_iter().chain(keys).find(is_rule);
        self.content
            .extend(rule.map(|it| Content::Rule(self.line, it.into())));
        match name.as_str() {
            "svg" if self.line <= 3 && self.cells.is_none() => {
                return Err(file_kind::refusal(1, "svg"));
            }
            "script" => self.raw_until = Some("</script"),
            "style" => self.raw_until = Some("</style"),
            "folder" => self.name = attribute("name").and_then(|it| title(&it)),
            "tr" | "row" => {
                self.end_line();
                self.cells = Some(0);
            }
            "td" | "th" | "cell" => {
                let cells = self.cells.get_or_insert(0);
                if *cells > 0 {
                    self.text.push('\t');
                }
                *cells += 1;
                self.text.extend(attribute("value"));
            }
            "input" => self
                .text
                .extend(attribute("value").filter(|_| self.cells.is_some())),
            "solution" => self.content.push(Content::Title(Some(name.clone()))),
            _ if self.cells.is_none() && !is_inline(&name) => self.end_line(),
            _ => {}
        }
        let grid = |attribute: &Attribute| {
            let (line, key) = (self.line, attribute.key.as_ref());
            let is_game = name == "game" && matches!(key, "data" | "cells_data");
            let text = (is_game || attribute.value.len() >= 36 && !names_solution(key))
                .then(|| unescape(kept(&attribute.value)))?;
            match open_sudoku::read(text.trim()) {
                Some(game) => Some(placed(line, game)),
                None if is_game => Some(cells::from_word(line, text.trim())),
                None => fields::in_word(line, text.trim()),
            }
        };
        for mut found in fields::joined(attributes.iter().filter_map(grid).collect(), false) {
            if let Ok(draft) = &mut found {
                let own = attribute("name")
                    .or_else(|| attribute("title"))
                    .and_then(|it| title(&it));
                draft.entry.title = own.or_else(|| self.name.clone());
            }
            self.content.push(Content::Found(Box::new(found)));
        }
        Ok(())
    }

    fn end(&mut self, name: &str) {
        match name {
            "name" if self.is_in_collection() => {
                self.name = title(&mem::take(&mut self.text)).filter(|it| it != words::NO_NAME)
            }
            "script" | "style" => self.raw_until = None,
            "tr" | "row" => self.end_line(),
            "table" => {
                self.end_line();
                self.content.push(Content::Title(None));
            }
            _ if self.cells.is_none() && !is_inline(name) => self.end_line(),
            _ => {}
        }
        if self.container.take_if(|it| it.0 == name).is_some() {
            self.name = None;
        }
    }

    fn add_text(&mut self, text: &str) {
        self.text.truncate(kept(&self.text).len());
        if self.cells.is_some() || self.is_in_collection() {
            // A collection's text is its name, or details that must not be taken for rows.
            self.text.extend(
                text.chars()
                    .map(|c| if c.is_ascii_whitespace() { ' ' } else { c }),
            );
            return;
        }
        let first_line = self.line;
        for line in text.split_inclusive('\n') {
            self.text.push_str(line.trim_end_matches('\n'));
            if line.ends_with('\n') {
                self.content
                    .push(Content::Line(self.line, mem::take(&mut self.text)));
                self.line += 1;
            }
        }
        self.line = first_line;
    }

    fn end_line(&mut self) {
        let text = mem::take(&mut self.text);
        let is_row = self.cells.take().is_some();
        if !self.is_in_collection() && (is_row || !text.trim().is_empty()) {
            let cells: Vec<_> = text.split('\t').map(str::trim).collect();
            self.content.push(Content::Line(
                self.line,
                if is_row { cells.join("\t") } else { text },
            ));
        }
    }
}

/// As much of a string as is kept.
fn kept(text: &str) -> &str {
    &text[..text.floor_char_boundary(MAX_STRING_BYTES)]
}

/// A name, with enough of a long one to show that it is cut short.
fn title(text: &str) -> Option<String> {
    words::one_line(words::first_chars(
        text.trim_start(),
        2 * words::MAX_TITLE_CHARS,
    ))
}

fn is_inline(name: &str) -> bool {
    "a b code em font i span strong u"
        .split(' ')
        .any(|it| it == name)
}

/// `text` with its entities resolved, or as it stands if it has a bare `&`.
fn unescape(text: &str) -> String {
    let resolve = |entity: &str| match entity {
        "nbsp" | "ensp" | "emsp" => Some(" "),
        "middot" | "bull" => Some("·"),
        "ndash" | "mdash" | "minus" => Some("-"),
        _ => resolve_xml_entity(entity),
    };
    unescape_with(text, resolve)
        .unwrap_or(text.into())
        .into_owned()
}
