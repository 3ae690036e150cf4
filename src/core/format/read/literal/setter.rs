//! Tells an f-puzzles object from other JSON, and keeps its text for the strict reader.

use super::List;
use crate::format::fpuzzles::{self, MAX_BYTES, is_rule};
use crate::format::read::draft::{Draft, Found};
use crate::puzzle::Grid;

/// What an object has in common with f-puzzles.
#[derive(Default)]
pub struct Signs {
    size: bool,
    grid: bool,
    /// Its grid's cells are objects.
    squares: bool,
    rule: bool,
    /// Its cells say in some other program's words which digits are given.
    foreign: bool,
}

impl Signs {
    pub fn are_enough(&self) -> bool {
        (self.rule && (self.size || self.grid)) || (self.size && self.squares && !self.foreign)
    }
}

/// Takes note of a member of the innermost list. `text` is its value, unless that is a list.
pub fn note_member(open: &mut [List], key: Option<&str>, text: Option<&str>) {
    if let [.., object, grid, _row, _square] = open
        && grid.key.as_deref() == Some("grid")
    {
        let key = key.unwrap_or_default().to_lowercase();
        object.signs.rule |= key == "givenpencilmarks" || (key == "region" && object.signs.size);
        object.signs.foreign |= super::item::is_foreign_key(&key);
    }
    let (Some(List { signs, .. }), Some(key)) = (open.last_mut(), key) else {
        return;
    };
    signs.size |= key == "size";
    signs.grid |= key == "grid";
    signs.rule |= text.is_none_or(|text| text == "true") && is_rule(key);
}

/// Takes note of a `{` that opens in the innermost list.
pub fn note_object(open: &mut [List]) {
    if let [.., object, grid, _row] = open {
        object.signs.squares |= grid.key.as_deref() == Some("grid");
    }
}

/// Whether what looks like a puzzle in the innermost list is only part of an f-puzzles object.
pub fn is_inside(open: &[List]) -> bool {
    let is_part = |key: &str| is_rule(key) || matches!(key, "line" | "cage");
    let is_setters =
        |list: &List| list.signs.are_enough() || list.key.as_deref().is_some_and(is_part);
    open.iter().any(is_setters)
}

/// Whether `line` starts a puzzle of a batch, as no line within an f-puzzles object does.
pub fn starts_puzzle(line: &str) -> bool {
    let is_object = line.starts_with('{')
        && ["\"size\"", "\"grid\"", "\"puzzle\""]
            .iter()
            .any(|key| line.contains(key));
    is_object || line.starts_with("http") || line.parse::<Grid>().is_ok()
}

/// The last of the text that the open lists were made from.
#[derive(Default)]
pub struct Source {
    text: String,
    /// How many bytes came before `text`.
    forgotten: u64,
}

impl Source {
    /// How many bytes there have been.
    pub fn length(&self) -> u64 {
        self.forgotten + self.text.len() as u64
    }

    pub fn add(&mut self, text: &str) {
        if self.text.len() > 2 * MAX_BYTES {
            self.forget(self.text.floor_char_boundary(self.text.len() - MAX_BYTES));
        }
        self.text += text;
    }

    pub fn forget_all(&mut self) {
        self.forget(self.text.len());
    }

    fn forget(&mut self, length: usize) {
        self.text.drain(..length);
        self.forgotten += length as u64;
    }

    /// The puzzle in `object`, which has just closed.
    pub fn puzzle(&self, object: &List) -> Found {
        let start = object.start.checked_sub(self.forgotten);
        let json = start.and_then(|start| self.text.get(start as usize..));
        let json = json.filter(|json| json.len() <= MAX_BYTES);
        let json = json.ok_or_else(fpuzzles::too_large);
        Draft::strict(object.line, json.and_then(fpuzzles::read))
    }
}
