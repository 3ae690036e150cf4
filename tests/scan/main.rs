//! The scanner, on pictures that the tests draw. tests/corpus/photos.rs has real ones.

mod board;
mod canvas;
mod doubts;
mod files;
mod photos;
mod refusals;
mod screenshots;

use sudoku_lab::scan::{Reading, read};
use sudoku_lab::solve::solve;
use sudoku_lab::{Cell, Digit, Grid};

fn cell(row: usize, column: usize) -> Cell {
    Cell::at(row - 1, column - 1).unwrap()
}

/// Every third blank filled in rightly, but for one mistake.
fn progress(givens: &Grid) -> Grid {
    let solution = solve(givens).unique().unwrap();
    let mut entries = Grid::empty(givens.size());
    for cell in givens.blanks().iter().step_by(3) {
        entries[cell] = solution[cell];
    }
    let (first, right) = entries.iter().next().unwrap();
    entries[first] = Digit::new(right.get() % 4 + 1);
    entries
}

#[track_caller]
fn assert_reads(picture: &[u8], givens: &Grid, entries: &Grid) -> Reading {
    let reading = read(picture).unwrap();
    assert_eq!(reading.givens, *givens);
    assert_eq!(reading.entries, *entries);
    assert_eq!(reading.doubt(), None);
    reading
}

#[track_caller]
fn assert_reads_givens(picture: &[u8], givens: &Grid) -> Reading {
    assert_reads(picture, givens, &Grid::empty(givens.size()))
}
