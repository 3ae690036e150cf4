//! `sudoku-lab rate`

use std::io::Write;

use sudoku_lab::format::Entry;

use super::answer::{self, Answer, Fault, technique_name, write_json};
use super::batch::Batch;
use super::patience::Patience;
use super::pipeline::Output;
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
    batch: Batch,
}

pub fn run(Args { batch }: &Args) -> Result<Status, Failure> {
    let work = |entry: &Entry, patience: &mut Patience, output: &mut Output| {
        let puzzle = &entry.puzzle;
        let grade = answer::grade(entry, patience).inspect_err(|_| output.fail());
        match grade {
            _ if batch.json => {
                let answer = Answer::on(Some(puzzle)).graded(grade.ok());
                write_json(&answer.failed(grade.err()), output)
            }
            Ok(grade) => {
                let (rating, technique) = (grade.rating, technique_name(puzzle, grade));
                writeln!(
                    output,
                    "{puzzle}\t{rating}\t{}\t{technique}",
                    rating.level()
                )
            }
            Err(fault @ (Fault::TimedOut(_) | Fault::Drawn)) => writeln!(output, "{fault}"),
            Err(fault) => writeln!(output, "{puzzle}\t{fault}"),
        }
    };
    batch.run(None, work, |error, output| {
        batch.write_invalid(error, output)
    })
}
