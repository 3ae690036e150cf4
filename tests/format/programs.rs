//! What other programs write and expect.

use sudoku_lab::format::{Entry, Format, write};
use sudoku_lab::puzzle::{Cell, DigitSet, HouseKind};
use sudoku_lab::solve::{Solutions, solve};

use crate::{only_entry, read, read_whole, solution, wrap};

/// It has one solution, with 4 in its third cell and 3 in its fourth.
const PUZZLE: &str =
    "92..8.65.6..2.43..3..5.9.721729538.45.6178.938396.25177814269.52958317464637.5128";
const PLAYED: usize = 2;
const NOTED: usize = 3;

/// `PUZZLE`'s cells: the given or 0 for each, but for the two that the player has touched.
fn cells(played: &str, noted: &str, other: impl Fn(u32) -> String) -> String {
    let cell = |(index, character): (usize, char)| match index {
        PLAYED => played.into(),
        NOTED => noted.into(),
        _ => other(character.to_digit(10).unwrap_or(0)),
    };
    PUZZLE.chars().enumerate().map(cell).collect()
}

pub fn open_sudoku(version: u8, notes: &str, none: &str) -> String {
    let other = |digit| format!("{digit}|{none}|{}|", u8::from(digit == 0));
    let data = cells(&format!("4|{none}|1|"), &format!("0|{notes}|1|"), other);
    format!(
        r#"<opensudoku version="2"><folder name="Mine"><game data="version: {version}&#10;{data}"/></folder></opensudoku>"#
    )
}

pub fn libre_sudoku(notes: &str) -> String {
    let (givens, played) = (
        PUZZLE.replace('.', "0"),
        cells("4", "0", |digit| digit.to_string()),
    );
    format!(
        r#"{{"boards":[{{"uid":7,"initialBoard":"{givens}","solvedBoard":"{}","type":"Default9x9"}}],
        "folders":[{{"uid":7,"name":"A"}}],"savedGames":[{{"uid":7,"currentBoard":"{played}","notes":"{notes}"}}]}}"#,
        solution(&PUZZLE.parse().unwrap())
    )
}

fn noted(entry: &Entry) -> (String, String) {
    let marks = entry.marks[Cell::at(0, NOTED).unwrap()];
    (marks.corner.to_string(), marks.struck.to_string())
}

#[test]
fn saved_games_bring_their_givens_digits_and_notes() {
    let base_32 = |digit: u32| {
        let number = if digit == 0 { 0 } else { 1 << digit | 1 };
        [number / 32, number % 32]
            .map(|it| char::from_digit(it, 32).unwrap())
            .iter()
            .collect()
    };
    let wiki = "https://www.sudokuwiki.org/sudoku.htm?bd=";
    for text in [
        open_sudoku(1, "1,3,", "-"),
        open_sudoku(2, "5|", "0"),
        open_sudoku(3, "5", "0"),
        libre_sudoku("0,3,1;0,3,3;"),
        // With its keys sorted.
        libre_sudoku("0,3,1;0,3,3;")
            .parse::<serde_json::Value>()
            .unwrap()
            .to_string(),
        format!(
            "{wiki}S9B{}",
            cells("0d", "0n", |digit| format!("0{digit}"))
        ),
        format!("{wiki}{}", cells("0g", "0a", base_32)),
    ] {
        let entry = only_entry(&text);
        assert_eq!(entry.puzzle.givens().to_string(), PUZZLE, "{text}");
        assert_eq!(
            entry.position().digits().to_string(),
            PUZZLE.replacen('.', "4", 1)
        );
        assert_eq!(noted(&entry), ("13".into(), String::new()), "{text}");
        assert!(entry.marks[crate::cell(NOTED)].listed, "{text}");
    }
}

#[test]
fn another_programs_notes_are_never_made_a_mistake() {
    for text in [open_sudoku(3, "1", "0"), libre_sudoku("0,3,1;")] {
        let entry = only_entry(&text);
        assert_eq!(noted(&entry), ("1".into(), String::new()));
        assert!(
            entry
                .marks
                .iter()
                .all(|(_, it)| !it.listed && it.open_digits() == DigitSet::ALL)
        );
    }
}

#[test]
fn other_json_may_use_libre_sudokus_keys() {
    assert_eq!(
        read(format!(r#"{{"boards":[{{"initialBoard":"{PUZZLE}"}}]}}"#)),
        [PUZZLE]
    );
}

#[test]
fn a_damaged_save_names_its_program() {
    for (text, program) in [
        (open_sudoku(3, "5|5", "0"), "OpenSudoku"),
        (libre_sudoku("0,9,1;"), "LibreSudoku"),
        (libre_sudoku("").replace("Default", "Killer"), "LibreSudoku"),
        (
            "https://www.sudokuwiki.org/sudoku.htm?bd=S9B0102".into(),
            "SudokuWiki",
        ),
        ("2x2:1_2c".into(), "Solo"),
    ] {
        let found = read_whole(&text);
        assert!(found.len() == 1 && found[0].contains(program), "{found:?}");
    }
}

#[test]
fn solo_ids_of_every_kind_are_read() {
    assert_eq!(
        read_whole("2x2:1_2m3\nGame ID: 2x3:z6i"),
        ["12.............3".into(), format!("{:.<26}6{:.<9}", "", "")]
    );
    assert_eq!(
        read_whole("4x4:16_10zzzzzzzzzt"),
        [format!("GA{}", ".".repeat(254))]
    );
    let rules = |id| only_entry(id).puzzle.rules().clone();
    assert_eq!(rules("2x2x:p").houses_of(HouseKind::Diagonal).count(), 2);
    assert_eq!(rules("3x2:zj").regions()[0].iter().last(), Cell::at(2, 1));
    // Every edge across is open and every edge down a wall, so the pieces are the rows.
    let rows = "l____________";
    assert_eq!(
        rules(&format!("4j:p,{rows}")).regions()[1].first(),
        Cell::at(1, 0)
    );
    let killer = read_whole(format!("2x2k:p,{rows},10c10c10c10c"));
    assert_eq!(killer[0].matches(r#""value":"10""#).count(), 4);
    assert!(read_whole("2x2:é1").iter().all(|it| it.contains("line 1")));
    assert!(read_whole("5x5:1_2z")[0].contains("its size is 25, and sizes go from 4 to 16"));
    assert_eq!(read(format!("3x3:{}", PUZZLE.replace('.', "x"))), [PUZZLE]);
}

#[test]
fn hodokus_frame_and_steps_are_passed_over() {
    let grid = write(&only_entry(PUZZLE), Format::PencilMarks).unwrap();
    let rows: Vec<_> = grid
        .rsplit("\n\n")
        .next()
        .unwrap()
        .lines()
        .filter(|it| it.starts_with('|'))
        .collect();
    let bands: Vec<_> = rows.chunks(3).map(|band| band.join("\n")).collect();
    for width in 15..40 {
        let rule =
            |end: &str, joint| format!("{end}{}{end}", vec!["-".repeat(width); 3].join(joint));
        let inner = bands.join(&format!("\n{}\n", rule(":", "+")));
        for step in [
            "",
            "Naked Single: r1c3=4",
            "XY-Wing: 5/8/9 in r1c1,r4c13 => r3c3<>8",
            "Forcing Chain Verity => r1c1<>8\n  r1c1=8 (r1c5<>8) r2c2<>8 r2c2=7 r3c2<>7 r4c3<>5 r4c3=8",
            "AIC: 5 5- r1c2 -4- r1c7 =4= r2c7 =9= r2c3 =5 => r2c1<>5",
            "X-Wing: 5 r25 c58 => r4c5<>5",
            "Sue de Coq: r78c3 - {3459} (r2c3 - {45}, r8c1 - {39}) => r1c3<>4, r79c2<>9",
            "Discontinuous Nice Loop: 7 r1c8 -7- r1c6 =7= r3c6 =5= r3c45 -5- r3c8 => r1c8<>7",
        ] {
            let text = format!("{}\n{inner}\n{}\n{step}\n", rule(".", "."), rule("'", "'"));
            let entry = only_entry(&text);
            assert_eq!(
                solve(&entry.puzzle).unique(),
                Some(solution(&PUZZLE.parse().unwrap()))
            );
        }
    }
}

#[test]
fn candidates_are_part_of_a_puzzle_whose_givens_are_not_enough() {
    let truth = solution(&PUZZLE.parse().unwrap());
    // Each cell is its digit or a 1, and the 1s are certain.
    let groups = truth.iter().map(|(cell, digit)| {
        let digits = DigitSet::between(1, 1).with(digit);
        format!("{digits}{}", if cell.column() == 8 { '\n' } else { ' ' })
    });
    let text: String = groups.collect();
    let entry = only_entry(&text);
    assert!(entry.marks.is_empty());
    assert!(
        entry.warnings[0]
            .to_string()
            .contains("taken as part of the puzzle")
    );
    assert_eq!(solve(&entry.puzzle), Solutions::One(truth));
    for format in Format::ALL.iter().copied() {
        let holds = !matches!(
            format,
            Format::Grid | Format::Sdk | Format::Ss | Format::OpenSudoku
        );
        let back = write(&entry, format)
            .ok()
            .map(|text| only_entry(&text).puzzle);
        assert_eq!(back, holds.then(|| entry.puzzle.clone()), "{format}");
    }

    // Moves, and lists that rule nothing out, are the player's.
    let loose = format!("1{}", ".".repeat(80));
    let listed = write(&only_entry(&loose), Format::Sdx).unwrap();
    for text in [format!("{}E01002", wrap(&loose, 9)), listed] {
        assert!(only_entry(&text).puzzle.classic().is_some(), "{text}");
    }
}

#[test]
fn what_is_written_suits_the_programs_that_read_it() {
    let mut entry = only_entry(PUZZLE);
    assert!(
        write(&entry, Format::OpenSudoku)
            .unwrap()
            .contains("<name>Sudoku Lab</name>")
    );
    entry.title = Some("Daily 2026-12-25, no. 3".into());
    let sdk = write(&entry, Format::Sdk).unwrap();
    assert_eq!(
        sdk.replace(|c: char| !c.is_ascii_digit() && c != '.', ""),
        PUZZLE
    );
    assert_eq!(only_entry(&sdk), entry);
}

#[test]
fn a_forums_own_words_are_no_title() {
    for chrome in [
        "Code: Select all",
        "CODE: SELECT ALL",
        "Code: [Select]",
        "Code:",
        "Hidden Text: Show",
        "Copy code",
        "someone wrote:",
        "by someone » Mon Jan 05, 2026 9:15 am",
    ] {
        for puzzle in [PUZZLE.into(), wrap(PUZZLE, 9)] {
            assert_eq!(
                only_entry(&format!("{chrome}\n{puzzle}")).title,
                None,
                "{chrome}"
            );
            let titled = only_entry(&format!("Code of honour\n{chrome}\n{puzzle}"));
            assert_eq!(titled.title.as_deref(), Some("Code of honour"));
        }
    }
    assert_eq!(
        only_entry(&format!("Code: Select all {PUZZLE}")).title,
        None
    );
}
