//! `sudoku-lab rate`

use std::io::{self, Write};

use sudoku_lab::Grid;
use sudoku_lab::logic::rate;
use sudoku_lab::solve::{Solutions, solve};

use super::batch;
use super::input::Input;
use super::pipeline::{Output, Threads};
use super::status::{Failure, Status};

const EXAMPLES: &str = "\
Each line holds the puzzle, its rating on the Sudoku Explainer scale, its level and its hardest
technique, separated by tabs.

Examples:
  sudoku-lab rate puzzles.txt
  sudoku-lab generate -n 1000 | sudoku-lab rate | sort -n -k2 | tail -1    The hardest of a thousand";

/// Rate puzzles by the hardest step that a person would need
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
        batch::classic_only(entry, output, |entry, output| {
            write_grade(&entry.givens, output)
        })
    })
}

fn write_grade(puzzle: &Grid, output: &mut Output) -> io::Result<()> {
    let Some(grade) = rate(puzzle) else {
        output.fail();
        let fault = match solve(puzzle) {
            Solutions::None => "no solution",
            _ => "multiple solutions",
        };
        return writeln!(output, "{puzzle}\t{fault}");
    };
    let technique = if puzzle.is_full() {
        "none"
    } else {
        grade.technique.name()
    };
    writeln!(
        output,
        "{puzzle}\t{}\t{}\t{technique}",
        grade.rating,
        grade.rating.level()
    )
}
