//! XML and HTML, turned into the plain lines that the other stages read.

use std::borrow::Cow;
use std::mem;

use quick_xml::errors::Error;
use quick_xml::escape::{resolve_xml_entity, unescape_with};
use quick_xml::events::attributes::Attribute;
use quick_xml::events::{BytesStart, Event};

use super::draft::placed;
use super::error::{ReadError, fault};
use super::file_kind;
use super::grid::cells;
use super::lines::{MAX_RUN_BYTES, Piece, count_breaks, kept, too_long};
use super::programs::{open_sudoku, rules};
use super::router::Router;
use super::text::fields;
use crate::format::words::{self, is_among, names_solution};
use crate::message;

const ROOTS: &str =
    "?xml !doctype !-- opensudoku sudoku puzzle game html meta body div table tbody tr pre svg";
const CONTAINERS: &str = "sudoku puzzle game";
const INLINE: &str = "a b code em font i span strong u";

/// Whether `line` opens a document. A title that only looks like a tag does not.
pub fn starts_document(line: &str) -> bool {
    let tag = line.trim_start().strip_prefix('<');
    let name = tag.and_then(|it| it.split([' ', '>', '\t']).next());
    name.is_some_and(|it| is_among(ROOTS, it.trim_end_matches('s')) || line.contains("<table"))
}

#[derive(Default)]
pub struct Markup {
    /// Input from the start of a tag that has not ended yet, and the line that it starts on.
    pending: String,
    line: u64,
    /// How long `pending` must be before it is parsed again, so that the work stays linear.
    retry_at: usize,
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
}

impl Markup {
    pub fn piece(&mut self, piece: Piece, out: &mut Router) {
        if self.pending.is_empty() {
            self.line = piece.line;
        }
        self.pending.push_str(piece.text);
        self.pending.extend(piece.ends_line.then_some('\n'));
        if self.pending.len() >= self.retry_at.min(MAX_RUN_BYTES) {
            self.parse(out);
        }
        if self.pending.len() > MAX_RUN_BYTES {
            out.assembler.add(Err(too_long(self.line)));
        }
    }

    /// Gives the last of the content, or an error if the document is cut short.
    pub fn finish(mut self, out: &mut Router) {
        self.parse(out);
        let line = self.line;
        out.assembler.add(Err(match self.container {
            Some((_, line)) => fault!("read-cut-short", line),
            None if self.pending.is_empty() => return self.end_line(out),
            None => fault!("read-open-tag", line),
        }));
    }

    fn is_in_collection(&self) -> bool {
        matches!(&self.container, Some((name, _)) if name == "opensudoku")
    }

    /// Handles every whole event in `pending`.
    fn parse(&mut self, out: &mut Router) {
        let mut pending = mem::take(&mut self.pending);
        let mut rest = pending.as_str();
        while let Some(length) = self.next_event(rest, out) {
            rest = &rest[length..];
        }
        self.retry_at = rest.len() + rest.len() / 8;
        pending.drain(..pending.len() - rest.len());
        self.pending = pending;
    }

    /// Handles the text or the tag that `rest` starts with, and returns its length if it is whole.
    fn next_event(&mut self, rest: &str, out: &mut Router) -> Option<usize> {
        // HTML may have a bare `<` in its text, and anything in a script.
        let is_tag = |&at: &usize| match self.raw_until {
            Some(end_tag) => rest[at..].starts_with(end_tag),
            None => rest[at + 1..].starts_with(|c: char| c.is_alphabetic() || "/!?".contains(c)),
        };
        let tag = rest.match_indices('<').map(|it| it.0).find(is_tag);
        let (line, mut length) = (self.line, tag.unwrap_or(rest.len()));
        if length > 0 && self.raw_until.is_none() {
            self.add_text(&unescape(&rest[..length]), out);
        } else if length == 0 {
            let mut reader = quick_xml::Reader::from_str(tag.map(|_| rest)?);
            reader.config_mut().allow_unmatched_ends = true;
            match reader.read_event() {
                Ok(Event::Start(tag)) => drop(self.start(&tag, out)),
                Ok(Event::Empty(tag)) => {
                    let name = self.start(&tag, out);
                    self.end(&name, out);
                }
                Ok(Event::End(tag)) => self.end(&tag.local_name().as_ref().to_lowercase(), out),
                Ok(Event::CData(text)) => self.add_text(&text, out),
                Ok(_) => {}
                Err(Error::Syntax(_)) => return None,
                Err(_) => {
                    let error = ReadError::fatal(line, message!("read-markup", line));
                    out.assembler.add(Err(error));
                    return None;
                }
            }
            length = reader.buffer_position() as usize;
        }
        self.line = line + count_breaks(&rest[..length]);
        Some(length)
    }

    /// Handles an opening tag, and returns its name.
    fn start(&mut self, tag: &BytesStart, out: &mut Router) -> String {
        let (line, name) = (self.line, tag.local_name().as_ref().to_ascii_lowercase());
        let mut attributes = tag.html_attributes();
        let attributes = Vec::from_iter(attributes.with_checks(false).map_while(Result::ok));
        let attribute = |key: &str| {
            let is_wanted = |it: &&Attribute| it.key.as_ref().eq_ignore_ascii_case(key);
            Some(unescape(&attributes.iter().find(is_wanted)?.value))
        };
        // HTML may leave its other elements open.
        let is_container = |word| name == "table" || name.contains(word);
        if self.container.is_none() && CONTAINERS.split(' ').any(is_container) {
            self.container = Some((name.clone(), line));
        }
        let is_rule = |it: &&str| rules::is_named(it) && !it.starts_with("aria");
        let is_set = |it: &&Attribute| !matches!(&*it.value, "" | "0" | "false");
        let keys = attributes.iter().filter(is_set).map(|it| it.key.as_ref());

        if self.container.is_some()
            && !self.is_in_collection()
            && let Some(rule) = keys.chain([&*name]).rfind(is_rule)
        {
            out.assembler.note_rule(line, rule);
        }
        match (name.as_str(), self.cells) {
            ("svg", None) if line <= 3 => out.assembler.add(Err(file_kind::refusal(1, "svg"))),
            ("script", _) => self.raw_until = Some("</script"),
            ("style", _) => self.raw_until = Some("</style"),
            ("folder", _) => self.name = attribute("name").and_then(|it| title(&it)),
            ("tr" | "row", _) => {
                self.end_line(out);
                self.cells = Some(0);
            }
            ("td" | "th" | "cell", cells) => {
                self.text.extend((cells > Some(0)).then_some('\t'));
                self.text.extend(attribute("value"));
                self.cells = Some(cells.unwrap_or(0) + 1);
            }
            ("input", Some(_)) => self.text.extend(attribute("value")),
            ("solution", _) => out.assembler.set_title(Some(name.clone())),
            _ => self.break_at(&name, out),
        }
        self.text.truncate(kept(&self.text).len());
        let grid = |Attribute { key, value }: &Attribute| {
            let is_game = name == "game" && matches!(key.as_ref(), "data" | "cells_data");
            let may_be_grid = is_game || value.len() >= 36 && !names_solution(key.as_ref());
            let text = may_be_grid.then(|| unescape(kept(value)))?;
            match open_sudoku::read(text.trim()) {
                Some(game) => Some(placed(line, game)),
                None if is_game => Some(cells::from_word(line, text.trim())),
                None => fields::in_word(line, text.trim()),
            }
        };
        for mut found in fields::joined(attributes.iter().filter_map(grid), false) {
            if let Ok(draft) = &mut found {
                let own = attribute("name").or_else(|| attribute("title"));
                draft.entry.title = own.and_then(|it| title(&it)).or_else(|| self.name.clone());
            }
            out.assembler.add(found);
        }
        name
    }

    fn end(&mut self, name: &str, out: &mut Router) {
        match name {
            "name" if self.is_in_collection() => {
                self.name = title(&mem::take(&mut self.text)).filter(|it| it != words::NO_NAME)
            }
            "script" | "style" => self.raw_until = None,
            "tr" | "row" | "table" => self.end_line(out),
            _ => self.break_at(name, out),
        }
        if name == "table" {
            out.assembler.set_title(None);
        }
        if self.container.take_if(|it| it.0 == name).is_some() {
            self.name = None;
        }
    }

    fn break_at(&mut self, tag: &str, out: &mut Router) {
        if self.cells.is_none() && !self.text.is_empty() && !is_among(INLINE, tag) {
            self.end_line(out);
        }
    }

    fn add_text(&mut self, text: &str, out: &mut Router) {
        self.text.truncate(kept(&self.text).len());
        // A collection's text is its name, or details that must not be taken for rows.
        if self.cells.is_some() || self.is_in_collection() {
            let is_wanted = !self.text.is_empty() || !text.trim().is_empty();
            let text = is_wanted.then(|| text.replace(['\t', '\n'], " "));
            return self.text.extend(text);
        }
        for (text, line) in text.split_inclusive('\n').zip(self.line..) {
            self.text.push_str(text.trim_end_matches('\n'));
            if text.ends_with('\n') {
                out.piece(Piece::whole(line, &mem::take(&mut self.text)));
            }
        }
    }

    fn end_line(&mut self, out: &mut Router) {
        let (mut text, is_row) = (mem::take(&mut self.text), self.cells.take().is_some());
        if is_row {
            text = Vec::from_iter(text.split('\t').map(str::trim)).join("\t");
        }
        if !self.is_in_collection() && (is_row || !text.trim().is_empty()) {
            out.piece(Piece::whole(self.line, &text));
        }
    }
}

/// A name, with enough of a long one to show that it is cut short.
fn title(text: &str) -> Option<String> {
    let most = 2 * words::MAX_TITLE_CHARS;
    words::one_line(words::first_chars(text.trim_start(), most))
}

/// `text` with its entities resolved, or as it stands if it has a bare `&`.
fn unescape(text: &str) -> Cow<'_, str> {
    let resolve = |entity: &str| match entity {
        "nbsp" | "ensp" | "emsp" => Some(" "),
        "middot" | "bull" => Some("·"),
        "ndash" | "mdash" | "minus" => Some("-"),
        _ => resolve_xml_entity(entity),
    };
    unescape_with(text, resolve).unwrap_or(text.into())
}
