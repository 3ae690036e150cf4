//! From an entry to one f-puzzles object.

use serde_json::{Value, json};

use super::json::names;
use super::rules::{self, listed};
use crate::format::entry::Entry;
use crate::format::json_object::Object;
use crate::puzzle::{Cell, Digit, DigitSet, HouseKind, Rule};

/// How the rules are drawn that f-puzzles shows only through a line beside them.
pub struct Look {
    pub renban: &'static str,
    pub whisper: &'static str,
    pub width: f64,
    /// The key that says that a line only shows a rule.
    pub flag: &'static str,
}

const EXPORTED: Look = Look {
    renban: "#F067F0",
    whisper: "#67F067",
    width: 0.3,
    flag: "isNewConstraint",
};

/// The export, on one line. Whatever is only for other programs to show belongs here.
pub fn write(entry: &Entry) -> String {
    object(entry, &EXPORTED).to_string()
}

/// What `entry` states, and no more. A puzzle's stored form is made of this.
pub fn object(entry: &Entry, look: &Look) -> Object {
    let (mut object, size) = (Object::default(), entry.puzzle.size());
    object.add("size", size.get());
    object.add_some("title", entry.title.as_ref());
    object.add_some("author", entry.author.as_ref());
    object.add_some("ruleset", entry.ruleset.as_ref());
    let squares: Vec<_> = size.cells().iter().map(|it| square(entry, it)).collect();
    object.add("grid", Vec::from_iter(squares.chunks(size.get())));

    let mut members = rules::write(entry.puzzle.rules());
    let lines = entry
        .puzzle
        .rules()
        .stated()
        .iter()
        .filter_map(|it| line(it, look));
    members.extend(Some(("line", Value::from_iter(lines))).filter(|it| it.1 != json!([])));
    for (key, mut value) in members {
        // Another crate in the program may have asked serde_json to keep keys in their order.
        value.sort_all_objects();
        object.add(key, value);
    }
    object
}

fn line(rule: &Rule, look: &Look) -> Option<Value> {
    let (path, colour) = match rule {
        Rule::Renban(line) => (&line.path, look.renban),
        Rule::Whisper(line) => (&line.path, look.whisper),
        _ => return None,
    };
    let lines = [names(path)];
    Some(json!({ "lines": lines, "outlineC": colour, "width": look.width, look.flag: true }))
}

fn square(entry: &Entry, cell: Cell) -> Object {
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
    square.add_some("centerPencilMarks", list(centre));
    square.add_some("cornerPencilMarks", list(corner));
    square.add_some("given", given.map(|_| true));
    square.add_some("givenPencilMarks", listed(rules, cell).and_then(list));
    square.add_some("region", has_moved.then_some(region));
    square.add_some("value", given.or(marks.placed()).map(Digit::get));
    square
}
