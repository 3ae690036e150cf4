//! Whether an object's rules are the whole puzzle, and what it is played as if they are not.

use std::sync::Arc;

use serde_json::{Map, Value, json};

use super::drawing;
use super::item::is_label;
use super::json::{names, number};
use crate::format::entry::Entry;
use crate::format::marks::Sheet;
use crate::format::scl::{self, Metadata, PATIENCE, is_light, items, text};
use crate::format::words;
use crate::message;
use crate::puzzle::{Artwork, Digit, Grid, Looks, Puzzle, Rules, Size};
use crate::solve::{Solutions, solve_within};
use crate::text::{self, Message};

/// A flat list or a string, if it fills the board.
fn solution(value: &Value, size: Size) -> Option<Grid> {
    let digits: Vec<_> = match value.as_str() {
        Some(text) => text.trim().chars().map(Digit::from_char).collect(),
        None => items(value)
            .map(|it| number(it).and_then(Digit::new))
            .collect(),
    };
    let digit = |cell| digits[size.place_of(cell)].filter(|&it| it <= size.last_digit());
    (digits.len() == size.area())
        .then(|| Grid::from_fn(size, digit))
        .filter(Grid::is_full)
}

fn artwork(source: &Value, size: Size) -> Result<Artwork, Message> {
    let source = &scl::settled(source)?;
    let members = &source["fpuzzles"];
    Ok(Artwork {
        hides_rules: source["hidesRules"] == true,
        solution: solution(&members["solution"], size),
        praise: members["successMessage"].as_str().and_then(words::ruleset),
        ..drawing::canvas(members, size).finish(source)?
    })
}

/// `puzzle` with the artwork that was stored beside it as `source`.
pub fn stored(puzzle: &Puzzle, source: &Value) -> Result<Puzzle, Message> {
    let rules = puzzle.rules();
    let artwork = match source.get("scl") {
        Some(_) => scl::artwork(source)?,
        None => artwork(source, puzzle.size())?,
    };
    let (solution, is_idle) = (artwork.solution, source["idle"] == true);
    let looks = Looks {
        idle: Vec::from_iter(rules.stated().iter().filter(|_| is_idle).cloned()),
        fog: rules.fog().cloned(),
        artwork: Some(Arc::new(artwork)),
    };
    let puzzle = puzzle.under(rules.retaining(|_| !is_idle).looking(looks));
    match solution.is_none_or(|it| puzzle.is_solved_by(&it)) {
        true => Ok(puzzle),
        false => Err(message!("link-damaged")),
    }
}

/// Gives `entry` whatever of its `object` the rules that were read leave out. `lacking` names the
/// rules that were not.
pub fn complete(entry: &mut Entry, object: &Value, lacking: Vec<Message>) -> Result<(), Message> {
    let (size, metadata) = (entry.puzzle.size(), Metadata::of(object, "cage"));
    let mut members = drawing::members(object, entry.puzzle.rules(), !lacking.is_empty());
    for cage in items(&object["killercage"]).filter(|it| is_label(&it["value"]) && !is_light(it)) {
        let label =
            json!({ "cells": cage["cells"], "value": cage["value"], "outlineC": "#FFFFFF00" });
        drawing::add(&mut members, "cage", label);
        let label = words::quoted(&text(&cage["value"]));
        entry.warnings.extend(
            entry
                .warnings
                .is_empty()
                .then(|| message!("guess-cage-label", label)),
        );
    }
    let is_decorated = !members.is_empty() || !lacking.is_empty();
    let stated = [object.get("solution"), metadata.0.get("solution")];
    let stated = stated
        .into_iter()
        .flatten()
        .find_map(|it| solution(it, size));
    let agrees = stated.map(|it| entry.puzzle.is_solved_by(&it));
    entry
        .warnings
        .extend((agrees == Some(false)).then(|| message!("drawn-disagrees")));
    let praise = object["successMessage"]
        .as_str()
        .map(String::from)
        .or(metadata.text("msgcorrect"));
    let may_hide = is_decorated || (stated.is_some() && entry.ruleset.is_some());
    if !may_hide && praise.is_none() {
        return Ok(());
    }
    let is_proper =
        || solve_within(&entry.puzzle, PATIENCE).map(|it| matches!(it, Solutions::One(_)));
    let hides_rules = may_hide
        && (!lacking.is_empty()
            || agrees == Some(false)
            || !is_proper().unwrap_or(stated.is_none()));
    if !is_decorated && !hides_rules && (praise.is_none() || is_proper() != Some(true)) {
        return Ok(());
    }
    if let count @ 1.. = lacking.len() {
        entry.warnings.push(message!(
            "drawn-lacking",
            count,
            rules = text::Value::all(lacking)
        ));
    }
    // SudokuPad takes a grid that is filled in for the solution.
    let filled = Some(*entry.position().digits()).filter(Grid::is_full);
    if hides_rules && stated.is_none() && filled.is_some() {
        entry.marks = Sheet::default();
    }
    let solution = stated.or(filled).filter(|_| hides_rules);
    let mut is_idle = hides_rules;
    if let Some(solution) = solution {
        is_idle = !entry.puzzle.rules().is_solved_by(&solution);
        entry.puzzle = eased(&entry.puzzle, &solution, &mut members)?;
        members.insert(
            "solution".into(),
            solution.iter().map(|it| it.1.get()).collect(),
        );
    }
    members.extend(praise.map(|it| ("successMessage".to_owned(), it.into())));
    let source = json!({ "fpuzzles": members, "hidesRules": hides_rules, "idle": is_idle });
    let has_turned_text = drawing::canvas(&source["fpuzzles"], size).has_turned_text;
    entry
        .warnings
        .extend(has_turned_text.then(|| message!("drawn-turned-text")));
    entry.puzzle = stored(&entry.puzzle, &source)?;
    Ok(())
}

/// `puzzle` less the regions and the givens that `solution` does not keep. They become decoration.
fn eased(
    puzzle: &Puzzle,
    solution: &Grid,
    members: &mut Map<String, Value>,
) -> Result<Puzzle, Message> {
    let (size, rules, mut puzzle) = (puzzle.size(), puzzle.rules(), puzzle.clone());
    if !Rules::new(size, [], []).is_ok_and(|it| it.is_solved_by(solution)) {
        return Err(message!("drawn-repeats"));
    }
    if !rules.retaining(|_| false).is_solved_by(solution) {
        for region in rules.regions() {
            let cells = names(&Vec::from_iter(*region));
            drawing::add(members, "cage", json!({ "cells": cells, "style": "box" }));
        }
        puzzle = puzzle.under(rules.with_regions([]).map_err(|it| it.message().clone())?);
    }
    if puzzle
        .givens()
        .iter()
        .any(|(cell, it)| solution[cell] != Some(it))
    {
        for (cell, digit) in puzzle.givens().iter() {
            let shown = json!({ "cells": names(&[cell]), "value": digit.get(), "fontC": "#A0A0A0", "size": 1.6 });
            drawing::add(members, "text", shown);
        }
        puzzle = puzzle.with_givens(|_| None);
    }
    Ok(puzzle)
}
