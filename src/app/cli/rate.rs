//! `sudoku-lab rate`

use std::io::{self, Write};

use sudoku_lab::format::any::{Entry, one_line};
use sudoku_lab::logic::any::rate;
use sudoku_lab::solve::any::{Solutions, solve};

use super::batch;
use super::input::Input;
use super::pipeline::{Output, Threads};
use super::status::{Failure, Status};

const EXAMPLES: &str = "\
Each line holds the puzzle, its rating on the Sudoku Explainer scale, its level and its hardest
technique, separated by tabs. A puzzle with further rules is written as f-puzzles JSON.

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
    batch::run(&args.input, args.threads, write_grade)
}

fn write_grade(entry: &Entry, output: &mut Output) -> io::Result<()> {
    let (puzzle, line) = (&entry.puzzle, one_line(&Entry::new(entry.puzzle.clone())));
    let Some(grade) = rate(puzzle) else {
        output.fail();
        let fault = match solve(puzzle) {
            Solutions::None => "no solution",
            _ => {
                batch::warn_of_caveat(entry);
                "multiple solutions"
            }
        };
        return writeln!(output, "{line}\t{fault}");
    };
    let technique = if puzzle.givens().is_full() {
        "none"
    } else {
        grade.technique.name()
    };
    writeln!(
        output,
        "{line}\t{}\t{}\t{technique}",
        grade.rating,
        grade.rating.level()
    )
}
