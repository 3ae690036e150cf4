//! `sudoku-lab solve`

use std::io::{self, Write};

use sudoku_lab::Grid;
use sudoku_lab::solve::{Solutions, solve};

use super::batch;
use super::input::Input;
use super::pipeline::{Output, Threads};
use super::status::{Failure, Status};

const EXAMPLES: &str = "\
Each puzzle gets one line: its 81 digits, `no solution`, `multiple solutions` or `invalid: <why>`.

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
    batch::run(&args.input, args.threads, |entry, output| {
        batch::classic_only(entry, output, |entry, output| answer(&entry.givens, output))
    })
}

fn answer(puzzle: &Grid, output: &mut Output) -> io::Result<()> {
    let verdict = match solve(puzzle) {
        Solutions::One(solution) => {
            output.write_all(&solution.to_ascii())?;
            return output.write_all(b"\n");
        }
        Solutions::None => "no solution\n",
        Solutions::Several(_) => "multiple solutions\n",
    };
    output.fail();
    output.write_all(verdict.as_bytes())
}
