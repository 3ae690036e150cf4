//! What all the subcommands share: streams and exit statuses.

use std::io::{BufRead, BufReader, Write};

use crate::{run, spawn};

pub const PUZZLE: &str =
    "92..8.65.6..2.43..3..5.9.72.7.953.......7.......6..5....142..3.....31..6.6.7..1..";

#[test]
fn input_without_a_puzzle_is_status_2() {
    let run = run(&["convert"], "");
    assert_eq!((run.code, run.stdout.as_str()), (2, ""));
    assert_eq!(run.stderr, "sudoku-lab: standard input holds no puzzle\n");
}

#[test]
fn each_line_is_answered_before_the_next_is_sent() {
    for (command, answer) in [("convert", PUZZLE), ("solve", "multiple solutions")] {
        let mut child = spawn(&[command]);
        let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
        let mut ask = |line: &str| {
            writeln!(child.stdin.as_ref().unwrap(), "{line}").unwrap();
            answers.next().unwrap().unwrap()
        };
        for _ in 0..20 {
            assert_eq!(ask(PUZZLE), answer);
            assert!(ask(&PUZZLE[1..]).starts_with("invalid: "));
        }
        assert_eq!(child.wait().unwrap().code(), Some(1));
    }
}

#[test]
fn a_closed_pipe_ends_the_command_quietly() {
    for command in ["convert", "solve"] {
        let mut child = spawn(&[command]);
        drop(child.stdout.take());
        while writeln!(child.stdin.as_ref().unwrap(), "{PUZZLE}").is_ok() {}
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
    }
}

#[test]
fn unreadable_input_and_bad_usage_are_status_2() {
    let picture = run(&["solve"], b"%PDF-1.7\n\0\0\0");
    assert_eq!((picture.code, picture.stdout.as_str()), (2, ""));
    assert!(picture.stderr.contains("a PDF"));
    let missing = run(&["solve", "no-such-file"], "");
    assert!(missing.code == 2 && missing.stderr.starts_with("sudoku-lab: no-such-file: "));
    for args in [
        &["solve", "--threads", "0"][..],
        &["--delay", "2001"],
        &["a", "--puzzle", "b"],
    ] {
        assert_eq!(run(args, PUZZLE).code, 2, "{args:?}");
    }
}

#[test]
fn output_stays_in_step_on_any_number_of_threads() {
    let clashing = format!("{:.<81}", "11");
    let (mut input, mut expected) = (String::new(), String::new());
    for line in 1..5000 {
        let (entry, answer) = match line % 7 {
            0 => (
                &PUZZLE[1..],
                format!("invalid: line {line} has 80 cells; a puzzle needs 81"),
            ),
            3 => (&clashing[..], "invalid: two 1s in row 1".into()),
            _ => (PUZZLE, "multiple solutions".into()),
        };
        input.extend([entry, "\n"]);
        expected.extend([&answer, "\n"]);
    }
    for threads in ["1", "2", "5"] {
        let run = run(&["solve", "--threads", threads], &input);
        assert_eq!((run.code, run.stderr.as_str()), (1, ""));
        assert!(run.stdout == expected, "{threads} threads");
    }
}

#[test]
fn completions_name_the_commands_and_their_values() {
    let script = run(&["completions", "bash"], "").stdout;
    assert!(
        ["explain", "--per-page", "opensudoku", "expert"]
            .iter()
            .all(|word| script.contains(word))
    );
}

#[test]
fn plain_lines_keep_their_places_among_other_entries() {
    let entries = [
        (PUZZLE.to_owned(), "multiple solutions"),
        (format!("55{}", ".".repeat(79)), "invalid: two 5s in row 1"),
        ("123.341221434321".to_owned(), "1234341221434321"),
    ];
    // Runs of every length, so that some end with a chunk and some within one.
    let runs = (0..120).flat_map(|run| std::iter::repeat_n(0, run).chain([1 + run % 2]));
    let (lines, answers): (Vec<&str>, Vec<&str>) = runs
        .map(|kind| (entries[kind].0.as_str(), entries[kind].1))
        .unzip();
    let run = run(&["solve"], lines.join("\n"));
    assert!(run.stdout.lines().eq(answers), "{}", run.stdout);
}
