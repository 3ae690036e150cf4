//! Variants: solving them against the Interactive Sudoku Solver's recorded times, dealing them
//! against Simon Tatham's Solo, and how long a player waits for a deal or for the editor's verdict.

mod support;

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use sudoku_lab::generate::{Generator, Kind, Order, Variant, deal};
use sudoku_lab::puzzle::{Puzzle, Size};
use sudoku_lab::solve::Diagnoser;
use support::{best_times, command, corpus_dir, output_of, print_ratio, sudoku_lab};

/// Each set, that solver's time for it, and how many times as fast we are to be. The unit of time is
/// the `sudoku` crate's for the hardest classic set, which carries the figures from one machine to
/// another.
const SETS: [(&str, f64, f64); 5] = [
    ("published", 0.035, 3.0),
    ("hard", 1.25, 3.0),
    ("killers", 0.54, 3.0),
    ("extreme-killers", 5.46, 3.0),
    ("more-rules", 0.59, 5.0),
];
/// The ten seconds that the open boards may take, in that unit where it was 3.1 s.
const OPEN_BOARDS: f64 = 10.0 / 3.1;
const OPEN_VERDICTS: &str = "no solution\nmultiple solutions\nmultiple solutions\n";
/// Our size, variant and level; Solo's parameters at the level that allows the same techniques;
/// and how many Solo deals, which is enough to drown its start-up.
const RACES: [(usize, &str, &str, &str, u32); 19] = [
    (9, "killer", "easy", "3x3kdt", 400),
    (9, "killer", "medium", "3x3kdi", 40),
    (9, "killer", "hard", "3x3kda", 30),
    (9, "killer", "expert", "3x3kde", 1),
    (9, "jigsaw", "easy", "9jdt", 60),
    (9, "jigsaw", "medium", "9jdi", 60),
    (9, "jigsaw", "hard", "9jda", 30),
    (9, "jigsaw", "expert", "9jde", 30),
    (9, "jigsaw", "master", "9jde", 30),
    (9, "diagonal", "easy", "3x3xdt", 1_000),
    (9, "diagonal", "medium", "3x3xdi", 200),
    (9, "diagonal", "hard", "3x3xda", 60),
    (9, "diagonal", "expert", "3x3xde", 60),
    (9, "diagonal", "master", "3x3xde", 60),
    (16, "classic", "easy", "4x4dt", 60),
    (16, "classic", "medium", "4x4di", 40),
    (16, "classic", "hard", "4x4da", 4),
    (16, "classic", "expert", "4x4de", 4),
    (16, "classic", "master", "4x4de", 4),
];
const DEALS: u64 = 21;
const FRAME: Duration = Duration::from_millis(8);

fn solving() {
    let mut peer = support::unit_of_time();
    let path = |name| corpus_dir().join(format!("variants/{name}.jsonl"));
    let solver = |name, answers: &str| {
        let mut ours = sudoku_lab("solve --threads 1");
        assert!(
            output_of(ours.arg(path(name))) == answers,
            "{name}: answers differ"
        );
        ours
    };
    println!("solve: variants on one thread, against the Interactive Sudoku Solver");
    for (name, units, target) in SETS {
        let answers = std::fs::read_to_string(path(name).with_extension("answers")).unwrap();
        let (mut ours, count) = (solver(name, &answers), answers.lines().count());
        let [time, unit] = best_times([&mut ours, &mut peer]);
        print_ratio(name, count, [time, unit.mul_f64(units)], target);
        // The release lacks the further rules.
        if name != "more-rules" {
            support::against_release(count, &mut ours, 1.0);
        }
    }
    println!("solve: open boards, against the time allowed");
    let [time, unit] = best_times([&mut solver("open-boards", OPEN_VERDICTS), &mut peer]);
    print_ratio("open-boards", 1, [time, unit.mul_f64(OPEN_BOARDS)], 1.0);
}

/// Debian's `sgt-puzzles` puts Solo in a folder that is not always on the path.
fn find_solo() -> Option<PathBuf> {
    let path = std::env::var_os("PATH").unwrap_or_default();
    let folders = std::env::split_paths(&path).chain(["/usr/games".into()]);
    (folders.map(|folder| folder.join("sgt-solo"))).find(|it| it.is_file())
}

fn race(solo: &Path, (size, variant, level, parameters, count): (usize, &str, &str, &str, u32)) {
    // One deal's time says little about the next, and ours are quick enough to take more of.
    let our_count = (3 * count).max(40);
    let order = format!("--size {size} --variant {variant} --difficulty {level}");
    let mut ours = sudoku_lab(&format!(
        "generate --threads 1 --seed 1 -n {our_count} {order}"
    ));
    let mut peer = command(solo, &format!("--generate {count} {parameters}#1"));
    for (command, count) in [(&mut ours, our_count), (&mut peer, count)] {
        assert_eq!(output_of(command).lines().count(), count as usize);
    }
    let [time, peer_time] = best_times([&mut ours, &mut peer]);
    let name = format!("{variant} {size} {level}");
    print_ratio(&name, 1, [time / our_count, peer_time / count], 3.0);
}

fn racing() {
    println!("solo: dealing on one thread, against sgt-solo --generate");
    match find_solo() {
        Some(solo) => RACES.into_iter().for_each(|it| race(&solo, it)),
        None => println!("  NOT MEASURED: install Debian's sgt-puzzles"),
    }
}

/// The puzzle less its first given, or if it has none, less its last rule.
fn less_a_clue(puzzle: &Puzzle) -> Puzzle {
    let (rules, givens) = (puzzle.rules(), *puzzle.givens());
    match givens.filled().first() {
        Some(first) => puzzle.with_givens(|cell| givens[cell].filter(|_| cell != first)),
        None => {
            let fewer = rules.retaining(|&rule| Some(rule) != rules.stated().last());
            Puzzle::new(fewer, givens).unwrap()
        }
    }
}

/// How long the editor takes to say how many solutions there are, at the best of three tries.
fn verdict_time(puzzle: &Puzzle) -> Duration {
    let time = || {
        let (start, mut diagnoser) = (Instant::now(), Diagnoser::new(puzzle));
        while diagnoser.work().is_pending() && diagnoser.solutions().is_none() {}
        start.elapsed()
    };
    time().min(time()).min(time())
}

fn judging() {
    println!("verdict: the slowest at any level, as dealt and less a clue, against a frame");
    let kinds = Kind::ALL.iter().map(|&kind| (Size::CLASSIC, kind.into()));
    for (size, variant) in kinds.chain([(Size::MAX, Variant::CLASSIC)]) {
        let mut slowest = Duration::ZERO;
        for &level in variant.levels(size) {
            let order = Order::new(size, variant, Some(level)).unwrap();
            for puzzle in (0..DEALS).map(|seed| deal(seed, order).unwrap().puzzle) {
                let times = [verdict_time(&puzzle), verdict_time(&less_a_clue(&puzzle))];
                slowest = times.into_iter().fold(slowest, Duration::max);
            }
        }
        print_ratio(&format!("{variant} {size}"), 1, [slowest, FRAME], 2.0);
    }
}

/// The time that one deal takes, and each of its slices.
fn time_deal(seed: u64, order: Order, slices: &mut Vec<Duration>) -> Duration {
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
                    .map(|seed| time_deal(seed, order, &mut slices))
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

fn main() {
    let parts: [(&str, fn()); 4] = [
        ("solve", solving),
        ("solo", racing),
        ("verdict", judging),
        ("deal", dealing),
    ];
    support::run_named(&parts);
}
