//! ipuz, in which each group of cells is a list of columns and rows from 1.

use serde_json::Value;

use super::rules::{has_cells, in_member, unread};
use super::sites::damaged;
use super::sudoku_pad::{diagonals, windows};
use crate::format::fpuzzles::{is_empty, number};
use crate::format::read::draft::{Draft, Reading};
use crate::format::read::json::node::{Member, Node, member};
use crate::format::words::{is_among, quoted};
use crate::message;
use crate::puzzle::{Cage, CellSet, Diagonal, Digit, Grid, Rule, Size, Window};

const KINDS: &str = "sudoku killersudoku jigsawsudoku diagonalsudoku hypersudoku latinsquare";
const KEYS: &str = "kind puzzle solution saved zones cages cageborder";

pub fn in_object(object: Node, members: &[Member]) -> Option<Reading> {
    let kinds = member(members, "kind").filter(|it| it.json.contains("ipuz.org"))?;
    let name = |kind: &Node| Some(kind.string()?.split('#').next()?.rsplit('/').next()?.into());
    let kinds: Vec<String> = kinds.items().iter().filter_map(name).collect();
    if let Some(kind) = kinds.iter().find(|it| !is_among(KINDS, it)) {
        return Some(Err(message!("read-other-puzzle", name = quoted(kind))));
    }
    let reading = read(&object.value(), &kinds).unwrap_or_else(|| Err(damaged("ipuz")));
    Some(reading.and_then(|draft| {
        let is_rule = |it: &&Member| in_member(it.0, it.1) || has_cells(it.1, draft.givens());
        let unknown = members
            .iter()
            .filter(|it| !is_among(KEYS, it.0))
            .find(is_rule);
        unknown.map_or(Ok(draft), |it| Err(unread(it.0)))
    }))
}

/// `None` if it is damaged.
fn read(object: &Value, kinds: &[String]) -> Option<Reading> {
    let is = |kind: &str| kinds.iter().any(|it| it == kind);
    let side = object["puzzle"].as_array()?.len();
    if side > Size::MAX.get() {
        return Some(Err(message!("fpuzzles-size", found = side)));
    }
    let size = Size::new(side)?;
    let mut draft = Draft::new(digits(object, "puzzle", size)?);
    if !is_empty(&object["saved"]) {
        draft.add_progress(&digits(object, "saved", size)?);
    }
    let text = |key: &str| object[key].as_str().map(String::from);
    (draft.entry.title, draft.entry.author, draft.entry.ruleset) =
        (text("title"), text("author"), text("intro"));

    let groups = |key: &str| object[key].as_array().into_iter().flatten();
    let mut rules = Vec::new();
    for cage in groups("cages") {
        if let Some(operator) = cage["operator"].as_str()
            && !matches!(operator, "+" | "")
        {
            let operator = quoted(operator);
            return Some(Err(message!("read-cage-operator", operator)));
        }
        let sum = number(&cage["value"]);
        if sum.is_none() && !is_empty(&cage["value"]) {
            return None;
        }
        rules.push(Rule::from(Cage::new(cells(cage, size)?, sum)));
    }
    let has_cages = !rules.is_empty();
    let has_own_regions = is("jigsawsudoku") || is("latinsquare");
    let has_boxes = object["boxes"].as_bool().unwrap_or(!has_own_regions);
    let mut regions: Vec<_> = size.boxes().filter(|_| has_boxes).collect();
    for zone in groups("zones") {
        let cells = cells(zone, size)?;
        let diagonals = [Diagonal::Falling, Diagonal::Rising];
        match diagonals.into_iter().find(|it| it.on(size) == cells) {
            Some(diagonal) => rules.push(diagonal.into()),
            None if regions.contains(&cells) => {}
            None if cells.len() == side && !regions.iter().any(|it| it.meets(cells)) => {
                regions.push(cells)
            }
            None => rules.push(Window::new(cells).into()),
        }
    }
    rules.extend(diagonals().into_iter().filter(|_| is("diagonalsudoku")));
    let lacks_windows = is("hypersudoku") && !rules.iter().any(|it| matches!(it, Rule::Window(_)));
    rules.extend(windows().into_iter().filter(|_| lacks_windows));
    let is_whole = (has_cages || !is("killersudoku"))
        && (!is("jigsawsudoku") || regions.len() == side && !has_boxes);
    is_whole.then(|| draft.with_rules(Some(regions), rules))
}

/// The grid under `key`, in the symbols of the object's `charset`.
fn digits(object: &Value, key: &str, size: Size) -> Option<Grid> {
    let is_full = |list: &Value| list.as_array().is_some_and(|it| it.len() == size.get());
    let charset = object["charset"].as_str();
    let charset = charset.filter(|it| it.chars().count() == size.get());
    let mut grid = Grid::empty(size);
    for cell in size.cells() {
        let square = &Some(&object[key][cell.row()]).filter(|it| is_full(it))?[cell.column()];
        let inner = square.get("given").or(square.get("value"));
        let symbol = inner.unwrap_or(square);
        let text = symbol.as_str().map_or(symbol.to_string(), String::from);
        let is_blank =
            is_empty(symbol) || symbol.is_object() || text == "0" || *symbol == object["empty"];
        let place = charset.and_then(|it| it.chars().position(|it| text.chars().eq([it])));
        // A number 0 is a blank even where the character is a digit.
        grid[cell] =
            match place.filter(|_| !is_blank || symbol.is_string() && *symbol != object["empty"]) {
                Some(place) => Digit::new(place as u8 + 1),
                None if is_blank => None,
                None => Some(Digit::new(number(symbol)?).filter(|it| *it <= size.last_digit())?),
            };
    }
    is_full(&object[key]).then_some(grid)
}

fn cells(group: &Value, size: Size) -> Option<CellSet> {
    let index = |value: &Value| number::<usize>(value)?.checked_sub(1);
    let cell = |column: &Value, row: &Value| size.cell(index(row)?, index(column)?);
    let Some([left, top, right, bottom]) = group["rect"].as_array().map(Vec::as_slice) else {
        let pairs = group["cells"].as_array()?;
        return pairs.iter().map(|it| cell(&it[0], &it[1])).collect();
    };
    let (first, last) = (cell(left, top)?, cell(right, bottom)?);
    let height = last.row().checked_sub(first.row())? + 1;
    let width = last.column().checked_sub(first.column())? + 1;
    Some(CellSet::block(first.row(), first.column(), height, width))
}
