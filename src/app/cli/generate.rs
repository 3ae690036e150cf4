//! `sudoku-lab generate`

use std::hash::{BuildHasher, RandomState};
use std::io::Write;
use std::sync::atomic::{AtomicBool, Ordering};
use std::task::Poll;

use clap::builder::{ArgPredicate, PossibleValuesParser, TypedValueParser};
use sudoku_lab::generate::{DealError, Order, Seeker, Variant, deal};
use sudoku_lab::generate::{Symmetry, minimal, series_seed};
use sudoku_lab::logic::{Level, Technique, rate};
use sudoku_lab::puzzle::{Puzzle, Size};
use sudoku_lab::solve::solve;

use super::answer::{Answer, write_json};
use super::one_of;
use super::pipeline::{self, Threads};
use super::status::{Failure, Status, warn};

const EXAMPLES: &str = "\
A plain puzzle prints as a character a cell, and one with rules as f-puzzles JSON.

Examples:
  sudoku-lab generate -n 1000 > puzzles.txt
  sudoku-lab generate -n 5 --difficulty expert --symmetry diagonal
  sudoku-lab generate --size 6 --variant killer,diagonal --difficulty easy
  sudoku-lab generate -n 10 --technique swordfish
  sudoku-lab generate --seed 7                   The same puzzle on every machine";

/// Make new puzzles, each with exactly one solution
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// How many puzzles to make
    #[arg(short = 'n', long, value_name = "N", default_value_t = 1)]
    count: u64,
    /// How hard they are; `any` is unrated, and for a classic 9 x 9 minimal for its symmetry
    #[arg(long, value_name = "LEVEL", default_value = "any", ignore_case = true)]
    #[arg(value_parser = difficulties())]
    difficulty: Difficulty,
    /// Cells along a side: 4, 6, 8, 9, 12 or 16, and with a variant 6 or 9
    #[arg(long, value_name = "N", default_value_t)]
    size: Size,
    /// Further rules: diagonal, jigsaw, windoku, killer, anti-knight, thermo, arrow, kropki,
    /// sandwich, little-killer, renban, whisper, xv, region-sum or quadruple
    #[arg(long, value_name = "KIND[,KIND]", default_value_t)]
    variant: Variant,
    /// Only puzzles whose explained solution uses this technique, such as x-wing
    #[arg(long, value_name = "NAME", hide_possible_values = true)]
    #[arg(value_parser = super::techniques())]
    technique: Option<Technique>,
    /// The pattern that the givens form; with --technique, none unless it is asked for
    #[arg(long, value_name = "KIND", default_value_t, ignore_case = true)]
    #[arg(value_parser = one_of::<Symmetry>(&Symmetry::ALL.map(Symmetry::name)))]
    #[arg(default_value_if("technique", ArgPredicate::IsPresent, "none"))]
    symmetry: Symmetry,
    /// Make the puzzles that this number stands for [default: a random one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Print one JSON object a line, with each puzzle's solution and rating
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    threads: Threads,
}

/// A level, or none for `any`.
#[derive(Clone, Copy)]
struct Difficulty(Option<Level>);

fn difficulties() -> impl TypedValueParser<Value = Difficulty> {
    let names = Level::ALL.map(Level::name).into_iter().chain(["any"]);
    PossibleValuesParser::new(names).map(|name| Difficulty(name.parse().ok()))
}

pub fn run(args: &Args) -> Result<Status, Failure> {
    let Difficulty(level) = args.difficulty;
    let order = Order::new(args.size, args.variant, level)?.with_symmetry(args.symmetry);
    let is_classic = (args.size, args.variant) == (Size::CLASSIC, Variant::CLASSIC);
    // Enough for some milliseconds of work, beside which handing out a job costs nothing.
    let per_job = match level {
        _ if args.technique.is_some() => 1,
        Some(Level::Easy) if !is_classic => 16,
        _ if !is_classic => 1,
        None | Some(Level::Easy) => 256,
        Some(Level::Medium) => 16,
        Some(_) => 2,
    };
    if let Some(technique) = args.technique {
        order.check_for(technique)?;
    }
    let gave_up = AtomicBool::new(false);
    let jobs = (0..args.count)
        .step_by(per_job as usize)
        .take_while(|_| !gave_up.load(Ordering::Relaxed))
        .map(|start| start..start.saturating_add(per_job).min(args.count));
    let first_seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(()));
    let bar = pipeline::progress_bar(Some(args.count));
    pipeline::run(jobs, args.threads, |numbers, output| {
        for number in numbers.clone() {
            let seed = series_seed(first_seed, level, number);
            let dealt = match args.technique {
                // Each further search would take as long to fail.
                Some(_) if gave_up.load(Ordering::Relaxed) => break,
                Some(technique) => seek(seed, technique, order),
                None if is_classic && level.is_none() => Ok(minimal(seed, args.symmetry).into()),
                None => deal(seed, order).map(|it| it.puzzle),
            };
            match dealt {
                Ok(puzzle) if args.json => {
                    let answer = Answer::on(Some(&puzzle)).solved(solve(&puzzle).unique());
                    write_json(&answer.graded(rate(&puzzle)), output)?;
                }
                Ok(puzzle) => writeln!(output, "{puzzle}")?,
                Err(error) => {
                    if args.json {
                        write_json(&Answer::on(None).failed(Some(&error)), output)?;
                    }
                    if args.technique.is_none() || !gave_up.swap(true, Ordering::Relaxed) {
                        warn(error);
                    }
                    output.fail();
                }
            }
        }
        bar.inc(numbers.end - numbers.start);
        Ok(())
    })
}

fn seek(seed: u64, technique: Technique, order: Order) -> Result<Puzzle, DealError> {
    let mut seeker = Seeker::to_order(seed, technique, order);
    loop {
        if let Poll::Ready(found) = seeker.work() {
            return Ok(found?.position.puzzle().clone());
        }
    }
}
