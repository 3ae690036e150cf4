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
    let mut child = spawn(&["convert"]);
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for _ in 0..20 {
        writeln!(child.stdin.as_ref().unwrap(), "{PUZZLE}").unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), PUZZLE);
    }
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_closed_pipe_ends_the_command_quietly() {
    let mut child = spawn(&["convert"]);
    drop(child.stdout.take());
    while writeln!(child.stdin.as_ref().unwrap(), "{PUZZLE}").is_ok() {}
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}
