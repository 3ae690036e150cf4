//! From an entry to one f-puzzles object.

use serde_json::{Value, json};

use super::json::names;
use super::rules::{self, listed};
use crate::format::entry::Entry;
use crate::format::json_object::Object;
use crate::puzzle::{Cell, Digit, DigitSet, HouseKind, Rule, Rules};

/// What `entry` states, on one line. A puzzle's stored form is this, so it must never change by a
/// byte, whatever exports come to look like.
pub fn stored(entry: &Entry) -> String {
    let line = |rule: &Rule| {
        let (path, colour) = match rule {
            Rule::Renban(line) => (&line.path, "#F067F0"),
            Rule::Whisper(line) => (&line.path, "#67F067"),
            _ => return None,
        };
        let lines = [names(path)];
        Some((
            "line",
            json!({ "lines": lines, "outlineC": colour, "width": 0.3, "isNewConstraint": true }),
        ))
    };
    let rules = entry.puzzle.rules();
    let mut object = object(entry, rules.shown().filter_map(line), &Value::Null);
    object.add_some("drawing", source(rules));
    object.to_string()
}

/// What the setter's drawing was read from.
pub fn source(rules: &Rules) -> Option<Value> {
    let mut source: Value = serde_json::from_str(&rules.artwork()?.source).ok()?;
    source.sort_all_objects();
    Some(source)
}

/// What `entry` states, with some `decoration` added to the lists under its keys, and with these
/// `colours` in the cells that they name.
pub fn object(
    entry: &Entry,
    decoration: impl Iterator<Item = (&'static str, Value)>,
    colours: &Value,
) -> Object {
    let (mut object, size) = (Object::default(), entry.puzzle.size());
    object.add("size", size.get());
    object.add_some("title", entry.title.as_ref());
    object.add_some("author", entry.author.as_ref());
    object.add_some("ruleset", entry.ruleset.as_ref());
    let squares: Vec<_> = size
        .cells()
        .iter()
        .map(|it| square(entry, it, colours))
        .collect();
    object.add("grid", Vec::from_iter(squares.chunks(size.get())));

    let mut members = rules::write(entry.puzzle.rules());
    decoration.for_each(|(key, item)| rules::append(&mut members, key, item));
    for (key, mut value) in members {
        // Another crate in the program may have asked serde_json to keep keys in their order.
        value.sort_all_objects();
        object.add(key, value);
    }
    object
}

fn square(entry: &Entry, cell: Cell, colours: &Value) -> Object {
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
        (!digits.is_empty()).then(|| Vec::from_iter(digits.iter().map(Digit::get)))
    };
    let mut square = Object::default();
    square.add_some(
        "c",
        colours
            .as_object()
            .and_then(|it| it.get(&format!("{cell:?}"))),
    );
    square.add_some("centerPencilMarks", list(centre));
    square.add_some("cornerPencilMarks", list(corner));
    square.add_some("given", given.map(|_| true));
    square.add_some("givenPencilMarks", listed(rules, cell).and_then(list));
    square.add_some("region", has_moved.then_some(region));
    square.add_some("value", given.or(marks.placed()).map(Digit::get));
    square
}
