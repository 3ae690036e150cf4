//! The values that f-puzzles JSON is made of. Each may be absent, `null` or empty.

use serde_json::Value;

use crate::format::words::{first_chars, printable, quoted};
use crate::message;
use crate::puzzle::{Cell, CellSet, Digit, Key, RuleKind, Size};
use crate::text::Message;

/// The longest JSON of one puzzle, in a file or unpacked from a link.
pub const MAX_BYTES: usize = 1 << 20;

pub fn too_large() -> Message {
    message!("fpuzzles-too-large", megabytes = MAX_BYTES >> 20)
}

/// The kinds of rule that `key` states.
pub fn kinds_under(key: &str) -> impl Iterator<Item = RuleKind> {
    RuleKind::ALL
        .iter()
        .copied()
        .filter(move |kind| match kind.0.key {
            Key::Own(own) | Key::Gathered(own) | Key::Lettered(own, _) => own == key,
            Key::Negative(_) | Key::Grid => false,
        })
}

/// `R1C1`, for a row and a column from 0, which may be just off the board.
pub fn name((row, column): (isize, isize)) -> String {
    format!("R{}C{}", row + 1, column + 1)
}

pub fn names(cells: &[Cell]) -> Value {
    let named = |cell: &Cell| name((cell.row() as isize, cell.column() as isize));
    cells.iter().map(named).collect()
}

/// What a player calls the rule or the part of a puzzle that `key` states.
pub fn part(key: &str) -> Message {
    match kinds_under(key).next() {
        Some(kind) => (kind.0.name)(),
        None => message!("fpuzzles-part", key, quoted = quoted(key)),
    }
}

pub fn is_empty(value: &Value) -> bool {
    match value {
        Value::Null => true,
        Value::Bool(is_on) => !is_on,
        Value::Number(number) => number.as_u64() == Some(0),
        Value::String(text) => text.is_empty(),
        Value::Array(items) => items.is_empty(),
        Value::Object(members) => members.is_empty(),
    }
}

/// The start of `value`, for a message.
pub fn shown(value: &Value) -> String {
    printable(first_chars(&value.to_string(), 40)).into()
}

/// A whole number, in quotes or not.
pub fn number<T: TryFrom<u64>>(value: &Value) -> Option<T> {
    let number = match value {
        Value::String(text) => text.trim().parse().ok(),
        _ => (value.as_f64())
            .filter(|it| it.fract() == 0.0 && *it >= 0.0)
            .map(|it| it as u64),
    };
    number?.try_into().ok()
}

/// Reads what stands under one key, and says what that is in its errors.
#[derive(Clone, Copy)]
pub struct Under<'a> {
    pub key: &'a str,
    pub size: Size,
}

impl Under<'_> {
    /// `expected` chooses the words for what `found` should have been.
    pub fn fault(self, found: &Value, expected: &'static str) -> Message {
        let (part, found) = (part(self.key), shown(found));
        message!("fpuzzles-value", part, found, expected, size = self.size)
    }

    pub fn list(self, value: &Value) -> Result<&[Value], Message> {
        match value {
            Value::Array(items) => Ok(items),
            _ if is_empty(value) => Ok(&[]),
            _ => Err(self.fault(value, "list")),
        }
    }

    /// `value`, whose absent members index as `null`.
    pub fn object(self, value: &Value) -> Result<&Value, Message> {
        let is_one = value.is_object() || value.is_null();
        is_one
            .then_some(value)
            .ok_or_else(|| self.fault(value, "object"))
    }

    pub fn switch(self, value: &Value) -> Result<bool, Message> {
        let is_on = *value == true || *value == 1;
        (is_on || is_empty(value))
            .then_some(is_on)
            .ok_or_else(|| self.fault(value, "switch"))
    }

    pub fn number<T: TryFrom<u64>>(self, value: &Value) -> Result<Option<T>, Message> {
        let read = || number(value).ok_or_else(|| self.fault(value, "number"));
        (!is_empty(value)).then(read).transpose()
    }

    pub fn digit(self, value: &Value) -> Result<Digit, Message> {
        let digit = number(value).and_then(Digit::new);
        let digit = digit.filter(|&digit| digit <= self.size.last_digit());
        digit.ok_or_else(|| self.fault(value, "digit"))
    }

    pub fn digits(self, value: &Value) -> Result<Vec<Digit>, Message> {
        self.list(value)?.iter().map(|it| self.digit(it)).collect()
    }

    /// `R0C1`: a row and a column from 0, of which one at least is just off the board.
    pub fn vantage(self, value: &Value) -> Result<(isize, isize), Message> {
        let side = self.size.get() as isize;
        let read = || {
            let name = value.as_str()?.strip_prefix(['R', 'r'])?;
            let (row, column) = name.split_once(['C', 'c'])?;
            let index =
                |it: &str| Some(isize::from(it.parse::<u8>().ok()?) - 1).filter(|&it| it <= side);
            let (row, column) = (index(row)?, index(column)?);
            (row.min(column) < 0 || row.max(column) == side).then_some((row, column))
        };
        read().ok_or_else(|| self.fault(value, "outside"))
    }

    /// `R1C1`
    pub fn cell(self, value: &Value) -> Result<Cell, Message> {
        let cell = value
            .as_str()
            .and_then(|name| crate::format::words::cell(name, self.size));
        cell.ok_or_else(|| self.fault(value, "cell"))
    }

    pub fn path(self, value: &Value) -> Result<Vec<Cell>, Message> {
        self.list(value)?.iter().map(|it| self.cell(it)).collect()
    }

    pub fn cells(self, value: &Value) -> Result<CellSet, Message> {
        let mut cells = CellSet::EMPTY;
        for cell in self.path(value)? {
            if cells.contains(cell) {
                return Err(message!(
                    "fpuzzles-repeated-cell",
                    part = part(self.key),
                    cell
                ));
            }
            cells.insert(cell);
        }
        Ok(cells)
    }

    /// Its paths that have any cell.
    pub fn lines(self, value: &Value) -> Result<Vec<Vec<Cell>>, Message> {
        let lines = self.list(value)?.iter().filter(|line| !is_empty(line));
        lines.map(|line| self.path(line)).collect()
    }
}
