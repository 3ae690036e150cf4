//! The setter's figures, against counting solutions clue by clue.

use std::task::Poll;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use sudoku_lab::generate::{Order, Symmetry, deal};
use sudoku_lab::logic::Level;
use sudoku_lab::puzzle::{Cell, Digit, DigitSet, Puzzle};
use sudoku_lab::solve::{Suggester, Survey, Surveyor, count_solutions};

/// Dealt puzzles, some with givens missing.
fn drafts() -> impl Iterator<Item = Puzzle> {
    let kinds = [
        ("4", "classic"),
        ("6", "diagonal"),
        ("6", "thermo"),
        ("9", "classic"),
    ];
    (0..16).map(move |seed| {
        let (size, variant) = kinds[seed % 4];
        let order = Order::new(
            size.parse().unwrap(),
            variant.parse().unwrap(),
            Some(Level::Easy),
        );
        let puzzle = deal(seed as u64, order.unwrap()).unwrap().puzzle;
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed as u64);
        puzzle.with_givens(|cell| {
            puzzle.givens()[cell].filter(|_| !rng.random_ratio(seed as u32 / 4, 16))
        })
    })
}

fn survey(puzzle: &Puzzle, limit: usize) -> Survey {
    let mut surveyor = Surveyor::new(puzzle, limit);
    while surveyor.work().is_pending() {}
    surveyor.survey().clone()
}

fn with(puzzle: &Puzzle, at: Cell, digit: Option<Digit>) -> Puzzle {
    puzzle.with_givens(|cell| {
        if cell == at {
            digit
        } else {
            puzzle.givens()[cell]
        }
    })
}

#[test]
fn a_survey_is_exact_whatever_its_limit() {
    for (puzzle, limit) in drafts().flat_map(|it| [(it.clone(), 2), (it, 1000)]) {
        let (survey, size) = (survey(&puzzle, limit), puzzle.size());
        assert_eq!(survey.solutions, Some(count_solutions(&puzzle, limit)));
        for cell in size.cells() {
            let solves =
                |&digit: &Digit| count_solutions(&with(&puzzle, cell, Some(digit)), 1) == 1;
            let digits: DigitSet = size.digits().iter().filter(solves).collect();
            let given = puzzle.givens()[cell];
            assert_eq!(
                survey.possible.as_ref().unwrap()[cell],
                given.map_or(digits, DigitSet::only)
            );
            assert_eq!(
                survey.redundant.unwrap().contains(cell),
                given.is_some() && digits.len() == 1
            );
        }
    }
}

#[test]
fn with_no_solution_nothing_is_possible_or_redundant() {
    for text in ["11..............".to_owned(), format!("{:.<81}", "11")] {
        let survey = survey(&Puzzle::plain(text.parse().unwrap()), 10);
        assert_eq!(
            (survey.solutions, survey.redundant.map(|it| it.len())),
            (Some(0), Some(0))
        );
        let possible = survey.possible.unwrap();
        assert!(
            possible
                .size()
                .cells()
                .iter()
                .all(|cell| possible[cell].is_empty())
        );
    }
}

#[test]
fn a_suggestion_is_enough_whenever_one_clue_can_be() {
    let mut outcomes = Vec::new();
    for (puzzle, symmetry) in
        drafts().flat_map(|it| [(it.clone(), Symmetry::None), (it, Symmetry::Mirror)])
    {
        let (possible, size) = (survey(&puzzle, 2).possible.unwrap(), puzzle.size());
        let mut suggester = Suggester::new(&puzzle, &possible, |cell| symmetry.partner(size, cell));
        let suggestion = loop {
            if let Poll::Ready(suggestion) = suggester.work() {
                break suggestion;
            }
        };
        assert_eq!(suggestion.is_some(), count_solutions(&puzzle, 2) == 2);
        let Some(suggestion) = suggestion else {
            continue;
        };
        let after = (suggestion.clues.iter()).fold(puzzle.clone(), |it, clue| {
            with(&it, clue.cell, Some(clue.digit))
        });
        assert_eq!(
            count_solutions(&after, 2),
            if suggestion.is_enough { 1 } else { 2 }
        );
        assert!(
            suggestion
                .clues
                .iter()
                .all(|it| after.givens()[symmetry.partner(size, it.cell)].is_some())
        );
        let settles = |cell| {
            possible[cell]
                .iter()
                .any(|it| count_solutions(&with(&puzzle, cell, Some(it)), 2) == 1)
        };
        assert!(suggestion.is_enough || !puzzle.givens().blanks().iter().any(settles));
        outcomes.push(suggestion.is_enough);
    }
    assert!(outcomes.contains(&true) && outcomes.contains(&false));
}

#[test]
fn with_a_symmetry_a_clue_is_redundant_only_if_its_partner_can_go_too() {
    for puzzle in drafts().filter(|it| count_solutions(it, 2) == 1) {
        let partner = |cell| Symmetry::Rotational.partner(puzzle.size(), cell);
        let mut surveyor = Surveyor::new(&puzzle, 2).in_pairs(partner);
        while surveyor.work().is_pending() {}
        let can_go = |&cell: &Cell| {
            count_solutions(&with(&with(&puzzle, cell, None), partner(cell), None), 2) == 1
        };
        assert_eq!(
            surveyor.survey().redundant,
            Some(puzzle.givens().filled().iter().filter(can_go).collect())
        );
    }
}
