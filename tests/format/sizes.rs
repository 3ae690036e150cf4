//! Plain grids of the other sizes.

use rand::RngExt;
use sudoku_lab::format::any::{Entry, Format, Reader, write};
use sudoku_lab::puzzle::{Digit, Grid, Puzzle, Size};

use crate::{PUZZLE, random_puzzle, read, read_any, rng, wrap};

/// About half of a full grid, with its highest digit among them.
fn givens(size: Size, seed: u64) -> Grid {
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
            assert_eq!(read_any(&text), [line.as_str()], "{text}");
            let batch = format!("{PUZZLE}\n{text}\n{text}\n\n{}", wrap(PUZZLE, 9));
            assert_eq!(read_any(&batch), [PUZZLE, &line, &line, PUZZLE], "{batch}");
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
        assert_eq!(read_any(text), ["1..............2"], "{text}");
    }
}

#[test]
fn lines_of_16_are_small_puzzles_or_rows_of_a_large_one() {
    let small = ["1..............2", "1234............", ".1....1.......3."].repeat(11);
    assert_eq!(read_any(small.join("\n")), small);
    let large = format!("1..............2{}.G..............", ".".repeat(14 * 16));
    assert_eq!(read_any(wrap(&large, 16)), [large]);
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
        read_any(&PUZZLE[..64]),
        ["line 1 has 64 cells; a puzzle needs 81"]
    );
}

#[test]
fn a_fault_is_told_in_the_grids_own_terms() {
    assert_eq!(
        read_any(format!("5.5{}", ".".repeat(33))),
        ["the puzzle at line 1 has two 5s in row 1"]
    );
    let hexadecimal = format!("0F{}", ".".repeat(254));
    assert_eq!(
        read_any(wrap(&hexadecimal, 16)),
        [
            "the grid at line 1 is 16 x 16, so each cell must be a digit from 1 to G or the one mark for a blank"
        ]
    );
}
