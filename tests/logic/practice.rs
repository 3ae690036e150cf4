//! Positions and puzzles for a chosen technique.

use std::collections::HashSet;
use std::fs;

use sudoku_lab::generate::{Kind, Order, Seeker, Symmetry, Variant, practice};
use sudoku_lab::logic::{
    Deduction, Level, Technique, TechniqueSet, next_step, rate, technique_steps, walk,
};
use sudoku_lab::puzzle::{Position, Puzzle, Size};
use sudoku_lab::solve::solve;

use crate::walk::{assert_presentable, assert_sound, unique};

fn uses(puzzle: &Puzzle, technique: Technique) -> bool {
    walk(&Position::of(puzzle), unique()).any(|step| step.technique == technique)
}

fn seek(technique: Technique, order: Order) -> Result<Puzzle, String> {
    let mut seeker = Seeker::to_order(1, technique, order);
    loop {
        if let std::task::Poll::Ready(result) = seeker.work() {
            return result
                .map(|it| it.position.puzzle().clone())
                .map_err(|it| it.to_string());
        }
    }
}

#[test]
fn every_technique_but_a_trial_has_a_position_whose_answers_are_all_sound() {
    for technique in (!TechniqueSet::EMPTY).without(Technique::Trial).iter() {
        let found = practice(3, technique).unwrap();
        let (position, puzzle) = (&found.position, found.position.puzzle());
        assert_eq!(found.step.technique, technique);
        assert_eq!(next_step(position, unique()).as_ref(), Some(&found.step));
        assert!(uses(puzzle, technique));

        let solution = solve(puzzle).unique().unwrap();
        let answers = technique_steps(position, unique(), technique);
        // A hint may gather several like steps.
        let is_part = |it: &&Deduction| {
            it.place == found.step.place
                && it.remove.iter().all(|it| found.step.remove.contains(it))
        };
        let parts = Vec::from_iter(answers.iter().filter(is_part));
        let is_listed = |lost| parts.iter().any(|it| it.remove.contains(lost));
        assert!(
            !parts.is_empty() && found.step.remove.iter().all(is_listed),
            "{technique}"
        );
        for answer in answers {
            assert_eq!(answer.technique, technique);
            assert_sound(&answer, position, &solution);
            assert_presentable(&answer, position);
        }
    }
}

#[test]
fn the_stock_needs_its_techniques_and_comes_in_ever_new_guises() {
    let stock = fs::read_to_string("src/core/generate/stock.txt").unwrap();
    for line in stock.lines().filter(|line| !line.starts_with('#')) {
        let (technique, puzzle) = line.split_once(' ').unwrap();
        let puzzle = Puzzle::plain(puzzle.parse().unwrap());
        assert!(
            solve(&puzzle).unique().is_some() && uses(&puzzle, technique.parse().unwrap()),
            "{line}"
        );
    }
    let givens = |seed| {
        practice(seed, Technique::Jellyfish)
            .unwrap()
            .position
            .givens()
            .to_string()
    };
    let guises: HashSet<_> = (0..30).chain(0..30).map(givens).collect();
    assert_eq!(guises.len(), 30);
    assert!(guises.iter().all(|it| !stock.contains(it)));
}

#[test]
fn an_order_s_size_kind_level_and_symmetry_are_kept() {
    let classic = |level| Order::new(Size::CLASSIC, Variant::CLASSIC, level).unwrap();
    let mirrored = seek(
        Technique::XyWing,
        classic(None).with_symmetry(Symmetry::Mirror),
    )
    .unwrap();
    let givens = mirrored.givens().filled();
    assert!(givens.iter().all(|it| {
        givens
            .iter()
            .any(|other| (other.row(), other.column()) == (it.row(), 8 - it.column()))
    }));

    let stocked = classic(Some(Level::Expert)).with_symmetry(Symmetry::None);
    let jellyfish = seek(Technique::Jellyfish, stocked).unwrap();
    assert_eq!(rate(&jellyfish).unwrap().rating.level(), Level::Expert);

    let small = Order::new("6".parse().unwrap(), Kind::Killer.into(), None).unwrap();
    let killer = seek(Technique::Innies, small).unwrap();
    assert!(killer.size().get() == 6 && uses(&killer, Technique::Innies));
    assert!(uses(
        practice(1, Technique::Leftovers).unwrap().position.puzzle(),
        Technique::Leftovers
    ));
}

#[test]
fn what_cannot_be_had_is_refused_with_the_reason() {
    let classic = |level| Order::new(Size::CLASSIC, Variant::CLASSIC, level).unwrap();
    let refusal = |technique, level| seek(technique, classic(level)).unwrap_err();
    assert_eq!(
        refusal(Technique::Trial, None),
        "no kind of puzzle that can be dealt needs a Trial"
    );
    let killer = Order::new(Size::CLASSIC, Kind::Killer.into(), None).unwrap();
    assert_eq!(
        seek(Technique::XvPair, killer).unwrap_err(),
        "a puzzle that needs an XV Pair has rules of its own; leave out the kind"
    );
    assert_eq!(
        refusal(Technique::Innies, None),
        "no classic puzzle needs Innies; choose a kind such as killer"
    );
    assert_eq!(
        refusal(Technique::XWing, Some(Level::Easy)),
        "a puzzle that needs an X-Wing is harder than that; choose hard"
    );
}

#[test]
fn the_words_on_a_technique_are_about_its_own_rule() {
    for (technique, rule) in [
        (Technique::ThermometerBounds, "thermometer"),
        (Technique::ArrowSum, "arrow"),
        (Technique::RenbanRange, "purple line"),
        (Technique::WhisperRange, "green line"),
        (Technique::UnmarkedPair, "every X and V"),
    ] {
        assert!(
            sudoku_lab::levels::how_it_works(technique)
                .to_string()
                .contains(rule)
        );
    }
}
