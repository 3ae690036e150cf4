//! `convert`

use crate::batch::PUZZLE;
use crate::run;

#[test]
fn every_format_converts_back() {
    let lines = format!("{PUZZLE}\n").repeat(3);
    for format in [
        "line",
        "grid",
        "sdk",
        "ss",
        "sdx",
        "pencil-marks",
        "opensudoku",
        "json",
    ] {
        let written = run(&["convert", "--to", format], &lines);
        let back = run(&["convert", "-"], &written.stdout);
        assert_eq!(
            (written.code, back.code, &back.stdout),
            (0, 0, &lines),
            "{format}"
        );
    }
}

#[test]
fn progress_is_kept_only_on_request() {
    let played = PUZZLE.replacen('.', "+4", 1);
    assert!(
        !run(&["convert", "--to", "ss"], &played)
            .stdout
            .contains('I')
    );
    assert!(
        run(&["convert", "--to", "ss", "--progress"], &played)
            .stdout
            .ends_with("\nI024\n")
    );
}

#[test]
fn a_bad_entry_leaves_json_well_formed() {
    let run = run(
        &["convert", "--to", "json"],
        format!("{PUZZLE} # \"a\"\n{}\n", &PUZZLE[1..]),
    );
    let json: serde_json::Value = serde_json::from_str(&run.stdout).unwrap();
    assert_eq!(json, serde_json::json!([{"puzzle": PUZZLE, "title": "a"}]));
    assert_eq!(run.code, 1);
    assert!(run.stderr.contains("invalid: line 2 has 80 cells"));
}

#[test]
fn a_format_that_cannot_hold_the_rules_refuses() {
    let link = run(&["convert", "--to", "sudokupad"], crate::solve::KILLER);
    assert!(link.stdout.starts_with("https://sudokupad.app/fpuzzles"));
    let json = run(&["convert", "--to", "fpuzzles"], &link.stdout);
    assert_eq!(json.stdout.lines().count(), 1);
    assert!(
        json.stdout
            .contains(r#""killercage":[{"cells":["R1C1","R1C2"],"value":"3"}"#)
    );

    let lines = run(&["convert"], format!("{}{PUZZLE}\n", json.stdout));
    let refusal = "invalid: the format \"line\" cannot hold this puzzle's rules (Killer cage); \
                   use --to fpuzzles, sudokupad or json";
    assert_eq!(
        (lines.code, lines.stdout),
        (1, format!("{refusal}\n{PUZZLE}\n"))
    );
}

#[test]
fn what_is_dropped_of_the_progress_is_said_once() {
    let played = format!("{}\n", PUZZLE.replacen('.', "+4", 1)).repeat(2);
    let run = run(&["convert", "--progress"], played);
    assert_eq!(run.stdout, format!("{PUZZLE}\n").repeat(2));
    assert_eq!(
        (run.code, run.stderr.as_str()),
        (0, "sudoku-lab: line: This format drops your digits.\n")
    );
}

#[test]
fn nothing_is_dropped_without_a_word() {
    let played = |to| run(&["convert", "--to", to], PUZZLE.replacen('.', "+4", 1)).stderr;
    assert!(played("sdx").ends_with("left out without --progress\n"));
    assert_eq!(
        played("line"),
        "sudoku-lab: line: This format drops your digits.\n"
    );

    let set = r#"{"size":4,"grid":[[{"value":1,"given":true},{},{},{}],[{},{},{"value":1,"given":true},{"value":2,"given":true}],
        [{"value":2,"given":true},{},{"value":4,"given":true},{}],[{},{"value":3,"given":true},{},{}]],
        "title":"Corner","ruleset":"No 2 touches a 3.","circle":[{"cells":["R1C2"]}]}"#;
    assert_eq!(
        run(&["convert"], set).stderr,
        "sudoku-lab: line: This format drops the title, the rules in words and the decoration.\n"
    );
    assert_eq!(run(&["convert", "--to", "fpuzzles"], set).stderr, "");
    assert_eq!(run(&["convert"], PUZZLE).stderr, "");
}

#[test]
fn guesses_are_owned_up_to_and_then_counted() {
    let titled = format!("#D {}\n{PUZZLE}\n", "long ".repeat(100));
    for command in ["solve", "rate", "explain", "convert"] {
        let stderr = run(&[command], titled.repeat(25)).stderr;
        assert!(stderr.starts_with("sudoku-lab: puzzle 1: The title was cut to"));
        assert_eq!(stderr.matches("was cut to").count(), 20);
        assert!(
            stderr.ends_with("had to guess 25 times in all.\n"),
            "{stderr}"
        );
    }
}
