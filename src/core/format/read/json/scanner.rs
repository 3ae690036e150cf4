//! Gathers the text of one JSON value. A long collection is handed on as it grows, so that a list of
//! a million puzzles takes no more memory than a list of a thousand.

use std::mem;

use super::node::Node;
use super::role::Role;
use super::walk::Walk;
use crate::format::fpuzzles::{self, MAX_BYTES};
use crate::format::read::draft::Found;
use crate::format::read::error::ReadError;
use crate::format::read::lines::{MAX_STRING_BYTES, Piece};
use crate::message;

const MAX_NESTING: usize = 64;
/// A list that is longer than this is tried as a collection.
const BATCH_BYTES: usize = 8 << 10;

/// `line` before and from the place where JSON may start. Rows of numbers need no more than `text`.
pub fn split(line: &str) -> Option<(&str, &str)> {
    let goes_on =
        |rest: &str, marks: &[char]| rest.trim_start().starts_with(marks) || rest.trim().is_empty();
    let text = line.trim_start();
    let inner = text.trim_start_matches(['[', ' ']);
    let depth = text[..text.len() - inner.len()].matches('[').count();
    if depth > 0 && goes_on(inner, &['{', '"']) || depth > 2 {
        return Some(line.split_at(line.len() - text.len()));
    }
    let at = line
        .find('{')
        .filter(|&at| goes_on(&line[at + 1..], &['"']))?;
    let is_comment = ["#", "//"].iter().any(|it| text.starts_with(it));
    (!is_comment).then(|| line.split_at(at))
}

/// What some text turned out to be.
pub enum Ending {
    Json(Vec<Found>),
    /// No JSON, or none with a puzzle in it. This is all of it, with what stood before it.
    Text {
        line: u64,
        starts_line: bool,
        text: String,
    },
}

/// A list or an object that has not closed yet. Its places are in [`Scanner::text`].
struct List {
    /// Where its key starts, or else its bracket.
    lead: usize,
    start: usize,
    /// Where its last comma is.
    comma: usize,
    /// How long it must be to be tried as a collection, and whether it has proved to be one.
    next_try: usize,
    is_batch: bool,
}

#[derive(Default)]
pub struct Scanner {
    pub found: Vec<Found>,
    walk: Walk,
    before: String,
    starts_line: bool,
    first_line: u64,
    /// What has not been handed on, and the line that it starts on.
    text: String,
    line: u64,
    open: Vec<List>,
    /// Where the last string starts, and whether it is still open.
    string: usize,
    is_in_string: bool,
    is_escaped: bool,
    has_keys: bool,
    /// The place in `open` of a list that is too long, and is being passed over.
    skipped: Option<usize>,
}

impl Scanner {
    pub fn new(
        Piece {
            line, starts_line, ..
        }: Piece,
        before: &str,
    ) -> Self {
        Self {
            before: before.into(),
            starts_line,
            first_line: line,
            line,
            ..Self::default()
        }
    }

    /// The last character that is not a space.
    fn last(&self) -> u8 {
        self.text.trim_end().bytes().last().unwrap_or(b'[')
    }

    /// Whether `line` cannot go on from the text so far, as when a line of JSON Lines was cut short.
    pub fn is_broken_off_by(&self, line: &str) -> bool {
        let in_object = self
            .open
            .last()
            .is_some_and(|it| self.text.as_bytes()[it.start] == b'{');
        let wants_value =
            self.last() == b':' || b",[{".contains(&self.last()) && !(in_object && self.has_keys);
        let opening = self
            .text
            .split_inclusive(':')
            .next()
            .filter(|it| it.starts_with("{\"") && self.has_keys);
        let may_follow =
            line.trim_start().starts_with([',', ']', '}', '/', ':']) || line.trim().is_empty();
        let is_within = self.has_keys && line.starts_with([' ', '\t', '"']);
        self.is_in_string
            || opening.is_some_and(|it| line.starts_with(it))
            || !wants_value && !may_follow && !is_within
    }

    /// Takes the next piece. If the value ends in it, or proves to be no JSON, gives the rest.
    pub fn feed<'a>(
        &mut self,
        Piece {
            line,
            text,
            ends_line,
            ..
        }: Piece<'a>,
    ) -> Result<Option<&'a str>, ReadError> {
        let is_padding = !ends_line && !self.is_in_string && text.trim().is_empty();
        let mut rest = if is_padding { "" } else { text };
        while let Some(character) = rest.chars().next() {
            let from = rest;
            rest = &rest[character.len_utf8()..];
            match character {
                _ if self.is_in_string => rest = self.add_to_string(from),
                '/' if from.starts_with("//") => break,
                '[' | '{' if self.open.len() == MAX_NESTING => {
                    return Err(ReadError::fatal(
                        line,
                        message!("read-too-deep", line, most = MAX_NESTING),
                    ));
                }
                '[' | '{' => {
                    let start = self.text.len();
                    let lead = if self.last() == b':' {
                        self.string
                    } else {
                        start
                    };
                    self.open.push(List {
                        lead,
                        start,
                        comma: start + 1,
                        next_try: BATCH_BYTES,
                        is_batch: false,
                    });
                    self.text.push(character);
                }
                ']' | '}' => self.close(character),
                ',' if !self.comma(line) => return Ok(Some(from)),
                ',' => {}
                _ => {
                    self.has_keys |= character == ':' && self.last() == b'"';
                    if character == '"' {
                        (self.string, self.is_in_string) = (self.text.len(), true);
                    }
                    self.text.push(character);
                }
            }
            if self.open.is_empty() {
                return Ok(Some(rest));
            }
        }
        self.text.extend(ends_line.then_some('\n'));
        self.keep_to_limit();
        Ok(None)
    }

    /// Takes as much of the open string as has no quote or escape, or else one character. Gives the rest.
    fn add_to_string<'a>(&mut self, text: &'a str) -> &'a str {
        let length = text
            .bytes()
            .position(|it| it == b'"' || it == b'\\')
            .unwrap_or(text.len());
        let (taken, rest) = text.split_at(length.max(1));
        self.is_in_string = taken != "\"" || self.is_escaped;
        self.is_escaped = taken == "\\" && !self.is_escaped;
        if self.text.len() - self.string < MAX_STRING_BYTES {
            self.text += taken;
        } else if !self.is_in_string {
            // What is kept of a long string must not end within an escape.
            while self.text.bytes().rev().take(6).any(|it| it == b'\\')
                && self.text.len() > self.string + 1
            {
                self.text.pop();
            }
            self.text.push('"');
        }
        rest
    }

    fn close(&mut self, bracket: char) {
        // People leave a comma after the last member.
        if self.last() == b','
            && self.has_keys
            && let Some(comma) = self.text.rfind(',')
        {
            self.text.remove(comma);
        }
        self.text.push(bracket);
        if let Some(list) = self.open.pop()
            && self.skipped.take_if(|it| *it == self.open.len()).is_some()
        {
            self.text.replace_range(list.start.., "[]");
        }
    }

    /// Hands on the members so far, if they are a collection's. False if they are no JSON.
    fn comma(&mut self, line: u64) -> bool {
        let (depth, end) = (self.open.len(), self.text.len());
        let list = &mut self.open[depth - 1];
        list.comma = end;
        if end - list.start > list.next_try && self.skipped.is_none() {
            list.next_try *= if list.is_batch { 1 } else { 2 };
            let (is_batch, mut trial) = (list.is_batch, Walk::default());
            let members = self.closed(depth - 1..depth, end);
            let count = Node::parse(line, &members).map(|it| {
                if is_batch {
                    2
                } else {
                    trial.puzzles(it, Role::Other).len()
                }
            });
            if count.is_err() && !self.has_keys {
                return false;
            } else if count.is_ok_and(|it| it + trial.backup.len() > 1)
                && self.hand_on(&self.closed(0..depth, end)).is_ok()
            {
                let text = mem::take(&mut self.text);
                for list in &mut self.open {
                    let lead = self.text.len();
                    self.text += &text[list.lead..=list.start].replace('\n', " ");
                    let comma = self.text.len();
                    *list = List {
                        lead,
                        start: comma - 1,
                        comma,
                        next_try: BATCH_BYTES,
                        is_batch: true,
                    };
                }
                self.line = line;
                return true;
            }
        }
        self.text.push(',');
        true
    }

    /// The text of these open lists up to `end`, with the brackets that would close them.
    fn closed(&self, lists: std::ops::Range<usize>, end: usize) -> String {
        let lists = &self.open[lists];
        let bracket = |list: &List| {
            if self.text[list.start..].starts_with('[') {
                ']'
            } else {
                '}'
            }
        };
        let mut text = self.text[lists.first().map_or(0, |it| it.start)..end].to_owned();
        text.extend(lists.iter().rev().map(bracket));
        text
    }

    fn hand_on(&mut self, json: &str) -> serde_json::Result<()> {
        let role = if self.walk.has_found && json.starts_with('[') {
            Role::Puzzle
        } else {
            Role::Other
        };
        let found = self.walk.puzzles(Node::parse(self.line, json)?, role);
        self.walk.has_found |= !found.is_empty() || self.walk.backup.len() > 0;
        self.found.extend(found);
        if self.walk.backup.is_full() {
            self.found.extend(self.walk.backup.take());
        }
        Ok(())
    }

    /// Passes over what is too long to be a puzzle. Beside a collection, a list may be anything.
    fn keep_to_limit(&mut self) {
        if self.skipped.is_none() && self.text.len() > MAX_BYTES {
            let at = self
                .open
                .iter()
                .position(|it| !it.is_batch)
                .unwrap_or(self.open.len() - 1);
            let list = &self.open[at];
            if list.lead == list.start || !self.text[list.start..].starts_with('[') {
                self.found
                    .push(Err(ReadError::refused(self.line, fpuzzles::too_large())));
            }
            (self.skipped, self.walk.has_found) = (Some(at), true);
        }
        if let Some(at) = self.skipped {
            let start = self.open[at].start;
            self.text.truncate(start + 1);
            self.open[at..]
                .iter_mut()
                .for_each(|it| (it.lead, it.start, it.comma) = (start, start, start + 1));
            self.string = self.string.min(start);
        }
    }

    /// Ends the value, which may have been cut short.
    pub fn finish(mut self) -> Ending {
        let (line, had_found, text) = (self.first_line, self.walk.has_found, self.text.clone());
        let result = self.hand_on(&text);
        // Source code has bare words and comments. What says more than a grid must be JSON.
        let is_code = |error: &serde_json::Error| {
            let rest = text
                .lines()
                .nth(error.line().saturating_sub(1))
                .and_then(|it| it.get(error.column().saturating_sub(1)..));
            let says_more = [
                "marks\"",
                "\"size\"",
                "\"kind\"",
                "\"uid\"",
                "\"value\"",
                "Infinity",
            ]
            .iter()
            .any(|it| text.contains(it));
            !self.has_keys
                || !says_more
                    && rest.is_some_and(|it| {
                        it.starts_with(|c: char| c.is_alphabetic() || "/'(#".contains(c))
                    })
        };
        let is_cut = self.is_in_string || result.as_ref().is_err_and(serde_json::Error::is_eof);
        let is_text = match &result {
            Ok(()) => !self.walk.has_found && (!self.has_keys || !text.contains('\n')),
            Err(_) if is_cut => {
                !self.has_keys
                    && !had_found
                    && (text.starts_with('{') || !text.contains([']', '"']))
                    && text.len() > 2
            }
            Err(error) => is_code(error),
        };
        if is_text {
            return Ending::Text {
                line: self.line,
                starts_line: self.starts_line,
                text: self.before + &text,
            };
        }
        // The members of a collection that are whole are still given.
        let is_collection =
            |&at: &usize| self.open[at].is_batch || at == 0 && text.starts_with('[');
        if let Some(at) = (0..self.open.len())
            .rfind(is_collection)
            .filter(|_| is_cut && self.skipped.is_none())
        {
            let ends = [text.len(), self.open[at].comma];
            ends.iter()
                .any(|&end| self.hand_on(&self.closed(0..at + 1, end)).is_ok());
        }
        self.found.extend(self.walk.backup.take());
        self.found.extend(result.err().map(|error| match is_cut {
            true => Err(ReadError::cut_short(line)),
            false => {
                let line = self.line + error.line() as u64 - 1;
                Err(ReadError::new(line, message!("read-json", line)))
            }
        }));
        Ending::Json(self.found)
    }
}
