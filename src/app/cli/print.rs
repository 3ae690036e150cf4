//! `sudoku-lab print`

use std::path::PathBuf;

use clap::ValueEnum;
use rayon::prelude::*;
use sudoku_lab::format::any::{BookletOptions, BookletPuzzle, Entry, Paper, PerPage, booklet};
use sudoku_lab::solve::any::Solutions;
use sudoku_lab::{logic, solve};

use super::batch;
use super::files::Target;
use super::input::Input;
use super::pipeline::terminal_progress_bar;
use super::status::{Failure, Status, warn};

const EXAMPLES: &str = "\
Examples:
  sudoku-lab print newspaper.txt -o large.pdf --per-page 1
  sudoku-lab print pack.sdm -o pack.pdf --per-page 6 --solutions --paper letter
  sudoku-lab generate -n 12 --difficulty hard | sudoku-lab print -o hard.pdf --solutions";

/// A booklet is made in memory, and one of this many puzzles is thousands of pages already.
const MAX_PUZZLES: usize = 10_000;

/// Make a PDF booklet, with each puzzle's level and rating
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    input: Input,
    /// The file to write; `-` means standard output
    #[arg(short, long, value_name = "OUT.pdf")]
    output: PathBuf,
    /// Puzzles on a page: 1, 2, 4 or 6
    #[arg(long, value_name = "N", default_value = "4", value_parser = per_page)]
    per_page: PerPage,
    /// Add the solutions at the back
    #[arg(long)]
    solutions: bool,
    /// The size of a page
    #[arg(long, default_value = "a4", ignore_case = true)]
    paper: PaperName,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum PaperName {
    A4,
    Letter,
}

impl From<PaperName> for Paper {
    fn from(name: PaperName) -> Self {
        match name {
            PaperName::A4 => Self::A4,
            PaperName::Letter => Self::Letter,
        }
    }
}

fn per_page(text: &str) -> Result<PerPage, &'static str> {
    let choice = PerPage::ALL
        .into_iter()
        .find(|choice| text.parse() == Ok(choice.count()));
    choice.ok_or("a page holds 1, 2, 4 or 6")
}

pub fn run(args: &Args) -> Result<Status, Failure> {
    let name = args.output.display();
    let target = Target::check(&args.output, &args.input)?;
    let (entries, status) = read(args)?;
    if entries.is_empty() {
        warn(format_args!("{name}: not written, as no puzzle is valid"));
        return Ok(status);
    }
    let bar = terminal_progress_bar(Some(entries.len() as u64));
    let puzzles: Vec<_> = entries
        .into_par_iter()
        .map(prepare)
        .inspect(|_| bar.inc(1))
        .collect();
    drop(bar);
    for (puzzle, number) in puzzles.iter().zip(1..) {
        if puzzle.solution.is_none() {
            warn(format_args!(
                "puzzle {number} has no unique solution, so it is printed unrated"
            ));
        }
        if !puzzle.title_is_printable() {
            warn(format_args!(
                "puzzle {number} has letters in its title that the font lacks; […] stands for them"
            ));
        }
    }
    let mut options = BookletOptions::default();
    (options.per_page, options.solutions) = (args.per_page, args.solutions);
    options.paper = args.paper.into();
    target.write(&booklet(&puzzles, &options))?;
    Ok(status)
}

/// The good entries. The bad ones are reported on standard error.
fn read(args: &Args) -> Result<(Vec<Entry>, Status), Failure> {
    let mut source = args.input.open(|_| indicatif::ProgressBar::hidden())?;
    let (mut entries, mut status) = (Vec::new(), Status::Success);
    while let Some(chunk) = source.next_chunk(256) {
        for item in chunk {
            match item {
                Ok(entry) => entries.push(entry),
                Err(error) => {
                    warn(format_args!("invalid: {error}"));
                    status = Status::SomeFailed;
                }
            }
        }
        if entries.len() > MAX_PUZZLES {
            let cause = format!("not written, as a booklet holds at most {MAX_PUZZLES} puzzles");
            return Err(Failure::file(args.output.display(), cause));
        }
    }
    source.finish().map(|()| (entries, status))
}

fn prepare(entry: Entry) -> BookletPuzzle {
    let mut printed = BookletPuzzle::new(entry);
    let puzzle = &printed.entry.puzzle;
    match solve::any::solve(puzzle) {
        Solutions::One(solution) => {
            printed.solution = Some(solution);
            printed.rating = logic::any::rate(puzzle).map(|grade| grade.rating);
        }
        Solutions::Several(_) => batch::warn_of_caveat(&printed.entry),
        _ => {}
    }
    printed
}
