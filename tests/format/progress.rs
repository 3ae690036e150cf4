//! The player's digits and candidates arrive as progress and notes.

use sudoku_lab::format::{Entry, Format, write};
use sudoku_lab::{Cell, Digit, Position, Size};

use crate::{PUZZLE, cell, only_entry, progress, wrap};

/// `PUZZLE` with a 4 in its third cell.
fn played() -> String {
    PUZZLE.replacen('.', "4", 1)
}

/// The candidates of `played()` less the 1 of its fourth cell, with `placed` for the 4.
fn marks(placed: &str) -> String {
    let position = Position::new(played().parse().unwrap());
    let token =
        |cell: Cell| match (Size::CLASSIC.place_of(cell), position.digits()[cell]) {
            (2, _) => placed.into(),
            (3, _) => "33".into(),
            (_, Some(digit)) => digit.to_string(),
            (_, None) => position.candidates(cell).to_string().repeat(
                if position.candidates(cell).len() == 1 {
                    2
                } else {
                    1
                },
            ),
        };
    Size::CLASSIC
        .cells()
        .iter()
        .map(|cell| token(cell) + if cell.column() == 8 { "\n" } else { " " })
        .collect()
}

#[test]
fn progress_and_struck_candidates_are_kept() {
    let (givens, later) = (wrap(PUZZLE, 9), wrap(&played(), 9));
    for text in [
        format!("{givens}\nI027\nI020\nE03001\nI024\n"),
        format!(":0000:x:{}:114:::", PUZZLE.replacen('.', "+4", 1)),
        marks("u4"),
        format!("{givens}\n{later}\n{}", marks("4")),
        format!("{givens}\n{}", marks("4")),
    ] {
        let entry = only_entry(&text);
        assert_eq!(entry.puzzle.givens().to_string(), PUZZLE, "{text}");
        assert_eq!(
            progress(&entry).iter().collect::<Vec<_>>(),
            [(cell(2), Digit::new(4).unwrap())]
        );
        assert_eq!(
            [2, 3, 8].map(|at| entry.marks[cell(at)].corner.to_string()),
            ["", "3", "1"],
            "{text}"
        );
    }
}

#[test]
fn progress_comes_without_notes_where_a_file_has_none() {
    let (givens, played) = (wrap(PUZZLE, 9), played());
    for text in [
        format!("[Puzzle]\n{givens}[State]\n{}", wrap(&played, 9)),
        format!("{givens}I024"),
        format!("{PUZZLE},{played}"),
        format!(r#"{{"current":"{played}","puzzle":"{PUZZLE}"}}"#),
    ] {
        let entry = only_entry(&text);
        assert_eq!(entry.puzzle.to_string(), PUZZLE);
        assert!(
            entry
                .marks
                .iter()
                .all(|(_, it)| it.corner.is_empty() && !it.listed)
        );
        assert_eq!(entry.position().digits().to_string(), played);
    }
}

#[test]
fn a_lone_digit_that_a_peer_lists_is_a_candidate() {
    let text = marks("4")
        .replacen("33", "3", 1)
        .replacen("9 2", "9 *28", 1)
        .replacen(" 8 ", " #38b ", 1);
    let entry = only_entry(&text);
    assert_eq!(
        [
            entry.puzzle.givens()[cell(2)],
            entry.puzzle.givens()[cell(3)]
        ],
        [Digit::new(4), None]
    );
    assert_eq!(
        [1, 3, 4].map(|at| entry.position().candidates(cell(at)).to_string()),
        ["28", "3", "38"]
    );
}

#[test]
fn a_wrong_digit_stays_the_players() {
    let mut entry = Entry::new(PUZZLE.parse().unwrap());
    entry.marks[cell(2)].digit = Digit::new(9);
    for &format in Format::ALL.iter().filter(|format| format.keeps_progress()) {
        assert_eq!(
            progress(&only_entry(&write(&entry, format).unwrap())),
            progress(&entry),
            "{format}"
        );
    }
}
