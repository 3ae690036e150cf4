//! Solving a puzzle of any size and rules step by step, with each step checked.

use sudoku_lab::logic::{Deduction, Options, Technique, next_step};
use sudoku_lab::puzzle::AsPuzzle;
use sudoku_lab::solve::solve;
use sudoku_lab::{Candidate, Grid, Position, Puzzle};

pub fn unique() -> Options {
    Options::default().with_unique(true)
}

/// Checks that the step changes the position, and only in ways that `solution` agrees with.
pub fn assert_sound(step: &Deduction, position: &Position, solution: &Grid) {
    let is_open = |it: &Candidate| position.candidates(it.cell).contains(it.digit);
    let is_true = |it: &Candidate| solution[it.cell] == Some(it.digit);
    let changes = [&step.place[..], &step.remove].concat();
    let is_sound = step.place.iter().all(is_true)
        && !step.remove.iter().any(is_true)
        && !changes.is_empty()
        && changes.iter().all(is_open);
    let (technique, digits) = (step.technique, position.digits());
    assert!(is_sound, "{technique} in {digits}: {}", step.text());
}

/// Checks that the step is told in whole sentences, and drawn from what the position has.
pub fn assert_presentable(step: &Deduction, position: &Position) {
    let lines = step.consequences().into_iter().map(|line| line.text);
    for words in [step.pointer(), step.text()].into_iter().chain(lines) {
        let words = words.to_string();
        let flaws = ["{", "  ", " .", " ,", "..", "\n", "()"];
        let is_whole = words.ends_with('.') && !flaws.iter().any(|flaw| words.contains(flaw));
        assert!(is_whole, "{}: {words}", step.technique);
    }
    let text = step.text().to_string();
    assert!(text.starts_with(char::is_uppercase), "{text}");
    for Candidate { cell, .. } in step.place.iter().chain(&step.remove) {
        assert!(
            text.contains(&cell.to_string()) || text.contains(&format!("{cell:?}")),
            "{text}"
        );
    }
    let linked = step.links.iter().flat_map(|link| [&link.from, &link.to]);
    for it in step.candidates.iter().chain(linked) {
        assert!(position.candidates(it.cell).contains(it.digit), "{text}");
    }
    assert!(!step.region().is_empty(), "{text}");
    if matches!(step.technique, Technique::AlsXz | Technique::AlsXyWing) {
        assert!(
            step.cells.is_subset(step.region()),
            "{} {text}",
            step.pointer()
        );
    }
    assert!(
        step.rules
            .iter()
            .all(|rule| position.rules().stated().contains(rule)),
        "{text}"
    );
    assert!(step.rating >= step.technique.rating(), "{text}");
}

/// Solves a puzzle by sound steps, and returns each with the position before it.
pub fn walk(puzzle: &impl AsPuzzle) -> Vec<(Position, Deduction)> {
    let puzzle = &*puzzle.as_puzzle();
    walk_to(puzzle, &solve(puzzle).unique().expect("one solution"))
}

/// The same for a known solution, with each step's words checked too.
pub fn told_walk(puzzle: &Puzzle, solution: &Grid) -> Vec<(Position, Deduction)> {
    let steps = walk_to(puzzle, solution);
    for (position, step) in &steps {
        assert_presentable(step, position);
    }
    steps
}

fn walk_to(puzzle: &Puzzle, solution: &Grid) -> Vec<(Position, Deduction)> {
    let (mut position, mut steps) = (Position::of(puzzle), Vec::new());
    while let Some(step) = next_step(&position, unique()) {
        assert_sound(&step, &position, solution);
        let before = position.clone();
        step.apply(&mut position);
        steps.push((before, step));
    }
    assert_eq!(position.digits(), solution, "stuck on {puzzle:?}");
    steps
}
