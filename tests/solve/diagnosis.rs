use proptest::prelude::*;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use sudoku_lab::generate::{Symmetry, graded};
use sudoku_lab::logic::Level;
use sudoku_lab::puzzle::{Cell, CellSet, Digit, DigitSet, Puzzle};
use sudoku_lab::solve::{Solutions, count_solutions, diagnose, solve};

use crate::{cell, naive, puzzles};

fn retyped(puzzle: &Puzzle, place: Cell, digit: Digit) -> Puzzle {
    puzzle.with_givens(|cell| {
        if cell == place {
            Some(digit)
        } else {
            puzzle.givens()[cell]
        }
    })
}

crate::properties! {
    cases: 150;

    #[test]
    fn suspects_are_every_change_that_gives_a_solution(puzzle in puzzles::arbitrary(4..=7, 40)) {
        let mut expected = Vec::new();
        for cell in puzzle.givens().filled().iter().filter(|_| solve(&puzzle) == Solutions::None) {
            let giving = |counts: &[usize]| -> DigitSet {
                let count = |digit| count_solutions(&retyped(&puzzle, cell, digit), 2);
                puzzle.size().digits().iter().filter(|&it| counts.contains(&count(it))).collect()
            };
            expected.push((cell, giving(&[1, 2]), giving(&[1])));
        }
        expected.retain(|(_, solvable, _)| !solvable.is_empty());
        let suspects = diagnose(&puzzle).suspects;
        let mut found: Vec<_> = suspects.iter().map(|it| (it.cell, it.solvable, it.unique)).collect();
        found.sort();
        prop_assert_eq!(found, expected);
    }

    #[test]
    fn undetermined_cells_are_where_solutions_differ(puzzle in puzzles::arbitrary(4..=6, 20)) {
        let all = naive::solutions(&puzzle, usize::MAX);
        let differs = |&cell: &Cell| all.iter().any(|it| it[cell] != all[0][cell]);
        let expected: CellSet = puzzle.size().cells().iter().filter(differs).collect();
        prop_assert_eq!(diagnose(&puzzle).undetermined, expected);
    }
}

#[test]
fn a_typo_that_an_innocent_given_could_also_mend_is_found() {
    let givens =
        "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..39";
    let suspects = diagnose(&Puzzle::plain(givens.parse().unwrap())).suspects;
    let typo = suspects.iter().find(|it| it.cell == cell("98")).unwrap();
    assert_eq!(typo.mending().to_string(), "17");
}

#[test]
fn a_stray_given_that_spoils_the_pattern_comes_first() {
    let meant = graded(1, Level::Hard, Symmetry::Rotational).puzzle;
    let solution = solve(&meant).unique().unwrap();
    for cell in meant.givens().blanks().without(crate::cell("55")) {
        for wrong in meant
            .rules()
            .fitting(meant.givens(), cell)
            .without(solution[cell].unwrap())
        {
            let first = diagnose(&retyped(&meant, cell, wrong)).suspects[0];
            assert!(first.cell == cell && first.can_be_erased());
        }
    }
}

#[test]
fn the_typo_is_always_a_suspect_and_mostly_the_first() {
    let random = &mut Xoshiro256PlusPlus::seed_from_u64(0);
    let (mut hidden, mut first) = (0, 0);
    for (seed, level) in (0..60).zip(
        [Level::Medium, Level::Hard, Level::Expert]
            .into_iter()
            .cycle(),
    ) {
        let meant = graded(seed, level, Symmetry::Rotational).puzzle;
        for (cell, digit) in meant.givens().iter() {
            let wrong = meant.size().digits().iter().choose(random).unwrap();
            let typed = retyped(&meant, cell, wrong);
            let diagnosis = diagnose(&typed);
            if diagnosis.solutions == Solutions::None {
                let rank = diagnosis
                    .suspects
                    .iter()
                    .position(|it| it.cell == cell)
                    .unwrap();
                assert!(diagnosis.suspects[rank].mending().contains(digit));
                if typed.rules().breaches(typed.givens()).next().is_none() {
                    hidden += 1;
                    first += usize::from(rank == 0);
                }
            }
        }
    }
    assert!(
        hidden > 100 && first * 2 > hidden,
        "first in {first} of {hidden}"
    );
}
