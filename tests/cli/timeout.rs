//! `--timeout`, on a board whose search is far longer than any test.

use crate::batch::PUZZLE;
use crate::json::objects;
use crate::run;

/// Every rule that bars a pair of digits, on an empty 16 x 16.
const ENDLESS: &str = r#"{"size":16,"antiknight":true,"antiking":true,"nonconsecutive":true,"diagonal+":true,"diagonal-":true,"disjointgroups":true,"negative":["ratio","xv"]}"#;

#[test]
fn a_puzzle_that_takes_too_long_is_passed_over() {
    let input = format!("{ENDLESS}\n{PUZZLE}");
    for command in ["solve", "rate", "explain"] {
        let args = [command, "--timeout", "0.3", "--threads", "1"];
        let (limited, alone) = (run(&args, &input), run(&[command], PUZZLE));
        assert_eq!(limited.code, 1);
        assert_eq!(
            limited
                .stdout
                .strip_prefix("timed out\n")
                .map(str::trim_start),
            Some(&*alone.stdout)
        );
        assert_eq!(objects(&args, ENDLESS).1[0]["error"], "timed out");
    }
    for bad in ["0", "-1", "soon", "inf", "1e99"] {
        assert_eq!(
            run(&["solve", &format!("--timeout={bad}")], PUZZLE).code,
            2,
            "{bad}"
        );
    }
}

#[test]
fn a_booklet_waits_only_for_what_it_prints() {
    let folder = tempfile::tempdir().unwrap();
    let print = |name: &str, flags: &[&str]| {
        let path = folder.path().join(name);
        let args = [&["print", "-o", path.to_str().unwrap()], flags].concat();
        let done = run(&args, format!("{PUZZLE}\n{ENDLESS}"));
        assert!(path.exists());
        (done.code, done.stderr.contains("puzzle 2 timed out"))
    };
    assert_eq!(print("contest.pdf", &["--no-ratings"]), (0, false));
    assert_eq!(print("rated.pdf", &["--timeout", "0.3"]), (1, true));
}
