//! ipuz, in which each group of cells is a list of columns and rows from 1.

use serde_json::Value;

use super::rules::{has_cells, in_member, unread};
use super::sites::damaged;
use super::sudoku_pad::{diagonals, windows};
use crate::format::fpuzzles::{is_empty, number};
use crate::format::read::draft::{Draft, Reading};
use crate::format::read::json::node::{Member, Node, member};
use crate::format::words::quoted;
use crate::message;
use crate::puzzle::{Cage, CellSet, Diagonal, Digit, Grid, Rule, Size, Window};

const KINDS: [&str; 6] = [
    "sudoku",
    "killersudoku",
    "jigsawsudoku",
    "diagonalsudoku",
    "hypersudoku",
    "latinsquare",
];
const KEYS: [&str; 7] = [
    "kind",
    "puzzle",
    "solution",
    "saved",
    "zones",
    "cages",
    "cageborder",
];

pub fn in_object(object: Node, members: &[Member]) -> Option<Reading> {
    let kinds = member(members, "kind")
        .filter(|it| it.json.contains("ipuz.org"))?
        .items();
    let name = |kind: &Node| {
        Some(
            kind.string()?
                .split('#')
                .next()?
                .rsplit('/')
                .next()?
                .to_owned(),
        )
    };
    let kinds: Vec<_> = kinds.iter().filter_map(name).collect();
    let is_unknown = |(key, value): &&Member| {
        !KEYS.contains(&&**key) && (in_member(key, *value) || has_cells(*value))
    };
    if let Some(kind) = kinds.iter().find(|it| !KINDS.contains(&it.as_str())) {
        return Some(Err(message!("read-other-puzzle", name = quoted(kind))));
    } else if let Some((key, _)) = members.iter().find(is_unknown) {
        return Some(Err(unread(key)));
    }
    Some(read(&object.value(), &kinds).unwrap_or_else(|| Err(damaged("ipuz"))))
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
        if let Some(operator) = cage["operator"]
            .as_str()
            .filter(|it| !matches!(*it, "+" | ""))
        {
            return Some(Err(message!(
                "read-cage-operator",
                operator = quoted(operator)
            )));
        }
        let sum = if is_empty(&cage["value"]) {
            None
        } else {
            Some(number(&cage["value"])?)
        };
        rules.push(Rule::from(Cage::new(cells(cage, size)?, sum)));
    }
    let has_cages = !rules.is_empty();
    let has_boxes = object["boxes"]
        .as_bool()
        .unwrap_or(!is("jigsawsudoku") && !is("latinsquare"));
    let mut regions: Vec<_> = size.boxes().filter(|_| has_boxes).collect();
    for zone in groups("zones") {
        let cells = cells(zone, size)?;
        match [Diagonal::Falling, Diagonal::Rising]
            .into_iter()
            .find(|it| it.on(size) == cells)
        {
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
    let charset = object["charset"]
        .as_str()
        .filter(|it| it.chars().count() == size.get());
    let mut grid = Grid::empty(size);
    for cell in size.cells() {
        let square = &Some(&object[key][cell.row()]).filter(|it| is_full(it))?[cell.column()];
        let symbol = ["given", "value"]
            .iter()
            .find_map(|it| square.get(it))
            .unwrap_or(square);
        let text = symbol
            .as_str()
            .map_or_else(|| symbol.to_string(), String::from);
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
        return group["cells"]
            .as_array()?
            .iter()
            .map(|it| cell(&it[0], &it[1]))
            .collect();
    };
    let (first, last) = (cell(left, top)?, cell(right, bottom)?);
    let (down, across) = (
        last.row().checked_sub(first.row())?,
        last.column().checked_sub(first.column())?,
    );
    Some(CellSet::block(
        first.row(),
        first.column(),
        down + 1,
        across + 1,
    ))
}
