//! The lexemes that most programming languages have in common.

use std::borrow::Cow;

use crate::format::read::clean;

#[derive(Debug, PartialEq, Eq)]
pub enum Lexeme<'a> {
    /// A bracket of any kind, and whether a name or a type is attached to its front.
    Open {
        is_call: bool,
        is_brace: bool,
    },
    Close,
    Comma,
    Semicolon,
    /// A word or a string before `:`, `=` or `=>`, or `None` if it only numbers a member.
    Key(Option<Cow<'a, str>>),
    Word(&'a str),
    String(Cow<'a, str>),
}

pub struct Lexer<'a> {
    rest: &'a str,
    after_name: bool,
    /// Quotes that the rest of the line does not close, so that it is searched only once.
    unclosed: Vec<char>,
}

impl<'a> Lexer<'a> {
    pub fn new(line: &'a str) -> Self {
        Self {
            rest: line,
            after_name: false,
            unclosed: Vec::new(),
        }
    }

    /// How many bytes of the line are left.
    pub fn remaining(&self) -> usize {
        self.rest.len()
    }

    /// The next lexeme. Quotes mean nothing outside brackets, where they may be apostrophes or
    /// the quoting of a CSV field that holds an array.
    pub fn next(&mut self, in_brackets: bool) -> Option<Lexeme<'a>> {
        loop {
            self.rest = self.rest.trim_start();
            let first = self.rest.chars().next()?;
            let after = &self.rest[first.len_utf8()..];
            if let Some(comment) = self.rest.strip_prefix("/*") {
                self.rest = comment.split_once("*/")?.1;
                continue;
            }
            if is_line_comment(self.rest) {
                return None;
            }
            let is_call = std::mem::take(&mut self.after_name);
            let mark = match first {
                '[' | '(' | '{' => Some(Lexeme::Open {
                    is_call,
                    is_brace: first == '{',
                }),
                ']' | ')' | '}' => Some(Lexeme::Close),
                ',' => Some(Lexeme::Comma),
                ';' => Some(Lexeme::Semicolon),
                '"' | '\'' if in_brackets && !self.rest.starts_with("'(") => {
                    match self.string(first) {
                        Some(text) => return Some(self.keyed(text, Lexeme::String)),
                        None => None,
                    }
                }
                _ if ends_word(first) => None,
                _ => match self.word() {
                    Some(word) => return Some(word),
                    None => continue,
                },
            };
            self.rest = after;
            if mark.is_some() {
                return mark;
            }
        }
    }

    /// The next word, unless it is only syntax: `vec![`, `new`, `Just`, or a line's continuation.
    fn word(&mut self) -> Option<Lexeme<'a>> {
        let is_link = self.rest.starts_with("http://") || self.rest.starts_with("https://");
        let ends = |c: char| ends_word(c) && !(is_link && ":=&".contains(c));
        let (word, rest) = self
            .rest
            .split_at(self.rest.find(ends).unwrap_or(self.rest.len()));
        self.rest = rest;
        self.after_name = rest.starts_with(['[', '(', '{']);
        let is_syntax =
            self.after_name || matches!(word, "new" | "Just" | "Some" | "..." | "+" | "Array");
        (!is_syntax).then(|| self.keyed(word.into(), |_| Lexeme::Word(word)))
    }

    fn keyed(
        &mut self,
        text: Cow<'a, str>,
        value: impl FnOnce(Cow<'a, str>) -> Lexeme<'a>,
    ) -> Lexeme<'a> {
        let rest = self.rest.trim_start();
        let Some(after) = ["=>", ":", "="]
            .iter()
            .find_map(|mark| rest.strip_prefix(mark))
        else {
            return value(text);
        };
        self.rest = after;
        // Not any number will do: pandas keys a table's columns by theirs.
        let number = text
            .strip_prefix("row")
            .or(rest.starts_with("=>").then_some(&text));
        let is_index = number.is_some_and(|number| number.parse::<u8>().is_ok());
        Lexeme::Key((!is_index).then_some(text))
    }

    /// The string that starts here, if it ends on this line.
    fn string(&mut self, quote: char) -> Option<Cow<'a, str>> {
        if self.unclosed.contains(&quote) {
            return None;
        }
        let mut is_escaped = false;
        let length = self.rest[1..].find(|character| {
            let is_end = character == quote && !is_escaped;
            is_escaped = character == '\\' && !is_escaped;
            is_end
        });
        let Some(length) = length else {
            self.unclosed.push(quote);
            return None;
        };
        let (quoted, rest) = self.rest.split_at(length + 2);
        self.rest = rest;
        let inner = &quoted[1..=length];
        let unescaped = inner
            .contains('\\')
            .then(|| serde_json::from_str::<String>(&format!("\"{inner}\"")).ok());
        Some(unescaped.flatten().map_or(inner.into(), Cow::Owned))
    }
}

fn ends_word(character: char) -> bool {
    character.is_whitespace() || "[](){},;:=\"'`|&\\".contains(character)
}

fn is_line_comment(rest: &str) -> bool {
    // Lisp starts vectors and arrays with `#`.
    let is_lisp = rest.starts_with("#(") || rest.starts_with("#2A(");
    (clean::comment(rest).is_some() && !is_lisp)
        || rest.starts_with(";;")
        || rest.starts_with("-- ")
}
