//! From an entry to one f-puzzles object.

use serde_json::{Map, Value, json};

use super::keys::{NEGATIVES, SWITCHES};
use crate::format::any::Entry;
use crate::format::words::json_string;
use crate::puzzle::{Allowed, Cell, Digit, DigitSet, Relation, Rule, Rules, Whisper};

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

    let mut members = Map::new();
    for rule in entry.puzzle.rules().stated() {
        if let Some((key, _)) = SWITCHES.iter().find(|(_, switch)| switch == rule) {
            members.insert((*key).into(), true.into());
        }
        for (key, item) in items(rule, entry.puzzle.rules()) {
            if let Value::Array(items) = members.entry(key).or_insert(json!([])) {
                items.push(item);
            }
        }
    }
    text.extend(
        members
            .iter()
            .map(|(key, value)| format!(",\"{key}\":{value}")),
    );
    text + "}"
}

fn square(entry: &Entry, cell: Cell) -> Map<String, Value> {
    let (rules, size) = (entry.puzzle.rules(), entry.puzzle.size());
    let mut square = Map::new();
    let mut set = |key: &str, value: Value| square.insert(key.into(), value);

    let region = rules.regions().iter().position(|it| it.contains(cell));
    if region != size.boxes().position(|it| it.contains(cell)) {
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

/// The digits that all of `cell`'s lists allow, if it has any list.
fn listed(rules: &Rules, cell: Cell) -> Option<DigitSet> {
    let lists = rules.stated().iter().filter_map(|rule| match *rule {
        Rule::Allowed(Allowed::Listed(at, digits)) if at == cell => Some(digits),
        _ => None,
    });
    lists
        .reduce(|all, list| all & list)
        .map(|all| all & rules.size().digits())
}

fn name(cell: Cell) -> String {
    format!("R{}C{}", cell.row() + 1, cell.column() + 1)
}

fn names(cells: impl IntoIterator<Item = Cell>) -> Value {
    cells.into_iter().map(name).collect()
}

fn with_value(mut item: Value, value: Option<impl ToString>) -> Value {
    if let Some(value) = value {
        item["value"] = value.to_string().into();
    }
    item
}

/// What `rule` adds to the lists under these keys.
fn items(rule: &Rule, rules: &Rules) -> Vec<(&'static str, Value)> {
    let lines = |path: &[Cell]| json!({ "lines": [names(path.iter().copied())] });
    // f-puzzles draws these two rules only through a line beside them.
    let shown = |path: &[Cell], colour: &str| {
        let lines = [names(path.iter().copied())];
        let line =
            json!({ "lines": lines, "outlineC": colour, "width": 0.3, "isNewConstraint": true });
        ("line", line)
    };
    let cells = json!({ "cells": names(rule.cells()) });
    let item = match rule {
        Rule::Window(_) => ("extraregion", cells),
        Rule::Cage(cage) => ("killercage", with_value(cells, cage.sum)),
        Rule::Thermometer(thermometer) => ("thermometer", lines(&thermometer.path)),
        Rule::Arrow(arrow) => {
            let mut item = lines(&arrow.path);
            item["cells"] = names(arrow.bulb);
            ("arrow", item)
        }
        Rule::Renban(line) => {
            return vec![("renban", lines(&line.path)), shown(&line.path, "#F067F0")];
        }
        Rule::Whisper(line) => {
            let gap = Some(line.gap).filter(|&gap| gap != Whisper::usual_gap(rules.size()));
            return vec![
                ("whispers", with_value(lines(&line.path), gap)),
                shown(&line.path, "#67F067"),
            ];
        }
        Rule::Pair(pair) => match pair.relation {
            Relation::Difference(by) => ("difference", with_value(cells, (by != 1).then_some(by))),
            Relation::Ratio(times) => ("ratio", with_value(cells, (times != 2).then_some(times))),
            Relation::X => ("xv", with_value(cells, Some("X"))),
            Relation::V => ("xv", with_value(cells, Some("V"))),
        },
        Rule::Allowed(allowed) => {
            let item = json!({ "cell": name(allowed.cell()) });
            return match allowed {
                Allowed::Odd(_) => vec![("odd", item)],
                Allowed::Even(_) => vec![("even", item)],
                // An empty list would read as no list. No digit is both odd and even.
                &Allowed::Listed(cell, _) if listed(rules, cell) == Some(DigitSet::EMPTY) => {
                    vec![("odd", item.clone()), ("even", item)]
                }
                Allowed::Listed(..) => Vec::new(),
            };
        }
        Rule::Unmarked(unmarked) => {
            let sorts = NEGATIVES.iter().filter(|(_, sort)| sort == unmarked);
            return sorts.map(|&(name, _)| ("negative", name.into())).collect();
        }
        Rule::Diagonal(_) | Rule::DisjointGroups(_) | Rule::ChessMove(_) => return Vec::new(),
    };
    vec![item]
}
