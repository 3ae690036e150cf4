//! Setters' own drawings, and links that are only an id.

use rand::RngExt;
use rand::seq::IndexedRandom;
use serde_json::{Value, json};
use sudoku_lab::drawing::{Drawing, Form, Ink, Margin};
use sudoku_lab::format::{Entry, Format, one_line, read_all, read_fetched, write};
use sudoku_lab::{Grid, Puzzle};

use crate::{only_entry, read, rng};

const SOLUTION: &str = "2143341212344321";

/// A 4 x 4 with `ring` spare cells round it.
fn object(ring: usize) -> Value {
    let side = 4 + 2 * ring;
    let boxes = (0..4).map(|at| {
        Vec::from_iter((0..4).map(|it| [ring + at / 2 * 2 + it / 2, ring + at % 2 * 2 + it % 2]))
    });
    let mut cells = json!(vec![vec![json!({}); side]; side]);
    cells[ring][ring] = json!({ "value": 2 });
    let symbol =
        |(row, column): (usize, usize)| match (row.wrapping_sub(ring), column.wrapping_sub(ring)) {
            (row @ ..4, column @ ..4) => SOLUTION.as_bytes()[4 * row + column] as char,
            _ => '.',
        };
    let solution: String = (0..side * side)
        .map(|it| symbol((it / side, it % side)))
        .collect();
    let at = ring as f64;
    json!({
        "cells": cells, "regions": Vec::from_iter(boxes), "cellSize": 50,
        "metadata": { "title": "Moat", "rules": ["Own rules.", "More."], "solution": solution, "msgcorrect": "Well done" },
        "cages": [{ "value": "author: Zoë" }, { "cells": [[ring, ring + 1], [ring, ring + 2]], "value": "A" }],
        "lines": [{ "wayPoints": [[at + 2.5, at + 0.5], [at + 2.5, at + 1.7800000000000002]], "color": "teal", "thickness": 8 }],
        "overlays": [{ "center": [at - 0.5, at + 1.5], "text": "<b>7</b>", "fontSize": 20 }],
    })
}

fn link(prefix: &str, text: &str) -> String {
    format!(
        "https://sudokupad.app/{prefix}{}",
        lz_str::compress_to_base64(text)
    )
}

fn entry(object: &Value) -> Entry {
    only_entry(&link("scl", &object.to_string()))
}

fn solution(puzzle: &Puzzle) -> Option<String> {
    Some(puzzle.rules().artwork()?.solution()?.to_string())
}

fn own_forms(puzzle: &Puzzle) -> Vec<Form> {
    let drawing = Drawing::new(puzzle.rules());
    let own = drawing
        .shapes()
        .iter()
        .filter(|it| matches!(it.ink, Ink::Own(_)));
    own.map(|it| it.form.clone()).collect()
}

fn texts(puzzle: &Puzzle) -> Vec<String> {
    let text = |form| match form {
        Form::Text { text, .. } => Some(text),
        _ => None,
    };
    own_forms(puzzle).into_iter().filter_map(text).collect()
}

fn warnings(entry: &Entry) -> String {
    entry.warnings.iter().map(|it| it.to_string()).collect()
}

#[test]
fn a_drawing_is_cropped_to_its_sudoku_and_keeps_its_words_and_its_solution() {
    let (bare, ringed) = (entry(&object(0)), entry(&object(1)));
    for entry in [&bare, &ringed] {
        let (puzzle, rules) = (&entry.puzzle, entry.puzzle.rules());
        assert_eq!(puzzle.givens().to_string(), "2...............");
        assert_eq!(solution(puzzle).as_deref(), Some(SOLUTION));
        assert_eq!(
            [&entry.title, &entry.author, &entry.ruleset].map(|it| it.as_deref()),
            [Some("Moat"), Some("Zoë"), Some("Own rules.\nMore.")]
        );
        assert!(
            rules.is_drawn()
                && !rules.is_plain()
                && rules.stated().is_empty()
                && rules.regions().len() == 4
        );
        assert_eq!(rules.artwork().unwrap().praise(), Some("Well done"));
        assert_eq!(texts(puzzle), ["A", "<b>7</b>"]);
        assert!(Margin::of(rules).before > 0.5 && Margin::of(rules).after == 0.0);
        assert_eq!(warnings(entry), "");
    }
    assert_eq!(
        own_forms(&bare.puzzle).len(),
        own_forms(&ringed.puzzle).len()
    );
}

#[test]
fn every_way_of_sending_an_object_gives_the_same_puzzle() {
    let json = r##"{"cells":[[{"value":2},{},{},{}],[{},{},{},{}],[{},{},{},{}],[{},{},{},{}]],"cellSize":50,
        "metadata":{"title":"decade","rules":"It's so.","solution":2143341212344321},
        "overlays":[{"center":[1,0.5],"width":0.3,"height":0.3,"rounded":true,"backgroundColor":"#008000","borderColor":"#000000","text":7}]}"##;
    let compact = r"{id:'x',ce:[[{v:2},,,],[,,,],[,,,],[,,,]],cs:50,metadata:{t:'decade',rules:'It\'s so.',solution:2143341212344321},o:[{ct:[1,0.5],w:0.3,h:0.3,r:t,c2:008000,c1:#0,te:7}]}";
    let (wanted, packed) = (only_entry(json), lz_str::compress_to_base64(compact));
    assert_eq!(solution(&wanted.puzzle).as_deref(), Some(SOLUTION));
    for text in [
        compact.to_owned(),
        link("scl", json),
        link("ctc", compact),
        format!("ctc{packed}"),
        format!(
            "https://app.crackingthecryptic.com/sudoku/?setting-x=1&puzzleid=scl{}",
            packed.replace('+', "%2B").replace('/', "%2F")
        ),
    ] {
        assert_eq!(only_entry(&text), wanted, "{text}");
    }
    for answer in [json, compact, &format!("scl{packed}\n")] {
        assert_eq!(read_fetched(answer.as_bytes()).as_ref(), Ok(&wanted));
    }
    assert!(read_fetched(b"<html>Not found</html>").is_err());
    assert!(
        read_fetched(b"packN4Ig")
            .unwrap_err()
            .to_string()
            .contains("pack")
    );
}

#[test]
fn a_link_whose_double_slash_was_made_single_is_mended() {
    let links = (0..).map(|number| {
        let mut object = object(0);
        object["metadata"]["title"] = format!("{number} ￿ÿ{}", number * 7919).into();
        link("scl", &object.to_string())
    });
    let whole = links
        .take(5000)
        .find(|it| it[10..].matches("//").count() == 1)
        .unwrap();
    let spoilt = whole[..10].to_owned() + &whole[10..].replace("//", "/");
    assert_eq!(only_entry(&spoilt).puzzle, only_entry(&whole).puzzle);
}

#[test]
fn it_comes_back_whole_from_a_save_a_copy_a_link_and_an_export() {
    let lacking = json!({ "size": 4, "solution": SOLUTION, "title": "Odd one", "ruleset": "Own.",
        "killercage": [{ "cells": ["R1C1", "R1C2"], "value": "3" }], "renban": [{ "lines": [["R3C1", "R3C2"]] }],
        "fortress": [{ "cells": ["R2C2"], "value": "9" }], "circle": [{ "cells": ["R4C4"], "baseC": "#FF0000", "width": 0.5, "height": 0.5 }] });
    let mut unchecked = lacking.clone();
    unchecked["solution"] = Value::Null;
    for mut entry in [
        entry(&object(1)),
        only_entry(&lacking.to_string()),
        only_entry(&unchecked.to_string()),
    ] {
        entry.warnings.clear();
        let puzzle = &entry.puzzle;
        assert_eq!(puzzle.to_string().parse().as_ref(), Ok(puzzle));
        assert_eq!(Puzzle::from_packed(&puzzle.packed()).as_ref(), Ok(puzzle));
        for text in [
            one_line(&entry),
            write(&entry, Format::Json).unwrap(),
            write(&entry, Format::SudokuPad).unwrap(),
        ] {
            let mut again = only_entry(&text);
            again.warnings.clear();
            assert_eq!(again, entry, "{text}");
            assert_eq!(texts(&again.puzzle), texts(puzzle));
        }
        let refusal = Format::Line.refusal(&entry).unwrap().to_string();
        assert!(refusal.contains("drawing"), "{refusal}");
    }
    assert!(Format::FPuzzles.refusal(&entry(&object(0))).is_some());
}

#[test]
fn only_what_the_solution_obeys_is_a_rule() {
    let mut moved = object(0);
    moved["cells"][3][3] = json!({ "value": 4 });
    moved["regions"] = json!([[[0, 0], [0, 1], [1, 3], [2, 0]]]);
    moved["metadata"]["antiking"] = true.into();
    let entry = entry(&moved);
    let rules = entry.puzzle.rules();
    assert_eq!(*entry.puzzle.givens(), Grid::empty(rules.size()));
    assert!(rules.regions().is_empty() && rules.stated().is_empty());
    assert_eq!(texts(&entry.puzzle)[2..], ["2", "4"]);
    assert!(warnings(&entry).contains("differ") && warnings(&entry).contains("breaks the rules"));

    let liar = json!({ "size": 4, "solution": SOLUTION, "ruleset": "Cages lie.", "killercage": [{ "cells": ["R1C1", "R1C2"], "value": "4" }] });
    let liar = only_entry(&liar.to_string());
    let rules = liar.puzzle.rules();
    assert!(rules.is_drawn() && rules.stated().is_empty() && rules.shown().count() == 1);
    assert!(warnings(&liar).contains("breaks the rules"));
}

#[test]
fn decoration_that_hides_no_rule_leaves_the_puzzle_as_it_was() {
    let square = |it: char| json!({ "value": it.to_digit(10), "given": it != '.', "c": (it == '4').then_some("#FFA0A0") });
    let squares: Vec<_> = "214.3.1..2344.21".chars().map(square).collect();
    let entry =
        only_entry(&json!({ "size": 4, "grid": Vec::from_iter(squares.chunks(4)) }).to_string());
    let rules = entry.puzzle.rules();
    assert!(rules.is_plain() && !rules.is_drawn());
    assert_eq!(own_forms(&entry.puzzle).len(), 3);
    assert_eq!(entry.puzzle.undecorated().to_string(), "214.3.1..2344.21");
    assert_eq!(only_entry(&write(&entry, Format::FPuzzles).unwrap()), entry);
    assert!(
        Format::Line
            .loss(&entry)
            .unwrap()
            .to_string()
            .contains("decoration")
    );
}

#[test]
fn a_board_that_is_no_sudoku_is_refused_by_name() {
    let cells = |rows, columns| json!(vec![vec![json!({}); columns]; rows]);
    for (cells, solution, cause) in [
        (cells(4, 6), "", "4 × 6"),
        (cells(3, 3), "123231312", "3 × 3"),
        (cells(21, 21), "", "21 × 21"),
        (cells(4, 4), "0123230112303012", "\"0\" in"),
        (cells(4, 4), "1122334411223344", "repeat"),
    ] {
        let object = json!({ "cells": cells, "metadata": { "solution": solution } });
        let found = read(link("scl", &object.to_string()));
        assert!(
            found[0].contains(cause) && found[0].contains("no Sudoku"),
            "{found:?}"
        );
    }
}

#[test]
fn a_drawing_has_limits_and_loads_nothing() {
    let mut object = object(0);
    object["metadata"]["bgimage"] = "https://example.invalid/a.png".into();
    object["overlays"] = json!([{ "center": [900, -900], "width": 5e5, "height": 5e5, "backgroundColor": "url(#a)", "borderColor": "red", "text": "x".repeat(9000), "fontSize": 1e5 }]);
    let entry = entry(&object);
    assert!(Margin::of(entry.puzzle.rules()).both() < 9.0);
    assert!(texts(&entry.puzzle).iter().all(|it| it.len() <= 200));
    assert!(warnings(&entry).contains("nothing is loaded"));
    object["lines"] =
        json!([{ "d": "M0 0".to_owned() + &" L9 9 L0 0".repeat(11_000), "color": "red" }]);
    assert!(read(link("scl", &object.to_string()))[0].contains("20,000 points"));
}

#[test]
fn no_value_in_any_place_of_an_object_causes_a_panic() {
    fn spoil(value: &mut Value, rng: &mut impl RngExt) {
        let odd = [
            json!(null),
            json!(-1e9),
            json!(0),
            json!(255),
            json!("é"),
            json!([]),
            json!([[1e5]]),
            json!({}),
            json!(true),
            json!("M0 0A9 0 1 1 1 5 5Z"),
        ];
        match value {
            _ if rng.random_ratio(1, 25) => *value = odd.choose(rng).unwrap().clone(),
            Value::Array(items) => items.iter_mut().for_each(|it| spoil(it, rng)),
            Value::Object(members) => members.values_mut().for_each(|it| spoil(it, rng)),
            _ => {}
        }
    }
    let mut drawn = object(1);
    drawn["arrows"] = json!([{ "wayPoints": [[1, 1], [2, 2]], "thickness": 5, "headLength": 0.3, "headStyle": "fill" }]);
    drawn["underlays"] = json!([{ "center": [2, 2], "width": 1, "height": 2, "angle": 30, "rounded": true, "backgroundColor": "#f00", "borderColor": "#00f" }]);
    drawn["lines"] = json!([{ "d": "M9 9Q70 9 70 70Z", "fill": "red", "color": "blue", "thickness": 3, "stroke-dasharray": "4 2" }]);
    drawn["foglight"] = json!([[1, 1]]);
    drawn["triggereffect"] = json!([{ "trigger": { "cell": "r2c2" }, "effect": { "type": "foglight", "cells": "r1c1-r3c3" } }]);
    let decorated = json!({ "size": 4, "solution": SOLUTION, "fortress": [{ "cell": "R0C1", "lines": [["R1C1"]] }],
        "text": [{ "cells": ["R1C1"], "value": "a", "size": 1 }], "cage": [{ "cells": ["R1C1"], "value": "FOW" }] });
    let stored: Value = serde_json::from_str(
        &only_entry(&link("fpuzzles", &decorated.to_string()))
            .puzzle
            .to_string(),
    )
    .unwrap();
    let (mut rng, mut opened) = (rng(1), 0);
    for (prefix, whole) in [
        ("scl", drawn),
        ("fpuzzles", decorated),
        ("fpuzzles", stored),
    ]
    .iter()
    .cycle()
    .take(600)
    {
        let mut object = whole.clone();
        spoil(&mut object, &mut rng);
        for entry in read_all(link(prefix, &object.to_string()).as_bytes())
            .into_iter()
            .flatten()
        {
            Drawing::new(entry.puzzle.rules());
            assert_eq!(
                entry.puzzle.to_string().parse(),
                Ok(entry.puzzle.clone()),
                "{object}"
            );
            write(&entry, Format::SudokuPad).unwrap();
            opened += 1;
        }
    }
    assert!(opened > 200, "{opened}");
}

#[test]
fn a_short_link_names_an_address_at_sudokupad_and_nowhere_else() {
    let address = |link: &str| {
        let found = read_all(link.as_bytes()).pop()?.err()?;
        Some(found.short_link()?.address())
    };
    for (link, id) in [
        ("https://sudokupad.app/0abc1", "0abc1"),
        ("sudokupad.app/sclerosis?setting-nogrid=1", "sclerosis"),
        (
            "https://beta.sudokupad.app/a%20setter/one/",
            "a%20setter/one",
        ),
        ("https://app.crackingthecryptic.com/sudoku/Ab12", "Ab12"),
        ("https://sudokupad.app/?puzzleid=x%3Fy%40z", "x%3Fy%40z"),
    ] {
        assert_eq!(
            address(link),
            Some(format!("https://sudokupad.app/api/puzzle/{id}")),
            "{link}"
        );
    }
    for link in [
        "https://sudokupad.app/",
        "https://sudokupad.app/../x",
        "https://sudokupad.app.example.invalid/abc",
        "https://notsudokupad.app/abc",
    ] {
        assert_eq!(address(link), None, "{link}");
    }
}

#[test]
fn a_sudoku_that_its_givens_settle_is_not_drawn_whatever_form_it_comes_in() {
    let square = |it: char| json!({ "value": it.to_digit(10) });
    let squares: Vec<_> = "214.3.1..2344.21".chars().map(square).collect();
    let mut object = object(0);
    object["cells"] = json!(Vec::from_iter(squares.chunks(4)));
    let decorated = entry(&object);
    assert!(!decorated.puzzle.rules().is_drawn() && texts(&decorated.puzzle).len() == 2);
    assert_eq!(
        decorated.puzzle.to_string().parse().as_ref(),
        Ok(&decorated.puzzle)
    );
    assert!(
        Format::FPuzzles
            .loss(&decorated)
            .unwrap()
            .to_string()
            .contains("decoration")
    );
    let bare = json!({ "cells": object["cells"], "regions": object["regions"] });
    assert_eq!(entry(&bare).puzzle.to_string(), "214.3.1..2344.21");
}

#[test]
fn huge_arcs_are_left_out_and_what_could_not_be_stored_is_refused() {
    let mut object = object(0);
    let arcs = [
        "M0 0A1e50 1e50 0 1 1 1e50 1e50",
        "M1e40 0A1 1 0 1 1 0 0",
        "M0 0A9 1e-40 0 1 1 5 5",
    ];
    object["lines"] = arcs
        .iter()
        .map(|it| json!({ "d": it, "color": "red" }))
        .collect();
    assert!(
        !own_forms(&entry(&object).puzzle)
            .iter()
            .any(|it| matches!(it, Form::Path { .. }))
    );
    object["deep"] = (0..120).fold(json!(1), |inner, _| json!([inner]));
    assert!(read(link("scl", &object.to_string()))[0].contains("damaged"));
}

#[test]
fn an_export_keeps_an_unknown_negative_rule_and_the_setters_praise() {
    for members in [
        r#""negative":["fortress","ratio"]"#,
        r#""successMessage":"Bravo","odd":[]"#,
    ] {
        let grid = json!({ "puzzle": "214.3.1..2344.21" }).to_string();
        let plain = write(&only_entry(&grid), Format::FPuzzles).unwrap();
        let plain = &plain[..plain.find(r#","solution""#).unwrap()];
        let entry = only_entry(&format!("{plain},{members}}}"));
        assert!(entry.puzzle.rules().artwork().is_some(), "{members}");
        assert_eq!(
            only_entry(&write(&entry, Format::FPuzzles).unwrap()).puzzle,
            entry.puzzle
        );
    }
}
