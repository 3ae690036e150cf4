//! Sudoku Coach's strings: JSON, compressed with zlib and written in base 32.

use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use serde_json::Value;

use super::link::Link;
use super::rules::{is_named, unread};
use super::sites::damaged;
use crate::format::fpuzzles::{self, MAX_BYTES, is_empty};
use crate::format::read::draft::{Draft, Notes, Reading};
use crate::format::read::json::node::{Member, Node, member};
use crate::puzzle::{Cage, DigitSet, Grid, Pair, Relation, Rule, Size};

pub fn in_link(link: &Link) -> Option<Reading> {
    let (version, rest) = link.word.split_once("SCv")?.1.split_once('_')?;
    version.parse::<u8>().ok()?;
    let (mut bytes, mut bits, mut count) = (Vec::new(), 0_u32, 0);
    let symbols = rest.strip_prefix("32_").unwrap_or("").chars();
    for five in symbols.map_while(|it| it.to_digit(32)) {
        (bits, count) = (bits << 5 | five, count + 5);
        if count >= 8 {
            count -= 8;
            bytes.push((bits >> count) as u8);
        }
    }
    Some(match decompress_to_vec_zlib_with_limit(&bytes, MAX_BYTES) {
        Err(error) if error.status == TINFLStatus::HasMoreOutput => Err(fpuzzles::too_large()),
        json => in_state(&serde_json::from_slice(&json.unwrap_or_default()).unwrap_or_default()),
    })
}

fn in_state(state: &Value) -> Reading {
    read(state).unwrap_or_else(|| Err(damaged("Sudoku Coach")))
}

pub fn in_object(object: Node, members: &[Member]) -> Option<Reading> {
    let has = |key| member(members, key).is_some();
    let is_own = has("gridSize") && (has("givenDigits") || has("givenConstraints"));
    is_own.then(|| in_state(&object.value()))
}

/// `None` if it is damaged.
fn read(state: &Value) -> Option<Reading> {
    let size = Size::new(state["gridSize"].as_u64()?.try_into().ok()?)?;
    let is_sized = |it: &Grid| it.size() == size;
    let digits = |key: &str| match &state[key] {
        digits if is_empty(digits) => Some(Grid::empty(size)),
        digits => digits.as_str()?.parse().ok().filter(is_sized),
    };
    let mut draft = Draft::new(digits("givenDigits")?);
    draft.notes_are = Notes::Unsure;
    draft.add_progress(&digits("userDigits")?);
    for (key, value) in state.as_object()?.iter().filter(|it| !is_empty(it.1)) {
        match key.as_str() {
            "userCellCandidates" | "userBoxCandidates" => {
                for (cell, mask) in size.cells().iter().zip(value.as_str()?.split('-')) {
                    let digits = DigitSet::from_bits((mask.parse::<u32>().ok()? >> 1) as u16);
                    match key.contains("Box") {
                        true if digits.is_empty() => {}
                        true => draft.entry.marks[cell].corner = digits & size.digits(),
                        false => draft.note(cell, digits),
                    }
                }
            }
            "givenDigits" | "givenConstraints" => {}
            _ if key.starts_with("given") && key.contains("Colo") => {
                draft.entry.is_decorated = true
            }
            _ if key.starts_with("given") || is_named(key) => return Some(Err(unread(key))),
            _ => {}
        }
    }
    let mut rules = Vec::new();
    for constraint in state["givenConstraints"].as_array().into_iter().flatten() {
        let kind = constraint["type"].as_str()?;
        let settings = constraint["settings"].as_object().into_iter().flatten();
        if let Some((setting, _)) = settings.into_iter().find(|it| !is_empty(it.1)) {
            return Some(Err(unread(&format!("{kind}: {setting}"))));
        }
        match kind {
            "antiKnight" => rules.push(Rule::ANTI_KNIGHT),
            "cage" | "ratio" | "difference" => {
                for segment in constraint["segments"].as_array()? {
                    rules.push(rule(kind, segment, size)?);
                }
            }
            _ => return Some(Err(unread(kind))),
        }
    }
    Some(draft.with_rules(None, rules))
}

fn rule(kind: &str, segment: &Value, size: Size) -> Option<Rule> {
    let cell = |place: &Value| size.nth_cell(place.as_u64()?.try_into().ok()?);
    let cells = segment["cells"].as_array()?.iter().map(cell);
    let cells: Vec<_> = cells.collect::<Option<_>>()?;
    let number = match &segment["parameters"][if kind == "cage" { "sum" } else { kind }] {
        number if is_empty(number) => None,
        number => Some(u8::try_from(number.as_u64()?).ok()?),
    };
    let relation = match kind {
        "cage" => {
            return Some(Cage::new(cells.into_iter().collect(), number.map(u16::from)).into());
        }
        "ratio" => Relation::Ratio(number.unwrap_or(2)),
        _ => Relation::Difference(number.unwrap_or(1)),
    };
    let [one, other] = cells.try_into().ok()?;
    Some(Pair::new(one, other, relation).into())
}
