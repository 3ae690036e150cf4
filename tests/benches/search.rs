//! The watchable solver on the puzzle that takes `plain` 1.3 billion steps, and on a replay.

use std::fmt::Write;
use std::hint::black_box;
use std::time::{Duration, Instant};

use rand::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;
use sudoku_lab::search::{Flame, ReplayReader, Search, Step, Strategy, Timeline, Tree, View};
use sudoku_lab::{Grid, Rules};

const WORST_CASE: &str =
    "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9";
const HARD: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
/// The game counts in slices, looking at its clock between them.
const SLICE: u64 = 20_000;
const REPLAYED_MOVES: usize = 10_000_000;
const ROUNDS: usize = 7;

/// The baseline: a bitmask recursion that never yields and keeps nothing but a count.
#[derive(Default)]
struct Bare {
    /// The digits in each row, column and box.
    used: [u16; 27],
    placements: u64,
}

impl Bare {
    fn placements(givens: Grid) -> u64 {
        let mut bare = Self::default();
        let rules = Rules::plain(givens.size());
        let houses_at = |cell| [0, 1, 2].map(|at| rules.houses_at(cell)[at].index());
        for (cell, digit) in givens.iter() {
            for house in houses_at(cell) {
                bare.used[house] |= 1 << digit.index();
            }
        }
        let houses: Vec<_> = givens.blanks().iter().map(houses_at).collect();
        assert!(bare.solve(&houses));
        bare.placements
    }

    fn solve(&mut self, empty: &[[usize; 3]]) -> bool {
        let [[row, column, square], ref rest @ ..] = *empty else {
            return true;
        };
        let mut free = !(self.used[row] | self.used[column] | self.used[square]) & 0x1ff;
        while free != 0 {
            let bit = free & free.wrapping_neg();
            free ^= bit;
            self.placements += 1;
            self.toggle([row, column, square], bit);
            if self.solve(rest) {
                return true;
            }
            self.toggle([row, column, square], bit);
        }
        false
    }

    fn toggle(&mut self, houses: [usize; 3], bit: u16) {
        for house in houses {
            self.used[house] ^= bit;
        }
    }
}

fn time<T>(work: impl FnOnce() -> T) -> (Duration, T) {
    let start = Instant::now();
    let result = black_box(work());
    (start.elapsed(), result)
}

/// The counted timeline, and the most memory that it held on the way.
fn count(givens: Grid) -> (Timeline, usize) {
    let mut timeline = Timeline::of(&givens.into(), Strategy::Plain);
    let mut peak = 0;
    while !timeline.is_counted() {
        timeline.count_ahead(SLICE);
        peak = peak.max(timeline.memory_bytes());
    }
    (timeline, peak)
}

/// The whole time of some work, and that of its slowest slice.
fn in_slices(mut work: impl FnMut() -> bool) -> (Duration, Duration) {
    let (mut whole, mut slowest, mut is_done) = (Duration::ZERO, Duration::ZERO, false);
    while !is_done {
        let elapsed;
        (elapsed, is_done) = time(&mut work);
        (whole, slowest) = (whole + elapsed, slowest.max(elapsed));
    }
    (whole, slowest)
}

/// Each case's best of a few rounds, and the worst of those.
fn worst_of<T>(
    cases: impl Iterator<Item = T>,
    mut run: impl FnMut(&T) -> (Duration, Duration),
) -> (Duration, Duration) {
    let longer = |a: (Duration, Duration), b: (Duration, Duration)| (a.0.max(b.0), a.1.max(b.1));
    let shorter = |a: (Duration, Duration), b: (Duration, Duration)| (a.0.min(b.0), a.1.min(b.1));
    let best = |case| (0..ROUNDS).map(|_| run(&case)).reduce(shorter).unwrap();
    cases.map(best).reduce(longer).unwrap()
}

fn derive(timeline: &mut Timeline, counting: Duration) {
    let (total, slice) = (
        timeline.counted().steps,
        timeline
            .snapshot()
            .strategy()
            .steps_per_slice(timeline.snapshot().rules()),
    );
    let tree = worst_of((1..=40).map(|it| total / 40 * it), |&step| {
        timeline.seek(step);
        let mut tree = Tree::new(timeline);
        in_slices(|| tree.follow(timeline, slice))
    });
    let flame = worst_of(
        (0..28)
            .map(|halvings| total >> halvings)
            .filter(|&it| it > 0),
        |&span| {
            let (mut flame, start) = (Flame::new(timeline), (total - span) / 3);
            in_slices(|| {
                flame.look(timeline, start..start + span, 1024);
                flame.work(timeline, slice)
            })
        },
    );
    for (name, (whole, slowest)) in [("tree, anew ", tree), ("flame, zoom", flame)] {
        let share = 100.0 * whole.div_duration_f64(counting);
        println!(
            "  {name}    at worst {share:.1}% of the count ({whole:.2?}), in slices of {slowest:.2?}"
        );
    }
}

fn slowest_seek(timeline: &mut Timeline) -> Duration {
    let (mut rng, total) = (
        Xoshiro256PlusPlus::seed_from_u64(0),
        timeline.counted().steps,
    );
    let seek = |_| time(|| timeline.seek(rng.random_range(0..=total))).0;
    (0..2_000).map(seek).max().unwrap()
}

/// The most that this process has had in memory, where the system tells.
fn peak_megabytes() -> Option<f64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let line = status.lines().find_map(|it| it.strip_prefix("VmHWM:"))?;
    Some(line.split_whitespace().next()?.parse::<f64>().ok()? * 1024.0 / 1e6)
}

/// The text is all held at once, as that of an opened file is. The baseline only parses its numbers.
fn replay(givens: Grid) {
    let (mut search, mut text) = (
        Search::new(givens, Strategy::Bitmask),
        format!("{givens}\n"),
    );
    for step in std::iter::from_fn(|| search.next_move()).take(REPLAYED_MOVES) {
        let (guess, stays) = (step.guess().unwrap(), matches!(step, Step::Place { .. }));
        let (cell, digit) = (guess.cell, guess.digit.get() * u8::from(stays));
        writeln!(text, "{} {} {digit}", cell.row() + 1, cell.column() + 1).unwrap();
    }
    let numbers = || {
        text.split_ascii_whitespace()
            .filter_map(|it| it.parse::<u64>().ok())
    };
    let parsing = time(|| numbers().sum::<u64>()).0;
    let (reading, replay) = time(|| ReplayReader::read_all(text.as_bytes()).unwrap());
    let mut timeline = Timeline::replaying(&replay);
    let counting = time(|| timeline.count_ahead(u64::MAX)).0;
    assert_eq!(timeline.counted().steps, REPLAYED_MOVES as u64 + 1);

    let ratio = (reading + counting).div_duration_f64(parsing);
    println!("search: a replay of {REPLAYED_MOVES} moves");
    println!(
        "  read and count {ratio:.2} x parsing ({reading:.2?} + {counting:.2?} / {parsing:.2?})"
    );
    println!(
        "  slowest seek   {:.2?} of 2000; target 16ms",
        slowest_seek(&mut timeline)
    );
    derive(&mut timeline, counting);
    println!(
        "  memory kept    {:.1} MB",
        timeline.memory_bytes() as f64 / 1e6
    );
    if let Some(peak) = peak_megabytes() {
        println!(
            "  process's peak {peak:.1} MB, with {:.0} MB of text; target 200 MB",
            text.len() as f64 / 1e6
        );
    }
}

fn main() {
    let givens: Grid = WORST_CASE.parse().unwrap();
    // First, so that the peak of memory is its own.
    replay(givens);
    let (mut bare, mut counting) = (Duration::MAX, Duration::MAX);
    let mut counted = None;
    for _ in 0..ROUNDS {
        let (elapsed, placements) = time(|| Bare::placements(black_box(givens)));
        bare = bare.min(elapsed);
        let (elapsed, result) = time(|| count(black_box(givens)));
        counting = counting.min(elapsed);
        assert_eq!(result.0.counted().placements, placements);
        counted = Some(result);
    }
    let (mut timeline, peak) = counted.unwrap();
    let total = timeline.counted().steps;

    let slowest_seek = slowest_seek(&mut timeline);
    let profile = (0..100)
        .map(|_| time(|| timeline.depth_profile(1_000)).0)
        .min()
        .unwrap();

    let (ratio, megabytes) = (counting.div_duration_f64(bare), peak as f64 / 1e6);
    println!("search: plain, {total} steps");
    println!("  whole count    {ratio:.2} x bare ({counting:.2?} / {bare:.2?}); target 4, goal 2");
    println!("  slowest seek   {slowest_seek:.2?} of 2000; target 50ms");
    println!("  peak memory    {megabytes:.1} MB; target 48 MB");
    println!("  depth profile  {profile:.2?} for 1000 columns");
    derive(&mut timeline, counting);

    println!("search: each strategy on a hard puzzle");
    for &strategy in Strategy::ALL {
        let puzzle = HARD.parse::<Grid>().unwrap().into();
        let solve = || Search::of(&puzzle, strategy).advance(View::EveryTry, u64::MAX);
        let (elapsed, steps) = (0..20).map(|_| time(solve)).min().unwrap();
        let each = elapsed.as_nanos() as f64 / steps as f64;
        println!("  {strategy:8} {steps:7} steps, {each:5.1} ns each");
    }
}
