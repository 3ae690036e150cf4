//! `sudoku-lab trace`

use std::collections::HashMap;
use std::io::{self, Write};

use sudoku_lab::puzzle::{Puzzle, Rules};
use sudoku_lab::search::any::{Search, Step, Strategy, View};

use super::batch;
use super::input::Input;
use super::pipeline::Threads;
use super::status::{Failure, Status};

const EXAMPLES: &str = "\
Examples:
  sudoku-lab trace puzzle.txt | less                        Every step, numbered and explained
  sudoku-lab trace puzzle.txt --moves --limit 500           Placements and backtracks, up to step 500
  sudoku-lab trace puzzles.txt --strategy fewest --summary  The totals for each puzzle";

/// The most explanations that are kept for use again.
const MAX_KEPT: usize = 50_000;

/// Print the steps of a backtracking search
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    input: Input,
    /// How to choose the next cell and its digits
    #[arg(long, value_name = "NAME", default_value_t, value_parser = super::one_of::<Strategy>(&Strategy::ALL.iter().map(|it| it.name()).collect::<Vec<_>>()))]
    strategy: Strategy,
    /// Print only the totals, a line a puzzle
    #[arg(long)]
    summary: bool,
    /// Leave out tries and conflicts; the other steps keep their numbers
    #[arg(long, conflicts_with = "summary")]
    moves: bool,
    /// Stop each search at step N; a summary that is cut short ends with `unfinished`
    #[arg(long, value_name = "N")]
    limit: Option<u64>,
}

pub fn run(args: &Args) -> Result<Status, Failure> {
    batch::run(&args.input, Threads::ONE, |entry, output| {
        trace(&entry.puzzle, args, output)
    })
}

fn trace(puzzle: &Puzzle, args: &Args, output: &mut impl Write) -> io::Result<()> {
    let mut search = Search::new(puzzle, args.strategy);
    let limit = args.limit.unwrap_or(u64::MAX);
    if args.summary {
        search.advance(View::EveryTry, limit);
        let cut = if search.is_finished() {
            ""
        } else {
            " unfinished"
        };
        return writeln!(output, "{}{cut}", search.counters());
    }
    let view = if args.moves {
        View::Moves
    } else {
        View::EveryTry
    };
    // A search takes the same few thousand steps again and again, and wording one is slow.
    let mut kept = HashMap::new();
    for (number, step) in (1..=limit)
        .zip(search)
        .filter(|(_, step)| step.is_shown_in(view))
    {
        if kept.len() == MAX_KEPT {
            kept.clear();
        }
        let text = kept
            .entry(step)
            .or_insert_with(|| explanation(&step, puzzle.rules()));
        writeln!(output, "{number}\t{text}")?;
    }
    Ok(())
}

fn explanation(step: &Step, rules: &Rules) -> String {
    match step.reason(rules) {
        Some(reason) => format!("{} {reason}", step.sentence()),
        None => step.sentence().to_string(),
    }
}
