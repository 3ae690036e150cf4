//! Batches stream: peak memory stays flat from 100,000 to 1,000,000 puzzles, and reading a plain
//! line costs little beside solving it.

mod support;

use std::hint::black_box;
use std::io::BufWriter;
use std::process::Stdio;
use std::time::{Duration, Instant};

use sudoku_lab::format::{Entry, Format, Reader, Writer};
use sudoku_lab::generate::{Symmetry, minimal};
use sudoku_lab::{Grid, Rules, Size};

const MAX_GROWTH: f64 = 1.25;

fn main() {
    let puzzles = (0..1000).map(|seed| Entry::new(minimal(seed, Symmetry::None).into()));
    let puzzles: Vec<_> = puzzles.collect();
    reading(&puzzles);

    println!("Peak memory for 1,000,000 puzzles, against that for 100,000");
    for (command, format) in [
        ("solve", Format::Line),
        ("convert --to json", Format::Line),
        ("solve", Format::Json),
        ("solve", Format::OpenSudoku),
        ("solve", Format::Sdk),
    ] {
        let peaks =
            [100_000, 1_000_000].map(|count| peak_megabytes(command, format, &puzzles, count));
        let [Some(few), Some(many)] = peaks else {
            return println!("  not measured: this system has no /proc");
        };
        let (name, growth) = (format!("{command}, from {format}"), many / few);
        let verdict = if growth <= MAX_GROWTH { "" } else { "  MISSED" };
        println!(
            "  {name:28} {growth:5.2} x  ({many:8.1} against {few:8.1} MB); target at most {MAX_GROWTH}{verdict}"
        );
    }
}

fn reading(puzzles: &[Entry]) {
    const COUNT: usize = 50_000;
    let lines = puzzles.iter().cycle().take(COUNT);
    let text: String = lines.map(|entry| format!("{}\n", entry.puzzle)).collect();
    let reader = || {
        let mut reader = Reader::new(text.as_bytes());
        let next = || {
            let plain = reader.next_plain().map(|line| _ = black_box(line));
            plain.or_else(|| reader.next().map(|entry| _ = black_box(entry.unwrap())))
        };
        std::iter::from_fn(next).count()
    };
    let simple = || {
        let grids = text.lines().flat_map(str::parse::<Grid>);
        let rules = Rules::plain(Size::CLASSIC);
        grids
            .filter(|grid| rules.breaches(grid).next().is_none())
            .count()
    };
    let mut best = [Duration::MAX; 2];
    for _ in 0..10 {
        for (read, best) in [&reader as &dyn Fn() -> usize, &simple]
            .iter()
            .zip(&mut best)
        {
            let start = Instant::now();
            assert_eq!(read(), COUNT);
            *best = start.elapsed().min(*best);
        }
    }
    println!("Reading and checking plain lines, against parse and breaches");
    support::print_ratio("Reader", COUNT, best, 10.0);
}

/// The most memory that `command` has held by the time that it has been fed `count` puzzles.
fn peak_megabytes(command: &str, format: Format, puzzles: &[Entry], count: usize) -> Option<f64> {
    let mut command = support::sudoku_lab(command);
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .spawn()
        .unwrap();
    let stdin = BufWriter::with_capacity(1 << 16, child.stdin.take().unwrap());
    let mut writer = Writer::new(stdin, format);
    for entry in puzzles.iter().cycle().take(count) {
        writer.write(entry).unwrap();
    }
    // While its input is open, the process is still there to be asked.
    let stdin = writer.finish().unwrap();
    let status = std::fs::read_to_string(format!("/proc/{}/status", child.id()));
    drop(stdin);
    assert!(child.wait().unwrap().success());
    let status = status.ok()?;
    let kilobytes = status.split_once("VmHWM:")?.1.split_whitespace().next()?;
    Some(kilobytes.parse::<f64>().ok()? / 1024.0)
}
