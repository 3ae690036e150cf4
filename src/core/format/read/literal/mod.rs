//! Arrays and objects, in JSON or in any programming language.
//!
//! Each list is judged as it closes and a finished puzzle leaves at once, so a list of a million
//! puzzles takes no more memory than a list of one.

mod grid;
mod item;
mod lex;
mod marks;
mod object;
mod setter;

use std::mem;

use self::item::{Item, Role, Value};
use self::lex::{Lexeme, Lexer};
use self::setter::{Signs, Source};
use super::MAX_NESTING;
use super::draft::Found;
use super::error::{Cause, ReadError};
use super::long::Part;
use super::programs::libre_sudoku::Backup;
use super::token::Token;
use crate::format::words::{MAX_TITLE_CHARS, first_chars};

/// No grid has more cells than this, so a list keeps no more.
const MAX_ITEMS: usize = 1000;

/// A list or an object that has not closed yet.
#[derive(Default)]
struct List {
    line: u64,
    key: Option<String>,
    is_call: bool,
    items: Vec<Item>,
    /// The key of the member to come.
    next_key: Option<String>,
    /// Whether a member has come since the last comma.
    has_member: bool,
    starts_row: bool,
    /// Whether it has a word that is no value, and so is prose or code.
    has_words: bool,
    /// Whether some of its members have left, as puzzles or for lack of room. The rest are no grid.
    is_spent: bool,
    /// Whether puzzles have left it, or a list within it.
    has_puzzles: bool,
    /// Where its bracket is in the [`Source`].
    start: u64,
    signs: Signs,
}

impl List {
    fn member(&self, key: &str) -> Option<&str> {
        item::text_of(&self.items, key)
    }

    fn role(&self) -> Role {
        Role::of(self.key.as_deref())
    }
}

#[derive(Default)]
pub struct Literals {
    open: Vec<List>,
    /// The name that the next outermost list is assigned to.
    name: Option<String>,
    found: Vec<Found>,
    has_found_any: bool,
    source: Source,
    backup: Backup,
}

impl Literals {
    /// Whether the last line ended inside brackets.
    #[inline]
    pub fn is_open(&self) -> bool {
        !self.open.is_empty()
    }

    /// Reads a line or a part of one, and returns the puzzles that it completes.
    pub fn line(&mut self, line: u64, text: &str, part: Part) -> Result<Vec<Found>, ReadError> {
        let mut lexer = Lexer::new(text);
        if part.is_first {
            self.name = None;
            self.start_row();
        }
        let mut kept = 0;
        while let Some(lexeme) = lexer.next(self.is_open()) {
            if matches!(lexeme, Lexeme::Open { .. } | Lexeme::Close) {
                let end = text.len() - lexer.remaining();
                self.source.add(&text[mem::replace(&mut kept, end)..end]);
            }
            match lexeme {
                Lexeme::Open { is_call, is_brace } => self.open(line, is_call, is_brace)?,
                Lexeme::Close => self.close(),
                Lexeme::Comma => self.comma(line),
                Lexeme::Semicolon => self.start_row(),
                Lexeme::Key(key) => {
                    *self.next_key() = key.map(|key| first_chars(&key, MAX_TITLE_CHARS).into())
                }
                Lexeme::Word(word) => self.text(line, word, false),
                Lexeme::String(text) => self.text(line, &text, true),
            }
        }
        self.source.add(&text[kept..]);
        if part.is_last {
            self.source.add("\n");
            self.end_line(text);
        }
        if !self.is_open() {
            self.source.forget_all();
        }
        Ok(mem::take(&mut self.found))
    }

    fn end_line(&mut self, text: &str) {
        // A bracket in prose or code must not swallow the lines below, nor a string's lines.
        let opens_text =
            text.contains("\"\"\"") || text.contains("'''") || text.trim_end().ends_with(":(");
        while self
            .open
            .last()
            .is_some_and(|list| list.has_words || (opens_text && !setter::is_inside(&self.open)))
        {
            self.close();
        }
    }

    /// Whether `text` starts another puzzle, while an f-puzzles object that was cut short is open.
    pub fn is_broken_off_by(&self, text: &str) -> bool {
        self.open
            .first()
            .is_some_and(|list| list.signs.are_enough())
            && setter::starts_puzzle(text)
    }

    /// Closes what is still open. One grid may lack its last bracket, but a batch is cut short.
    pub fn finish(&mut self) -> Vec<Found> {
        let batch = self
            .open
            .iter()
            .find(|list| list.is_spent)
            .map(|list| list.line);
        while self.is_open() {
            self.close();
        }
        if self.found.iter().all(Result::is_ok) {
            self.found
                .extend(batch.map(|line| Err(Cause::CutShort.at(line))));
        }
        mem::take(&mut self.found)
    }

    fn next_key(&mut self) -> &mut Option<String> {
        self.open
            .last_mut()
            .map_or(&mut self.name, |list| &mut list.next_key)
    }

    fn start_row(&mut self) {
        if let Some(list) = self.open.last_mut() {
            list.starts_row = true;
        }
    }

    fn open(&mut self, line: u64, is_call: bool, is_brace: bool) -> Result<(), ReadError> {
        if self.open.len() == MAX_NESTING {
            return Err(Cause::TooDeep.at(line));
        }
        let key = self.next_key().take();
        setter::note_member(&mut self.open, key.as_deref(), None);
        if is_brace {
            setter::note_object(&mut self.open);
        }
        self.open.push(List {
            start: self.source.length() - 1,
            line,
            key,
            is_call,
            ..List::default()
        });
        Ok(())
    }

    /// Two commas with nothing between them leave a blank.
    fn comma(&mut self, line: u64) {
        if self.open.last().is_some_and(|list| !list.has_member) {
            self.add(line, None, Value::Text(String::new()));
        }
        if let Some(list) = self.open.last_mut() {
            list.has_member = false;
        }
    }

    fn text(&mut self, line: u64, text: &str, is_quoted: bool) {
        let key = self.open.last_mut().and_then(|list| list.next_key.take());
        setter::note_member(&mut self.open, key.as_deref(), Some(text));
        if key.as_deref().is_some_and(Backup::has_grid) && self.is_in_backup() {
            return self.add(line, key, Value::Text(text.into()));
        }
        let Some(list) = self.open.last_mut() else {
            return;
        };
        let role = match key.as_deref() {
            None if is_quoted && list.is_spent => Role::Puzzle,
            Some("links") if list.key.as_deref() == Some("marks") => Role::Words,
            key => Role::of(key),
        };
        let Some(found) = grid::in_string(line, text, role) else {
            let is_bare = !is_quoted && key.is_none();
            let is_word = text.len() > 1 && text.contains(char::is_alphabetic);
            list.has_words |= is_bare && is_word && Token::from_word(text).is_bad();
            return self.add(line, key, Value::Text(text.into()));
        };
        self.add(line, key, Value::Puzzle(Box::new(found)));
    }

    /// Whether the innermost list may be a record of LibreSudoku's.
    fn is_in_backup(&self) -> bool {
        matches!(&self.open[..], [_, list, _]
            if list.key.as_deref().is_some_and(Backup::has_list))
    }

    fn close(&mut self) {
        let is_in_backup = self.is_in_backup();
        let Some(mut list) = self.open.pop() else {
            return;
        };
        let is_record = is_in_backup && self.backup.add(list.line, |key| list.member(key));
        if !self.is_open() || self.backup.is_full() {
            self.found.extend(self.backup.take());
        }
        if is_record {
            for list in &mut self.open {
                (list.has_member, list.is_spent) = (true, true);
            }
            return;
        }
        if is_in_backup {
            list.items.iter_mut().for_each(grid::read_withheld);
        }
        if list.signs.are_enough() {
            let found = self.source.puzzle(&list);
            return self.add(list.line, list.key, Value::Puzzle(Box::new(found)));
        }
        // The `[]` of `new int[]{`, and the `[9]` of `int grid[9]`, belong to a type.
        let is_type = match &list.items[..] {
            [] => true,
            [size] => size.text() == Some("9") && !self.is_open(),
            _ => false,
        };
        if list.is_call && is_type && !list.has_puzzles {
            *self.next_key() = list.key;
            return;
        }
        let puzzles = object::puzzles(&list.items, list.has_puzzles);
        if list.is_spent || !puzzles.is_empty() {
            puzzles.into_iter().for_each(|found| self.emit(found));
            if let Some(parent) = self.open.last_mut() {
                parent.has_member = true;
            }
            return;
        }
        let is_notes = self.is_open()
            && self
                .open
                .iter()
                .chain([&list])
                .any(|list| list.role() == Role::Notes);
        let value = match (!is_notes).then(|| grid::in_list(&list.items)).flatten() {
            Some(found) => Value::Puzzle(Box::new(found)),
            None => Value::List(list.items),
        };
        self.add(list.line, list.key, value);
    }

    /// Adds a member to the innermost list. A puzzle that has no key has nothing to wait for.
    fn add(&mut self, line: u64, key: Option<String>, value: Value) {
        let Some(list) = self.open.last_mut() else {
            if let Value::Puzzle(found) = value {
                self.emit(*found);
            }
            return;
        };
        list.has_member = true;
        if let (None, Value::Puzzle(found)) = (&key, &value) {
            return self.emit((**found).clone());
        }
        let starts_row = mem::take(&mut list.starts_row);
        list.items.push(Item {
            line,
            key,
            starts_row,
            value,
        });
        if list.items.len() > MAX_ITEMS {
            list.is_spent = true;
            let puzzles = object::puzzles(&mem::take(&mut list.items), true);
            puzzles.into_iter().for_each(|found| self.emit(found));
        }
    }

    fn emit(&mut self, found: Found) {
        if setter::is_inside(&self.open) {
            return;
        }
        // A file's only list counts, whatever its name.
        let mut lists = self.open.iter().skip(usize::from(!self.has_found_any));
        if !lists.any(|list| list.role() == Role::Solution) {
            self.found.push(found);
        }
        self.has_found_any = true;
        self.open
            .iter_mut()
            .for_each(|list| list.has_puzzles = true);
        if let Some(list) = self.open.last_mut() {
            list.is_spent = true;
        }
    }
}
