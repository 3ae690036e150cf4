//! From an entry to one f-puzzles object.

use serde_json::{Map, Value};

use super::rules::{self, listed};
use crate::format::any::Entry;
use crate::format::words::json_string;
use crate::puzzle::{Cell, Digit, DigitSet, HouseKind};

/// The object, on one line.
pub fn write(entry: &Entry) -> String {
    let size = entry.puzzle.size();
    let mut text = format!("{{\"size\":{size}");
    let words = [
        ("title", &entry.title),
        ("author", &entry.author),
        ("ruleset", &entry.ruleset),
    ];
    for (key, words) in words {
        text.extend(
            words
                .iter()
                .map(|it| format!(",\"{key}\":{}", json_string(it))),
        );
    }
    let row = |row| -> Value {
        let cells = (0..size.get()).filter_map(|column| size.cell(row, column));
        cells.map(|cell| square(entry, cell)).collect()
    };
    text += &format!(",\"grid\":{}", (0..size.get()).map(row).collect::<Value>());

    for (key, value) in rules::write(entry.puzzle.rules()) {
        text += &format!(",\"{key}\":{value}");
    }
    text + "}"
}

fn square(entry: &Entry, cell: Cell) -> Map<String, Value> {
    let (rules, size) = (entry.puzzle.rules(), entry.puzzle.size());
    let mut square = Map::new();
    let mut set = |key: &str, value: Value| square.insert(key.into(), value);

    let region = rules.regions().iter().position(|it| it.contains(cell));
    if rules.region_kind() != HouseKind::Box
        && region != size.boxes().position(|it| it.contains(cell))
    {
        set("region", region.into());
    }
    let (given, marks) = (entry.puzzle.givens()[cell], &entry.marks[cell]);
    if let Some(digit) = given.or(marks.placed()) {
        set("value", digit.get().into());
    }
    if given.is_some() {
        set("given", true.into());
    }
    // Centre marks are read as a claim, so a list that is none goes in the corner.
    let (corner, centre) = match marks.claims() {
        true => (marks.corner, marks.centre),
        false => (marks.notes(), DigitSet::EMPTY),
    };
    for (key, digits) in [
        ("givenPencilMarks", listed(rules, cell).unwrap_or_default()),
        ("cornerPencilMarks", corner),
        ("centerPencilMarks", centre),
    ] {
        let digits = digits & size.digits();
        if !digits.is_empty() {
            set(key, digits.iter().map(Digit::get).collect());
        }
    }
    square
}
