//! From one f-puzzles object to an entry.

use std::collections::BTreeMap;

use serde_json::Value;

use super::json::{Under, is_empty, number, shown};
use super::{drawn, rules};
use crate::format::entry::Entry;
use crate::format::marks::{Marks, Sheet};
use crate::format::scl::{self, Area, Metadata};
use crate::message;
use crate::puzzle::{Allowed, Cell, CellSet, DigitSet, Grid, Looks, Puzzle, Rule, Rules, Size};
use crate::text::Message;

/// The entry, or what is wrong as a clause that can follow a colon. Its givens may break its rules,
/// and its words are as they came.
pub fn read(json: &str) -> Result<Entry, Message> {
    let object = scl::parse(json).ok_or_else(|| message!("fpuzzles-syntax"))?;
    let size = size(&object["size"], &object["grid"])?;
    let (stated, lacking) = rules::read(&object, size)?;
    let board = Board::read(&object["grid"], size)?;

    let regions = board.regions.into_values();
    let rules = Rules::new(size, regions, stated.into_iter().chain(board.lists));
    let rules = rules
        .map_err(|error| error.message().clone())?
        .looking(Looks {
            fog: scl::fog(&object, Area::whole(size)),
            ..Looks::default()
        });
    let metadata = Metadata::of(&object, "cage");
    let text = |key: &str, other| {
        let own = object[key].as_str().filter(|it| !it.is_empty());
        own.map(String::from).or_else(|| metadata.text(other))
    };
    let mut entry = Entry {
        title: text("title", "title"),
        author: text("author", "author"),
        ruleset: text("ruleset", "rules").and_then(|it| rules::own_words(&it, &rules)),
        marks: board.marks,
        ..Entry::new(Puzzle::plain(board.givens).under(rules))
    };
    match object.get("drawing").filter(|it| !is_empty(it)) {
        Some(source) => entry.puzzle = drawn::stored(&entry.puzzle, source)?,
        None => drawn::complete(&mut entry, &object, lacking)?,
    }
    Ok(entry)
}

fn size(size: &Value, grid: &Value) -> Result<Size, Message> {
    let side = match grid.as_array() {
        Some(rows) if is_empty(size) => rows.len().into(),
        _ => size.clone(),
    };
    let size = number(&side).and_then(Size::new);
    size.ok_or_else(|| message!("fpuzzles-size", found = shown(&side)))
}

/// What the cells of `grid` say.
struct Board {
    givens: Grid,
    regions: BTreeMap<usize, CellSet>,
    lists: Vec<Rule>,
    marks: Sheet,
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
