//! From an entry to one f-puzzles object.

use std::fmt::Write;

use serde_json::Value;

use super::rules::{self, listed};
use crate::format::Entry;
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
    text += ",\"grid\":[[";
    for cell in size.cells() {
        text += match (cell.row(), cell.column()) {
            (0, 0) => "{",
            (_, 0) => "],[{",
            _ => ",{",
        };
        let fields = square(entry, cell).into_iter();
        let fields = fields.filter_map(|(key, value)| Some((key, value?)));
        for (index, (key, value)) in fields.enumerate() {
            let comma = if index == 0 { "" } else { "," };
            write!(text, "{comma}\"{key}\":{value}").expect("a string takes any text");
        }
        text += "}";
    }
    text += "]]";
    for (key, value) in rules::write(entry.puzzle.rules()) {
        text += &format!(",\"{key}\":{value}");
    }
    text + "}"
}

fn square(entry: &Entry, cell: Cell) -> [(&'static str, Option<Value>); 6] {
    let (rules, size) = (entry.puzzle.rules(), entry.puzzle.size());
    let region = rules.regions().iter().position(|it| it.contains(cell));
    let has_moved = rules.region_kind() != HouseKind::Box
        && region != size.boxes().position(|it| it.contains(cell));
    let (given, marks) = (entry.puzzle.givens()[cell], &entry.marks[cell]);
    // Centre marks are read as a claim, so a list that is none goes in the corner.
    let (corner, centre) = match marks.claims() {
        true => (marks.corner, marks.centre),
        false => (marks.notes(), DigitSet::EMPTY),
    };
    let list = |digits: DigitSet| {
        let digits = digits & size.digits();
        (!digits.is_empty()).then(|| digits.iter().map(Digit::get).collect())
    };
    [
        ("centerPencilMarks", list(centre)),
        ("cornerPencilMarks", list(corner)),
        ("given", given.map(|_| true.into())),
        ("givenPencilMarks", listed(rules, cell).and_then(list)),
        ("region", has_moved.then(|| region.into())),
        ("value", given.or(marks.placed()).map(|it| it.get().into())),
    ]
}
