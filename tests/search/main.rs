//! The watchable solver, checked against known totals and a naive search that records everything.

mod built;
mod counts;
mod programs;
#[path = "../support/puzzles.rs"]
mod puzzles;
mod questions;
mod recursion;
mod reference;
mod replays;
mod steps;
mod timeline;
mod variants;

use rand::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;
use sudoku_lab::search::{Search, Step, Strategy};
use sudoku_lab::{Cell, Digit, Grid, Puzzle, Rules, Size};

const WORKED_EXAMPLE: &str =
    "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3..";
const HARD: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
const WORST_CASE: &str =
    "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9";
const FULL: &str =
    "483921657967345821251876493548132976729564138136798245372689514814253769695417382";

/// The strategies that guess cell by cell. Dancing Links has tests of its own.
const BY_CELL: [Strategy; 4] = [
    Strategy::Plain,
    Strategy::Bitmask,
    Strategy::Fewest,
    Strategy::Singles,
];

/// The grid that starts with `text` and is empty after it.
fn grid(text: &str) -> Grid {
    format!("{text:.<81}").parse().unwrap()
}

fn rng(seed: u64) -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(seed)
}

/// Grids of every kind: proper, full, empty, clashing, unsolvable and with several solutions.
fn grids() -> Vec<Grid> {
    let mut grids = [WORKED_EXAMPLE, HARD, FULL, "", "11", ".234567891"]
        .map(grid)
        .to_vec();
    let (rng, full) = (&mut rng(1), grid(FULL));
    for round in 0..16 {
        let mut grid = Grid::from_fn(Size::CLASSIC, |cell| {
            full[cell].filter(|_| rng.random_bool(0.35))
        });
        if round % 2 == 0 {
            let wrong = |cell: Cell| -> Option<(Cell, Digit)> {
                Some((
                    cell,
                    Rules::plain(Size::CLASSIC)
                        .fitting(&grid, cell)
                        .without(full[cell]?)
                        .first()?,
                ))
            };
            let (cell, digit) = Size::CLASSIC
                .cells()
                .iter()
                .filter_map(wrong)
                .choose(rng)
                .unwrap();
            grid[cell] = Some(digit);
        }
        grids.push(grid);
    }
    grids
}

/// A search as a program would print it, with each forced digit written and erased by itself.
fn replay_of(puzzle: &Puzzle, strategy: Strategy) -> String {
    let (mut text, mut written) = (format!("{puzzle}\n"), Vec::new());
    let mut print =
        |cell: Cell, digit| text += &format!("{} {} {digit}\n", cell.row() + 1, cell.column() + 1);
    for step in Search::of(puzzle, strategy) {
        match step {
            Step::Place { cell, digit, .. } | Step::Force { cell, digit, .. } => {
                written.push(cell);
                print(cell, digit.get());
            }
            Step::Backtrack { forced, .. } => {
                (0..=forced).for_each(|_| print(written.pop().unwrap(), 0))
            }
            _ => {}
        }
    }
    text
}
