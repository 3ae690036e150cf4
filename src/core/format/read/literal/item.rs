//! The members of lists and objects, and what they may stand for.

use crate::format::read::clean;
use crate::format::read::draft::Found;
use crate::format::read::line::cells;
use crate::format::read::rows::Row;
use crate::format::read::sequel::names_solution;
use crate::format::read::token::Token;

/// The keys of a cell that is an object. f-puzzles uses only `value` and `given`.
const VALUE_KEYS: [&str; 4] = ["value", "val", "digit", "number"];
const GIVEN_KEYS: [&str; 5] = ["given", "isgiven", "fixed", "isfixed", "readonly"];
const EDITABLE_KEYS: [&str; 2] = ["editable", "iseditable"];

/// Whether `key`, in lower case, is one of those that f-puzzles does not use.
pub fn is_foreign_key(key: &str) -> bool {
    let foreign = [&VALUE_KEYS[1..], &GIVEN_KEYS[1..], &EDITABLE_KEYS];
    foreign.iter().any(|keys| keys.contains(&key))
}

/// One member of a list or an object.
pub struct Item {
    pub line: u64,
    pub key: Option<String>,
    /// Whether it is the first on its line or after a semicolon, as a matrix's row is.
    pub starts_row: bool,
    pub value: Value,
}

pub enum Value {
    Text(String),
    List(Vec<Item>),
    Puzzle(Box<Found>),
}

/// What a key says about its value.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Puzzle,
    Solution,
    Progress,
    Notes,
    Title,
    /// Text of our own JSON, which is never a grid, however many figures it has.
    Words,
    Other,
}

impl Role {
    pub fn of(key: Option<&str>) -> Self {
        let key = key.unwrap_or_default().to_lowercase();
        let has = |words: &[&str]| words.iter().any(|word| key.contains(word));
        match key.as_str() {
            "title" | "name" => Self::Title,
            "author" | "ruleset" => Self::Words,
            "puzzle" | "givens" | "grid" | "board" | "quiz" | "sudoku" => Self::Puzzle,
            _ if names_solution(&key) => Self::Solution,
            _ if has(&["progress", "current", "player", "user", "state"]) => Self::Progress,
            _ if has(&["notes", "candidates", "pencil"]) => Self::Notes,
            _ => Self::Other,
        }
    }
}

/// The text of the member that has this key.
pub fn text_of<'a>(members: &'a [Item], key: &str) -> Option<&'a str> {
    members
        .iter()
        .find(|it| it.key.as_deref() == Some(key))?
        .text()
}

impl Item {
    pub fn role(&self) -> Role {
        Role::of(self.key.as_deref())
    }

    pub fn text(&self) -> Option<&str> {
        match &self.value {
            Value::Text(text) => Some(text),
            _ => None,
        }
    }

    /// Its members, if it is a list or an object.
    pub fn members(&self) -> &[Self] {
        match &self.value {
            Value::List(items) => items,
            _ => &[],
        }
    }

    pub fn is_object(&self) -> bool {
        self.members().iter().any(|member| member.key.is_some())
    }

    /// As one cell: a value, a list of candidates, or an object with a value in it.
    pub fn token(&self) -> Token {
        match &self.value {
            Value::Text(text) => Token::from_word(&clean::to_ascii(text)),
            Value::List(_) if self.is_object() => self.object_token(),
            Value::List(items) => {
                let texts = items.iter().map(|item| item.text().unwrap_or("["));
                Token::from_word(&texts.collect::<String>())
            }
            Value::Puzzle(_) => Token::Bad("[".into()),
        }
    }

    fn object_token(&self) -> Token {
        let member = |keys: &[&str]| {
            let has_key = |member: &&Self| {
                member
                    .key
                    .as_ref()
                    .is_some_and(|key| keys.contains(&&*key.to_lowercase()))
            };
            self.members().iter().find(has_key)
        };
        let flag = |keys| Some(member(keys)?.text()?.eq_ignore_ascii_case("true"));
        let is_given = flag(&GIVEN_KEYS);
        let is_players = is_given == Some(false) || flag(&EDITABLE_KEYS) == Some(true);
        match member(&VALUE_KEYS).map(Self::token) {
            Some(Token::Digit(digit)) if is_players => Token::Placed(digit),
            Some(token) => token,
            None => Token::Bad("{".into()),
        }
    }

    /// As one row: a list of cells, or a string of them.
    pub fn row(&self) -> Option<Row> {
        match &self.value {
            Value::Puzzle(_) => None,
            Value::List(_) if self.is_object() => None,
            Value::List(items) => match &items[..] {
                [only] => only.row(),
                cells => Some(Row::new(
                    self.line,
                    cells.iter().map(Self::token).collect(),
                    "",
                )),
            },
            Value::Text(text) => {
                let text = clean::to_ascii(text.trim_end_matches(['\r', '\n']));
                let is_digits_and_spaces =
                    text.bytes().all(|byte| matches!(byte, b' ' | b'1'..=b'9'));
                let tokens = match text.len() {
                    9 if is_digits_and_spaces => Token::from_run(&text),
                    _ => cells::split(&text)?,
                };
                Some(Row::new(self.line, tokens, &text))
            }
        }
    }
}
