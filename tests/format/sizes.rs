//! Plain grids of the other sizes.

use rand::RngExt;
use sudoku_lab::format::{Entry, Format, Reader, one_line, write};
use sudoku_lab::puzzle::{Digit, Grid, Puzzle, Size};

use crate::{PUZZLE, random_puzzle, read, read_whole, rng, wrap};

/// About half of a full grid, with its highest digit among them.
pub fn givens(size: Size, seed: u64) -> Grid {
    let (mut rng, (height, width)) = (rng(seed), size.box_shape());
    Grid::from_fn(size, |cell| {
        let shift = cell.row() % height * width + cell.row() / height;
        let digit = Digit::new(((cell.column() + shift) % size.get() + 1) as u8);
        digit.filter(|&digit| digit == size.last_digit() || rng.random_bool(0.4))
    })
}

#[test]
fn every_size_is_read_in_every_layout() {
    for grid in Size::all().flat_map(|size| (0..4).map(move |seed| givens(size, seed))) {
        let (line, side) = (grid.to_string(), grid.size().get());
        let numbers: Vec<_> = grid
            .size()
            .cells()
            .iter()
            .map(|it| grid[it].map_or(0, Digit::get))
            .collect();
        let rows: Vec<_> = numbers.chunks(side).collect();
        let table = |gap: &str, blank: &str| {
            let cell = |&number: &u8| {
                if number == 0 {
                    blank.into()
                } else {
                    number.to_string()
                }
            };
            let row = |row: &&[u8]| row.iter().map(cell).collect::<Vec<String>>().join(gap) + "\n";
            rows.iter().map(row).collect::<String>()
        };
        let entry = Entry::new(Puzzle::plain(grid));
        let mut texts = vec![
            line.replace('.', "0").to_lowercase(),
            format!("{line}\t1.2\teasy # Monday"),
            format!("Monday 2024\n{}", wrap(&line, side)),
            format!("{rows:?}"),
            format!("{{\"grid\": {rows:#?}}}"),
        ];
        texts.extend(
            [Format::Line, Format::Grid, Format::Json].map(|it| write(&entry, it).unwrap()),
        );
        if side != 9 {
            texts.extend([
                table(" ", "."),
                table("  ", "_"),
                table(",", ""),
                table("\t", "0"),
            ]);
        }
        for text in texts {
            assert_eq!(read_whole(&text), [line.as_str()], "{text}");
            let batch = format!("{PUZZLE}\n{text}\n{text}\n\n{}", wrap(PUZZLE, 9));
            assert_eq!(
                read_whole(&batch),
                [PUZZLE, &line, &line, PUZZLE],
                "{batch}"
            );
        }
    }
}

#[test]
fn a_spreadsheets_habits_are_passed_over() {
    for text in [
        "Monday,,,\n,,,\n1,0,0,0\n0,0,0,0\n0,0,0,0\n0,0,0,2",
        "1;0;0;0;\n0;0;0;0;\n0;0;0;0;\n0;0;0;2;",
        "1.0,,,\n,,,\n,,,\n,,,2.0",
    ] {
        assert_eq!(read_whole(text), ["1..............2"], "{text}");
    }
}

#[test]
fn lines_of_16_are_small_puzzles_or_rows_of_a_large_one() {
    let small = ["1..............2", "1234............", ".1....1.......3."].repeat(11);
    assert_eq!(read_whole(small.join("\n")), small);
    let large = format!("1..............2{}.G..............", ".".repeat(14 * 16));
    assert_eq!(read_whole(wrap(&large, 16)), [large]);
}

#[test]
fn a_line_is_answered_without_waiting_for_the_next() {
    for size in Size::all() {
        let lines = format!("{}\n", givens(size, 1)).repeat(2);
        let mut reader = Reader::new(lines.as_bytes());
        assert!(
            reader.next().is_some() && reader.next_ready().is_some(),
            "{size}"
        );
        assert_eq!(reader.bytes_read(), lines.len() as u64);
    }
}

#[test]
fn a_wrapped_or_truncated_classic_puzzle_is_no_small_one() {
    for line in (0..40).map(|seed| random_puzzle(seed).to_string()) {
        for width in [16, 25, 36, 45, 49, 56, 64, 65] {
            assert_eq!(read(wrap(&line, width)), [line.as_str()], "{width}");
        }
    }
    assert_eq!(
        read_whole(&PUZZLE[..64]),
        ["line 1 has 64 cells; a puzzle needs 81"]
    );
}

#[test]
fn a_fault_is_told_in_the_grids_own_terms() {
    assert_eq!(
        read_whole(format!("5.5{}", ".".repeat(33))),
        ["the puzzle at line 1 has two 5s in row 1"]
    );
    let mistyped = format!("1.3G0{}", ".".repeat(251));
    assert_eq!(
        read_whole(wrap(&mistyped, 16)),
        ["line 1 has \"0\" at row 1, col 5, which is not 1 to G or a blank"]
    );
    assert_eq!(
        read_whole("1.....\n..7...\n.2....\n...3..\n....4.\n.....5"),
        ["line 2 has \"7\" at row 2, col 3, which is not 1 to 6 or a blank"]
    );
    assert_eq!(
        read_whole("1.....\n..6..\n.2....\n...3..\n....4.\n.....5"),
        ["line 2 has 5 cells; a row needs 6"]
    );
}

#[test]
fn an_empty_board_is_read_from_its_own_line_and_a_large_one_from_dots() {
    for size in Size::all() {
        let line = one_line(&Entry::new(Puzzle::plain(Grid::empty(size))));
        assert_eq!(read_whole(&line), [line.as_str()], "{size}");
        if matches!(size.get(), 12 | 16) {
            assert_eq!(read_whole(".".repeat(size.area())), [line]);
        }
    }
    assert_eq!(
        read_whole(format!("{}\n{PUZZLE}", ".".repeat(64))),
        [PUZZLE]
    );
}

/// A grid as a spreadsheet saves it, with each digit as `written`.
fn sheet(grid: &Grid, blank: &str, written: fn(u8) -> String) -> String {
    let field = |cell| grid[cell].map_or(blank.into(), |digit| written(digit.get()));
    let fields: Vec<String> = grid.size().cells().iter().map(field).collect();
    let rows = fields.chunks(grid.size().get());
    rows.map(|row| row.join(",") + "\n").collect()
}

#[test]
fn a_spreadsheet_s_title_empty_rows_and_spellings_change_no_grid() {
    for side in [4, 6, 8, 12, 16] {
        let grid = givens(Size::new(side).unwrap(), 1);
        let (line, empty) = (grid.to_string(), ",".repeat(side - 1) + "\n");
        let rows = sheet(&grid, "", |digit| digit.to_string());
        for text in [
            format!("Week one{empty}{empty}{rows}"),
            format!("{empty}{empty}{rows}"),
            format!("{rows}{empty}{empty}"),
            sheet(&grid, "NaN", |digit| format!("{digit}.0")),
            sheet(&grid, "0E+00", |digit| {
                format!("{digit:e}").replace('e', "E+0")
            }),
        ] {
            assert_eq!(read_whole(&text), [line.as_str()], "{text}");
        }
        assert_eq!(
            read_whole(format!("{rows}{empty}{rows}")),
            [line.as_str(); 2]
        );
    }
}

#[test]
fn an_empty_top_row_is_the_grid_s_own_unless_that_is_unclear() {
    let rows = ",,,\n1,,2,\n,2,,\n,,,3\n";
    assert_eq!(read_whole(rows), ["....1.2..2.....3"]);
    assert_eq!(
        read_whole(format!("{rows}\n{PUZZLE}")),
        ["....1.2..2.....3", PUZZLE]
    );
    let unclear = read_whole(format!("{rows},,,\n"));
    assert!(
        matches!(&unclear[..], [only] if only.contains("edges are unclear")),
        "{unclear:?}"
    );
}

#[test]
fn small_grids_with_few_givens_keep_apart_and_keep_their_size() {
    let pairs = [
        ["............21..", "..42...3........"],
        [
            "2...3......1..35.....12.3.4.........",
            ".2.4.6.........3..3......34.........",
        ],
    ];
    for (pair, blank) in pairs
        .into_iter()
        .flat_map(|it| ["", "-", "NA"].map(|blank| (it, blank)))
    {
        let sheets = pair.map(|it| sheet(&it.parse().unwrap(), blank, |digit| digit.to_string()));
        assert_eq!(read_whole(sheets.join("\n")), pair, "{sheets:?}");
    }
}

#[test]
fn a_puzzle_of_another_size_is_found_among_other_fields() {
    let lines = [6, 16].map(|side| givens(Size::new(side).unwrap(), 1).to_string());
    let text = format!(
        "id,puzzle,level\n7,{},easy\n8,\"{}\",hard\n",
        lines[0], lines[1]
    );
    assert_eq!(read_whole(text), lines);
}

#[test]
fn a_small_grid_that_lacks_a_row_is_not_told_to_be_nine_wide() {
    let rows = sheet(&givens(Size::new(6).unwrap(), 1), "0", |digit| {
        digit.to_string()
    });
    assert_eq!(
        read_whole(rows.split_once('\n').unwrap().1),
        ["the grid at line 1 has 5 rows; a 6 x 6 puzzle needs 6"]
    );
}

#[test]
fn a_separator_may_end_each_row() {
    for side in [4, 6, 12, 16] {
        let grid = givens(Size::new(side).unwrap(), 1);
        for blank in ["", "0"] {
            let text = sheet(&grid, blank, |digit| digit.to_string()).replace('\n', ",\n");
            assert_eq!(read_whole(&text), [grid.to_string()], "{text}");
        }
    }
}
