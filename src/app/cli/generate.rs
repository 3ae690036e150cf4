//! `sudoku-lab generate`

use std::hash::{BuildHasher, RandomState};
use std::io::Write;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use sudoku_lab::generate::{Symmetry, minimal};

use super::pipeline::{self, Threads};
use super::status::{Failure, Status};

const EXAMPLES: &str = "\
Examples:
  sudoku-lab generate -n 1000 > puzzles.txt
  sudoku-lab generate -n 5 --difficulty expert --symmetry diagonal
  sudoku-lab generate --seed 7                   The same puzzle on every machine";

/// Unrated puzzles in one job: a few milliseconds of work.
const UNRATED_PER_JOB: u64 = 128;

/// The step from one puzzle's seed to the next. It is odd, so that no seed repeats, and large, so
/// that `--seed 1` and `--seed 2` do not give the same list shifted by one.
const SEED_STEP: u64 = 0xd134_2543_de82_ef95;

/// Make new puzzles, each with exactly one solution
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// How many puzzles to make
    #[arg(short = 'n', long, value_name = "N", default_value_t = 1)]
    count: u64,
    /// The pattern that the givens form
    #[arg(long, value_name = "KIND", default_value_t, ignore_case = true, value_parser = symmetries())]
    symmetry: Symmetry,
    /// Make the puzzles that this number stands for [default: a random one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    threads: Threads,
}

fn symmetries() -> impl TypedValueParser<Value = Symmetry> {
    PossibleValuesParser::new(Symmetry::ALL.map(Symmetry::name)).try_map(|name| name.parse())
}

pub fn run(args: &Args) -> Result<Status, Failure> {
    let first_seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(()));
    let per_job = UNRATED_PER_JOB;
    let jobs = (0..args.count)
        .step_by(per_job as usize)
        .map(|start| start..start.saturating_add(per_job).min(args.count));
    let bar = pipeline::progress_bar(Some(args.count));
    pipeline::run(jobs, args.threads, |numbers, output| {
        for number in numbers.clone() {
            let seed = first_seed.wrapping_add(number.wrapping_mul(SEED_STEP));
            writeln!(output, "{}", minimal(seed, args.symmetry))?;
        }
        bar.inc(numbers.end - numbers.start);
        Ok(())
    })
}
