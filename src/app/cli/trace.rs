//! `sudoku-lab trace`

use std::io::{self, Write};

use sudoku_lab::Grid;
use sudoku_lab::search::{Search, Strategy, View};

use super::batch;
use super::input::Input;
use super::pipeline::Threads;
use super::status::{Failure, Status};

const EXAMPLES: &str = "\
Examples:
  sudoku-lab trace puzzle.txt | less                        Every step, numbered and explained
  sudoku-lab trace puzzle.txt --moves --limit 500           Placements and backtracks, up to step 500
  sudoku-lab trace puzzles.txt --strategy fewest --summary  The totals for each puzzle";

/// Print the steps of a backtracking search
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    input: Input,
    /// How to choose the next cell and its digits
    #[arg(long, value_name = "NAME", default_value_t, value_parser = super::one_of::<Strategy>(&Strategy::ALL.map(Strategy::name)))]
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
        batch::classic_only(entry, output, |entry, output| {
            trace(entry.givens, args, output)
        })
    })
}

fn trace(givens: Grid, args: &Args, output: &mut impl Write) -> io::Result<()> {
    let mut search = Search::new(givens, args.strategy);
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
    for (number, step) in (1..=limit).zip(search).filter(|(_, step)| view.shows(step)) {
        let (sentence, reason) = (step.sentence(), step.reason());
        let gap = if reason.is_empty() { "" } else { " " };
        writeln!(output, "{number}\t{sentence}{gap}{reason}")?;
    }
    Ok(())
}
