use sudoku_lab::generate::{Symmetry, graded};
use sudoku_lab::levels::{lessons, packs};
use sudoku_lab::logic::{
    Family, Finder, Level, Options, Rater, Technique, all_steps, next_step, rate,
};
use sudoku_lab::{Candidate, Cell, Digit, Grid, Position};

use crate::walk::{UNIQUE, walk};

#[test]
fn the_next_step_is_the_easiest_of_all() {
    for seed in 0..8 {
        let puzzle = graded(seed, Level::Master, Symmetry::Rotational).puzzle;
        for (position, step) in walk(&puzzle)
            .iter()
            .filter(|(_, step)| step.rating.level() > Level::Medium)
        {
            assert_eq!(step.rating, all_steps(position, UNIQUE)[0].rating);
        }
    }
}

#[test]
fn a_beginner_gets_a_naked_single_before_a_direct_pattern() {
    let beginner = Options {
        beginner_order: true,
        ..UNIQUE
    };
    let mut reordered = 0;
    for puzzle in &packs()[1].puzzles {
        for (position, step) in walk(&puzzle.grid) {
            let has_single = Cell::all().any(|cell| position.candidates(cell).len() == 1);
            let offered = next_step(&position, beginner).unwrap();
            if step.technique.family() == Family::Direct && has_single {
                assert_eq!(offered.technique, Technique::NakedSingle);
                reordered += 1;
            } else {
                assert_eq!(offered, step);
            }
        }
    }
    assert!(reordered > 0);
}

#[test]
fn hard_work_comes_in_slices() {
    let lesson = lessons().pop().unwrap();
    let mut finder = Finder::new(lesson.positions.last().unwrap(), UNIQUE);
    assert!(finder.work().is_pending());
    let master = packs()[4].puzzles[49].grid;
    assert!(Rater::new(&master).work().is_pending());
}

#[test]
fn grids_without_one_solution_have_no_rating_and_no_false_step() {
    let clashing: Grid = format!("{:.<81}", "11").parse().unwrap();
    let cornered: Grid = format!("{:.<81}", "12345678.........9").parse().unwrap();
    for grid in [clashing, cornered, Grid::EMPTY] {
        assert_eq!(rate(&grid), None);
        assert_eq!(next_step(&Position::new(grid), Options::default()), None);
    }
}

#[test]
fn notes_that_cannot_be_met_end_the_search_at_once() {
    // Every cell off the diagonals of the boxes is 1 or 2, which makes countless remote pairs.
    let mut position = Position::new(Grid::EMPTY);
    for cell in Cell::all().filter(|cell| cell.row() % 3 != cell.column() % 3) {
        Digit::all()
            .skip(2)
            .for_each(|digit| position.strike(Candidate::new(cell, digit)));
    }
    assert_eq!(all_steps(&position, UNIQUE), []);
}
