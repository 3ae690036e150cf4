//! The rules under an f-puzzles object's keys.

use serde_json::Value;

use super::json::{Under, is_empty, shown};
use super::keys::{DECORATION, LISTS, NEGATIVES, NO_RULE, SWITCHES};
use crate::format::words::quoted;
use crate::message;
use crate::puzzle::{
    Allowed, Arrow, Cage, Cell, Pair, Relation, Renban, Rule, Size, Thermometer, Whisper, Window,
};
use crate::text::{self, Message};

/// An object with more unknown keys than this is hardly a puzzle, so they are not all named.
const MAX_NAMED: usize = 8;

pub fn read(puzzle: &serde_json::Map<String, Value>, size: Size) -> Result<Vec<Rule>, Message> {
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
                    None => lacking.push(format!("\"negative\":[{}]", shown(sort))),
                }
            }
        } else if !DECORATION.contains(&key) && !NO_RULE.contains(&key) {
            lacking.push(quoted(key));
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
        "killercage" => Cage::new(under.cells(cells)?, under.number(value)?).into(),
        _ => match under.path(cells)?[..] {
            [one, other] => Pair::new(one, other, relation(under, value)?).into(),
            _ => return Err(under.fault(cells, "pair")),
        },
    };
    Ok(vec![rule])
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
