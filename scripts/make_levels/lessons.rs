//! The positions of the classic lessons.

use std::error::Error;
use std::fmt::Write;

use sudoku_lab::generate::practice;
use sudoku_lab::logic::{Deduction, Options, Technique, next_step};
use sudoku_lab::{Cell, Grid, Position, Size};

use crate::FIRST_SEED;
use crate::stock::Stock;

/// How many positions a technique gets, and from how many puzzles they are picked.
const EACH: usize = 2;
const CHOICE: u64 = 8;

/// The positions of `old`, and then the simplest that are to be had for each technique without any.
pub fn completed(old: &str, stock: &Stock) -> Result<String, Box<dyn Error>> {
    let mut text = old.to_owned();
    for &technique in Technique::ALL {
        // Direct claiming never comes first: direct pointing always finds the same single.
        if technique == Technique::DirectClaiming || old.contains(&format!("\n{technique} ")) {
            continue;
        }
        let fresh = |number| {
            let found = practice(FIRST_SEED + number, technique).ok()?;
            found.position.puzzle().classic().copied()
        };
        let puzzles = stock.get(&technique).cloned();
        let puzzles = puzzles.unwrap_or_else(|| (0..CHOICE).filter_map(fresh).collect());
        let mut found: Vec<_> = puzzles
            .into_iter()
            .filter_map(|it| needing(technique, it))
            .collect();
        found.sort_by_key(|(_, step)| (step.rating, step.candidates.len()));
        for (position, _) in found
            .get(..EACH)
            .ok_or(format!("too few positions need {technique}"))?
        {
            let givens = position.givens();
            let placed = Grid::from_fn(Size::CLASSIC, |cell| {
                position.digits()[cell].filter(|_| givens[cell].is_none())
            });
            writeln!(text, "{technique} {givens} {placed}{}", struck(position))?;
        }
    }
    Ok(text)
}

/// The first position on the way through `puzzle` whose easiest step is `technique`, and that step.
fn needing(technique: Technique, puzzle: Grid) -> Option<(Position, Deduction)> {
    let options = Options::default()
        .with_unique(true)
        .with_beginner_order(true);
    let mut position = Position::new(puzzle);
    loop {
        match next_step(&position, options)? {
            step if step.technique == technique => return Some((position, step)),
            step => step.apply(&mut position),
        }
    }
}

/// ` 479 512`: the candidates that the position lacks although its digits allow them.
fn struck(position: &Position) -> String {
    let in_cell = |cell: Cell| {
        let digits = position.rules().fitting(position.digits(), cell) - position.candidates(cell);
        digits
            .iter()
            .map(move |digit| format!(" {}{}{digit}", cell.row() + 1, cell.column() + 1))
    };
    position
        .digits()
        .blanks()
        .iter()
        .flat_map(in_cell)
        .collect()
}
