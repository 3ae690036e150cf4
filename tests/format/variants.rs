//! Other programs' variants are read with their rules, and what cannot be read is refused by name.

use serde_json::{Value, json};
use sudoku_lab::format::{Format, Writer, read_all};
use sudoku_lab::puzzle::{Cage, Diagonal, DisjointGroups, Window};
use sudoku_lab::{Cell, CellSet, Grid, Puzzle, Rule, Rules, Size};

use crate::{OTHER, PUZZLE, block, only_entry, read_whole, solution, wrap};

const NINE: Size = Size::CLASSIC;
const WIKI: &str = "https://www.sudokuwiki.org/";

/// Each cell's text, in row order.
fn each(text: impl Fn(Cell) -> String) -> String {
    NINE.cells().iter().map(text).collect()
}

fn given(cell: Cell) -> u32 {
    char::from(PUZZLE.as_bytes()[NINE.place_of(cell)])
        .to_digit(10)
        .unwrap_or(0)
}

/// The boxes from 0, but that two empty cells of the first two have changed places.
fn region(cell: Cell) -> u32 {
    match (cell.row(), cell.column()) {
        (0, 3) => 0,
        (2, 2) => 1,
        (row, column) => (row / 3 * 3 + column / 3) as u32,
    }
}

fn regions() -> Vec<CellSet> {
    (0..9)
        .map(|it| {
            NINE.cells()
                .iter()
                .filter(|&cell| region(cell) == it)
                .collect()
        })
        .collect()
}

/// Three cells across at a time, with the sums of `PUZZLE`'s solution.
fn cages() -> Vec<Cage> {
    let solved = solution(&PUZZLE.parse().unwrap());
    let cells = (0..27).map(|at| block(at / 3, at % 3 * 3, 1, 3));
    cells
        .map(|it| Cage::new(it, Some(solved.digits_in(it).sum() as u16)))
        .collect()
}

fn puzzle(
    givens: &str,
    is_jigsaw: bool,
    rules: impl IntoIterator<Item = impl Into<Rule>>,
) -> Puzzle {
    let regions = if is_jigsaw {
        regions()
    } else {
        NINE.boxes().collect()
    };
    let rules = Rules::new(NINE, regions, rules.into_iter().map(Into::into)).unwrap();
    Puzzle::new(rules, format!("{givens:.<81}").parse().unwrap()).unwrap()
}

fn in_base(base: u32, figures: u32, number: u32) -> String {
    (0..figures)
        .rev()
        .map(|at| char::from_digit(number / base.pow(at) % base, base).unwrap())
        .collect()
}

fn coach(state: &Value) -> String {
    let bytes = miniz_oxide::deflate::compress_to_vec_zlib(state.to_string().as_bytes(), 6);
    let bits: Vec<_> = bytes
        .iter()
        .flat_map(|byte| (0..8).rev().map(move |at| u32::from(byte >> at & 1)))
        .collect();
    let five = |bits: &[u32]| {
        in_base(
            32,
            1,
            bits.iter().fold(0, |all, bit| all * 2 + bit) << (5 - bits.len()),
        )
    };
    "SCv7_32_".to_owned() + &bits.chunks(5).map(five).collect::<String>()
}

fn ipuz(kind: &str, members: &Value) -> String {
    let numbers: Vec<_> = NINE.cells().iter().map(given).collect();
    let kinds = [
        "http://ipuz.org/sudoku#1".into(),
        format!("http://ipuz.org/sudoku/{kind}#1"),
    ];
    let mut object = json!({"version": "http://ipuz.org/v2", "kind": kinds, "puzzle": Vec::from_iter(numbers.chunks(9))});
    object
        .as_object_mut()
        .unwrap()
        .extend(members.as_object().unwrap().clone());
    format!("{object:#}")
}

/// Each format's text, and the puzzle that it stands for.
pub fn samples() -> Vec<(String, Puzzle)> {
    let (zeros, cages, none) = (PUZZLE.replace('.', "0"), cages(), [Diagonal::Rising; 0]);
    let diagonals = [Diagonal::Falling, Diagonal::Rising];
    let windows =
        [(1, 1), (1, 5), (5, 1), (5, 5)].map(|(row, column)| Window::new(block(row, column, 3, 3)));
    let (classic, jigsaw) = (puzzle(PUZZLE, false, none), puzzle(PUZZLE, true, none));
    let (killer, bare_killer) = (
        puzzle(PUZZLE, false, cages.clone()),
        puzzle("", false, cages.clone()),
    );
    let diagonal = puzzle("92", false, diagonals);

    let sum = |cell: Cell| u32::from(cages[NINE.place_of(cell) / 3].sum.unwrap());
    let shown = |cell: Cell| sum(cell) * u32::from(cell.column().is_multiple_of(3));
    let colour = |cell: Cell| (cell.row() + cell.column() / 3) as u32 % 2;
    let packed = |figures, value: &dyn Fn(Cell) -> u32| {
        each(|it| in_base(36, figures, value(it) * 1024 + given(it)))
    };
    let two_givens = format!("0902{}", "ep".repeat(79));
    let (numbered, lettered) = (
        each(|it| (region(it) + 1).to_string()),
        each(|it| in_base(36, 1, region(it) + 10).to_uppercase()),
    );
    let pairs =
        |cells: CellSet| Vec::from_iter(cells.iter().map(|it| [it.column() + 1, it.row() + 1]));
    let places = |cells: CellSet| Vec::from_iter(cells.iter().map(|it| NINE.place_of(it)));
    let list = |item: &dyn Fn(&Cage) -> Value| Value::from_iter(cages.iter().map(item));
    let libre_cages = list(
        &|it| json!({"sum": it.sum, "cells": Vec::from_iter(it.cells.iter().map(|it| json!({"row": it.row(), "col": it.column()})))}),
    );
    let coach_cages = json!([{"type": "cage", "segments": list(&|it| json!({"cells": places(it.cells), "parameters": {"sum": it.sum}}))}]);
    let data = killer.packed();
    let open_sudoku = |version, zeros: &str| {
        let cells = each(|it| format!("{}|{zeros}{}|", given(it), u8::from(given(it) == 0)));
        format!(
            r#"<opensudoku><folder><game cells_data="version: {version}&#10;{cells}"/></folder></opensudoku>"#
        )
    };
    let tall = Rules::new(
        "6".parse().unwrap(),
        (0..6).map(|at| block(at / 3 * 3, at % 3 * 2, 3, 2)),
        [],
    );
    let six: Grid = format!("{:.<36}", "1.6").parse().unwrap();
    let samples = [
        (format!("{WIKI}SudokuX.aspx?bd={:0<81}", "92"), &diagonal),
        (format!("{WIKI}sudoku.htm?bd=X9B{two_givens}"), &diagonal),
        (format!("{WIKI}Windoku.aspx?bd=W9B{two_givens}"), &puzzle("92", false, windows)),
        (format!("{WIKI}ColourSudoku?bd=C9B{two_givens}"), &puzzle("92", false, [DisjointGroups::default()])),
        (format!("{WIKI}JIGSAW?shape=33&bd={zeros}&jigmap={numbered}"), &jigsaw),
        (format!("{WIKI}jigsaw.aspx?bd=J9B{}", packed(3, &region)), &jigsaw),
        (format!("{WIKI}killersudoku.htm?bd={},{}", each(|it| (colour(it) + 1).to_string()), each(|it| format!("{:02}", shown(it)))), &bare_killer),
        (format!("{WIKI}killersudoku.htm?bd={}%2C{}", each(|it| in_base(32, 2, shown(it) * 8 + colour(it))), "vu".repeat(81)), &bare_killer),
        (format!("{WIKI}KillerSudoku.aspx?bd=L9B{}", packed(4, &|it| colour(it) * 64 + shown(it))), &killer),
        (format!("{WIKI}KillerJigsaw.aspx?bd=M9B{}", packed(5, &|it| (region(it) * 8 + colour(it)) * 64 + shown(it))), &puzzle(PUZZLE, true, cages.clone())),
        (format!("{PUZZLE}{lettered}"), &jigsaw),
        (format!("{PUZZLE} {numbered}"), &jigsaw),
        (format!("{PUZZLE}\r\n{numbered}\r\n"), &jigsaw),
        (format!("{}\nRegions:\n{}", wrap(PUZZLE, 9), wrap(&lettered, 9)), &jigsaw),
        (json!({"puzzle": PUZZLE, "regions": numbered}).to_string(), &jigsaw),
        (format!("3x3::k:{}", each(|it| format!("{}:", sum(it) * 256 + NINE.place_of(it) as u32 / 3))), &bare_killer),
        (format!("3x3:d:k:{}", "0:".repeat(81)), &puzzle("", false, diagonals)),
        (ipuz("killersudoku", &json!({"boxes": true, "cages": list(&|it| json!({"cells": pairs(it.cells), "value": it.sum}))})), &killer),
        (format!("ipuz({})", ipuz("jigsawsudoku", &json!({"zones": Vec::from_iter(regions().into_iter().map(|it| json!({"cells": pairs(it)})))}))), &jigsaw),
        (ipuz("latinsquare", &json!({"zones": [{"rect": [1, 1, 2, 1]}]})), &Puzzle::new(Rules::new(NINE, [], [Window::new(block(0, 0, 1, 2)).into()]).unwrap(), *classic.givens()).unwrap()),
        (json!({"boards": [{"uid": 1, "initialBoard": zeros, "type": "Killer9x9", "killerCages": libre_cages.to_string()}]}).to_string(), &killer),
        (coach(&json!({"gridSize": 9, "givenDigits": zeros, "givenConstraints": coach_cages})), &killer),
        (format!("https://sudoku.coach/en/construct/{}", coach(&json!({"gridSize": 9, "givenDigits": zeros}))), &classic),
        ("https://puzz.link/p?sudoku/6/6/1g6zs".into(), &Puzzle::plain(six)),
        ("https://sudokupad.app/scf92*x".into(), &diagonal),
        (format!("https://example.org/sudocle/?puzzleid=fpuzzles{}", data.replace('+', "%2B").replace('/', "%2F")), &killer),
        (format!("https://sudokupad.app/?setting-nogrid=1&puzzleid=fpuz{data}"), &killer),
        (format!("fpuzzles{data}"), &killer),
        (data.clone(), &killer),
        (open_sudoku(4, "0|0|"), &classic),
        (open_sudoku(5, "0|0|0|"), &classic),
        ("1 . | 6 . | . .\n".to_owned() + &". . | . . | . .\n".repeat(5), &Puzzle::new(tall.unwrap(), six).unwrap()),
    ];
    samples
        .into_iter()
        .map(|(text, puzzle)| (text, puzzle.clone()))
        .collect()
}

#[test]
fn each_programs_variant_comes_with_its_rules() {
    for (text, puzzle) in samples() {
        assert_eq!(only_entry(&text).puzzle, puzzle, "{text}");
    }
}

#[test]
fn a_jigsaws_regions_are_found_wherever_a_read_ends() {
    let pair = format!("{PUZZLE}\n{}\n", each(|it| (region(it) + 1).to_string()));
    let entries = read_all((format!("{OTHER}\n").repeat(7) + &pair.repeat(900)).as_bytes());
    assert_eq!(entries.len(), 907);
    assert!(
        entries[7..]
            .iter()
            .all(|it| it.as_ref().unwrap().puzzle.rules().regions() == regions())
    );
}

#[test]
fn what_may_be_a_rule_and_is_not_read_is_refused_by_name() {
    let zeros = PUZZLE.replace('.', "0");
    let beside = |key: &str, value: Value| json!({"puzzle": PUZZLE, key: value}).to_string();
    let walled = (0..9).map(|at| {
        format!(
            "|{}|{}|\n",
            &PUZZLE[at * 9..][..2 + at % 4],
            &PUZZLE[at * 9..][2 + at % 4..9]
        )
    });
    let samurai = (0..21).map(|at| {
        format!(
            "{}{}{}\n",
            "1".repeat(9),
            if matches!(at, 6..15) { "000" } else { "..." },
            "0".repeat(9)
        )
    });
    for (text, cause) in [
        (beside("cages", json!([[3, "r1c1", "r1c2"]])), "\"cages\""),
        (beside("groups", json!([{"cells": [0, 1]}])), "\"groups\""),
        (beside("pairs", json!([[0, 1], [2, 3]])), "\"pairs\""),
        (beside("antiKnight", json!(true)), "\"antiKnight\""),
        (beside("variant", json!("diagonal")), "\"variant\""),
        (
            beside("colours", json!("12".repeat(40) + "1")),
            "second grid",
        ),
        (
            format!("{{'puzzle': '{PUZZLE}', 'cages': [(3, 'a1', 'a2')]}}"),
            "\"cages\"",
        ),
        (
            format!("{}cages:\n  - sum: 3\n", wrap(PUZZLE, 9)),
            "\"cages\"",
        ),
        (
            format!("<sudoku><givens>{PUZZLE}</givens><cage sum='3'/></sudoku>"),
            "\"cage\"",
        ),
        (format!("{PUZZLE},{}1", "12".repeat(40)), "second grid"),
        (
            each(|it| (region(it) + 1).to_string()),
            "a jigsaw's regions",
        ),
        (walled.collect(), "its frame shows regions"),
        (samurai.collect(), "samurai"),
        (wrap(&"AB.Y.".repeat(125), 25), "25 x 25"),
        (
            format!("{WIKI}Jigsaw.aspx?shape=5&bd={zeros}"),
            "shape number",
        ),
        (format!("{WIKI}Str8ts.htm?bd={zeros}"), "\"Str8ts.htm\""),
        (format!("{WIKI}sudoku.htm?bd={zeros}&extra=1"), "\"extra\""),
        (format!("{WIKI}KillerSudoku.aspx?bd={zeros}"), "SudokuWiki"),
        (
            format!("https://example.org/killer?p={zeros}"),
            "\"killer\"",
        ),
        (ipuz("kakuro", &json!({})), "\"kakuro\""),
        (
            ipuz(
                "killersudoku",
                &json!({"cages": [{"cells": [[1, 1]], "value": 2, "operator": "*"}]}),
            ),
            "\"*\"",
        ),
        (
            coach(&json!({"gridSize": 9, "givenConstraints": [{"type": "globalEntropy"}]})),
            "\"globalEntropy\"",
        ),
        (
            coach(&json!({"gridSize": 9, "title": " ".repeat(1 << 20)})),
            "longer than 1 MB",
        ),
        (
            "https://puzz.link/p?nurikabe/9/9/zzzz".into(),
            "\"nurikabe\"",
        ),
        (
            "Try https://sudokupad.app/a1b2c3d4e5 today".into(),
            "only an id",
        ),
        (
            "https://example.org/penpa-edit/#m=solve&p=abc".into(),
            "Penpa",
        ),
        (
            "https://sudokumaker.app/?puzzle=N4IgZg".into(),
            "SudokuMaker",
        ),
    ] {
        let found = read_all(text.as_bytes());
        assert!(
            matches!(&found[..], [Err(error)] if error.to_string().contains(cause)),
            "{:?} from {text}",
            read_whole(&text)
        );
    }
    for (key, value) in [
        ("cages", json!([])),
        ("region", json!("EU")),
        ("diagonal", json!(false)),
        ("steps", json!([{"cells": ["r1c3"]}])),
    ] {
        assert_eq!(read_whole(beside(key, value)), [PUZZLE], "{key}");
    }
}

/// Wherever it ends, what is left gives an error, and no puzzle but those that it has whole.
#[test]
fn a_container_that_is_cut_short_never_opens_as_if_whole() {
    let mut entries = [PUZZLE, OTHER].map(only_entry);
    entries[1].title = Some("B".into());
    let written = |format| {
        let mut writer = Writer::new(Vec::new(), format);
        entries.iter().for_each(|it| writer.write(it).unwrap());
        String::from_utf8(writer.finish().unwrap()).unwrap()
    };
    let mut texts = vec![
        written(Format::Json),
        written(Format::OpenSudoku),
        format!("<puzzles><p>{PUZZLE}</p></puzzles>"),
    ];
    texts.extend(
        samples()
            .into_iter()
            .map(|it| it.0)
            .filter(|it| it.starts_with(['{', '<', '3']) || it.starts_with("SC")),
    );
    for text in texts {
        let (text, whole) = (text.trim_end(), read_all(text.as_bytes()));
        for length in (12..text.len()).rev().step_by(1 + text.len() / 400) {
            let found = read_all(&text.as_bytes()[..length]);
            let is_honest = found.iter().all(|it| it.is_err() || whole.contains(it));
            assert!(
                is_honest && (found.is_empty() || found.iter().any(Result::is_err)),
                "{:?} from {}",
                read_whole(&text[..length]),
                &text[..length]
            );
        }
    }
}
