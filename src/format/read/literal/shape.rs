//! What a list is, once it has closed: a grid, a record with a puzzle in it, or neither.

use crate::format::entry::one_line;
use crate::format::read::draft::{Draft, Form, Found, extends};
use crate::format::read::error::Cause;
use crate::format::read::line::{cells, record};
use crate::format::read::rows::{Row, table};
use crate::format::read::sequel::names_solution;
use crate::format::read::token::Token;
use crate::format::read::{assemble, clean};
use crate::{Cell, Digit, DigitSet};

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
    Other,
}

impl Role {
    pub fn of(key: Option<&str>) -> Self {
        let key = key.unwrap_or_default().to_lowercase();
        let has = |words: &[&str]| words.iter().any(|word| key.contains(word));
        match key.as_str() {
            "title" | "name" => Self::Title,
            "puzzle" | "givens" | "grid" | "board" | "quiz" | "sudoku" => Self::Puzzle,
            _ if names_solution(&key) => Self::Solution,
            _ if has(&["progress", "current", "player", "user", "state"]) => Self::Progress,
            _ if has(&["notes", "candidates", "pencil"]) => Self::Notes,
            _ => Self::Other,
        }
    }
}

impl Item {
    fn role(&self) -> Role {
        Role::of(self.key.as_deref())
    }

    fn text(&self) -> Option<&str> {
        match &self.value {
            Value::Text(text) => Some(text),
            _ => None,
        }
    }

    /// As one cell: a value, a list of candidates, or an object with a value in it.
    fn token(&self) -> Token {
        let items = match &self.value {
            Value::Text(text) => return Token::from_word(&clean::to_ascii(text)),
            Value::List(items) => items,
            Value::Puzzle(_) => return Token::Bad("[".into()),
        };
        let member = |keys: &[&str]| {
            items
                .iter()
                .find(|item| item.key.as_deref().is_some_and(|key| keys.contains(&key)))
        };
        let flag = |keys| {
            member(keys)
                .and_then(Item::text)
                .map(|text| text.eq_ignore_ascii_case("true"))
        };
        let is_given = flag(&[
            "given", "isGiven", "fixed", "isFixed", "readonly", "readOnly",
        ]);
        let is_given = is_given.or(flag(&["editable", "isEditable"]).map(|editable| !editable));
        match member(&["value", "val", "digit", "number"]).map(Item::token) {
            Some(Token::Digit(digit)) if is_given == Some(false) => Token::Placed(digit),
            Some(token) => token,
            None if items.iter().any(|item| item.key.is_some()) => Token::Bad("{".into()),
            None => Token::from_word(
                &items
                    .iter()
                    .map(|item| item.text().unwrap_or("["))
                    .collect::<String>(),
            ),
        }
    }

    /// As one row: a list of cells, or a string of them.
    fn row(&self) -> Option<Row> {
        let (tokens, text) = match &self.value {
            Value::List(items) if items.iter().any(|item| item.key.is_some()) => return None,
            Value::List(items) if items.len() == 1 => return items[0].row(),
            Value::List(items) => (items.iter().map(Item::token).collect(), String::new()),
            Value::Text(text) => {
                let text = clean::to_ascii(text.trim_end_matches(['\r', '\n'])).into_owned();
                let has_space_blanks =
                    text.len() == 9 && text.bytes().all(|byte| matches!(byte, b' ' | b'1'..=b'9'));
                (
                    if has_space_blanks {
                        Token::from_run(&text)
                    } else {
                        cells::split(&text)?
                    },
                    text,
                )
            }
            Value::Puzzle(_) => return None,
        };
        Some(Row::new(self.line, tokens, &text))
    }
}

/// The puzzle in a string, which may be written in any of the ways that a file may.
pub fn in_string(line: u64, text: &str, role: Role) -> Option<Found> {
    if text.len() == 81 && text.contains(|c: char| c.is_ascii_digit()) && record::is_attempt(text) {
        return Some(record::from_word(line, text));
    }
    if text.len() < 60 || role == Role::Title {
        let is_figures =
            role == Role::Puzzle && !text.contains(char::is_alphabetic) && text.len() > 4;
        return (is_figures
            || (role != Role::Title && record::is_attempt(text) && text.contains('.')))
        .then(|| record::from_word(line, text));
    }
    let found = assemble::first_puzzle(line, text);
    found.or_else(|| (role == Role::Puzzle).then(|| Err(Cause::NotAPuzzle.at(line))))
}

/// The grid that the members of a list make, if they come near to making one.
pub fn grid(items: &[Item]) -> Option<Found> {
    let items: Vec<_> = items.iter().filter(|item| item.key.is_none()).collect();
    let line = items.first()?.line;
    if items.len() > 30 {
        return flat(line, &items);
    }
    let rows: Vec<_> = items.iter().filter_map(|item| item.row()).collect();
    let size = rows.len();
    let wide = rows
        .iter()
        .filter(|row| row.tokens.len() >= size.min(7))
        .count();
    let is_candidates = |row: &Row| {
        row.tokens
            .iter()
            .map(Token::ordinal)
            .is_sorted_by(|a, b| Some(0) < *a && a < b)
    };
    let is_grid = size >= 4 && wide * 2 > size && !rows.iter().all(is_candidates);
    is_grid.then(|| table::read(&rows))
}

/// 81 cells in one list, which lines or semicolons may divide into rows.
fn flat(line: u64, items: &[&Item]) -> Option<Found> {
    let row = |items: &[&Item]| {
        Row::new(
            items[0].line,
            items.iter().map(|item| item.token()).collect(),
            "",
        )
    };
    let rows: Vec<_> = items
        .chunk_by(|_, next| !next.starts_row)
        .map(row)
        .collect();
    let bad = rows
        .iter()
        .flat_map(|row| &row.tokens)
        .filter(|token| token.is_bad())
        .count();
    let nine_wide = rows.iter().filter(|row| row.tokens.len() == 9).count();
    if bad * 2 > items.len() {
        None
    } else if nine_wide * 2 > rows.len() {
        Some(table::read(&rows))
    } else {
        let lines: Vec<_> = rows.iter().map(|row| (row.line, &row.tokens[..])).collect();
        Some(Draft::new(Form::Grid, &lines).map(|draft| Draft { line, ..draft }))
    }
}

/// The puzzles among an object's members, with the title, progress and notes that it gives them.
pub fn puzzles(items: &[Item]) -> Vec<Found> {
    let of_role = |wanted: &'static [Role]| {
        items.iter().filter_map(move |item| match &item.value {
            Value::Puzzle(found) if wanted.contains(&item.role()) => {
                Some((item, (**found).clone()))
            }
            _ => None,
        })
    };
    let ranks: [&[Role]; 4] = [
        &[Role::Puzzle],
        &[Role::Other],
        &[Role::Progress],
        &[Role::Solution],
    ];
    let Some(rank) = ranks
        .into_iter()
        .find(|rank| of_role(rank).next().is_some())
    else {
        return Vec::new();
    };
    let member = |role| items.iter().find(|item| item.role() == role);
    let title = member(Role::Title).and_then(Item::text).and_then(one_line);
    let mut found: Vec<_> = of_role(rank).collect();
    // Under keys that say nothing, a full grid beside its puzzle is still the solution.
    if let [(_, Ok(first)), (_, Ok(second))] = &found[..] {
        let solves = |a: &Draft, b: &Draft| {
            a.entry.givens.is_full() && extends(&a.entry.givens, &b.entry.givens)
        };
        if solves(first, second) || solves(second, first) {
            drop(found.remove(usize::from(solves(second, first))));
        }
    }
    let is_alone = found.len() == 1;
    let complete = |(item, found): (&Item, Found)| {
        let mut draft = found?;
        draft.form = Form::Record;
        draft.entry.title = if is_alone {
            title.clone()
        } else {
            item.key.as_deref().and_then(one_line)
        };
        if let Some((_, progress)) = of_role(&[Role::Progress]).next().filter(|_| is_alone) {
            draft.entry.add_progress(&progress?.entry.givens);
        }
        if let Some(notes) = member(Role::Notes).filter(|_| is_alone).and_then(notes) {
            Cell::all()
                .zip(notes)
                .for_each(|(cell, notes)| *draft.entry.notes_mut(cell) = notes);
        }
        Ok(draft)
    };
    found.into_iter().map(complete).collect()
}

/// Each cell's candidates, from a list of 81 or from nine lists of nine.
fn notes(item: &Item) -> Option<Vec<DigitSet>> {
    fn members(item: &Item) -> &[Item] {
        match &item.value {
            Value::List(items) => items,
            _ => &[],
        }
    }
    let cells: Vec<_> = match members(item) {
        rows if rows.len() == 9 => rows.iter().flat_map(members).collect(),
        cells => cells.iter().collect(),
    };
    let digits = |cell: &&Item| {
        let texts = members(cell).iter().chain([*cell]).filter_map(Item::text);
        texts
            .flat_map(str::chars)
            .filter_map(Digit::from_char)
            .collect()
    };
    (cells.len() == 81).then(|| cells.iter().map(digits).collect())
}
