//! Gathers text until serde_json finds a whole value in it. A collection gives up its members as it
//! grows, so that a list of a million puzzles takes no more memory than a list of a thousand.

use std::ops::Range;

use serde_core::de::IgnoredAny;

use super::node::{MAX_NESTING, Node};
use super::walk::{Role, Walk, too_deep};
use crate::format::fpuzzles::{MAX_BYTES, too_large};
use crate::format::read::draft::Found;
use crate::format::read::error::ReadError;
use crate::format::read::lines::{MAX_RUN_BYTES, Piece, too_long};
use crate::format::read::programs::rules;
use crate::message;

/// So much of a collection is gathered at a time.
const BATCH_BYTES: usize = 8 << 10;
/// Each comment or spare comma costs another parse.
const MAX_MENDS: usize = 256;

/// What the later lines of a document start with.
pub const WITHIN: [char; 5] = [' ', '\t', '"', ']', '}'];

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

/// A list or an object that has not closed yet.
struct Open {
    /// Its whole members.
    members: Range<usize>,
    /// What takes their place when they have been handed on.
    stub: String,
    closer: char,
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

    /// Takes the next piece.
    pub fn add(&mut self, piece: Piece) -> Option<Ending> {
        let last = piece.text.trim_end();
        if piece.ends_line || !last.is_empty() {
            self.text
                .extend([piece.text, if piece.ends_line { "\n" } else { "" }]);
        }
        let is_quick = self.text.len() < BATCH_BYTES / 2 || piece.line == self.first_line;
        let may_end =
            last.ends_with([']', '}']) && piece.ends_line && (is_quick || last.len() == 1);
        (may_end || self.text.len() > self.next_try).then(|| self.read(false))?
    }

    /// Reads what it has. `None` means that it needs more, which is never so if it `is_all`.
    pub fn read(&mut self, is_all: bool) -> Option<Ending> {
        let (parsed, at) = self.parse();
        let (json, line) = (&self.text[self.start..at], self.line_at(at));
        let has_keys = has_keys(json);
        let line_start = self.text[..at].rfind('\n').map_or(0, |it| it + 1);
        let line_end = self.text[at..]
            .find('\n')
            .map_or(self.text.len(), |it| at + it + 1);
        let Err(error) = parsed else {
            let is_data = has_keys && line_start > 0;
            self.found
                .extend(self.walk.read(Node::new(self.line, json)));
            self.found.extend(self.walk.backup.take());
            let is_json = self.walk.has_found || is_data;
            return Some(if is_json {
                Ending::Json(at)
            } else {
                Ending::Text(line_end)
            });
        };
        if error.is_eof() && !is_all {
            return self.wait();
        }
        // It may stop short at the end, in a string, or before a line that is something else.
        let last = self.text[line_start..line_end].replace("\\\"", "");
        let is_unfinished = error.is_eof() || last.matches('"').count() % 2 == 1;
        let is_foreign = has_keys && line_start > 0 && !last.starts_with(WITHIN);
        let is_list = json.starts_with('[') && (json.contains([']', '"']) || json.len() < 3);
        let is_cut = is_foreign || is_unfinished && (has_keys || is_list);
        // Source code has bare words and comments. What says more than a grid must be JSON.
        let keys = "marks\" \"size\" \"kind\" \"uid\" \"value\" \"cells\" \"sum\"";
        let says_more = keys.split(' ').any(|it| self.text[..line_end].contains(it));
        if !is_cut && !says_more && self.open().len() <= MAX_NESTING {
            return Some(Ending::Text(line_end));
        }
        let after = self.text.len()
            - if is_foreign && !error.is_eof() {
                line_start
            } else {
                line_end
            };
        self.hand_on(true);
        self.found.extend(self.walk.backup.take());
        self.found.push(Err(match is_cut {
            true => ReadError::cut_short(self.first_line),
            false => ReadError::new(line, message!("read-json", line)),
        }));
        let rest = self.text.len().saturating_sub(after);
        Some(if is_cut {
            Ending::Json(rest)
        } else {
            Ending::Broken(rest)
        })
    }

    pub fn line_at(&self, at: usize) -> u64 {
        self.line + self.text[..at].matches('\n').count() as u64
    }

    /// Whether the value is whole, and where it ends or goes wrong. People leave comments in it,
    /// and a comma after the last member, and Python writes `NaN`.
    fn parse(&mut self) -> (serde_json::Result<IgnoredAny>, usize) {
        let mut mends = 0..MAX_MENDS;
        loop {
            let json = &self.text[self.start..];
            let mut values = serde_json::Deserializer::from_str(json).into_iter();
            let parsed = values.next().unwrap_or(Ok(IgnoredAny));
            let lines = |count| {
                json.split_inclusive('\n')
                    .take(count)
                    .map(str::len)
                    .sum::<usize>()
            };
            let length = match &parsed {
                Ok(_) => values.byte_offset(),
                Err(error) if error.is_eof() => json.len(),
                Err(error) => lines(error.line() - 1) + error.column().saturating_sub(1),
            };
            let (before, rest) = json.split_at(json.floor_char_boundary(length));
            let (at, comma) = (
                self.start + before.len(),
                before.trim_end().strip_suffix(','),
            );
            let mend = match (comma, rest.find('\n')) {
                (Some(before), _) if rest.starts_with([']', '}']) && has_keys(before) => {
                    (self.start + before.len(), 1, "")
                }
                (_, Some(length)) if rest.starts_with("//") => (at, length, ""),
                _ if rest.starts_with("NaN") => (at, 3, "null"),
                _ => return (parsed, at),
            };
            if parsed.is_ok() || mends.next().is_none() {
                return (parsed, at);
            }
            let (start, length, mended) = mend;
            self.text.replace_range(start..start + length, mended);
        }
    }

    /// Makes room for more, or gives up at a limit.
    fn wait(&mut self) -> Option<Ending> {
        let is_collection = self.text.len() > BATCH_BYTES && self.hand_on(false);
        let length = self.text.len();
        self.next_try =
            MAX_RUN_BYTES.min(length + if is_collection { BATCH_BYTES } else { length });
        let error = match length {
            MAX_RUN_BYTES.. => too_long(self.line),
            // Only a string may be longer than a puzzle.
            MAX_BYTES.. if self.text.matches(',').count() > MAX_BYTES / 2 => {
                ReadError::refused(self.line, too_large())
            }
            _ => return None,
        };
        self.found.push(Err(error));
        Some(Ending::Broken(length))
    }

    /// The lists and objects that the text ends in, from the outermost.
    fn open(&self) -> Vec<Open> {
        let (mut open, mut rest, all) = (
            Vec::new(),
            &self.text[self.start..],
            Node::new(0, &self.text),
        );
        while rest.starts_with(['[', '{']) && open.len() <= MAX_NESTING {
            let (node, start) = (Node::new(0, rest), all.place_of(rest) + 1);
            let end = |parts: &[Node]| {
                parts
                    .last()
                    .map_or(start, |it| all.place_of(it.json) + it.json.len())
            };
            let parts = node.parts();
            let (pairs, (mut stub, closer)) = match node.is_list() {
                true => (&[][..], (String::from("null"), ']')),
                false => (parts.as_chunks().0, (String::from("\"\":null"), '}')),
            };
            // A rule holds for the members that are still to come.
            for [key, value] in pairs
                .iter()
                .filter(|[key, it]| rules::in_member(&key.text(), *it))
            {
                stub.extend([",", key.json, ":", value.json]);
            }
            let members = start..end(if node.is_list() {
                &parts
            } else {
                pairs.as_flattened()
            });
            open.push(Open {
                members,
                stub,
                closer,
            });
            rest = self.text[end(&parts)..].trim_start_matches([' ', '\t', '\n', ',', ':']);
        }
        open
    }

    /// Hands on the whole members of the innermost collection, and says whether there is one.
    fn hand_on(&mut self, is_all: bool) -> bool {
        let open = self.open();
        if let Some(deepest) = open.get(MAX_NESTING) {
            self.found
                .push(Err(too_deep(self.line_at(deepest.members.start))));
            return false;
        }
        let closed = |lists: &[Open]| {
            let whole = lists[0].members.start - 1..lists[lists.len() - 1].members.end;
            self.text[whole].to_owned() + &String::from_iter(lists.iter().rev().map(|it| it.closer))
        };
        let is_collection = |&at: &usize| {
            let is_known = open[at].members.start < self.collections;
            let mut trial = Walk::default();
            let mut count = || {
                trial
                    .puzzles(Node::new(0, &closed(&open[at..=at])), Role::Other)
                    .len()
            };
            is_known
                || is_all && at == 0 && open[0].closer == ']'
                || count() > 1
                || trial.backup.len() > 1
        };
        let Some(at) = (0..open.len()).rfind(is_collection) else {
            return false;
        };
        self.found
            .extend(self.walk.read(Node::new(self.line, &closed(&open[..=at]))));
        let after = self.text.len() - open[at].members.end;
        for Open { members, stub, .. } in
            open[..=at].iter().rev().filter(|it| !it.members.is_empty())
        {
            self.line += self.text[members.clone()].matches('\n').count() as u64;
            self.text
                .replace_range(members.clone(), &stub.replace('\n', " "));
        }
        self.collections = self.text.len() - after + 1;
        true
    }
}

fn has_keys(json: &str) -> bool {
    json.contains("\":") || json.contains("\" :")
}
