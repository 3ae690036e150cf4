use std::collections::HashSet;
use std::io::{BufRead, BufReader};

use sudoku_lab::Grid;
use sudoku_lab::format::read_all;
use sudoku_lab::generate::Variant;
use sudoku_lab::generate::{Symmetry, graded, minimal, series_seed};
use sudoku_lab::logic::Level;
use sudoku_lab::logic::rate;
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
            graded(series_seed(9, Some(level), 0), level, Symmetry::Mirror)
                .puzzle
                .givens()
                .to_owned()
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
fn other_sizes_print_as_characters_and_rules_as_json() {
    let plain = run(&["generate", "--size", "16", "--seed", "1"], "");
    assert_eq!((plain.code, plain.stdout.len()), (0, 257));

    let args = "generate -n 3 --size 6 --variant killer,diagonal --difficulty medium --seed 1";
    let made = run(&args.split(' ').collect::<Vec<_>>(), "");
    assert_eq!((made.code, made.stdout.lines().count()), (0, 3));
    for line in made.stdout.lines() {
        let entry = read_all(line.as_bytes()).remove(0).unwrap();
        let variant = Variant::of(entry.puzzle.rules()).unwrap();
        assert!(line.starts_with('{') && variant.to_string() == "diagonal,killer");
        assert_eq!(rate(&entry.puzzle).unwrap().rating.level(), Level::Medium);
    }
}

#[test]
fn what_cannot_be_dealt_is_a_usage_error_that_says_what_can() {
    for (option, value, advice) in [
        ("--difficulty", "master", "do not reach master; choose easy"),
        ("--variant", "killer", "not dealt at size 4; choose 6 or 9"),
    ] {
        let made = run(&["generate", "--size", "4", option, value], "");
        assert_eq!((made.code, made.stdout.as_str()), (2, ""));
        assert!(made.stderr.trim_end().ends_with(advice), "{}", made.stderr);
    }
}

#[test]
fn bad_options_are_usage_errors() {
    for option in [
        "--symmetry",
        "--difficulty",
        "--seed",
        "-n",
        "--size",
        "--variant",
    ] {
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

#[test]
fn a_technique_is_in_the_explanation_of_each_of_its_puzzles() {
    for (technique, flags) in [
        ("x-wing", ""),
        ("death-blossom", ""),
        ("w-wing", "--symmetry mirror"),
    ] {
        let args = format!("-n 3 --seed 2 --technique {technique} {flags}");
        let puzzles = generate(&args);
        assert_eq!(puzzles, generate(&format!("{args} --threads 1")));
        assert_eq!(HashSet::<_>::from_iter(&puzzles).len(), 3);
        for puzzle in puzzles {
            let explained = run(&["explain", "--json"], puzzle.to_string()).stdout;
            assert!(explained.contains(&format!(r#""technique":"{technique}""#)));
        }
    }
}

#[test]
fn a_technique_out_of_reach_is_a_usage_error_that_says_why() {
    for (args, complaint) in [
        ("--technique innies", "choose a kind such as killer"),
        ("--technique trial", "no kind of puzzle"),
        ("--technique x-wing --difficulty easy", "choose hard"),
        ("--technique kraken", "franken-fish"),
    ] {
        let refused = run(
            &Vec::from_iter(["generate"].into_iter().chain(args.split(' '))),
            "",
        );
        assert_eq!((refused.code, refused.stdout.as_str()), (2, ""));
        assert!(refused.stderr.contains(complaint), "{}", refused.stderr);
    }
}
