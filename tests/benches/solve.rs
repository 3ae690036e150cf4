//! `sudoku-lab solve` against the `sudoku` crate, and on two threads against one.

#[path = "support/sets.rs"]
mod sets;
mod support;

use std::path::Path;
use std::process::Command;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use sets::{Shuffle, read_set};
use sudoku_lab::Grid;
use support::{best_times, command, corpus_dir, output_of, print_ratio, sudoku_lab};
use tempfile::NamedTempFile;

/// Each set, how many copies of it make about a second of work for one thread, and how many times
/// as fast as the crate we are to be.
const SETS: [(&str, usize, f64); 4] = [
    ("17-clue", 20, 4.0),
    ("top1465", 200, 4.0),
    ("hardest-11plus", 1, 4.0),
    ("multiple-solutions", 50, 2.5),
];

/// A file of puzzles.
struct Batch {
    file: NamedTempFile,
    count: usize,
}

impl Batch {
    fn new(puzzles: impl Iterator<Item = Grid>) -> Self {
        let text: String = puzzles.map(|puzzle| format!("{puzzle}\n")).collect();
        let (file, count) = (NamedTempFile::new().unwrap(), text.lines().count());
        std::fs::write(&file, text).unwrap();
        Self { file, count }
    }

    fn given_to(&self, mut command: Command) -> Command {
        command.arg(self.file.path());
        command
    }

    /// Times two commands on it, which must print the same.
    fn compare(&self, name: &str, commands: [Command; 2], target: f64) {
        let [mut ours, mut baseline] = commands.map(|command| self.given_to(command));
        let answers = output_of(&mut ours);
        assert_eq!(answers.lines().count(), self.count, "{name}");
        assert!(
            answers == output_of(&mut baseline),
            "{name}: answers differ"
        );
        print_ratio(
            name,
            self.count,
            best_times([&mut ours, &mut baseline]),
            target,
        );
    }
}

fn against_peer(name: &str, puzzles: impl Iterator<Item = Grid>, peer: &Path, target: f64) {
    let commands = [sudoku_lab("solve --threads 1"), command(peer, "solve")];
    Batch::new(puzzles).compare(name, commands, target);
}

fn main() {
    let sets = SETS.map(|(name, copies, target)| (name, read_set(name), copies, target));
    let peer = support::build_peer();
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);

    println!("solve: one thread, against the sudoku crate");
    for &(name, ref puzzles, _, target) in &sets {
        against_peer(name, puzzles.iter().copied(), &peer, target);
        let shuffled = puzzles
            .iter()
            .map(|puzzle| Shuffle::random(&mut rng).apply(puzzle));
        against_peer(&format!("{name}, permuted"), shuffled, &peer, target);
    }

    println!("solve: two threads, against one");
    for (name, puzzles, copies, _) in &sets {
        let batch = Batch::new(puzzles.iter().copied().cycle().take(puzzles.len() * copies));
        let commands = ["solve --threads 2", "solve --threads 1"].map(sudoku_lab);
        batch.compare(&format!("{name} x {copies}"), commands, 1.8);
    }
}
