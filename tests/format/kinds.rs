//! Whatever way a grid is written, it is read as itself.

use sudoku_lab::{Grid, Size};

use crate::layouts::LAYOUTS;
use crate::{OTHER, PUZZLE, only_entry, random_puzzle, read, solution, wrap};

#[test]
fn every_layout_is_read() {
    let mut puzzles = vec![PUZZLE.parse().unwrap(), OTHER.parse().unwrap()];
    puzzles.extend((0..12).map(random_puzzle).filter(has_no_empty_edge));
    let mut failures = Vec::new();
    for layout in LAYOUTS {
        let texts = puzzles.iter().map(|puzzle| (puzzle, layout.write(puzzle)));
        let trimmed = |text: &str| {
            text.split('\n')
                .map(|line| line.trim_end_matches(' '))
                .collect::<Vec<_>>()
                .join("\r\n")
        };
        let mut texts = texts.flat_map(|(puzzle, text)| [(puzzle, trimmed(&text)), (puzzle, text)]);
        if let Some((_, text)) = texts.find(|(puzzle, text)| read(text) != [puzzle.to_string()]) {
            failures.push(format!("{}: {:?}\n{text}", layout.name, read(&text)));
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

fn has_no_empty_edge(puzzle: &Grid) -> bool {
    let has = |row, column| {
        puzzle
            .iter()
            .any(|(cell, _)| cell.row() == row || cell.column() == column)
    };
    has(0, 9) && has(8, 9) && has(9, 0) && has(9, 8)
}

#[test]
fn every_layout_is_read_several_times_over() {
    let puzzles = [PUZZLE, OTHER, PUZZLE];
    let mut failures = Vec::new();
    for layout in LAYOUTS {
        for between in ["\n\n", ""] {
            let text = puzzles
                .map(|puzzle| {
                    layout
                        .write(&puzzle.parse().unwrap())
                        .trim_end_matches('\n')
                        .to_owned()
                        + "\n"
                })
                .join(between);
            if read(&text) != puzzles && (layout.name, between) != ("double spaced", "") {
                failures.push(format!("{} {between:?}: {:?}", layout.name, read(&text)));
            }
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

/// An empty row can look like a rule or a margin, and an empty column like an indent.
#[test]
fn empty_rows_and_columns_are_kept_or_questioned() {
    let mut failures = Vec::new();
    for layout in LAYOUTS {
        for (row, column) in [
            (0, 9),
            (3, 9),
            (4, 4),
            (8, 9),
            (9, 0),
            (9, 8),
            (0, 0),
            (8, 8),
        ] {
            let full: Grid = PUZZLE.parse().unwrap();
            let puzzle = Grid::from_fn(Size::CLASSIC, |cell| {
                full[cell].filter(|_| cell.row() != row && cell.column() != column)
            });
            let text = layout.write(&puzzle);
            let found = read(&text);
            let may_be_unclear =
                layout.blank.trim().is_empty() && found.len() == 1 && found[0].contains("line ");
            if found != [puzzle.to_string()] && !may_be_unclear {
                failures.push(format!("{} {row} {column}: {found:?}", layout.name));
            }
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn any_encoding_and_line_ending_is_read() {
    let text = format!("Étoile 🙂\n{}", wrap(PUZZLE, 9));
    let with_mark = format!("\u{feff}{text}");
    let mut inputs = vec![
        with_mark.clone().into_bytes(),
        text.replace('\n', "\r").into_bytes(),
    ];
    inputs.push(
        with_mark
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect(),
    );
    inputs.push(
        with_mark
            .encode_utf16()
            .flat_map(u16::to_be_bytes)
            .collect(),
    );
    let unmarked: Vec<_> = PUZZLE.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let widest: Vec<_> = with_mark
        .chars()
        .flat_map(|c| u32::from(c).to_le_bytes())
        .collect();
    for input in [unmarked, widest] {
        assert_eq!(
            read(input),
            ["this is UTF-32, or UTF-16 with no byte-order mark; save it as UTF-8"]
        );
    }
    for input in inputs {
        let entries = sudoku_lab::format::read_all(&input);
        let entry = entries[0].as_ref().unwrap();
        assert_eq!(
            (entries.len(), entry.puzzle.givens().to_string()),
            (1, PUZZLE.into())
        );
        assert_eq!(entry.title.as_deref(), Some("Étoile 🙂"));
    }
    let windows_1252: Vec<_> = PUZZLE
        .bytes()
        .map(|byte| if byte == b'.' { 0x95 } else { byte })
        .collect();
    assert_eq!(read(windows_1252), [PUZZLE]);
    let widen = |c| char::from_u32(u32::from(c) + 0xfee0).unwrap();
    let wide: String = PUZZLE.chars().map(widen).collect();
    assert_eq!(read(wrap(&wide, 9) + &wide), [PUZZLE; 2]);
}

#[test]
fn a_wrapped_line_is_joined() {
    for width in [1, 18, 27, 40, 41, 64, 72, 76, 80] {
        assert_eq!(
            read(wrap(PUZZLE, width) + &wrap(OTHER, width)),
            [PUZZLE, OTHER],
            "{width}"
        );
    }
}

#[test]
fn grids_may_stand_side_by_side() {
    let rows = |puzzles: &[&str]| -> String {
        let row = |row: usize| {
            puzzles
                .iter()
                .map(|cells| &cells[row * 9..][..9])
                .collect::<Vec<_>>()
        };
        (0..9).map(|index| row(index).join("   ") + "\n").collect()
    };
    for puzzles in [&[PUZZLE, OTHER][..], &[OTHER, PUZZLE, OTHER]] {
        assert_eq!(read(rows(puzzles)), puzzles);
    }
}

#[test]
fn figures_in_a_title_are_not_cells() {
    let titles = [
        "No. 123456789",
        "ID: 123456789",
        "20260314",
        "14-03-26",
        "12:30",
        "9x9",
        "1 2 3 go",
        "v1.2.3",
        "=== 17 clues ===",
    ];
    for title in titles {
        assert_eq!(
            read(format!("{title}\n{}{title}\n{OTHER}", wrap(PUZZLE, 9))),
            [PUZZLE, OTHER],
            "{title}"
        );
    }
}

#[test]
fn rows_may_lack_their_last_empty_fields() {
    let row = |row: &str| {
        wrap(row, 1)
            .replace('\n', ",")
            .replace('.', "")
            .trim_end_matches(',')
            .to_owned()
            + "\n"
    };
    assert_eq!(
        read(wrap(PUZZLE, 9).lines().map(row).collect::<String>()),
        [PUZZLE]
    );
}

#[test]
fn a_packed_link_is_unpacked() {
    let link = format!("https://example.org/?s=5Nx{}U", "o".repeat(11));
    assert_eq!(
        read(link.replace('U', "K")),
        ["line 1 has 79 cells; a puzzle needs 81"]
    );
    assert_eq!(read(link.replace('U', "e")), [format!("{:.<81}", "53..9")]);
    assert_eq!(read("https://example.org/news?s=20"), [""; 0]);
}

#[test]
fn a_solution_is_not_a_second_puzzle() {
    let solved = solution(&PUZZLE.parse().unwrap()).to_string();
    let list = |cells: &str| {
        format!(
            "{:?}",
            cells
                .replace('.', "0")
                .bytes()
                .map(|byte| byte - b'0')
                .collect::<Vec<_>>()
        )
    };
    for text in [
        format!("{PUZZLE},{solved}"),
        format!("{solved} {PUZZLE}"),
        format!("{PUZZLE}\nSolution:\n{solved}"),
        format!("{}\n{}", wrap(PUZZLE, 9), wrap(&solved, 9)),
        format!("{PUZZLE}\n{}", wrap(&solved, 9)),
        format!(r#"{{"solution":"{solved}","puzzle":"{PUZZLE}"}}"#),
        format!(r#"{{"a":"{solved}","b":"{PUZZLE}"}}"#),
        format!(r#"{{"puzzle":"{PUZZLE}","solutions":["{solved}"]}}"#),
        format!("puzzle = {}\nsolution = {}", list(PUZZLE), list(&solved)),
        format!("\"{}\",\"{}\"", list(PUZZLE), list(&solved)),
        format!("<puzzle><givens>{PUZZLE}</givens><solution>{solved}</solution></puzzle>"),
    ] {
        assert_eq!(read(&text), [PUZZLE], "{text}");
    }
    // A batch of lines keeps in step.
    let empty = ".".repeat(81);
    assert_eq!(
        read(format!("{PUZZLE}\n{solved}\n{empty}\n")),
        [PUZZLE, &solved, &empty]
    );
    assert_eq!(
        read(wrap(&empty, 9) + "\n" + &wrap(&solved, 9)),
        [empty, solved]
    );
}

#[test]
fn json_may_have_a_comment_a_last_comma_or_nan() {
    let rows = "[[1,NaN,0,0],[0,0,0,0],[0,0,0,0],[0,0,0,2],]";
    let entry = only_entry(&format!(
        "{{\n// Mine\n\"title\": \"A\", \"grid\": {rows},\n}}"
    ));
    assert_eq!(entry.puzzle.to_string(), "1..............2");
    assert_eq!(entry.title.as_deref(), Some("A"));
}

#[test]
fn titles_are_kept() {
    let grid = wrap(PUZZLE, 9);
    for (text, title) in [
        (format!("Week 12\n\n{grid}"), Some("Week 12")),
        (
            format!("#Asomeone\n#DA tough one\n#B03-08-2006\n#LEasy\n{grid}"),
            Some("A tough one"),
        ),
        (format!("## Daily 5\n{PUZZLE}"), Some("Daily 5")),
        (format!("{PUZZLE} # 数独 (難)"), Some("数独 (難)")),
        (format!("No. 7: {PUZZLE}"), Some("No. 7")),
        (
            format!(r#"[{{"puzzle":"{PUZZLE}","name":"a \"b\" \u00e9"}}]"#),
            Some("a \"b\" é"),
        ),
        (
            format!("<opensudoku><name>A &amp; B</name><game data='{PUZZLE}'/></opensudoku>"),
            Some("A & B"),
        ),
        (format!("puzzle,rating\n{PUZZLE},3"), None),
        (format!("```\n{grid}```"), None),
    ] {
        assert_eq!(only_entry(&text).title.as_deref(), title, "{text}");
    }
}

#[test]
fn headings_and_counts_in_a_batch_are_not_entries() {
    for text in [
        format!("2\n{PUZZLE}\n{OTHER}\n"),
        format!("1.\n{PUZZLE}\n2.\n{OTHER}\n"),
        format!("{PUZZLE}\nHard ones\n{OTHER}\nThe end\n"),
        format!("easy\n{PUZZLE}\nhard\n{OTHER}\n"),
        format!("{PUZZLE}\n{}\n# {PUZZLE}\n{OTHER}\n", "-".repeat(81)),
        format!("{PUZZLE} {OTHER}"),
    ] {
        assert_eq!(read(&text), [PUZZLE, OTHER], "{text}");
    }
}

#[test]
fn a_file_in_an_old_code_page_gives_its_puzzle_and_a_warning_for_its_title() {
    // `Судоку` in Windows-1251, and `Café 5` in Windows-1252.
    for title in [
        &b"\xd1\xf3\xe4\xee\xea\xf3"[..],
        b"\xd1\xf3\xe4\xee\xea\xf3 12",
        b"Caf\xe9 5",
    ] {
        let input = [title, b"\r\n", wrap(PUZZLE, 9).as_bytes()].concat();
        let entry = sudoku_lab::format::read_all(&input).remove(0).unwrap();
        assert_eq!(entry.puzzle.to_string(), PUZZLE);
        assert!(
            entry.warnings[0]
                .to_string()
                .starts_with("The title has lost letters")
        );
    }
}

#[test]
fn a_line_that_is_taken_for_a_heading_is_owned_up_to() {
    let warnings = |text: String| {
        let entries = sudoku_lab::format::read_all(text.as_bytes()).into_iter();
        Vec::from_iter(
            entries
                .flat_map(|it| it.unwrap().warnings)
                .map(|it| it.to_string()),
        )
    };
    assert_eq!(
        warnings(format!("{PUZZLE}\nNot a puzzle\n{OTHER}")),
        ["Line 2 was taken for a heading, and not for a puzzle."]
    );
    assert_eq!(
        warnings(format!("{PUZZLE}\n\n48213\n\n{}", wrap(OTHER, 9))),
        ["The figures at line 3 were taken for a heading, and passed over."]
    );
    assert_eq!(
        warnings(format!("Monday\n{PUZZLE}\nTuesday\n{OTHER}")),
        [""; 0]
    );
}

#[test]
fn a_small_puzzle_with_one_given_is_not_taken_for_a_number() {
    for area in [16, 25, 36, 49, 64] {
        for place in [0, 1, area - 1] {
            let line = format!("{}1{}", ".".repeat(place), ".".repeat(area - place - 1));
            assert_eq!(only_entry(&line).puzzle.to_string(), line);
        }
    }
}
