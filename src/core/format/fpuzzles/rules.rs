//! How f-puzzles spells each rule, both ways. Any other key is a rule that the game lacks.

use std::collections::BTreeMap;

use serde_json::{Map, Value, json};

use super::json::{Under, is_empty, number, part};

use crate::message;
use crate::puzzle::{
    Allowed, Arrow, Cage, Cell, ChessMove, Diagonal, DigitSet, DisjointGroups, Pair, Relation,
    Renban, Rule, Rules, Size, Thermometer, Unmarked, Whisper, Window,
};
use crate::text::{self, Message};

/// The rules that are on or off.
const SWITCHES: [(&str, Rule); 6] = [
    ("diagonal-", Rule::Diagonal(Diagonal::Falling)),
    ("diagonal+", Rule::Diagonal(Diagonal::Rising)),
    ("disjointgroups", Rule::DisjointGroups(DisjointGroups)),
    ("antiknight", Rule::ChessMove(ChessMove::Knight)),
    ("antiking", Rule::ChessMove(ChessMove::King)),
    ("nonconsecutive", Rule::Unmarked(Unmarked::Consecutive)),
];

/// The members of `negative`.
const NEGATIVES: [(&str, Unmarked); 2] = [("ratio", Unmarked::Double), ("xv", Unmarked::Sum)];

/// The rules that are lists of things on the board.
const LISTS: [&str; 11] = [
    "extraregion",
    "killercage",
    "thermometer",
    "arrow",
    "renban",
    "whispers",
    "difference",
    "ratio",
    "xv",
    "odd",
    "even",
];

pub const DECORATION: [&str; 5] = ["line", "cage", "circle", "rectangle", "text"];

const NO_RULE: [&str; 11] = [
    "metadata",
    "successMessage",
    "size",
    "grid",
    "title",
    "author",
    "ruleset",
    "solution",
    "disabledlogic",
    "truecandidatesoptions",
    "highlightConflicts",
];

/// The best known of the rules that the game lacks. They only help to tell the format.
const LACKING: [&str; 9] = [
    "littlekillersum",
    "sandwichsum",
    "palindrome",
    "quadruple",
    "betweenline",
    "clone",
    "minimum",
    "maximum",
    "regionsumline",
];

/// Whether `key` is known to state a rule.
pub fn is_rule(key: &str) -> bool {
    SWITCHES.iter().any(|(switch, _)| *switch == key)
        || LISTS.contains(&key)
        || LACKING.contains(&key)
        || key == "negative"
}

/// An object with more unknown keys than this is hardly a puzzle, so they are not all named.
const MAX_NAMED: usize = 8;

pub fn read(puzzle: &Map<String, Value>, size: Size) -> Result<Vec<Rule>, Message> {
    let (mut rules, mut lacking) = (Vec::new(), Vec::new());
    for (key, value) in puzzle.iter().filter(|(_, value)| !is_empty(value)) {
        let (key, under) = (key.as_str(), Under { key, size });
        if let Some((_, rule)) = SWITCHES.into_iter().find(|(switch, _)| *switch == key) {
            rules.extend(under.switch(value)?.then_some(rule));
        } else if LISTS.contains(&key) {
            for item in under.list(value)? {
                rules.extend(of_item(under, under.object(item)?)?);
            }
        } else if key == "negative" {
            for sort in under.list(value)? {
                match NEGATIVES.into_iter().find(|(name, _)| sort == name) {
                    Some((_, rule)) => rules.push(rule.into()),
                    None => lacking.push(message!(
                        "fpuzzles-all-given",
                        part = part(sort.as_str().unwrap_or(key))
                    )),
                }
            }
        } else if !DECORATION.contains(&key) && !NO_RULE.contains(&key) {
            lacking.push(part(key));
        }
    }
    // SudokuPad checks for repeats by these.
    for (key, value) in puzzle
        .get("metadata")
        .and_then(Value::as_object)
        .into_iter()
        .flatten()
    {
        match SWITCHES.into_iter().find(|(switch, _)| switch == key) {
            _ if *value != true && *value != "true" => {}
            Some((_, rule)) => rules.push(rule),
            None => lacking.extend((key == "norowcol").then(|| part(key))),
        }
    }
    lacking.truncate(MAX_NAMED);
    match lacking.len() {
        0 => Ok(rules),
        count => Err(message!(
            "fpuzzles-lacking",
            count,
            rules = text::Value::all(lacking)
        )),
    }
}

/// The rules that one member of a list states: none if it has no cells, and one for each line.
fn of_item(under: Under, item: &Value) -> Result<Vec<Rule>, Message> {
    let (cells, value) = (&item["cells"], &item["value"]);
    let on_lines = |rule: &dyn Fn(Vec<Cell>) -> Rule| {
        Ok(under.lines(&item["lines"])?.into_iter().map(rule).collect())
    };
    let rule: Rule = match under.key {
        "thermometer" => return on_lines(&|path| Thermometer::new(path).into()),
        "renban" => return on_lines(&|path| Renban::new(path).into()),
        "whispers" => {
            let gap = under
                .number(value)?
                .unwrap_or(Whisper::usual_gap(under.size));
            return on_lines(&|path| Whisper::new(path, gap).into());
        }
        "arrow" => {
            let bulb = under.cells(cells)?;
            return on_lines(&|path| Arrow::new(bulb, path).into());
        }
        "odd" | "even" if is_empty(&item["cell"]) => return Ok(Vec::new()),
        "odd" => Allowed::Odd(under.cell(&item["cell"])?).into(),
        "even" => Allowed::Even(under.cell(&item["cell"])?).into(),
        _ if is_empty(cells) => return Ok(Vec::new()),
        "extraregion" => Window::new(under.cells(cells)?).into(),
        "killercage" if is_label(value) => Cage::new(under.cells(cells)?, None).into(),
        "killercage" => Cage::new(under.cells(cells)?, under.number(value)?).into(),
        _ => match under.path(cells)?[..] {
            [one, other] => Pair::new(one, other, relation(under, value)?).into(),
            _ => return Err(under.fault(cells, "pair")),
        },
    };
    Ok(vec![rule])
}

/// Whether a cage's `value` is only text to show, such as `?` or `<10`, and no sum.
pub fn is_label(value: &Value) -> bool {
    value.is_string() && !is_empty(value) && number::<u64>(value).is_none()
}

fn relation(under: Under, value: &Value) -> Result<Relation, Message> {
    match (under.key, value.as_str()) {
        ("difference", _) => Ok(Relation::Difference(under.number(value)?.unwrap_or(1))),
        ("ratio", _) => Ok(Relation::Ratio(under.number(value)?.unwrap_or(2))),
        (_, Some("X" | "x")) => Ok(Relation::X),
        (_, Some("V" | "v")) => Ok(Relation::V),
        _ => Err(under.fault(value, "xv")),
    }
}

/// The members of an object that state `rules`.
pub fn write(rules: &Rules) -> BTreeMap<&'static str, Value> {
    let mut members = BTreeMap::new();
    for rule in rules.stated() {
        if let Some((key, _)) = SWITCHES.iter().find(|(_, switch)| switch == rule) {
            members.insert(*key, true.into());
        }
        for (key, item) in items(rule, rules) {
            if let Value::Array(items) = members.entry(key).or_insert(json!([])) {
                items.push(item);
            }
        }
    }
    members
}

/// The digits that all of `cell`'s lists allow, if it has any list.
pub fn listed(rules: &Rules, cell: Cell) -> Option<DigitSet> {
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

pub fn names(cells: impl IntoIterator<Item = Cell>) -> Value {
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
        Rule::Renban(line) => ("renban", lines(&line.path)),
        Rule::Whisper(line) => {
            let gap = Some(line.gap).filter(|&gap| gap != Whisper::usual_gap(rules.size()));
            ("whispers", with_value(lines(&line.path), gap))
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
