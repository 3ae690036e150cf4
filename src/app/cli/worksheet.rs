//! `sudoku-lab worksheet`

use std::path::PathBuf;

use sudoku_lab::format::{Worksheet, WorksheetOptions};
use sudoku_lab::search::{Search, Strategy, View};

use super::input::Input;
use super::lang::Lang;
use super::moment::{Strategies, first_entry, in_stretches, searchable};
use super::print::PaperName;
use super::status::{Failure, Status};
use super::target::{Kind, Target};
use crate::language::catalogue;

const EXAMPLES: &str = "\
Examples:
  sudoku-lab worksheet puzzle.txt -o sheet.pdf
  sudoku-lab worksheet puzzle.txt -o sheet.pdf --strategy fewest --step 40 --moves 8";

/// Make a PDF that asks for the next moves of a search, with a page of answers
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    input: Input,
    /// The file to write; `-` means standard output
    #[arg(short, long, value_name = "OUT.pdf")]
    output: PathBuf,
    /// The search to ask about: a preset, or cells=ORDER,digits=ORDER,propagate=WHAT
    #[arg(long, value_name = "NAME", default_value_t, value_parser = Strategies)]
    strategy: Strategy,
    /// The step to start after
    #[arg(long, value_name = "N", default_value_t = 0)]
    step: u64,
    /// How many moves to ask for, from 1 to 15
    #[arg(long, value_name = "N", default_value_t = 12, value_parser = clap::value_parser!(u8).range(1..=WorksheetOptions::MOST_MOVES as i64))]
    moves: u8,
    /// The size of a page
    #[arg(long, default_value = "a4", ignore_case = true)]
    paper: PaperName,

    #[command(flatten)]
    lang: Lang,
}

pub fn run(args: &Args) -> Result<Status, Failure> {
    args.lang.speak();
    let target = Target::check(&args.output, &args.input, Kind::Pdf)?;
    let Some(entry) = first_entry(&args.input)? else {
        return Ok(Status::SomeFailed);
    };
    let puzzle = searchable(&entry, args.strategy).map_err(Failure::Usage)?;
    let mut search = Search::of(&puzzle, args.strategy);
    let stretch = args.strategy.steps_per_slice(puzzle.rules());
    in_stretches(args.step, stretch, |steps| {
        search.advance(View::EveryTry, steps) == steps
    });
    let mut options = WorksheetOptions::default();
    (options.moves, options.paper) = (args.moves.into(), args.paper.into());
    let sheet = Worksheet::new(&puzzle, &search.snapshot(), &options, catalogue());
    let sheet = sheet.ok_or_else(|| {
        let (step, total) = (args.step, search.counters().steps);
        Failure::Usage(format!(
            "no move follows step {step}: the search ends at step {total}"
        ))
    })?;
    target.write(&sheet.pdf()).map(|()| Status::Success)
}
