//! f-puzzles objects and links.

use serde_json::{Value, json};
use sudoku_lab::format::{Entry, Format, write};
use sudoku_lab::puzzle::{Allowed, Cell, DigitSet, Puzzle, Rule, Rules, Size};

use crate::{PUZZLE, only_entry, read_whole};

pub const EVERY_RULE: &str = r#"{"size":4,"title":"(All) of them","author":"A","ruleset":"B.\nC \"\"",
"grid":[[{"value":1,"given":true},{"value":2},{"givenPencilMarks":[3,4]},{"region":0}],
[{},{"region":1},{"centerPencilMarks":[1,2]},{}],[{},{},{"region":null},{"region":null}],[{},{},{"region":null},{"region":null}]],
"diagonal-":true,"diagonal+":true,"disjointgroups":true,"antiknight":true,"antiking":true,
"nonconsecutive":true,"negative":["ratio","xv"],"extraregion":[{"cells":["R2C2","R2C3"]}],
"killercage":[{"cells":["R1C1","R2C1"],"value":"4"},{"cells":["R4C4"],"value":""}],
"thermometer":[{"lines":[["R3C1","R3C2"],["R3C1","R4C1"]]}],"renban":[{"lines":[["R4C2","R4C3"]]}],
"arrow":[{"cells":["R1C3","R1C4"],"lines":[["R1C4","R2C4","R3C4"]]}],
"whispers":[{"lines":[["R1C1","R2C2"]]},{"lines":[["R3C3","R4C4"]],"value":"3"}],
"difference":[{"cells":["R1C1","R1C2"],"value":"2"}],"ratio":[{"cells":["R2C1","R2C2"]}],
"xv":[{"cells":["R3C1","R3C2"],"value":"v"}],"odd":[{"cell":"R4C1"}],"even":[{"cell":"R4C2"}],
"solution":[1,2],"disabledlogic":["x"],"palindrome":[],"clone":null,"sandwichsum":false}"#;

/// `PUZZLE` with `members` added.
fn classic_with(members: Value) -> Value {
    let text = write(&only_entry(PUZZLE), Format::FPuzzles).unwrap();
    let mut object: Value = serde_json::from_str(&text).unwrap();
    (object.as_object_mut().unwrap()).extend(members.as_object().unwrap().clone());
    object
}

#[test]
fn every_rule_is_read_and_written() {
    let entry = only_entry(EVERY_RULE);
    let rules = entry.puzzle.rules();
    assert_eq!((rules.stated().len(), rules.regions().len()), (23, 3));
    assert_eq!(entry.puzzle.givens().to_string(), "1...............");
    assert_eq!(entry.position().digits().to_string(), "12..............");
    assert_eq!(
        (entry.title.as_deref(), entry.is_decorated),
        (Some("(All) of them"), false)
    );
    for format in Format::ALL.iter().copied() {
        let holds = matches!(format, Format::Json | Format::FPuzzles | Format::SudokuPad);
        let back = write(&entry, format).ok().map(|text| only_entry(&text));
        assert_eq!(back, holds.then(|| entry.clone()), "{format}");
        assert_eq!(format.refusal(&entry).is_none(), holds);
    }
}

#[test]
fn a_cell_that_allows_nothing_still_allows_nothing() {
    let rules =
        Rules::plain(Size::MIN).with([Allowed::Listed(Cell::FIRST, DigitSet::EMPTY).into()]);
    let entry = Entry::new(Puzzle::new(rules.unwrap(), ".".repeat(16).parse().unwrap()).unwrap());
    let back = only_entry(&write(&entry, Format::FPuzzles).unwrap());
    assert!(back.puzzle.rules().allowed(Cell::FIRST).is_empty());
}

#[test]
fn an_object_is_found_however_it_is_laid_out_or_nested() {
    let long_lines = vec![vec!["R1C2", "R1C3", "R1C4", "R1C5"]; 5];
    let object = classic_with(json!({
        "arrow": [{"cells": ["R1C2"], "lines": long_lines}],
        "cage": [{"value": format!("solution: {PUZZLE}")}],
        "circle": vec![json!({"cells": ["R1C1"], "value": "5"}); 400],
    }));
    let expected = read_whole(object.to_string());
    assert!(
        expected.len() == 1 && expected[0].contains("\"arrow\""),
        "{expected:?}"
    );
    for text in [
        format!("{object:#}"),
        format!("{object:#}").replace('\n', "\r\n"),
        format!("```json\n{object}\n```"),
        format!("{:#}", json!([object])),
        json!({"id": 7, "puzzle": object}).to_string(),
        json!({"puzzles": [{"data": object}]}).to_string(),
    ] {
        assert_eq!(read_whole(&text), expected);
    }
    assert!(only_entry(&object.to_string()).caveat().is_some());
}

#[test]
fn rules_on_a_classic_grid_are_never_dropped() {
    assert_eq!(read_whole(classic_with(json!({})).to_string()), [PUZZLE]);
    let mut diagonal = classic_with(json!({"diagonal+": true}));
    let sized = only_entry(&diagonal.to_string());
    assert_eq!(sized.puzzle.rules().stated().len(), 1);
    diagonal.as_object_mut().unwrap().remove("size");
    assert_eq!(only_entry(&diagonal.to_string()), sized);
}

#[test]
fn a_rule_that_the_game_lacks_is_named_and_only_drawn() {
    for (members, name) in [
        (
            json!({"fog": true, "snake": [1]}),
            r#"the rules "fog" and "snake", and"#,
        ),
        (json!({"negative": ["quadruple"]}), "Quadruple (all given)"),
    ] {
        let entry = only_entry(&classic_with(members).to_string());
        assert!(
            entry.puzzle.rules().is_unchecked() && entry.warnings[0].to_string().contains(name)
        );
    }
}

#[test]
fn a_malformed_rule_is_named() {
    let cage = |cells: Value, value| json!({"killercage": [{"cells": cells, "value": value}]});
    for (members, cause) in [
        (
            json!({"sandwichsum": [{"cell": "R1C1", "value": "3"}]}),
            r#"Sandwich has "R1C1", which is not a place just off"#,
        ),
        (
            json!({"xsum": [{"cell": "R0C0", "value": "3"}]}),
            "at the end of a row or a column",
        ),
        (
            json!({"littlekillersum": [{"cell": "R0C1", "value": "3"}]}),
            "in place of UL, UR, DL or DR",
        ),
        (
            json!({"littlekillersum": [{"cell": "R0C2", "direction": "DL", "cells": ["R1C3"], "value": 3}]}),
            "not the diagonal that it points along",
        ),
        (
            json!({"quadruple": [{"cells": ["R1C1", "R1C2", "R1C3", "R1C4"], "values": [1]}]}),
            "four cells that meet at a corner",
        ),
        (
            json!({"quadruple": [{"cells": ["R1C1", "R1C2", "R2C1", "R2C2"], "values": [1, 2, 3, 4, 5]}]}),
            "one to four digits",
        ),
        (
            json!({"clone": [{"cells": ["R1C1"], "cloneCells": []}]}),
            "as many cells as each other",
        ),
        (
            json!({"betweenline": [{"lines": [["R1C1"]]}]}),
            "at least 2 cells",
        ),
        (
            json!({"size": 17}),
            "its size is 17, and sizes go from 4 to 16",
        ),
        (json!({"size": 6}), "its grid is not 6 rows of 6 cells"),
        (
            cage(json!(["R1C10"]), "3"),
            r#""R1C10", which is not a cell of the 9 x 9 board"#,
        ),
        (cage(json!(["R1C1", "R1C1"]), "3"), "has row 1, col 1 twice"),
        (
            cage(json!(["R1C1"]), "99999"),
            r#"Killer cage has "99999", which is not a whole number or is too large"#,
        ),
        (cage(json!("R1C1"), "3"), "in place of a list"),
        (json!({"odd": ["R1C1"]}), "in place of an object"),
        (json!({"antiking": "no"}), "in place of true or false"),
        (
            json!({"xv": [{"cells": ["R1C1"], "value": "X"}]}),
            "in place of two cells",
        ),
        (
            json!({"xv": [{"cells": ["R1C1", "R1C2"]}]}),
            "in place of X or V",
        ),
        (
            json!({"thermometer": [{"lines": [["R1C1", "R1C2", "R1C1"]]}]}),
            "comes to row 1, col 1 twice",
        ),
        (
            json!({"text": ["a".repeat(1 << 20)], "line": vec!["b".repeat(1000); 1100]}),
            "longer than 1 MB",
        ),
    ] {
        let found = read_whole(format!("{}\n{PUZZLE}", classic_with(members)));
        assert!(found[0].contains(cause), "{found:?}");
        assert_eq!(found[1..], [PUZZLE]);
    }
    let mut object = classic_with(json!({}));
    object["grid"][0][0]["region"] = 1.into();
    assert!(read_whole(object.to_string())[0].contains("a region needs 9"));
    let cut = &EVERY_RULE[..EVERY_RULE.find("\"killercage").unwrap()];
    assert!(read_whole(cut)[0].contains("is cut short"));
    for next in [
        PUZZLE.into(),
        classic_with(json!({"size": 9.0})).to_string(),
    ] {
        assert_eq!(read_whole(format!("{cut}\n{next}"))[1..], [PUZZLE]);
    }
}

#[test]
fn links_are_read_as_they_arrive() {
    let entry = only_entry(EVERY_RULE);
    let packed = lz_str::compress_to_base64(EVERY_RULE);
    assert!(packed.contains('+') && packed.contains('/'));
    let escaped = packed
        .replace('+', "%2B")
        .replace('/', "%2f")
        .replace('=', "%3D");
    for link in [
        format!("https://www.f-puzzles.com/?load={packed}"),
        format!("https://f-puzzles.com/?load={}", packed.replace('+', " ")),
        format!("https://sudokupad.app/fpuz{escaped}?setting-nogrid=1"),
        format!("Play it at https://sudokupad.app/fpuzzles{packed} and enjoy."),
        format!("[Play](https://sudokupad.app/fpuzzles{packed})"),
        format!("https://app.crackingthecryptic.com/sudoku/?puzzleid=fpuzzles{escaped}"),
    ] {
        assert_eq!(only_entry(&link), entry, "{link}");
    }
    for (path, cause) in [
        (
            format!("fpuzzles{}", &packed[..200]),
            "cut short or damaged",
        ),
        ("a1b2c3d4e5".into(), "only an id"),
        (format!("scl{packed}"), "is no Sudoku"),
    ] {
        let found = read_whole(format!("https://sudokupad.app/{path}"));
        assert!(found.len() == 1 && found[0].contains(cause), "{found:?}");
    }
}

#[test]
fn a_link_that_stands_for_gigabytes_is_not_unpacked() {
    // An `a`, and then each code is the phrase that it defines: `aa`, `aaa` and so on.
    let codes = (4..100_000_u32).map(|code| (code, code.ilog2() + 1));
    let fields = [(0, 2), (97, 8)].into_iter().chain(codes);
    let bits: Vec<_> = fields
        .flat_map(|(value, width)| (0..width).map(move |at| value >> at & 1))
        .collect();
    let alphabet: Vec<_> = ('A'..='Z')
        .chain('a'..='z')
        .chain('0'..='9')
        .chain(['+', '/'])
        .collect();
    let letter = |six: &[u32]| alphabet[six.iter().fold(0, |all, bit| all * 2 + bit) as usize];
    let packed: String = bits.chunks(6).map(letter).collect();
    assert_eq!(
        read_whole(format!("https://sudokupad.app/fpuzzles{packed}")),
        ["the puzzle at line 1 cannot be read: its JSON is longer than 1 MB"]
    );
}

#[test]
fn what_only_shows_or_greets_is_no_rule_and_what_may_hide_one_is_decoration() {
    let entry = |members| only_entry(&classic_with(members).to_string());
    let greeted =
        entry(json!({"metadata": {"title": "T", "msgcorrect": "Yes"}, "successMessage": "Yes"}));
    assert_eq!(
        (greeted.puzzle.to_string(), greeted.title),
        (PUZZLE.into(), Some("T".into()))
    );
    let shown = entry(json!({"line": [{"lines": [], "fromConstraint": "Renban"}]}));
    assert!(shown.puzzle.rules().artwork().is_none());
    let knight = entry(json!({"metadata": {"antiknight": true}}));
    assert_eq!(knight.puzzle.rules().stated(), [Rule::ANTI_KNIGHT]);

    let labelled = entry(json!({"killercage": [{"cells": ["R1C3", "R1C4"], "value": "<5"}]}));
    assert!(
        matches!(labelled.puzzle.undecorated().rules().stated(), [Rule::Cage(cage)] if cage.sum.is_none())
    );
    assert!(
        labelled.puzzle.rules().is_drawn() && labelled.warnings[0].to_string().contains("\"<5\"")
    );
    let mut coloured = classic_with(json!({}));
    coloured["grid"][0][2]["c"] = "#ff0000".into();
    assert!(only_entry(&coloured.to_string()).puzzle.rules().is_drawn());
}

#[test]
fn a_sandwich_of_nothing_is_a_clue_and_one_with_no_number_is_none() {
    let clues =
        json!([{"cell": "R0C1", "value": 0}, {"cell": "R0C2", "value": "0"}, {"cell": "R0C3"}]);
    let entry = only_entry(&json!({"size": 9, "sandwichsum": clues}).to_string());
    let values = entry
        .puzzle
        .rules()
        .stated()
        .iter()
        .map(|it| it.site().value);
    assert!(values.eq([Some(0); 2]));
}
