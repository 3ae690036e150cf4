//! `sudoku-lab convert`

use std::io::Write;

use super::batch;
use super::input::Input;
use super::pipeline::Threads;
use super::status::{Failure, Status};

const EXAMPLES: &str = "\
Examples:
  sudoku-lab convert newspaper.txt               One line of 81 characters a puzzle";

/// Write puzzles in another format
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    input: Input,
}

pub fn run(args: &Args) -> Result<Status, Failure> {
    batch::run(&args.input, Threads::ONE, |entries, output| {
        let mut entries = entries.iter();
        entries.try_for_each(|entry| writeln!(output, "{}", entry.givens))
    })
}
