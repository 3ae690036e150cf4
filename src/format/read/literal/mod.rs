//! Arrays and objects, in JSON or in any programming language.
//!
//! Each list is judged as it closes and a finished puzzle leaves at once, so a list of a million
//! puzzles takes no more memory than a list of one.

mod lex;
mod shape;

use std::mem;

use self::lex::{Lexeme, Lexer};
use self::shape::{Item, Role, Value};
use super::MAX_NESTING;
use super::draft::Found;
use super::error::{Cause, ReadError};
use super::token::Token;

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
    has_puzzles: bool,
}

#[derive(Default)]
pub struct Literals {
    open: Vec<List>,
    /// The name that the next outermost list is assigned to.
    name: Option<String>,
    found: Vec<Found>,
    has_found_any: bool,
}

impl Literals {
    /// Whether the last line ended inside brackets.
    #[inline]
    pub fn is_open(&self) -> bool {
        !self.open.is_empty()
    }

    /// Reads a line, and returns the puzzles that it completes.
    pub fn line(&mut self, line: u64, text: &str) -> Result<Vec<Found>, ReadError> {
        let mut lexer = Lexer::new(text);
        self.name = None;
        self.start_row();
        while let Some(lexeme) = lexer.next(self.is_open()) {
            match lexeme {
                Lexeme::Open { is_call } => self.open(line, is_call)?,
                Lexeme::Close => self.close(),
                Lexeme::Comma => self.comma(line),
                Lexeme::Semicolon => self.start_row(),
                Lexeme::Key(key) => *self.next_key() = key.map(String::from),
                Lexeme::Word(word) => self.text(line, word, false),
                Lexeme::String(text) => self.text(line, &text, true),
            }
        }
        // A bracket in prose or code must not swallow the lines below, nor a string's lines.
        let opens_text =
            text.contains("\"\"\"") || text.contains("'''") || text.trim_end().ends_with(":(");
        while self
            .open
            .last()
            .is_some_and(|list| list.has_words || opens_text)
        {
            self.close();
        }
        Ok(mem::take(&mut self.found))
    }

    /// Closes what is still open. One grid may lack its last bracket, but a batch is then cut short.
    pub fn finish(&mut self) -> Vec<Found> {
        let batch = self
            .open
            .iter()
            .find(|list| list.has_puzzles)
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

    fn open(&mut self, line: u64, is_call: bool) -> Result<(), ReadError> {
        if self.open.len() == MAX_NESTING {
            return Err(Cause::TooDeep.at(line));
        }
        let key = self.next_key().take();
        self.open.push(List {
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
        let Some(list) = self.open.last_mut() else {
            return;
        };
        let key = list.next_key.take();
        let value = match shape::in_string(line, text, Role::of(key.as_deref())) {
            Some(found) => Value::Puzzle(Box::new(found)),
            None => {
                let is_word = !is_quoted
                    && key.is_none()
                    && text.len() > 1
                    && text.contains(char::is_alphabetic);
                list.has_words |= is_word && Token::from_word(text).is_bad();
                Value::Text(text.into())
            }
        };
        self.add(line, key, value);
    }

    fn close(&mut self) {
        let Some(list) = self.open.pop() else {
            return;
        };
        let puzzles = shape::puzzles(&list.items);
        let is_notes = self
            .open
            .iter()
            .chain([&list])
            .any(|list| Role::of(list.key.as_deref()) == Role::Notes);
        let is_spent = list.has_puzzles || !puzzles.is_empty();
        puzzles.into_iter().for_each(|found| self.emit(found));
        // The `[]` of `new int[]{`, and the `[9]` of `int[9]`, belong to a type.
        let is_type = list.is_call
            && list.items.len() <= 1
            && list
                .items
                .iter()
                .all(|item| matches!(&item.value, Value::Text(text) if text == "9" ));
        if is_spent || (is_type && (list.items.is_empty() || !self.is_open())) {
            if let Some(parent) = self.open.last_mut() {
                parent.has_member |= is_spent;
            }
            if is_type && !is_spent {
                *self.next_key() = list.key;
            }
            return;
        }
        let grid = (!is_notes || !self.is_open())
            .then(|| shape::grid(&list.items))
            .flatten();
        let value = grid.map_or(Value::List(list.items), |found| {
            Value::Puzzle(Box::new(found))
        });
        self.add(list.line, list.key, value);
    }

    fn add(&mut self, line: u64, key: Option<String>, value: Value) {
        let Some(list) = self.open.last_mut() else {
            if let Value::Puzzle(mut found) = value {
                if let Ok(draft) = &mut *found
                    && Role::of(key.as_deref()) == Role::Solution
                {
                    draft.entry.title = key;
                }
                self.emit(*found);
            }
            return;
        };
        list.has_member = true;
        match value {
            Value::Puzzle(found) if key.is_none() => self.emit(*found),
            value => {
                let starts_row = mem::take(&mut list.starts_row);
                list.items.push(Item {
                    line,
                    key,
                    starts_row,
                    value,
                });
                if list.items.len() > MAX_ITEMS {
                    let puzzles = shape::puzzles(&mem::take(&mut list.items));
                    puzzles.into_iter().for_each(|found| self.emit(found));
                }
            }
        }
    }

    fn emit(&mut self, found: Found) {
        let is_solution = |list: &List| Role::of(list.key.as_deref()) == Role::Solution;
        // A file's only list counts, whatever its name.
        let mut lists = self.open.iter().skip(usize::from(!self.has_found_any));
        if !lists.any(is_solution) {
            self.found.push(found);
        }
        self.has_found_any = true;
        if let Some(list) = self.open.last_mut() {
            list.has_puzzles = true;
        }
    }
}
