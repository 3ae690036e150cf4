//! The speed of `rate` by band, of graded `generate` beside its peers, of `explain` and of one hint,
//! and the length of slices.

mod support;

use std::fs;
use std::hint::black_box;
use std::path::Path;
use std::task::Poll;
use std::time::{Duration, Instant};

use sudoku_lab::format::read_all;
use sudoku_lab::generate::{Generator, Order, Variant};
use sudoku_lab::levels::packs;
use sudoku_lab::logic::{Level, Options, Rater, Rating, next_step, walk};
use sudoku_lab::solve::solve;
use sudoku_lab::{Position, Size};
use support::{best_times, command, corpus_dir, print_ratio, sudoku_lab};

/// Published ratings in tenths, and the puzzles a second that the fastest other rater on the same
/// scale was measured to manage on the machine named in docs/techniques.md.
const BANDS: [(&str, u8, u8, u32); 4] = [
    ("2.5 to 3.8", 25, 38, 1000),
    ("4.x", 40, 49, 490),
    ("6.x", 60, 69, 107),
    ("7.x", 70, 79, 35),
];

/// The 0.3 s that a hint may take, in units of time where one was 3.1 s.
const LONGEST_HINT: f64 = 0.3 / 3.1;

fn main() {
    let parts: [(&str, fn()); 4] = [
        ("rate", rating),
        ("generate", generation),
        ("explain", explaining),
        ("slices", slices),
    ];
    support::run_named(&parts);
}

fn explaining() {
    println!("explain, one thread, on the published variants");
    let path = corpus_dir().join("variants/published.jsonl");
    let entries = read_all(&fs::read(&path).unwrap());
    support::against_release(
        entries.len(),
        sudoku_lab("explain --threads 1").arg(path),
        5.0,
    );

    // Each hint starts afresh, as the game's do.
    let mut longest = Duration::ZERO;
    let puzzles = entries.into_iter().map(|it| it.unwrap().puzzle);
    for puzzle in puzzles.filter(|it| solve(it).unique().is_some()) {
        let options = Options::default().with_unique(true);
        let mut position = Position::of(&puzzle);
        for step in walk(&position, options) {
            let start = Instant::now();
            black_box(next_step(&position, options).map(|it| it.text()));
            longest = longest.max(start.elapsed());
            step.apply(&mut position);
        }
    }
    let [unit] = best_times([&mut support::unit_of_time()]);
    print_ratio(
        "the longest hint",
        1,
        [longest, unit.mul_f64(LONGEST_HINT)],
        1.0,
    );
}

fn rating() {
    println!("rate, one thread, against the fastest other rater's recorded speed");
    let rated = fs::read_to_string(corpus_dir().join("rated.txt")).unwrap();
    let file = Path::new(env!("CARGO_TARGET_TMPDIR")).join("band.txt");
    for (name, lowest, highest, their_rate) in BANDS {
        let tenths = |line: &str| {
            line.split_whitespace()
                .last()
                .unwrap()
                .parse::<Rating>()
                .unwrap()
                .tenths()
        };
        let band: Vec<_> = rated
            .lines()
            .filter(|line| (lowest..=highest).contains(&tenths(line)))
            .collect();
        fs::write(&file, band.join("\n")).unwrap();
        let [ours] = best_times([sudoku_lab("rate --threads 1").arg(&file)]);
        let theirs = Duration::from_secs(band.len() as u64) / their_rate;
        print_ratio(name, band.len(), [ours, theirs], 4.0);
    }
}

fn generation() {
    println!("generate, one thread");
    let count = 100;
    let comparisons = [
        (
            Level::Expert,
            "qqwing",
            format!("--generate {count} --difficulty expert --one-line"),
            4.0,
        ),
        (
            Level::Master,
            "sgt-solo",
            format!("--generate {count} 3x3de"),
            2.0,
        ),
    ];
    for (level, peer, args, target) in comparisons {
        let folders = ["/usr/bin", "/usr/games", "/usr/local/bin"];
        let Some(program) = folders
            .map(|it| Path::new(it).join(peer))
            .into_iter()
            .find(|it| it.exists())
        else {
            println!("  {level}: NOT MEASURED, as {peer} is not installed");
            continue;
        };
        let mut ours = sudoku_lab(&format!(
            "generate -n {count} --difficulty {level} --seed 1 --threads 1"
        ));
        let times = best_times([&mut ours, &mut command(program, &args)]);
        print_ratio(&format!("{level} against {peer}"), count, times, target);
    }
}

fn slices() {
    println!("longest slice of resumable work; target 1000 µs");
    let hardest = packs()[5].puzzles.last().unwrap().puzzle();
    print_slices(
        "rating the hardest classic",
        || Rater::new(&hardest),
        Rater::work,
    );
    let published = fs::read(corpus_dir().join("variants/published.jsonl")).unwrap();
    for entry in read_all(&published).into_iter().map(Result::unwrap) {
        let title = entry.title.unwrap_or_default();
        if ["Thermo", "16x16", "Zero killer 1"].contains(&title.as_str()) {
            print_slices(
                &format!("rating {title}"),
                || Rater::new(&entry.puzzle),
                Rater::work,
            );
        }
    }
    for level in [Level::Hard, Level::Master] {
        let order = Order::new(Size::CLASSIC, Variant::CLASSIC, Some(level)).unwrap();
        let mut made = 0;
        let twenty_puzzles = |generator: &mut Generator| {
            if generator.work().is_ready() {
                made += 1;
                *generator = Generator::new(made, order);
            }
            if made == 20 {
                made = 0;
                return Poll::Ready(());
            }
            Poll::Pending
        };
        print_slices(
            &format!("generating {level}"),
            || Generator::new(0, order),
            twenty_puzzles,
        );
    }
}

/// Slices fall at the same points in every run, so each is given the best of its times.
fn print_slices<W, T>(name: &str, start: impl Fn() -> W, mut work: impl FnMut(&mut W) -> Poll<T>) {
    let mut best: Vec<Duration> = Vec::new();
    for _ in 0..4 {
        let mut worker = start();
        for index in 0.. {
            let started = Instant::now();
            let finished = work(&mut worker).is_ready();
            let time = started.elapsed();
            match best.get_mut(index) {
                Some(best) => *best = time.min(*best),
                None => best.push(time),
            }
            if finished {
                break;
            }
        }
    }
    best.sort_unstable();
    let [median, longest] = [best.len() / 2, best.len() - 1].map(|index| best[index].as_micros());
    println!(
        "  {name:28} {longest:5} µs (median {median} of {})",
        best.len()
    );
}
