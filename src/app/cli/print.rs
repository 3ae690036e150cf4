//! `sudoku-lab print`

use std::path::PathBuf;

use clap::ValueEnum;
use rayon::prelude::*;
use sudoku_lab::format::{Booklet, BookletOptions, BookletPuzzle, Entry, Paper, PerPage};
use sudoku_lab::solve::solve_within;

use super::answer::{self, Fault};
use super::contents::Contents;
use super::input::Input;
use super::lang::Lang;
use super::patience::{Patience, Timeout};
use super::pipeline::terminal_progress_bar;
use super::status::{Failure, Status, warn};
use super::target::{Kind, Target};
use crate::language::catalogue;

const EXAMPLES: &str = "\
Examples:
  sudoku-lab print newspaper.txt -o large.pdf --per-page 1
  sudoku-lab print pack.sdm -o pack.pdf --per-page 6 --solutions --paper letter
  sudoku-lab print --deal 8:easy --deal 4:hard:killer --title \"Club night\" -o club.pdf
  sudoku-lab print --pack hard:1-6 --no-ratings --author \"Our club\" -o contest.pdf";

/// A booklet is made in memory, and one of this many puzzles is thousands of pages already.
const MAX_PUZZLES: usize = 10_000;
/// The slices of the solver, a tenth of a second or so, that go on warning of a flaw in a puzzle
/// whose solution is not needed.
const GLANCE: usize = 200;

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

    /// A title for the cover and the head of each page
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    title: Option<String>,

    /// A name for the cover and the foot of each page
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    author: Option<String>,

    /// Start with a cover [default: if there is a title or an author]
    #[arg(long, conflicts_with = "no_cover")]
    cover: bool,

    /// Leave the cover out
    #[arg(long)]
    no_cover: bool,

    /// Leave levels and ratings out, as for a contest
    #[arg(long)]
    no_ratings: bool,

    #[command(flatten)]
    timeout: Timeout,

    #[command(flatten)]
    contents: Contents,

    #[command(flatten)]
    lang: Lang,
}

impl Args {
    fn options(&self) -> BookletOptions {
        let mut options = BookletOptions::default();
        (options.per_page, options.paper) = (self.per_page, self.paper.into());
        (options.solutions, options.hides_ratings) = (self.solutions, self.no_ratings);
        options.title = self.title.clone().unwrap_or_default();
        options.author = self.author.clone().unwrap_or_default();
        options.cover =
            self.cover || (!self.no_cover && (self.title.is_some() || self.author.is_some()));
        options
    }

    fn check_count(&self, read: usize) -> Result<(), Failure> {
        let cause = format!("not written, as a booklet holds at most {MAX_PUZZLES} puzzles");
        match read + self.contents.count() > MAX_PUZZLES {
            true => Err(Failure::file(self.output.display(), cause)),
            false => Ok(()),
        }
    }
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
    args.lang.speak();
    let name = args.output.display();
    let target = Target::check(&args.output, &args.input, Kind::Pdf)?;
    args.check_count(0)?;
    let (mut entries, mut status) = match args.input.is_named() || args.contents.count() == 0 {
        true => read(args)?,
        false => (Vec::new(), Status::Success),
    };
    entries.extend(args.contents.entries()?);
    if entries.is_empty() {
        warn(format_args!("{name}: not written, as no puzzle is valid"));
        return Ok(status);
    }
    let bar = terminal_progress_bar(Some(entries.len() as u64));
    let prepared = entries.into_par_iter().enumerate().map(|(index, entry)| {
        let mut printed = BookletPuzzle::new(entry);
        let mut patience = args.timeout.start(index as u64 + 1);
        let fault = prepare(&mut printed, args, &mut patience).err();
        bar.inc(1);
        (printed, fault)
    });
    let (puzzles, faults): (Vec<_>, Vec<_>) = prepared.unzip();
    drop(bar);
    for (fault, number) in faults.into_iter().zip(1..) {
        let what = match fault {
            None => continue,
            Some(Fault::TimedOut(_)) => {
                status = Status::SomeFailed;
                "timed out"
            }
            Some(Fault::Drawn | Fault::Unchecked) => {
                "has rules that are only drawn or put in words"
            }
            Some(_) => "has no unique solution",
        };
        warn(format_args!(
            "puzzle {number} {what}, so it is printed unrated"
        ));
    }
    let options = args.options();
    let booklet = Booklet::new(&puzzles, &options, catalogue());
    let lacking = "has letters in its title that the font lacks; […] stands for them";
    booklet
        .unprintable()
        .for_each(|number| warn(format_args!("puzzle {number} {lacking}")));
    if !booklet.title_is_printable() {
        warn(format_args!("the booklet {lacking}"));
    }
    target.write(&booklet.pdf())?;
    let ending = args.output.extension().unwrap_or_default();
    if ["png", "svg"]
        .iter()
        .any(|it| ending.eq_ignore_ascii_case(it))
    {
        warn(format_args!("{name} is a PDF; `draw` makes pictures"));
    }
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
        args.check_count(entries.len())?;
    }
    source.finish().map(|()| (entries, status))
}

/// Works out only what is to be printed.
fn prepare(printed: &mut BookletPuzzle, args: &Args, patience: &mut Patience) -> Result<(), Fault> {
    if args.no_ratings && !args.solutions && solve_within(&printed.entry.puzzle, GLANCE).is_none() {
        return Ok(());
    }
    printed.solution = Some(answer::solution(&printed.entry, patience)?);
    if !args.no_ratings {
        printed.rating = Some(answer::grade(&printed.entry, patience)?.rating);
    }
    Ok(())
}
