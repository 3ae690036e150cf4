//! Boards with few clues or none, on which a plain search loses its way.

use std::task::Poll;

use sudoku_lab::generate::{Symmetry, minimal};
use sudoku_lab::puzzle::{Cell, Digit, Grid, Puzzle, Rule, RuleKind, Rules, Site, Size, Unmarked};
use sudoku_lab::solve::{Solutions, Solver, solve};

use crate::{cell, naive};

fn blank(side: usize, rules: impl IntoIterator<Item = Rule>) -> Puzzle {
    let size = Size::new(side).unwrap();
    Puzzle::new(Rules::plain(size).with(rules).unwrap(), Grid::empty(size)).unwrap()
}

/// The verdict and the guesses that it took, which must come within so many slices.
fn verdict(puzzle: &Puzzle, slices: usize) -> (Solutions, u64) {
    let mut solver = Solver::new(puzzle);
    for _ in 0..slices {
        if let Poll::Ready(found) = solver.work() {
            return (found, solver.guesses());
        }
    }
    panic!("no verdict on {puzzle}");
}

fn miracle(side: usize) -> Puzzle {
    let apart = Unmarked::Consecutive.into();
    blank(side, [Rule::ANTI_KNIGHT, Rule::ANTI_KING, apart])
}

#[test]
fn large_boards_with_rules_for_every_cell_are_filled() {
    let given = |it| Digit::new(3).filter(|_| it == cell("45"));
    for puzzle in [miracle(12), miracle(12).with_givens(given), miracle(16)] {
        let Solutions::Several(found) = verdict(&puzzle, 500).0 else {
            panic!("{puzzle}");
        };
        assert!(found.is_full() && naive::is_lawful(puzzle.rules(), &found));
        assert!((puzzle.givens().iter()).all(|(cell, digit)| found[cell] == Some(digit)));
    }
}

#[test]
fn digits_that_no_rule_tells_apart_fail_only_once() {
    // Each of the 720 ways to fill the first row would fail on its own.
    let (found, guesses) = verdict(&blank(6, [Rule::ANTI_KNIGHT, Rule::ANTI_KING]), 100);
    assert!(found == Solutions::None && guesses < 100, "{guesses}");
}

#[test]
fn a_solution_whose_mirror_breaks_a_given_may_be_the_only_one() {
    let givens = |it| match it {
        _ if it == cell("53") => Digit::new(1),
        _ if it == cell("67") => Digit::new(2),
        _ => None,
    };
    assert!(solve(&miracle(9).with_givens(givens)).unique().is_some());
}

/// An unsound blend of sums would lose the solution that the clues were read from.
#[test]
fn a_long_search_among_little_killers_keeps_the_solution() {
    let mut long_searches = 0;
    for seed in 0..10 {
        let solution = solve(&minimal(seed, Symmetry::None)).unique().unwrap();
        let clue = |vantage: (isize, isize), step: (isize, isize)| {
            let at = |far| (vantage.0 + far * step.0, vantage.1 + far * step.1);
            let on_board =
                |&(row, column): &(isize, isize)| (0..9).contains(&row) && (0..9).contains(&column);
            let cells = (1..).map(at).take_while(on_board);
            let digit = |(row, column)| solution[Cell::at(row as usize, column as usize)?];
            let sum: u16 = cells.filter_map(digit).map(|it| u16::from(it.get())).sum();
            let site = Site::outside(Size::CLASSIC, vantage, step).with_value(sum);
            Rule::new(RuleKind::LITTLE_KILLER, site, Size::CLASSIC).unwrap()
        };
        let falling = (-1..6)
            .map(|at| clue((-1, at), (1, 1)))
            .chain((0..6).map(|at| clue((at, -1), (1, 1))));
        let rising = (3..10)
            .map(|at| clue((-1, at), (1, -1)))
            .chain((0..6).map(|at| clue((at, 9), (1, -1))));
        let puzzle = blank(9, falling.chain(rising));
        let puzzle = puzzle.with_givens(|it| solution[it].filter(|_| it.index() % 13 == 0));
        let (found, guesses) = verdict(&puzzle, 20_000);
        assert!(
            found
                .any()
                .is_some_and(|it| naive::is_lawful(puzzle.rules(), &it))
        );
        long_searches += usize::from(guesses > 500);
    }
    assert!(long_searches >= 2, "{long_searches}");
}
