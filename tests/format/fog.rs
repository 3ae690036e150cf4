//! Fog of war: how it is stated, what it lights, and what it hides.

use serde_json::{Value, json};
use sudoku_lab::drawing::{Drawing, Form, Ink, Layer};
use sudoku_lab::format::{Format, write};
use sudoku_lab::{CellSet, Puzzle};

use crate::{block, only_entry};

/// A 6 x 6 with a 4 given in r6c6, and these members.
fn puzzle(mut members: Value) -> Puzzle {
    members["size"] = 6.into();
    members["grid"] = json!(vec![vec![json!({}); 6]; 6]);
    members["grid"][5][5] = json!({ "value": 4, "given": true });
    only_entry(&members.to_string()).puzzle
}

#[test]
fn each_way_of_stating_fog_is_read_and_written() {
    let trigger = json!([{ "trigger": { "cell": "r1c1r1c2" }, "effect": { "type": "foglight", "cells": "r2c1-r3c2,r6c6" } }]);
    for (members, lit) in [
        (json!({ "fogofwar": ["R1C1"] }), block(0, 0, 2, 2)),
        (json!({ "foglight": ["R1C1", "R1C2"] }), block(0, 0, 1, 2)),
        (
            json!({ "cage": [{ "cells": ["R3C3"], "value": "FOW" }] }),
            block(1, 1, 3, 3),
        ),
        (
            json!({ "killercage": [{ "cells": ["R3C3"], "value": "FOGLIGHT" }] }),
            block(2, 2, 1, 1),
        ),
        (json!({ "negative": ["foglight"] }), CellSet::EMPTY),
        (json!({ "triggereffect": trigger }), CellSet::EMPTY),
        (json!({ "foglight": [], "fogofwar": [] }), block(0, 0, 6, 6)),
    ] {
        let puzzle = puzzle(members.clone());
        assert_eq!(puzzle.rules().lit(), lit, "{members}");
        assert!(puzzle.rules().stated().is_empty() && puzzle.rules().artwork().is_none());
        let entry = only_entry(&puzzle.to_string());
        assert_eq!(
            only_entry(&write(&entry, Format::SudokuPad).unwrap()).puzzle,
            puzzle
        );
        assert_eq!(Format::Line.refusal(&entry).is_some(), lit.len() < 36);
    }
    let triggered = puzzle(json!({ "triggereffect": trigger }));
    assert_eq!(
        triggered.in_sight(block(0, 0, 1, 1)).rules().lit(),
        CellSet::EMPTY
    );
    assert_eq!(
        triggered.in_sight(block(0, 0, 1, 2)).rules().lit(),
        block(1, 0, 2, 2) | block(5, 5, 1, 1)
    );
}

#[test]
fn a_right_digit_lights_the_cells_round_it_but_in_a_givens_cell_only_that() {
    let puzzle = puzzle(json!({ "negative": ["foglight"] }));
    let lit = |right| puzzle.in_sight(right).rules().lit();
    assert_eq!(lit(block(2, 2, 1, 1)), block(1, 1, 3, 3));
    assert_eq!(lit(block(5, 5, 1, 1)), block(5, 5, 1, 1));
    assert!(
        puzzle
            .in_sight(block(2, 2, 1, 1))
            .givens()
            .filled()
            .is_empty()
    );
    assert_eq!(puzzle.in_sight(block(4, 4, 1, 1)).givens(), puzzle.givens());
}

#[test]
fn a_rule_counts_only_once_all_that_it_depends_on_is_lit() {
    let puzzle = puzzle(json!({
        "foglight": ["R1C1", "R1C2"], "nonconsecutive": true, "antiking": true, "maximum": [{ "cell": "R1C1" }],
        "difference": [{ "cells": ["R1C1", "R1C2"] }], "killercage": [{ "cells": ["R1C2", "R1C3"], "value": "5" }],
    }));
    let kinds = |right| {
        Vec::from_iter(
            puzzle
                .in_sight(right)
                .rules()
                .stated()
                .iter()
                .map(|it| it.kind().id()),
        )
    };
    assert_eq!(kinds(CellSet::EMPTY), ["anti-king", "white-dot"]);
    assert_eq!(
        kinds(block(0, 1, 1, 1)),
        ["anti-king", "cage", "white-dot", "maximum"]
    );
    assert_eq!(kinds(block(0, 0, 6, 6)).len(), 5);
}

#[test]
fn a_drawing_holds_nothing_that_is_under_the_fog() {
    let shapes = |hidden_part: Value| {
        let mut members = json!({ "fogofwar": ["R2C2"], "thermometer": [{ "lines": [["R3C2", "R3C3", "R3C4"]] }] });
        members
            .as_object_mut()
            .unwrap()
            .extend(hidden_part.as_object().unwrap().clone());
        Drawing::new(puzzle(members).rules()).shapes().to_vec()
    };
    let (plain, richer) = (
        shapes(json!({})),
        shapes(json!({
            "thermometer": [{ "lines": [["R3C2", "R3C3", "R3C4", "R4C5", "R5C5"]] }],
            "killercage": [{ "cells": ["R5C1", "R6C1"], "value": "7" }], "ratio": [{ "cells": ["R1C5", "R1C6"] }], "odd": [{ "cell": "R4C4" }],
        })),
    );
    assert_eq!(plain, richer);
    assert!(
        plain
            .iter()
            .any(|it| it.ink == Ink::Thermometer && matches!(it.form, Form::Path { .. }))
    );
    assert!(
        plain
            .iter()
            .any(|it| (it.layer, it.ink) == (Layer::Fog, Ink::Fog))
    );
}
