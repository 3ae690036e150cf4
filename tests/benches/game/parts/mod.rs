//! The parts of the benchmark, and how their figures are printed.

mod frames;
mod resources;
mod start_up;

use std::env;

use crate::support::Desktop;

/// It has no solution, and every strategy takes long to find that out. From Peter Norvig's
/// "Solving Every Sudoku Puzzle".
const ENDLESS: &str =
    ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........";

type Part = fn(&Desktop);

const PARTS: [(&str, Part); 5] = [
    ("notes", frames::notes),
    ("slices", frames::slices),
    ("start-up", start_up::compare),
    ("idle", resources::idle),
    ("memory", resources::memory),
];

pub fn run() {
    if env::args().any(|arg| arg == start_up::EMPTY_WINDOW) {
        return start_up::empty_window();
    }
    let chosen: Vec<_> = env::args()
        .skip(1)
        .filter(|arg| !arg.starts_with('-'))
        .collect();
    for (name, part) in PARTS {
        if chosen.is_empty() || chosen.iter().any(|chosen| chosen == name) {
            println!("{name}");
            part(&Desktop::new());
        }
    }
}

/// Prints a figure that should be no more than `limit`.
fn report(name: &str, figure: f64, unit: &str, limit: f64, detail: &str) {
    let verdict = if figure <= limit { "" } else { "  MISSED" };
    println!("  {name:22} {figure:5.2} {unit:2} ({detail}); target at most {limit}{verdict}");
}

fn watch_endless() -> String {
    format!("--watch --delay 0 --puzzle {ENDLESS}")
}
