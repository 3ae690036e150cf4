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
