//! The human-style solver against published ratings and HoDoKu's library of positions.
//! `--nocapture` shows the figures.

use std::collections::BTreeMap;
use std::fs;

use sudoku_lab::format::read_all;
use sudoku_lab::generate::{Symmetry, minimal};
use sudoku_lab::logic::{Options, Rating, Technique, all_steps, next_step, rate, technique_steps};
use sudoku_lab::solve::solve;
use sudoku_lab::{Candidate, Cell, Digit, Grid, Position};

use crate::corpus_dir;
use crate::walk::{assert_presentable, assert_sound, unique, walk};

fn read(name: &str) -> String {
    fs::read_to_string(corpus_dir().join(name)).unwrap()
}

#[test]
#[ignore = "needs SUDOKU_CORPUS"]
fn ratings_are_as_published_in_every_band() {
    // For each whole number: how many puzzles, how many within 0.2, and how many the same.
    let mut bands = BTreeMap::<u8, [usize; 3]>::new();
    for line in read("rated.txt").lines() {
        let fields: Vec<_> = line.split_whitespace().collect();
        let ours = rate(&fields[1].parse::<Grid>().unwrap())
            .unwrap()
            .rating
            .tenths();
        let theirs = fields[2].parse::<Rating>().unwrap().tenths();
        let band = bands.entry(theirs / 10).or_default();
        for (count, slack) in band.iter_mut().zip([u8::MAX, 2, 0]) {
            *count += usize::from(ours.abs_diff(theirs) <= slack);
        }
    }
    for (band, [all, close, same]) in &bands {
        println!("{band}.x: of {all}, {close} within 0.2 and {same} the same");
    }
    assert_eq!(bands.len(), 9);
    assert!(bands.values().all(|[all, close, _]| close * 10 >= all * 9));
}

#[test]
#[ignore = "needs SUDOKU_CORPUS"]
fn rated_puzzles_are_solved_by_sound_hints() {
    for line in read("rated.txt").lines() {
        walk(
            &line
                .split_whitespace()
                .nth(1)
                .unwrap()
                .parse::<Grid>()
                .unwrap(),
        );
    }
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
        let hardest = walk(&line.parse::<Grid>().unwrap())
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

/// The technique that has this code in HoDoKu's library.
fn technique_for(code: &str) -> Technique {
    let name = match code {
        "0000" => "full-house",
        "0002" => "hidden-single",
        "0003" => "naked-single",
        "0100" => "pointing",
        "0101" => "claiming",
        "0110" => "locked-pair",
        "0111" => "locked-triple",
        "0200" => "naked-pair",
        "0201" => "naked-triple",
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
        _ if code.starts_with("033") || code.starts_with("034") => "franken-fish",
        _ if code.starts_with("035") || code.starts_with("036") => "mutant-fish",
        "0400" => "skyscraper",
        "0401" | "0404" => "two-string-kite",
        "0402" | "0405" => "empty-rectangle",
        "0403" => "turbot-fish",
        "0500" | "0501" => "simple-colouring",
        "0600" | "0601" | "0602" | "0603" | "0604" | "0605" => "unique-rectangle",
        "0606" => "hidden-rectangle",
        "0502" | "0503" => "multi-colouring",
        "0607" | "0608" => "avoidable-rectangle",
        "0610" => "bug-plus-one",
        "0701" => "x-chain",
        "0702" => "xy-chain",
        "0703" => "remote-pair",
        "0706" | "0707" | "0708" => "aic",
        "0709" | "0710" | "0711" => "grouped-aic",
        "0800" => "xy-wing",
        "0801" => "xyz-wing",
        "0803" => "w-wing",
        "0901" => "als-xz",
        "0902" => "als-xy-wing",
        "0903" => "als-chain",
        "0904" => "death-blossom",
        "1101" => "sue-de-coq",
        "1201" | "1202" => "template",
        _ => panic!("no technique has the code {code}"),
    };
    name.parse().unwrap()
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
    let (mut cases, mut listed, mut forbidden, mut missed) = (0, 0, 0, Vec::new());
    for line in read("techniques.txt")
        .lines()
        .filter(|line| line.starts_with(':'))
    {
        let fields: Vec<_> = line.split(':').collect();
        let (code, variant) = fields[1].split_once('-').unwrap_or((fields[1], ""));
        let technique = technique_for(&code[..4]);
        let position = read_all(line.as_bytes()).remove(0).unwrap().position();
        let full = technique_steps(&position, unique(), technique);
        let quick = all_steps(&position, unique());
        if let Some(solution) = solve(position.givens()).unique() {
            quick
                .iter()
                .for_each(|step| assert_sound(step, &position, &solution));
            for step in &full {
                assert_sound(step, &position, &solution);
                assert_presentable(step, &position);
            }
        }
        if variant == "x" {
            assert_eq!(full, [], "{line}");
            forbidden += 1;
            continue;
        }

        let wanted = [candidates(fields[5]), candidates(fields[6])];
        // A dual or Siamese case is two steps at once.
        let is_double = code.len() > 4 || ["0404", "0405"].contains(&code);
        let is_found = |mut made: Vec<[Vec<Candidate>; 2]>| {
            if is_double {
                made =
                    vec![[0, 1].map(|kind| made.iter().flat_map(|it| it[kind].clone()).collect())];
            }
            let makes =
                |(made, wanted): (&Vec<_>, &Vec<_>)| wanted.iter().all(|it| made.contains(it));
            made.iter().any(|made| made.iter().zip(&wanted).all(makes))
        };
        if !is_found(full.into_iter().map(|it| [it.remove, it.place]).collect()) {
            missed.push(line.to_owned());
        }
        let quick = quick.into_iter().filter(|it| it.technique == technique);
        listed += usize::from(is_found(quick.map(|it| [it.remove, it.place]).collect()));
        cases += 1;
    }
    println!(
        "{} of {cases} cases found, {listed} within the quick limits; none of {forbidden} forbidden",
        cases - missed.len()
    );
    assert!(cases > 0 && missed.is_empty(), "{missed:#?}");
}
