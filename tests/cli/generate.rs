use std::collections::HashSet;
use std::io::{BufRead, BufReader};

use sudoku_lab::Grid;
use sudoku_lab::generate::{Symmetry, graded, minimal, series_seed};
use sudoku_lab::logic::Level;
use sudoku_lab::solve::solve;

use crate::{run, spawn};

fn generate(args: &str) -> Vec<Grid> {
    let args: Vec<_> = ["generate"]
        .into_iter()
        .chain(args.split_whitespace())
        .collect();
    let made = run(&args, "");
    assert_eq!((made.code, made.stderr.as_str()), (0, ""));
    made.stdout
        .lines()
        .map(|line| line.parse().unwrap())
        .collect()
}

#[test]
fn a_seed_gives_the_same_puzzles_on_any_number_of_threads() {
    let puzzles = generate("-n 700 --seed 5 --threads 1");
    assert_eq!(puzzles.len(), 700);
    assert!(puzzles == generate("-n 700 --seed 5 --threads 3"));
    assert_eq!(puzzles[..3], generate("-n 3 --seed 5"));
}

#[test]
fn neighbouring_seeds_and_unseeded_runs_share_no_puzzle() {
    let runs = ["-n 200 --seed 1", "-n 200 --seed 2", "-n 200", "-n 200"];
    let puzzles: HashSet<_> = runs.into_iter().flat_map(generate).collect();
    assert_eq!(puzzles.len(), 800);
}

#[test]
fn the_first_puzzle_is_the_librarys_for_that_seed_and_symmetry() {
    assert_eq!(generate("--seed 9"), [minimal(9, Symmetry::Rotational)]);
    for symmetry in Symmetry::ALL {
        let puzzles = generate(&format!("--seed 9 --symmetry {symmetry}"));
        assert_eq!(puzzles, [minimal(9, symmetry)]);
    }
    assert_eq!(generate("-n 0"), []);
}

#[test]
fn a_level_gives_graded_puzzles() {
    for level in Level::ALL {
        let name = level.name().to_uppercase();
        let puzzles = generate(&format!(
            "-n 3 --seed 9 --difficulty {name} --symmetry mirror"
        ));
        assert_eq!(puzzles.len(), 3);
        assert_eq!(
            puzzles[0],
            graded(series_seed(9, Some(level), 0), level, Symmetry::Mirror).puzzle
        );
    }
}

#[test]
fn one_seed_gives_other_solutions_at_each_level() {
    let names = Level::ALL.map(Level::name).into_iter().chain(["any"]);
    let puzzles =
        names.flat_map(|name| generate(&format!("-n 12 --seed 2026 --difficulty {name}")));
    let solutions: HashSet<_> = puzzles.map(|it| solve(&it).unique().unwrap()).collect();
    assert_eq!(solutions.len(), 72);
}

#[test]
fn bad_options_are_usage_errors() {
    for option in ["--symmetry", "--difficulty", "--seed", "-n"] {
        let made = run(&["generate", option, "spiral"], "");
        assert_eq!((made.code, made.stdout.as_str()), (2, ""), "{option}");
    }
}

#[test]
fn a_closed_pipe_ends_an_endless_run() {
    let mut child = spawn(&["generate", "-n", &u64::MAX.to_string()]);
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next();
    assert_eq!(first.unwrap().unwrap().len(), 81);
    let ended = child.wait_with_output().unwrap();
    assert!(ended.status.success() && ended.stderr.is_empty());
}
