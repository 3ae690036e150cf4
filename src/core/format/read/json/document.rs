//! Gathers text until serde_json finds a whole value in it, or finds that it is no JSON.

use serde_core::de::IgnoredAny;

use super::collection::{self, closed};
use super::node::{MAX_NESTING, Node};
use super::walk::{Walk, too_deep};
use crate::format::fpuzzles::{MAX_BYTES, too_large};
use crate::format::read::draft::Found;
use crate::format::read::error::{ReadError, fault};
use crate::format::read::lines::{MAX_RUN_BYTES, Piece, count_breaks, too_long};

/// So much of a collection is gathered at a time.
const BATCH_BYTES: usize = 8 << 10;
/// Each slip that is mended costs another parse.
const MAX_MENDS: usize = 256;
/// What the later lines of a document start with.
pub const WITHIN: [char; 6] = [' ', '\t', '"', ',', ']', '}'];
/// What only JSON that says more than a grid has.
const EXACT_WORDS: &str = r#"marks" "size" "kind" "uid" "value" "cells" "sum" Infinity"#;

/// Where in `line` JSON may start. Rows of numbers need no more than the grammar of grids.
pub fn start(line: &str) -> Option<usize> {
    let text = line.trim_start();
    let inner = text.trim_start_matches(['[', ' ']);
    let depth = text[..text.len() - inner.len()].matches('[').count();
    if depth > 2 || depth > 0 && matches!(inner.bytes().next(), None | Some(b'{' | b'"')) {
        return Some(line.len() - text.len());
    }
    let at = line.find('{')?;
    let is_object = matches!(line[at + 1..].trim().bytes().next(), None | Some(b'"'));
    (is_object && !text.starts_with('#') && !text.starts_with("//")).then_some(at)
}

/// How a document ended. Each has the place in its text where the next thing starts.
pub enum Ending {
    Json(usize),
    /// It is source code, or has no puzzle as JSON, and is for the grammar of grids.
    Text(usize),
    /// What is left of it must not be read.
    Broken(usize),
}

#[derive(Default)]
pub struct Document {
    pub found: Vec<Found>,
    /// What has not been handed on, and the line that it starts on.
    pub text: String,
    pub line: u64,
    first_line: u64,
    /// Where in `text` the value starts, and where the brackets of known collections end.
    start: usize,
    collections: usize,
    /// How long `text` must be to be parsed again, so that the work stays linear.
    next_try: usize,
    walk: Walk,
}

impl Document {
    pub fn new(line: u64, start: usize) -> Self {
        Self {
            line,
            first_line: line,
            start,
            ..Self::default()
        }
    }

    /// Whether `line` starts as this one did, as after a line of JSON Lines that was cut short.
    pub fn is_broken_off_by(&self, line: &str) -> bool {
        let opening = || self.text.split_inclusive(':').next();
        self.text.starts_with("{\"") && opening().is_some_and(|it| line.starts_with(it))
    }

    pub fn line_at(&self, at: usize) -> u64 {
        self.line + count_breaks(&self.text[..at])
    }

    /// Takes the next piece.
    pub fn add(&mut self, piece: Piece) -> Option<Ending> {
        let last = piece.text.trim_end();
        if piece.ends_line || !last.is_empty() {
            self.text.push_str(piece.text);
            self.text.extend(piece.ends_line.then_some('\n'));
        }
        let is_short = self.text.len() < BATCH_BYTES / 2 || piece.line == self.first_line;
        let may_end = last.ends_with([']', '}']) && (is_short || last.len() == 1);
        (may_end && piece.ends_line || self.text.len() > self.next_try).then(|| self.read(false))?
    }

    /// Reads what it has. `None` means that it needs more, which is never so if it `is_all`.
    pub fn read(&mut self, is_all: bool) -> Option<Ending> {
        let mut mends = 0..MAX_MENDS;
        let (error, at) = loop {
            match self.parse() {
                (Some(error), _) if error.is_eof() && !is_all => return self.wait(),
                (Some(_), at) if mends.next().is_some() && self.mend(at) => {}
                parsed => break parsed,
            }
        };
        let (before, rest) = self.text.split_at(at);
        let json = &before[self.start..];
        let line_start = before.rfind('\n').map_or(0, |it| it + 1);
        let line_end = at + rest.find('\n').map_or(rest.len(), |it| it + 1);
        let is_data = has_keys(json) && line_start > 0;
        let Some(error) = error else {
            self.found = self.walk.read(Node::new(self.line, json));
            self.found.extend(self.walk.backup.take());
            return Some(match self.walk.has_found || is_data {
                true => Ending::Json(at),
                false => Ending::Text(line_end),
            });
        };
        // It may stop short at the end, in a string, or before a line that is something else.
        let last = self.text[line_start..line_end].replace("\\\"", "");
        let is_unfinished = error.is_eof() || last.matches('"').count() % 2 == 1;
        let is_foreign = is_data && !last.starts_with(WITHIN);
        let is_list = json.starts_with('[') && (json.contains([']', '"']) || json.len() < 3);
        let is_cut = is_foreign || is_unfinished && (has_keys(json) || is_list);
        // Source code has bare words and comments. What says more than a grid must be JSON.
        let is_word = rest.starts_with(|c: char| c.is_alphabetic() || "/'(#".contains(c));
        let is_exact = EXACT_WORDS.split(' ').any(|it| self.text.contains(it));
        let is_code = !is_cut && !is_exact && (is_word || !has_keys(json));
        if is_code && collection::open(&self.text, self.start).len() <= MAX_NESTING {
            return Some(Ending::Text(line_end));
        }
        let end = if is_foreign { line_start } else { line_end };
        let (line, first, after) = (self.line_at(at), self.first_line, self.text.len() - end);
        self.hand_on(true);
        self.found.extend(self.walk.backup.take());
        let end = self.text.len().saturating_sub(after);
        let (error, ending) = match (is_cut, first) {
            (true, line) => (fault!("read-cut-short", line), Ending::Json(end)),
            (false, _) => (fault!("read-json", line), Ending::Broken(end)),
        };
        self.found.push(Err(error));
        Some(ending)
    }

    /// What is wrong with the value, if anything, and where it ends or goes wrong.
    fn parse(&self) -> (Option<serde_json::Error>, usize) {
        let json = &self.text[self.start..];
        let mut values = serde_json::Deserializer::from_str(json).into_iter::<IgnoredAny>();
        let error = values.next().and_then(Result::err);
        let length = match &error {
            None => values.byte_offset(),
            Some(error) if error.is_eof() => json.len(),
            Some(error) => {
                let lines = json.split_inclusive('\n').take(error.line() - 1);
                lines.map(str::len).sum::<usize>() + error.column().saturating_sub(1)
            }
        };
        (error, self.start + json.floor_char_boundary(length))
    }

    /// Mends a comment, a comma after the last member or Python's `NaN`, if that is what stands `at`.
    fn mend(&mut self, at: usize) -> bool {
        let (before, rest) = self.text.split_at(at);
        let (place, mended) = match (before.trim_end().strip_suffix(','), rest.find('\n')) {
            (Some(before), _) if rest.starts_with([']', '}']) && has_keys(before) => {
                (before.len()..before.len() + 1, "")
            }
            (_, Some(length)) if rest.starts_with("//") => (at..at + length, ""),
            _ if rest.starts_with("NaN") => (at..at + 3, "null"),
            _ => return false,
        };
        self.text.replace_range(place, mended);
        true
    }

    /// Makes room for more, or gives up at a limit.
    fn wait(&mut self) -> Option<Ending> {
        let is_collection = self.text.len() > BATCH_BYTES && self.hand_on(false);
        let length = self.text.len();
        let more = if is_collection { BATCH_BYTES } else { length };
        self.next_try = MAX_RUN_BYTES.min(length + more);
        // Only a string may be longer than a puzzle.
        let is_vast = length > MAX_BYTES && self.text.matches(',').count() > MAX_BYTES / 2;
        self.found.push(Err(match length {
            MAX_RUN_BYTES.. => too_long(self.line),
            _ if is_vast => ReadError::refused(self.line, too_large()),
            _ => return None,
        }));
        Some(Ending::Broken(length))
    }

    /// Hands on the whole members of the innermost collection, and says whether there is one.
    fn hand_on(&mut self, is_all: bool) -> bool {
        let open = collection::open(&self.text, self.start);
        if let Some(deepest) = open.get(MAX_NESTING) {
            let line = self.line_at(deepest.members.start);
            self.found.push(Err(too_deep(line)));
            return false;
        }
        let is_list = is_all && self.text[self.start..].starts_with('[');
        let is_collection = |&at: &usize| {
            let is_known = open[at].members.start <= self.collections || is_list && at == 0;
            is_known || collection::has_several(&closed(&self.text, &open[at..=at]))
        };
        let Some(at) = (0..open.len()).rfind(is_collection) else {
            return false;
        };
        let json = closed(&self.text, &open[..=at]);
        let found = self.walk.read(Node::new(self.line, &json));
        self.found.extend(found);
        self.line += count_breaks(&json);
        let after = self.text.len() - open[at].members.end;
        for list in open[..=at].iter().rev().filter(|it| !it.members.is_empty()) {
            self.text.replace_range(list.members.clone(), &list.stub);
        }
        self.collections = self.text.len() - after;
        self.line -= count_breaks(&self.text[..self.collections]);
        true
    }
}

fn has_keys(json: &str) -> bool {
    json.contains("\":") || json.contains("\" :")
}
