//! One member of a list of rules, both ways. Its form follows from its kind's placement.

use serde_json::{Value, json};

use super::json::{Under, is_empty, kinds_under, name, names, number};
use crate::puzzle::{Digit, Key, Placement, Rule, RuleKind, Site, Size, Takes};
use crate::text::Message;

const DIRECTIONS: [(&str, (isize, isize)); 4] = [
    ("UL", (-1, -1)),
    ("UR", (-1, 1)),
    ("DL", (1, -1)),
    ("DR", (1, 1)),
];

/// The rules that `item` states: one for each line, and none if it lacks its cells or its clue.
pub fn read(kind: RuleKind, under: Under, item: &Value) -> Result<Vec<Rule>, Message> {
    let mut rules = Vec::new();
    for site in sites(kind, under, item)? {
        let site = site.with_value(value(kind, under, &item["value"])?);
        let site = match kind.takes() {
            Takes::Digits => site.with_digits(under.digits(&item["values"])?),
            _ => site,
        };
        let is_blank = site.value.is_none() && site.digits.is_empty();
        if !(is_blank && matches!(kind.takes(), Takes::Number | Takes::Digits)) {
            let rule = Rule::new(lettered(kind, under, &item["value"])?, site, under.size);
            rules.push(rule.map_err(|error| error.message().clone())?);
        }
    }
    Ok(rules)
}

fn sites(kind: RuleKind, under: Under, item: &Value) -> Result<Vec<Site>, Message> {
    let (cell, cells) = (&item["cell"], &item["cells"]);
    let site = match kind.placement() {
        Placement::Path => {
            let bulb = under.cells(if kind.0.has_bulb { cells } else { &Value::Null })?;
            let lines = under.lines(&item["lines"])?.into_iter();
            return Ok(lines.map(|it| Site::on(it).with_others(bulb)).collect());
        }
        _ if matches!(kind.0.key, Key::Gathered(_)) => {
            return Ok(under
                .path(cells)?
                .into_iter()
                .map(|it| Site::on([it]))
                .collect());
        }
        Placement::Cell | Placement::Outside | Placement::Slant if is_empty(cell) => {
            return Ok(Vec::new());
        }
        Placement::Cell => Site::on([under.cell(cell)?]),
        Placement::Outside => {
            let (row, column) = under.vantage(cell)?;
            let side = under.size.get() as isize;
            let inwards = |at| isize::from(at < 0) - isize::from(at == side);
            Site::outside(under.size, (row, column), (inwards(row), inwards(column)))
        }
        Placement::Slant => {
            let direction = &item["direction"];
            let known = DIRECTIONS.iter().find(|it| direction == it.0);
            let (_, heading) = known.ok_or_else(|| under.fault(direction, "direction"))?;
            let site = Site::outside(under.size, under.vantage(cell)?, *heading);
            if !is_empty(cells) && under.cells(cells)? != site.span() {
                return Err(under.fault(cells, "diagonal"));
            }
            site
        }
        _ if is_empty(cells) => return Ok(Vec::new()),
        Placement::Edge if under.list(cells)?.len() != 2 => return Err(under.fault(cells, "pair")),
        Placement::Edge => Site::on(under.path(cells)?),
        Placement::Twins => {
            Site::on(under.path(cells)?).with_others(under.path(&item["cloneCells"])?)
        }
        Placement::Board | Placement::Corner | Placement::Region => Site::on(under.cells(cells)?),
    };
    Ok(vec![site])
}

fn value(kind: RuleKind, under: Under, value: &Value) -> Result<Option<u16>, Message> {
    match kind.takes() {
        Takes::Nothing | Takes::Digits => Ok(None),
        // Nothing between a sandwich's crusts is a real clue.
        Takes::Number if kind.placement() == Placement::Outside && *value == 0 => Ok(Some(0)),
        // The number on a dot or a line is a byte.
        _ if kind.usual_value(under.size).is_some() => {
            Ok(under.number::<u8>(value)?.map(u16::from))
        }
        Takes::OptionalNumber if is_label(value) => Ok(None),
        Takes::Number | Takes::OptionalNumber => under.number(value),
    }
}

/// Whether a cage's `value` is only text to show, such as `?` or `<10`, and no sum.
pub fn is_label(value: &Value) -> bool {
    value.is_string() && !is_empty(value) && number::<u64>(value).is_none()
}

/// Of the kinds that share `kind`'s key, the one that `value` names.
fn lettered(kind: RuleKind, under: Under, value: &Value) -> Result<RuleKind, Message> {
    let is_named = |it: &RuleKind| match it.0.key {
        Key::Lettered(_, letter) => value
            .as_str()
            .is_some_and(|it| it.eq_ignore_ascii_case(letter)),
        _ => true,
    };
    let mut kinds = [kind].into_iter().chain(kinds_under(under.key));
    kinds.find(is_named).ok_or_else(|| under.fault(value, "xv"))
}

pub fn write(kind: RuleKind, site: &Site, size: Size) -> Value {
    let (cells, others) = (names(&site.cells), || names(&site.others));
    let vantage = site.vantage.map(name);
    let mut item = match kind.placement() {
        _ if matches!(kind.0.key, Key::Gathered(_)) => json!({ "cells": cells }),
        Placement::Cell => json!({ "cell": cells[0] }),
        Placement::Path if kind.0.has_bulb => json!({ "lines": [cells], "cells": others() }),
        Placement::Path => json!({ "lines": [cells] }),
        Placement::Twins => json!({ "cells": cells, "cloneCells": others() }),
        Placement::Outside => json!({ "cell": vantage }),
        Placement::Slant => {
            let direction = DIRECTIONS.iter().find(|it| Some(it.1) == site.heading());
            json!({ "cell": vantage, "cells": cells, "direction": direction.map(|it| it.0) })
        }
        Placement::Board | Placement::Edge | Placement::Corner | Placement::Region => {
            json!({ "cells": cells })
        }
    };
    if let Key::Lettered(_, letter) = kind.0.key {
        item["value"] = letter.into();
    } else if let Some(value) = site.value.filter(|_| site.value != kind.usual_value(size)) {
        item["value"] = value.to_string().into();
    } else if kind.takes() == Takes::Digits {
        item["values"] = site.digits.iter().copied().map(Digit::get).collect();
    }
    item
}
