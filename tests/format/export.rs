//! What SudokuPad is given beside the rules' own keys.

use serde_json::{Value, json};
use sudoku_lab::format::{Entry, Format, write};
use sudoku_lab::levels::packs;
use sudoku_lab::solve::solve;

use crate::only_entry;

fn exported(entry: &Entry) -> Value {
    let text = write(entry, Format::FPuzzles).unwrap();
    assert_eq!(&only_entry(&text), entry);
    serde_json::from_str(&text).unwrap()
}

#[test]
fn an_export_states_every_rule_and_carries_the_solution() {
    for pack in packs().into_iter().skip(5) {
        let mut entry = Entry::new(pack.puzzles[0].puzzle());
        let (object, solution) = (exported(&entry), solve(&entry.puzzle).unique().unwrap());
        assert_eq!(
            object["solution"],
            Value::from_iter(solution.iter().map(|it| it.1.get()))
        );
        let words = object["ruleset"].as_str().unwrap();
        let statements = entry.puzzle.rules().statements();
        assert!(
            statements.iter().all(|it| words.contains(&it.to_string())),
            "{words}"
        );
        assert_eq!(Format::SudokuPad.loss(&entry), None);

        entry.ruleset = Some("Have fun.".into());
        assert_eq!(exported(&entry)["ruleset"], format!("Have fun.\n\n{words}"));
    }
}

#[test]
fn what_sudokupad_would_drop_is_drawn_and_nothing_else() {
    let line = json!([{"lines": [["R1C1", "R1C2", "R1C3"]]}]);
    let (outside, cell) = (
        json!([{"cell": "R0C2", "value": "3"}]),
        json!([{"cells": ["R1C1"]}]),
    );
    let mut grid = json!(vec![vec![json!({}); 6]; 6]);
    grid[0][0]["givenPencilMarks"] = json!([1, 4]);
    for (key, value, drawn) in [
        ("renban", &line, "line"),
        ("regionsumline", &line, "line"),
        ("lockout", &line, "line rectangle rectangle"),
        ("doublearrow", &line, "line circle circle"),
        ("slowthermometer", &line, "line circle"),
        ("zipperline", &line, "line circle"),
        ("xsum", &outside, "circle"),
        ("skyscraper", &outside, "rectangle"),
        ("columnindexer", &cell, "rectangle"),
        ("grid", &grid, "text"),
        ("palindrome", &line, ""),
        ("betweenline", &line, ""),
        ("sandwichsum", &outside, ""),
    ] {
        let object = exported(&only_entry(&json!({"size": 6, key: value}).to_string()));
        let each = |key| vec![key; object[key].as_array().map_or(0, Vec::len)];
        assert_eq!(
            ["line", "circle", "rectangle", "text"]
                .map(each)
                .concat()
                .join(" "),
            drawn,
            "{key}"
        );
    }
}

#[test]
fn a_puzzle_with_several_solutions_has_none_written_and_is_said_to_go_unchecked() {
    let entry = only_entry(r#"{"size":6,"antiking":true}"#);
    assert_eq!(exported(&entry).get("solution"), None);
    let loss = Format::SudokuPad.loss(&entry).unwrap().to_string();
    assert!(
        loss.contains("the check of the rules (which needs exactly one"),
        "{loss}"
    );
}
