//! Runs the binary as a script would.

#![cfg(feature = "app")]

mod batch;
mod convert;
mod draw;
mod drawn;
mod explain;
mod files;
mod generate;
mod json;
mod lang;
mod pictures;
mod print;
mod rate;
mod record;
mod solve;
mod timeout;
mod trace;

use std::io::Write;
use std::process::{Child, Command, Stdio};
use std::thread;

/// What a finished command left behind.
#[derive(Debug)]
struct Run {
    code: i32,
    stdout: String,
    stderr: String,
}

/// This machine's `sudoku-lab`, or under Wine the one that `SUDOKU_LAB_EXE` names.
fn program() -> Command {
    let Some(exe) = std::env::var_os("SUDOKU_LAB_EXE") else {
        return Command::new(env!("CARGO_BIN_EXE_sudoku-lab"));
    };
    let mut wine = Command::new("wine");
    // See tests/window/wine/neighbour.c.
    wine.args(["neighbour", "run"]).arg(exe);
    wine
}

/// Starts `sudoku-lab` with a pipe on each of its streams.
fn spawn(args: &[&str]) -> Child {
    program()
        .args(args)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

/// Runs `sudoku-lab` to its end with `input` as its standard input.
fn run(args: &[&str], input: impl AsRef<[u8]>) -> Run {
    let mut child = spawn(args);
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref());
    let output = thread::scope(|scope| {
        // The command may stop before it has read everything.
        scope.spawn(move || stdin.write_all(input).ok());
        child.wait_with_output().unwrap()
    });
    let mut stderr = String::from_utf8(output.stderr).unwrap();
    // Wine may add this of its own as a short program ends.
    stderr.truncate(stderr.find("wine client error").unwrap_or(stderr.len()));
    Run {
        code: output.status.code().unwrap(),
        stdout: String::from_utf8(output.stdout).unwrap(),
        stderr,
    }
}
