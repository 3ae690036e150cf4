//! `sudoku-lab solve`

use std::io::{self, Write};

use sudoku_lab::Grid;
use sudoku_lab::format::any::Entry;
use sudoku_lab::solve::{self, any};

use super::batch;
use super::input::Input;
use super::pipeline::{Output, Threads};
use super::status::{Failure, Status};

const EXAMPLES: &str = "\
Each puzzle gets one line: its digits, `no solution`, `multiple solutions` or `invalid: <why>`.

Examples:
  sudoku-lab solve puzzles.txt > solutions.txt
  sudoku-lab solve --threads 1 puzzles.txt       Leave the other cores alone
  sudoku-lab generate -n 3 | sudoku-lab solve";

/// Solve puzzles, and check that each has only one solution
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    threads: Threads,
}

pub fn run(args: &Args) -> Result<Status, Failure> {
    batch::run_quick(&args.input, args.threads, answer_classic, answer)
}

fn answer_classic(givens: &Grid, output: &mut Output) -> io::Result<()> {
    match solve::solve(givens) {
        solve::Solutions::One(solution) => {
            output.write_all(&solution.to_ascii())?;
            output.write_all(b"\n")
        }
        other => refuse(other.any().is_some(), output),
    }
}

fn answer(entry: &Entry, output: &mut Output) -> io::Result<()> {
    if let Some(classic) = entry.classic().filter(|_| entry.caveat().is_none()) {
        return answer_classic(&classic.givens, output);
    }
    match any::solve(&entry.puzzle) {
        any::Solutions::One(solution) => writeln!(output, "{solution}"),
        any::Solutions::Several(_) => {
            batch::warn_of_caveat(entry);
            refuse(true, output)
        }
        _ => refuse(false, output),
    }
}

fn refuse(has_several: bool, output: &mut Output) -> io::Result<()> {
    output.fail();
    let verdict = if has_several {
        "multiple solutions"
    } else {
        "no solution"
    };
    writeln!(output, "{verdict}")
}
