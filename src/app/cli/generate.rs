//! `sudoku-lab generate`

use std::hash::{BuildHasher, RandomState};
use std::io::Write;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use sudoku_lab::Grid;
use sudoku_lab::generate::{Symmetry, graded, minimal, series_seed};
use sudoku_lab::logic::Level;

use super::one_of;
use super::pipeline::{self, Threads};
use super::status::{Failure, Status};

const EXAMPLES: &str = "\
Examples:
  sudoku-lab generate -n 1000 > puzzles.txt
  sudoku-lab generate -n 5 --difficulty expert --symmetry diagonal
  sudoku-lab generate --seed 7                   The same puzzle on every machine";

/// Make new puzzles, each with exactly one solution
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// How many puzzles to make
    #[arg(short = 'n', long, value_name = "N", default_value_t = 1)]
    count: u64,
    /// How hard they are; `any` is unrated, and minimal for its symmetry
    #[arg(long, value_name = "LEVEL", default_value = "any", ignore_case = true)]
    #[arg(value_parser = difficulties())]
    difficulty: Difficulty,
    /// The pattern that the givens form
    #[arg(long, value_name = "KIND", default_value_t, ignore_case = true)]
    #[arg(value_parser = one_of::<Symmetry>(&Symmetry::ALL.map(Symmetry::name)))]
    symmetry: Symmetry,
    /// Make the puzzles that this number stands for [default: a random one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    threads: Threads,
}

#[derive(Clone, Copy)]
enum Difficulty {
    Any,
    Of(Level),
}

impl Difficulty {
    fn level(self) -> Option<Level> {
        match self {
            Self::Any => None,
            Self::Of(level) => Some(level),
        }
    }

    fn puzzle(self, seed: u64, symmetry: Symmetry) -> Grid {
        match self {
            Self::Any => minimal(seed, symmetry),
            Self::Of(level) => graded(seed, level, symmetry).puzzle,
        }
    }

    /// Enough for some milliseconds of work, beside which handing out a job costs nothing.
    fn puzzles_per_job(self) -> u64 {
        match self {
            Self::Any | Self::Of(Level::Easy) => 256,
            Self::Of(Level::Medium) => 16,
            Self::Of(_) => 2,
        }
    }
}

fn difficulties() -> impl TypedValueParser<Value = Difficulty> {
    let names = Level::ALL.map(Level::name).into_iter().chain(["any"]);
    PossibleValuesParser::new(names)
        .map(|name| name.parse().map_or(Difficulty::Any, Difficulty::Of))
}

pub fn run(args: &Args) -> Result<Status, Failure> {
    let first_seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(()));
    let per_job = args.difficulty.puzzles_per_job();
    let jobs = (0..args.count)
        .step_by(per_job as usize)
        .map(|start| start..start.saturating_add(per_job).min(args.count));
    let bar = pipeline::progress_bar(Some(args.count));
    pipeline::run(jobs, args.threads, |numbers, output| {
        for number in numbers.clone() {
            let seed = series_seed(first_seed, args.difficulty.level(), number);
            writeln!(output, "{}", args.difficulty.puzzle(seed, args.symmetry))?;
        }
        bar.inc(numbers.end - numbers.start);
        Ok(())
    })
}
