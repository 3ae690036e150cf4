//! From one f-puzzles object to an entry.

use std::collections::BTreeMap;

use serde_json::Value;

use super::item::is_label;
use super::json::{Under, is_empty, number, shown};
use super::rules::{self, DECORATION};
use crate::format::entry::Entry;
use crate::format::marks::{Marks, Sheet};
use crate::message;
use crate::puzzle::{
    Allowed, Cell, CellSet, DigitSet, Grid, Puzzle, PuzzleError, Rule, Rules, Size,
};
use crate::text::Message;

/// The entry, or what is wrong as a clause that can follow a colon. Its givens may break its rules,
/// and its words are as they came.
pub fn read(json: &str) -> Result<Entry, Message> {
    let object = serde_json::from_str(json).map_err(|_| message!("fpuzzles-syntax"))?;
    let member = |key: &str| serde_json::Map::get(&object, key).unwrap_or(&Value::Null);
    let size = size(member("size"), member("grid"))?;
    let stated = rules::read(&object, size)?;
    let board = Board::read(member("grid"), size)?;

    let refused = |error: PuzzleError| error.message().clone();
    let rules = Rules::new(
        size,
        board.regions.into_values(),
        stated.into_iter().chain(board.lists),
    );
    let puzzle = Puzzle::new(rules.map_err(refused)?, board.givens).map_err(refused)?;
    let text = |key, other| {
        let texts = [member(key), &member("metadata")[other]]
            .map(|it| it.as_str().filter(|it| !it.is_empty()));
        texts[0].or(texts[1]).map(String::from)
    };
    let cages = member("killercage").as_array().into_iter().flatten();
    let label = cages.map(|cage| &cage["value"]).find(|it| is_label(it));
    let ruleset = text("ruleset", "rules").and_then(|it| rules::own_words(&it, puzzle.rules()));
    Ok(Entry {
        puzzle,
        title: text("title", "title"),
        author: text("author", "author"),
        ruleset,
        is_decorated: board.has_colours
            || label.is_some()
            || DECORATION.into_iter().map(member).any(is_decoration),
        marks: board.marks,
        warnings: Vec::from_iter(label.map(|it| message!("guess-cage-label", label = shown(it)))),
    })
}

fn size(size: &Value, grid: &Value) -> Result<Size, Message> {
    let side = match grid.as_array() {
        Some(rows) if is_empty(size) => rows.len().into(),
        _ => size.clone(),
    };
    let size = number(&side).and_then(Size::new);
    size.ok_or_else(|| message!("fpuzzles-size", found = shown(&side)))
}

/// A line that is flagged as a constraint only shows one that another key states.
fn is_decoration(value: &Value) -> bool {
    match value.as_array() {
        Some(items) => items
            .iter()
            .any(|item| item["isNewConstraint"] != true && is_empty(&item["fromConstraint"])),
        None => !is_empty(value),
    }
}

/// What the cells of `grid` say.
struct Board {
    givens: Grid,
    regions: BTreeMap<usize, CellSet>,
    lists: Vec<Rule>,
    marks: Sheet,
    /// Whether the setter has coloured a cell, which often marks a rule.
    has_colours: bool,
}

impl Board {
    fn read(grid: &Value, size: Size) -> Result<Self, Message> {
        let under = Under { key: "grid", size };
        let is_full = |list: &Value| list.as_array().is_some_and(|it| it.len() == size.get());
        let is_square = is_full(grid) && under.list(grid)?.iter().all(is_full);
        if !is_square && !is_empty(grid) {
            return Err(message!("fpuzzles-grid", size));
        }
        let mut board = Self {
            givens: Grid::empty(size),
            regions: BTreeMap::new(),
            lists: Vec::new(),
            marks: Sheet::default(),
            has_colours: false,
        };
        for (usual_region, cells) in size.boxes().enumerate() {
            for cell in cells {
                let square = under.object(&grid[cell.row()][cell.column()])?;
                board.add(cell, square, usual_region)?;
            }
        }
        Ok(board)
    }

    fn add(&mut self, cell: Cell, square: &Value, usual_region: usize) -> Result<(), Message> {
        let size = self.givens.size();
        let under = |key| Under { key, size };
        self.has_colours |= !is_empty(&square["c"]) || !is_empty(&square["cArray"]);
        let region = match square.get("region") {
            None => Some(usual_region),
            Some(name) if name.is_null() || *name == -1 => None,
            Some(name) if name == "" => Some(usual_region),
            Some(name) => Some(number(name).ok_or_else(|| under("region").fault(name, "number"))?),
        };
        if let Some(region) = region {
            self.regions
                .entry(region)
                .or_insert(CellSet::EMPTY)
                .insert(cell);
        }

        let digits = |key| -> Result<DigitSet, Message> {
            Ok(under(key).digits(&square[key])?.into_iter().collect())
        };
        let listed = Some(digits("givenPencilMarks")?).filter(|digits| !digits.is_empty());
        (self.lists).extend(listed.map(|digits| Rule::from(Allowed::Listed(cell, digits))));

        let value = Some(&square["value"]).filter(|value| !is_empty(value));
        let digit = value.map(|value| under("value").digit(value)).transpose()?;
        let marks = Marks {
            digit,
            corner: digits("cornerPencilMarks")?,
            centre: digits("centerPencilMarks")?,
            ..Marks::default()
        };
        if under("given").switch(&square["given"])? && digit.is_some() {
            self.givens[cell] = digit;
        } else if marks != Marks::default() {
            self.marks[cell] = marks;
        }
        Ok(())
    }
}
