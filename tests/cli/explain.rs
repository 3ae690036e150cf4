use serde_json::{Value, json};
use sudoku_lab::levels::{lessons, packs};
use sudoku_lab::logic::Family;
use sudoku_lab::solve::solve;
use sudoku_lab::{Cell, Digit, Position, Size};

use crate::run;

fn explain_json(flags: &[&str], input: &str) -> (i32, Vec<Value>) {
    let run = run(&[&["explain", "--json"], flags].concat(), input);
    let objects = run
        .stdout
        .lines()
        .map(|line| serde_json::from_str(line).unwrap());
    (run.code, objects.collect())
}

fn practice_position(family: Family) -> Position {
    let mut lesson = lessons()
        .into_iter()
        .find(|lesson| lesson.subject.family() == family)
        .unwrap();
    lesson.positions.remove(0)
}

fn pencil_marks(position: &Position) -> String {
    let token = |cell: Cell| {
        let digits = position.digits()[cell]
            .map_or(position.candidates(cell).to_string(), |digit| {
                digit.to_string()
            });
        format!("{digits:9}{}", if cell.column() == 8 { '\n' } else { ' ' })
    };
    Size::CLASSIC.cells().iter().map(token).collect()
}

/// A line of HoDoKu's library, with `struck` as its struck candidates.
fn library_line(position: &Position, struck: &str) -> String {
    let token = |cell| match (position.givens()[cell], position.digits()[cell]) {
        (Some(given), _) => given.to_string(),
        (_, Some(placed)) => format!("+{placed}"),
        _ => ".".to_owned(),
    };
    format!(
        ":0000:x:{}:{struck}:::\n",
        Size::CLASSIC.cells().iter().map(token).collect::<String>()
    )
}

#[test]
fn the_json_steps_replay_to_the_solution() {
    let puzzle = packs()[3].puzzles[10];
    let (code, objects) = explain_json(&[], puzzle.line);
    assert_eq!((code, objects.len()), (0, 1));
    assert_eq!(objects[0]["puzzle"], puzzle.line);
    assert_eq!(objects[0]["solved"], true);
    assert_eq!(
        objects[0]["puzzle_rating"].to_string(),
        puzzle.rating.to_string()
    );

    let mut grid = *puzzle.puzzle().givens();
    for step in objects[0]["steps"].as_array().unwrap() {
        for [row, column, digit] in
            serde_json::from_value::<Vec<[usize; 3]>>(step["place"].clone()).unwrap()
        {
            grid[Cell::at(row - 1, column - 1).unwrap()] = Digit::new(digit as u8);
        }
    }
    assert_eq!(Some(grid), solve(&puzzle.puzzle()).unique());
}

#[test]
fn the_text_numbers_the_steps_and_ends_with_the_rating() {
    let run = run(&["explain"], packs()[5].puzzles[0].line);
    let lines: Vec<_> = run.stdout.lines().collect();
    assert!(
        lines[1].starts_with("  1. Hidden Single (1.2). Box "),
        "{}",
        lines[1]
    );
    assert_eq!(lines[50], "Solved in 49 steps. Rating 1.2 (easy).");
}

#[test]
fn all_and_resume_start_from_the_pencil_marks() {
    let marks = pencil_marks(&practice_position(Family::Fish));
    for flag in ["--all", "--resume"] {
        let (code, objects) = explain_json(&[flag], &marks);
        assert_eq!(
            (code, &objects[0]["steps"][0]["technique"]),
            (0, &json!("x-wing"))
        );
        assert_eq!(objects[0]["solved"], flag == "--resume");
    }
}

#[test]
fn all_reads_a_library_line_and_notices_a_struck_solution() {
    let position = lessons().remove(0).positions.remove(1);
    let (code, objects) = explain_json(&["--all"], &library_line(&position, ""));
    assert_eq!(
        (code, &objects[0]["steps"][0]["technique"]),
        (0, &json!("hidden-single"))
    );

    let [row, column, digit] =
        [0, 1, 2].map(|index| objects[0]["steps"][0]["place"][0][index].clone());
    let (code, objects) = explain_json(
        &["--all"],
        &library_line(&position, &format!("{digit}{row}{column}")),
    );
    assert_eq!((code, &objects[0]["error"]), (1, &json!("no solution")));
}

#[test]
fn each_bad_puzzle_still_gets_its_line() {
    let (code, objects) = explain_json(&[], &format!("{:.<81}\n{:.<81}\n", "11", "12345678"));
    assert_eq!((code, objects.len()), (1, 2));
    assert_eq!(objects[0]["error"], "invalid: two 1s in row 1");
    assert_eq!(objects[1]["error"], "multiple solutions");
    assert_eq!(objects[1]["steps"][0]["place"], json!([[1, 9, 9]]));
    assert!(
        objects
            .iter()
            .all(|object| object["solved"] == false && object["rating"].is_null())
    );
}

/// A 4 x 4 with no givens, whose solution is 1234 3412 2143 4321.
pub const KILLER: &str = concat!(
    r#"{"size":4,"killercage":[{"cells":["R1C1","R1C2"],"value":"3"},"#,
    r#"{"cells":["R1C3","R2C3"],"value":"4"},{"cells":["R2C1","R3C1"],"value":"5"},"#,
    r#"{"cells":["R3C2","R3C3"],"value":"5"},{"cells":["R4C3","R4C4"],"value":"3"},"#,
    r#"{"cells":["R4C1"],"value":"4"},{"cells":["R1C2","R2C2"],"value":"6"}]}"#,
);

#[test]
fn a_killer_is_explained_by_its_cages() {
    let run = run(&["explain"], KILLER);
    assert_eq!((run.code, run.stderr.as_str()), (0, ""));
    let first = "  1. Cage Remainder (1.1). The 4 cage at r4c1 is a single cell, which must make the \
                 whole 4. So row 4, col 1 is 4.";
    assert_eq!(run.stdout.lines().nth(1), Some(first));
    assert!(run.stdout.contains("\nSolved in "), "{}", run.stdout);
}

#[test]
fn a_puzzle_of_pencil_marks_alone_is_explained() {
    let cell = |digit: char| match digit {
        '1' => r#"{"givenPencilMarks":[1]}"#.to_owned(),
        _ => format!(r#"{{"givenPencilMarks":[1,{digit}]}}"#),
    };
    let row = |row: &str| format!("[{}]", row.chars().map(cell).collect::<Vec<_>>().join(","));
    let rows = ["1234", "3412", "2143", "4321"].map(row).join(",");
    let run = run(&["explain"], format!(r#"{{"size":4,"grid":[{rows}]}}"#));
    assert_eq!(run.code, 0);
    assert!(
        run.stdout.contains("\nSolved in 16 steps."),
        "{}",
        run.stdout
    );
}

#[test]
fn one_technique_s_steps_are_listed_alone_and_beyond_the_usual_limits() {
    let marks = pencil_marks(&practice_position(Family::GroupedChains));
    let count = |flags: &[&str]| {
        let (code, objects) = explain_json(flags, &marks);
        let steps = objects[0]["steps"].as_array().unwrap();
        assert_eq!(code, 0);
        let own = steps.iter().filter(|it| it["technique"] == "grouped-aic");
        (own.count(), steps.len())
    };
    let (quick, all) = count(&["--all"]);
    let (full, listed) = count(&["--all", "--technique", "grouped-aic"]);
    assert!(0 < quick && quick < all && quick < full && full == listed);

    let none = run(&["explain", "--all", "--technique", "full-house"], &marks);
    assert_eq!(none.code, 0);
    assert!(none.stdout.ends_with("No such step is open.\n\n"));
    assert_eq!(run(&["explain", "--technique", "x-wing"], &marks).code, 2);
}

#[test]
fn a_solution_gives_the_puzzle_s_rating_beside_that_of_its_hardest_step() {
    // The scale has no W-Wing, and needs a chain for some puzzles that one solves.
    let packs = packs();
    let puzzle = packs[3].puzzles.iter().max_by_key(|it| it.rating).unwrap();
    let (_, objects) = explain_json(&[], puzzle.line);
    let (hardest, rating) = (&objects[0]["rating"], puzzle.rating);
    assert_eq!(objects[0]["puzzle_rating"].to_string(), rating.to_string());
    let ending = format!(
        "Rating {rating} (master). With every technique, the hardest step rates {hardest}.\n\n"
    );
    assert!(run(&["explain"], puzzle.line).stdout.ends_with(&ending));
}
