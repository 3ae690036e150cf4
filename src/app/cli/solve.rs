//! `sudoku-lab solve`

use std::io::{self, Write};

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
    batch::run(&args.input, args.threads, answer)
}

fn answer(entry: &Entry, output: &mut Output) -> io::Result<()> {
    // A classic puzzle takes a microsecond, so its answer is not widened on the way out.
    let has_several = match entry.classic() {
        Some(classic) => match solve::solve(&classic.givens) {
            solve::Solutions::One(solution) => {
                output.write_all(&solution.to_ascii())?;
                return output.write_all(b"\n");
            }
            other => other.any().is_some(),
        },
        None => match any::solve(&entry.puzzle) {
            any::Solutions::One(solution) => return writeln!(output, "{solution}"),
            other => other.any().is_some(),
        },
    };
    output.fail();
    if !has_several {
        return output.write_all(b"no solution\n");
    }
    batch::warn_of_caveat(entry);
    output.write_all(b"multiple solutions\n")
}
