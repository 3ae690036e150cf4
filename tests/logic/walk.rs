//! Solving step by step, with each step checked against the solution.

use sudoku_lab::logic::{Deduction, Options, next_step};
use sudoku_lab::solve::solve;
use sudoku_lab::{Grid, Position};

use crate::any_walk::is_sound;

pub const UNIQUE: Options = Options {
    unique: true,
    beginner_order: false,
};

/// Checks that the step changes the position, and only in ways that `solution` agrees with.
pub fn assert_sound(step: &Deduction, position: &Position, solution: &Grid) {
    let [place, remove] =
        [&step.place, &step.remove].map(|all| Vec::from_iter(all.iter().map(|&it| it.into())));
    let sound = is_sound([&place, &remove], &position.into(), &(*solution).into());
    assert!(
        sound,
        "{} in {}: {}",
        step.technique,
        position.digits(),
        step.text()
    );
}

/// Solves a puzzle by sound steps, and returns each with the position before it.
pub fn walk(puzzle: &Grid) -> Vec<(Position, Deduction)> {
    let solution = solve(puzzle).unique().expect("one solution");
    let (mut position, mut steps) = (Position::new(*puzzle), Vec::new());
    while let Some(step) = next_step(&position, UNIQUE) {
        assert_sound(&step, &position, &solution);
        let before = position.clone();
        step.apply(&mut position);
        steps.push((before, step));
    }
    assert_eq!(*position.digits(), solution, "stuck on {puzzle}");
    steps
}
