//! What is not a puzzle gets a message with its line and cause, and is never taken for one.

use std::io::{self, Read};

use sudoku_lab::format::{Entry, Reader, read_all};
use sudoku_lab::{Cell, Grid, Size};

use crate::layouts::LAYOUTS;
use crate::{OTHER, PUZZLE, read, solution, wrap};

fn with_row(index: usize, row: &str) -> String {
    let grid = wrap(PUZZLE, 9);
    let rows = grid.split_inclusive('\n').enumerate();
    rows.map(|(at, line)| if at == index { row } else { line })
        .collect()
}

#[test]
fn a_fault_is_named_with_its_line() {
    let rows = |row: &str, count| format!("{row}\n").repeat(count);
    let solved = solution(&PUZZLE.parse().unwrap());
    let uneven = format!(
        "{} {} {}",
        &PUZZLE[..8],
        &PUZZLE[8..18],
        wrap(&PUZZLE[18..], 9).replace('\n', " ")
    );
    for (text, message) in [
        (
            with_row(3, ".7.953..\n"),
            "line 4 has 8 cells; a row needs 9",
        ),
        (with_row(0, "92..\n"), "line 1 has 4 cells; a row needs 9"),
        (
            with_row(8, ".6.7..1...\n"),
            "line 9 has 10 cells; a row needs 9",
        ),
        (
            with_row(3, ".7.9S3...\n"),
            "line 4 has \"S\" at row 4, col 5, which is not 1 to 9 or a blank",
        ),
        (
            with_row(3, ". 7 . 9 5 3 . . 12\n"),
            "line 4 has \"12\" at row 4, col 9, which is not 1 to 9 or a blank",
        ),
        (
            with_row(3, ""),
            "the grid at line 1 has 8 rows; a 9 x 9 puzzle needs 9",
        ),
        (
            with_row(3, &rows(".7.953...", 2)),
            "the grid at line 1 has 10 rows; a 9 x 9 puzzle needs 9",
        ),
        (PUZZLE[1..].into(), "line 1 has 80 cells; a puzzle needs 81"),
        (
            format!("{PUZZLE}1,7.2"),
            "line 1 has 82 cells; a puzzle needs 81",
        ),
        (
            PUZZLE.replacen('.', "?", 1),
            "line 1 has \"?\" at row 1, col 3, which is not 1 to 9 or a blank",
        ),
        (
            format!("{},{solved}", &PUZZLE[..20]),
            "line 1 has 20 cells; a puzzle needs 81",
        ),
        (
            format!(",{solved}"),
            "line 1 has 0 cells; a puzzle needs 81",
        ),
        (
            format!(r#"{{"puzzle":null,"solution":"{solved}"}}"#),
            "line 1 has a puzzle that is not a grid of cells",
        ),
        (
            with_row(3, ",7,,9,5,3,,,#REF!\n"),
            "line 4 has \"#REF!\" at row 4, col 9, which is not 1 to 9 or a blank",
        ),
        (uneven, "line 1 has a row of 8 cells; a row needs 9"),
        (
            format!("{{\n\"puzzle\": \"{}\"}}", &PUZZLE[..20]),
            "line 2 has 20 cells; a puzzle needs 81",
        ),
        (
            "<opensudoku>\n<game data='12'/></opensudoku>".into(),
            "line 2 has 2 cells; a puzzle needs 81",
        ),
        (
            wrap(PUZZLE, 9) + "I005\n",
            "line 10 has \"I005\", which fits no empty cell",
        ),
        (
            format!("\n{:.<81}", "11"),
            "the puzzle at line 2 has two 1s in row 1",
        ),
    ] {
        assert_eq!(read(&text), [message], "{text}");
    }
}

#[test]
fn a_lost_spare_or_mistyped_cell_is_noticed_in_every_layout() {
    let puzzle: Grid = PUZZLE.parse().unwrap();
    let mut failures = Vec::new();
    for layout in LAYOUTS {
        for at in [0, 31, 74].map(crate::cell) {
            let digit = |text| layout.cell(&puzzle, Cell::FIRST).replace('9', text);
            let mut faults = vec![digit("Z"), digit("10")];
            // Without blanks' marks, an empty or missing cell is just another blank.
            if layout.blank == "0" && !layout.write(&puzzle).contains(',') {
                faults.push(String::new());
            }
            for fault in faults {
                let text = layout.write_cells(|cell| {
                    if cell == at {
                        fault.clone()
                    } else {
                        layout.cell(&puzzle, cell)
                    }
                });
                let found = read_all(text.as_bytes());
                if found.is_empty() || found.iter().any(Result::is_ok) {
                    failures.push(format!(
                        "{} {at:?} {fault:?}: {:?}",
                        layout.name,
                        read(&text)
                    ));
                }
            }
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

/// Where blanks have a mark, one lost character can spoil its own cell but must not shift others.
fn a_lost_character_or_line_never_shifts_cells_silently(effort: usize) {
    let puzzle: Grid = PUZZLE.parse().unwrap();
    let mut failures = Vec::new();
    for layout in LAYOUTS
        .iter()
        .filter(|layout| !layout.blank.trim().is_empty())
    {
        let text = layout.write(&puzzle);
        let characters = text
            .char_indices()
            .step_by(24 / effort)
            .map(|(at, c)| at..at + c.len_utf8());
        let starts: Vec<_> = text.match_indices('\n').map(|(at, _)| at).collect();
        for lost in characters.chain(starts.windows(2).map(|pair| pair[0]..pair[1])) {
            let mut text = text.clone();
            text.replace_range(lost, "");
            let found = read_all(text.as_bytes());
            let is_shifted = |entry: &Entry| {
                Size::CLASSIC
                    .cells()
                    .iter()
                    .filter(|&cell| entry.puzzle.givens()[cell] != puzzle[cell])
                    .count()
                    > 1
            };
            if found.iter().all(Result::is_ok) && found.iter().flatten().any(is_shifted) {
                failures.push(format!("{}: {:?}\n{text}", layout.name, read(&text)));
            }
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn lost_blanks_are_not_guessed() {
    let packed = wrap(PUZZLE, 9).replace('.', "");
    assert!(read(packed)[0].contains("does not line up"));
    let margins = wrap(&format!("{:.<99}", format!("{:.>81}", &PUZZLE[..72])), 9);
    let csv: String = margins
        .lines()
        .map(|row| wrap(row, 1).trim_end().replace('\n', ",").replace('.', "") + "\n")
        .collect();
    assert!(
        read(&csv)[0].contains("edges are unclear"),
        "{:?}",
        read(&csv)
    );
}

#[test]
fn each_bad_entry_of_a_batch_keeps_its_place() {
    let bad = [
        &PUZZLE[1..],
        &format!("{PUZZLE}."),
        &PUZZLE[..40],
        "12345",
        "123456789",
        "not a puzzle",
        &"z".repeat(81),
        &PUZZLE.replace('9', "q"),
        &format!("{:.<81}", "11"),
    ];
    for (first, second) in bad
        .iter()
        .flat_map(|first| bad.iter().map(move |second| (first, second)))
    {
        let found = read(format!("{PUZZLE}\n{first}\n{second}\n{OTHER}\n"));
        assert_eq!(found.len(), 4, "{first} {second} {found:?}");
        assert!(
            found[1].contains("line 2") && found[2].contains("line 3"),
            "{found:?}"
        );
        assert_eq!([&found[0], &found[3]], [PUZZLE, OTHER]);
    }
    let found = read(format!("{PUZZLE}\n\0\n{OTHER}\n\0\n\0\n{OTHER}"));
    assert_eq!(found[1..3], ["line 2 has control characters in it", OTHER]);
    assert_eq!(found[4..], ["line 5 is binary data, not text"]);
    for (bad, between) in [
        (with_row(3, ""), "\n"),
        (with_row(3, "1234\n"), "\n"),
        (with_row(3, ".7.953..\n"), ""),
    ] {
        let found = read([wrap(OTHER, 9), bad, wrap(OTHER, 9)].join(between));
        assert!(
            matches!(&found[..], [a, b, c] if a == OTHER && b.contains("line") && c == OTHER),
            "{found:?}"
        );
    }
    let found = read(format!("[\"{PUZZLE}\", \"{}\", \"{OTHER}\"]", &PUZZLE[1..]));
    assert_eq!(
        found,
        [PUZZLE, "line 1 has 80 cells; a puzzle needs 81", OTHER]
    );
    let found = read(format!("[\"{PUZZLE}\", \"12345\"]"));
    assert_eq!(found, [PUZZLE, "line 1 has 5 cells; a puzzle needs 81"]);
}

#[test]
fn a_word_among_a_spreadsheets_cells_is_named() {
    let rows = ",,,,,2\n2,,,,6,\n3,4,,1,,\n,,1,,4,3\n,1,,,,5\n6,,,,,\n";
    for (text, message) in [
        (format!("inf{rows}"), "line 1 has \"inf\" at row 1, col 1"),
        (
            rows.replace(",,,,,2", ",,,,,about 2"),
            "line 1 has \"about 2\" at row 1, col 6",
        ),
        (
            rows.replace("6,,,,,", "six,,,,,"),
            "line 6 has \"six\" at row 6, col 1",
        ),
        (
            rows.replace("3,4,", "Report,,,,,\n3,4,"),
            "the grid at line 1 has 7 rows",
        ),
    ] {
        let found = read(&text);
        assert!(
            found.len() == 1 && found[0].starts_with(message),
            "{found:?}"
        );
    }
}

#[test]
fn broken_json_never_gives_its_solution_for_its_puzzle() {
    let solved = solution(&PUZZLE.parse().unwrap());
    let text = format!("{{\"id\": 1,\n \"puzzle\",\n \"solution\": \"{solved}\"\n}}\n{OTHER}");
    assert_eq!(read(text), ["the JSON is broken at line 2", OTHER]);
}

#[test]
fn a_document_that_breaks_off_says_so() {
    for text in [
        format!("[\"{PUZZLE}\",\n"),
        format!("<opensudoku><game data='{PUZZLE}'/>\n"),
    ] {
        assert_eq!(read(text), [PUZZLE, "what opens at line 1 is cut short"]);
    }
}

#[test]
fn clashing_givens_come_with_their_grid() {
    let clashing = format!("{:.<81}", "11");
    let error = read_all(clashing.as_bytes()).remove(0).unwrap_err();
    assert_eq!(
        (error.puzzle().cloned(), error.is_fatal()),
        (clashing.parse().ok(), false)
    );
}

#[test]
fn binary_data_and_limits_end_the_reading() {
    let fatal = |input: &mut dyn Read| {
        let items: Vec<_> = Reader::new(input).collect();
        let [.., Err(error)] = &items[..] else {
            panic!("{items:?}")
        };
        assert!(error.is_fatal());
        error.to_string()
    };
    assert!(fatal(&mut &b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"[..]).contains("a PNG picture"));
    assert!(fatal(&mut &b"%PDF-1.7\n"[..]).contains("a PDF document"));
    assert!(fatal(&mut &b"<?xml version='1.0'?>\n<svg></svg>"[..]).contains("an SVG picture"));
    assert!(fatal(&mut io::repeat(0)).contains("binary data"));
    assert_eq!(fatal(&mut io::repeat(b'1')), "line 1 is longer than 16 MB");
    assert_eq!(
        fatal(&mut "[\n".repeat(65).as_bytes()),
        "line 65 nests more than 64 brackets"
    );
}

crate::twins! {
    a_lost_character_or_line_never_shifts_cells_silently,
}
