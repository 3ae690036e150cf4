//! `sudoku-lab solve`

use std::io::{self, Write};

use sudoku_lab::format::Entry;
use sudoku_lab::solve::{Solutions, solve_line};

use super::answer::{self, Answer, Fault, write_json};
use super::batch::{Batch, Shortcut};
use super::patience::Patience;
use super::pipeline::Output;
use super::status::{Failure, Status};

const EXAMPLES: &str = "\
Each puzzle gets one line: its digits, `no solution`, `multiple solutions`, `timed out` or
`invalid: <why>`.

Examples:
  sudoku-lab solve puzzles.txt > solutions.txt
  sudoku-lab solve --threads 1 puzzles.txt       Leave the other cores alone
  sudoku-lab generate -n 3 | sudoku-lab solve";

/// Solve puzzles, and check that each has only one solution
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    batch: Batch,
}

pub fn run(Args { batch }: &Args) -> Result<Status, Failure> {
    let work = |entry: &Entry, patience: &mut Patience, output: &mut Output| {
        let solution = answer::solution(entry, patience).inspect_err(|_| output.fail());
        match solution {
            _ if batch.json => {
                let answer = Answer::on(Some(&entry.puzzle)).solved(solution.ok());
                write_json(&answer.failed(solution.err()), output)
            }
            Ok(solution) => writeln!(output, "{solution}"),
            Err(fault) => writeln!(output, "{fault}"),
        }
    };
    let shortcut = (!batch.json).then_some::<Shortcut>(answer_line);
    batch.run(shortcut, work, |error, output| {
        batch.write_invalid(error, output)
    })
}

fn answer_line(line: &[u8; 81], output: &mut Output) -> io::Result<()> {
    let fault = match solve_line(line) {
        Solutions::One(solution) => {
            output.write_all(&solution)?;
            return output.write_all(b"\n");
        }
        Solutions::None => Fault::NoSolution,
        Solutions::Several(_) => Fault::Several,
    };
    output.fail();
    writeln!(output, "{fault}")
}
