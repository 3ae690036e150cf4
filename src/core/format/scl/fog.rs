//! Fog, which f-puzzles and SudokuPad's own objects state alike.

use serde_json::{Value, json};

use super::area::{Area, items};
use crate::puzzle::{CellSet, Fog};

/// Whether a cage only says which cells are lit.
pub fn is_light(cage: &Value) -> bool {
    let is_named = |value: &str| {
        ["FOW", "FOGLIGHT"]
            .iter()
            .any(|it| it.eq_ignore_ascii_case(value))
    };
    cage["value"].as_str().is_some_and(is_named)
}

pub fn read(object: &Value, area: Area) -> Option<Fog> {
    let lamps = |list: &Value| -> CellSet {
        let cells = area.cells(list).iter();
        cells.map(|it| Fog::round(it, area.size.cells())).collect()
    };
    let cages = ["cages", "cage", "killercage"].map(|key| items(&object[key]));
    let cages = cages.into_iter().flatten().filter(|it| is_light(it));
    let mut lights: Vec<_> = cages
        .map(|cage| match cage["value"].as_str().map(str::len) {
            Some(3) => lamps(&cage["cells"]),
            _ => area.cells(&cage["cells"]),
        })
        .collect();
    let (lamp_list, lit_list) = (&object["fogofwar"], &object["foglight"]);
    lights.extend(items(lamp_list).next().map(|_| lamps(lamp_list)));
    // In f-puzzles every key may be there and empty.
    let has_list = lit_list.is_array()
        && (object["grid"].is_null() && object["size"].is_null() || items(lit_list).len() > 0);
    let is_named = items(&object["negative"]).any(|it| it == "foglight");
    lights.extend((has_list || is_named).then(|| area.cells(lit_list)));

    let cells = |value: &Value| {
        value
            .as_str()
            .map_or_else(|| area.cells(value), |it| area.ranges(it))
    };
    let triggers = items(&object["triggereffect"]).filter(|it| it["effect"]["type"] == "foglight");
    let triggers =
        triggers.map(|it| (cells(&it["trigger"]["cell"]), cells(&it["effect"]["cells"])));
    let triggers: Vec<_> = triggers.filter(|it| !it.0.is_empty()).collect();
    (!lights.is_empty() || !triggers.is_empty()).then(|| Fog {
        lit: lights.into_iter().collect(),
        triggers,
    })
}

/// What `fog` adds to the lists under an f-puzzles object's keys.
pub fn write(fog: &Fog) -> Vec<(&'static str, Value)> {
    let names = |cells: CellSet| cells.iter().map(|it| format!("{it:?}"));
    let lights = names(fog.lit).map(|it| ("foglight", it.to_uppercase().into()));
    let triggers = fog.triggers.iter().map(|&(cells, lights)| {
        let [cell, cells] = [cells, lights].map(|it| names(it).collect::<String>());
        let effect = json!({ "type": "foglight", "cells": cells });
        (
            "triggereffect",
            json!({ "trigger": { "cell": cell }, "effect": effect }),
        )
    });
    let darkness = fog.lit.is_empty().then(|| ("negative", "foglight".into()));
    lights.chain(triggers).chain(darkness).collect()
}
