//! The human-style solver against published ratings and HoDoKu's library of positions.
//! `--nocapture` shows the figures.

use std::fs;

use sudoku_lab::format::read_all;
use sudoku_lab::generate::{Symmetry, minimal};
use sudoku_lab::logic::{Family, Options, Rating, Technique, all_steps, next_step};
use sudoku_lab::solve::solve;
use sudoku_lab::{Candidate, Cell, Digit, Grid, Position};

use crate::corpus_dir;
use crate::walk::{UNIQUE, assert_sound, walk};

fn read(name: &str) -> String {
    fs::read_to_string(corpus_dir().join(name)).unwrap()
}

/// Each value's rank, with ties sharing the mean of theirs, less the mean of all ranks.
fn centred_ranks(values: &[u8]) -> Vec<f64> {
    let rank = |value: &u8| {
        values
            .iter()
            .map(|other| f64::from(value.cmp(other) as i8) / 2.0)
            .sum()
    };
    values.iter().map(rank).collect()
}

fn rank_correlation(one: &[u8], other: &[u8]) -> f64 {
    let (one, other) = (centred_ranks(one), centred_ranks(other));
    let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
    dot(&one, &other) / (dot(&one, &one) * dot(&other, &other)).sqrt()
}

#[test]
#[ignore = "needs SUDOKU_CORPUS"]
fn rated_puzzles_are_solved_soundly_and_rated_as_published() {
    let (mut published, mut ours) = (Vec::new(), Vec::new());
    for line in read("rated.txt").lines() {
        let fields: Vec<_> = line.split_whitespace().collect();
        let steps = walk(&fields[1].parse().unwrap());
        ours.push(
            steps
                .iter()
                .map(|(_, step)| step.rating.tenths())
                .max()
                .unwrap(),
        );
        published.push(fields[2].parse::<Rating>().unwrap().tenths());
    }
    let share_close = |highest: u8| {
        let pairs = || {
            published
                .iter()
                .zip(&ours)
                .filter(|&(&theirs, _)| theirs <= highest)
        };
        pairs()
            .filter(|&(&theirs, &ours)| theirs.abs_diff(ours) <= 2)
            .count() as f64
            / pairs().count() as f64
    };
    let (correlation, close) = (rank_correlation(&published, &ours), share_close(44));
    println!(
        "{} puzzles: rank correlation {correlation:.3}; within 0.2: {close:.3} up to 4.4, {:.3} of all",
        ours.len(),
        share_close(u8::MAX),
    );
    assert!(close >= 0.95 && correlation >= 0.95);
}

#[test]
#[ignore = "slow; runs with the corpus"]
fn ten_thousand_generated_puzzles_are_solved_soundly() {
    for (seed, symmetry) in (0..10_000).zip(Symmetry::ALL.into_iter().cycle()) {
        walk(&minimal(seed, symmetry));
    }
}

#[test]
#[ignore = "needs SUDOKU_CORPUS"]
fn the_hardest_puzzles_always_have_a_next_step() {
    for line in read("speed/hardest-11plus.txt").lines().step_by(2500) {
        let hardest = walk(&line.parse().unwrap())
            .iter()
            .map(|(_, step)| step.rating)
            .max();
        assert!(hardest.unwrap().tenths() >= 105, "{line} rates {hardest:?}");
    }
}

#[test]
#[ignore = "needs SUDOKU_CORPUS"]
fn the_search_ends_on_grids_with_several_solutions() {
    for line in read("speed/multiple-solutions.txt").lines().step_by(100) {
        let grid: Grid = line.parse().unwrap();
        let (mut position, solution) = (Position::new(grid), solve(&grid).any().unwrap());
        while let Some(step) = next_step(&position, Options::default()) {
            assert_sound(&step, &position, &solution);
            step.apply(&mut position);
        }
        assert!(!position.digits().is_full(), "{grid}");
    }
}

/// The technique that has this code in HoDoKu's library, if it is one of ours.
fn technique_for(code: &str) -> Option<Technique> {
    let name = match code {
        "0000" => "full-house",
        "0002" => "hidden-single",
        "0003" => "naked-single",
        "0100" => "pointing",
        "0101" => "claiming",
        "0110" | "0200" => "naked-pair",
        "0111" | "0201" => "naked-triple",
        "0202" => "naked-quad",
        "0210" => "hidden-pair",
        "0211" => "hidden-triple",
        "0212" => "hidden-quad",
        "0300" => "x-wing",
        "0301" => "swordfish",
        "0302" => "jellyfish",
        "0310" | "0320" => "finned-x-wing",
        "0311" | "0321" => "finned-swordfish",
        "0312" | "0322" => "finned-jellyfish",
        "0400" => "skyscraper",
        "0401" => "two-string-kite",
        "0402" => "empty-rectangle",
        "0403" => "turbot-fish",
        "0500" | "0501" => "simple-colouring",
        "0600" | "0601" | "0602" | "0603" | "0604" | "0605" => "unique-rectangle",
        "0606" => "hidden-rectangle",
        "0610" => "bug-plus-one",
        "0701" => "x-chain",
        "0702" => "xy-chain",
        "0703" => "remote-pair",
        "0706" | "0707" | "0708" => "aic",
        "0800" => "xy-wing",
        "0801" => "xyz-wing",
        "0803" => "w-wing",
        "0901" => "als-xz",
        "0902" => "als-xy-wing",
        "1101" => "sue-de-coq",
        _ => return None,
    };
    Some(name.parse().unwrap())
}

/// `436 257`: digit, row, column.
fn candidates(field: &str) -> Vec<Candidate> {
    let candidate = |triple: &str| {
        let digits: Vec<_> = triple.chars().filter_map(Digit::from_char).collect();
        Candidate::new(
            Cell::at(digits[1].index(), digits[2].index()).unwrap(),
            digits[0],
        )
    };
    field.split_whitespace().map(candidate).collect()
}

#[test]
#[ignore = "needs SUDOKU_CORPUS"]
fn library_cases_are_found_and_every_open_step_is_sound() {
    let (mut patterns, mut chains, mut forbidden) = (0, Vec::new(), 0);
    for line in read("techniques.txt")
        .lines()
        .filter(|line| line.starts_with(':'))
    {
        let fields: Vec<_> = line.split(':').collect();
        let position = read_all(line.as_bytes()).remove(0).unwrap().position();
        let mut steps = all_steps(&position, UNIQUE);
        if let Some(solution) = solve(position.givens()).unique() {
            steps
                .iter()
                .for_each(|step| assert_sound(step, &position, &solution));
        }

        let (code, variant) = fields[1].split_once('-').unwrap_or((fields[1], ""));
        let Some(technique) = technique_for(code) else {
            continue;
        };
        steps.retain(|step| step.technique == technique);
        let (remove, place) = (candidates(fields[5]), candidates(fields[6]));
        let found = steps.iter().any(|step| {
            place.iter().all(|it| step.place.contains(it))
                && remove.iter().all(|it| step.remove.contains(it))
        });
        if variant == "x" {
            assert_eq!(steps, [], "{line}");
            forbidden += 1;
        } else if matches!(
            technique.family(),
            Family::Chains | Family::AlmostLockedSets
        ) {
            chains.push(found);
        } else {
            assert!(found, "{line}");
            patterns += 1;
        }
    }
    let found = chains.iter().filter(|&&found| found).count();
    println!(
        "all {patterns} patterns; {found} of {} chains and ALS; none of {forbidden} forbidden",
        chains.len()
    );
    assert!(patterns > 0 && found > 0 && found * 10 >= chains.len() * 9);
}
