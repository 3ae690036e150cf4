//! Solving variants against the Interactive Sudoku Solver's recorded times, and dealing them.

mod support;

use std::time::{Duration, Instant};

use sudoku_lab::generate::any::{Generator, Kind, Order, Variant};
use sudoku_lab::puzzle::Size;
use support::{best_times, command, corpus_dir, output_of, print_ratio, sudoku_lab};

/// Each set, and that solver's time for it. The unit is the `sudoku` crate's time for the hardest
/// classic set, which carries the figures from one machine to another.
const SETS: [(&str, f64); 4] = [
    ("published", 0.035),
    ("hard", 1.25),
    ("killers", 0.54),
    ("extreme-killers", 5.46),
];
const DEALS: u64 = 21;

fn solving() {
    let mut peer = command(support::build_peer(), "solve");
    peer.arg(corpus_dir().join("speed/hardest-11plus.txt"));
    println!("solve: variants on one thread, against the Interactive Sudoku Solver");
    for (name, units) in SETS {
        let path = corpus_dir().join(format!("variants/{name}.jsonl"));
        let answers = std::fs::read_to_string(path.with_extension("answers")).unwrap();
        let mut ours = sudoku_lab("solve --threads 1");
        assert!(
            output_of(ours.arg(path)) == answers,
            "{name}: answers differ"
        );
        let [time, unit] = best_times([&mut ours, &mut peer]);
        print_ratio(
            name,
            answers.lines().count(),
            [time, unit.mul_f64(units)],
            3.0,
        );
    }
}

/// The time that one deal takes, and each of its slices.
fn deal(seed: u64, order: Order, slices: &mut Vec<Duration>) -> Duration {
    let (start, mut generator) = (Instant::now(), Generator::new(seed, order));
    loop {
        let slice = Instant::now();
        let outcome = generator.work();
        slices.push(slice.elapsed());
        if outcome.map(Result::unwrap).is_ready() {
            return start.elapsed();
        }
    }
}

fn dealing() {
    println!("deal: median milliseconds at each level from easy; target 300, and 1000 at size 16");
    let kinds = Kind::ALL.iter().map(|&kind| Variant::from(kind));
    let mix = Variant::from(Kind::Killer).with(Kind::Diagonal);
    let mut slices = Vec::new();
    for variant in [Variant::CLASSIC].into_iter().chain(kinds).chain([mix]) {
        for size in variant.sizes() {
            print!("  {variant:16} {size:2}");
            let target = Duration::from_millis(if size == Size::MAX { 1_000 } else { 300 });
            for &level in variant.levels(size) {
                let order = Order::new(size, variant, Some(level)).unwrap();
                let mut times: Vec<_> = (0..DEALS)
                    .map(|seed| deal(seed, order, &mut slices))
                    .collect();
                times.sort();
                let median = times[times.len() / 2];
                let verdict = if median < target { "" } else { " MISSED" };
                print!(" {:7.1}{verdict}", median.as_secs_f64() * 1e3);
            }
            println!();
        }
    }
    slices.sort();
    println!(
        "  a slice takes {:.2?} at the 99.9th percentile",
        slices[slices.len() * 999 / 1_000]
    );
}

/// `cargo bench --bench variants -- solve` or `-- deal` runs only that half.
fn main() {
    let is_named = |half: &str| std::env::args().any(|argument| argument == half);
    if !is_named("deal") {
        solving();
    }
    if !is_named("solve") {
        dealing();
    }
}
