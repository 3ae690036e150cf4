//! The rules, and the solver for any of them.

#[path = "../support/naive.rs"]
mod naive;
#[path = "../support/puzzles.rs"]
mod puzzles;

mod diagnosis;
mod kinds;
mod open_boards;
mod ratios;
mod rules;
mod shapes;
mod solver;
mod survey;

use sudoku_lab::puzzle::Cell;

/// `"11 23"` is r1c1 and r2c3.
fn cells<T: FromIterator<Cell>>(text: &str) -> T {
    let place = |figure: u8| char::from(figure).to_digit(17).unwrap() as usize - 1;
    let cell = |pair: &str| Cell::at(place(pair.as_bytes()[0]), place(pair.as_bytes()[1])).unwrap();
    text.split_whitespace().map(cell).collect()
}

fn cell(text: &str) -> Cell {
    cells::<Vec<_>>(text)[0]
}
