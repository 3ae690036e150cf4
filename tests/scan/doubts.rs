use sudoku_lab::scan::read;
use sudoku_lab::{Digit, Grid};

use crate::board::Board;
use crate::cell;

#[test]
fn the_solver_settles_a_given_that_could_be_either_of_two() {
    let board = Board::classic();
    let (mut page, mut ghost) = (board.drawn(), Grid::empty(board.givens.size()));
    // An 8 over the 3, which the 8 of its column rules out.
    ghost[cell(1, 3)] = Digit::new(8);
    board.print(&mut page, &ghost, board.font, [165; 3]);
    board.print(&mut page, &board.givens, board.font, board.ink);
    let reading = read(&page.png()).unwrap();
    assert_eq!(reading.givens, board.givens);
    assert!(reading.is_proper);
}

#[test]
fn givens_that_clash_are_named() {
    let mut board = Board::classic();
    board.givens[cell(1, 1)] = Digit::new(6);
    let reading = read(&board.drawn().png()).unwrap();
    assert!(reading.unsure_givens.contains(cell(1, 1)));
    assert!(reading.unsure_givens.is_subset(reading.unsure));
    assert!(reading.doubt().unwrap().to_string().contains("r1c1"));
}

#[test]
fn a_blot_over_a_given_is_marked() {
    let board = Board::classic();
    let mut page = board.drawn();
    let blotted = cell(5, 1);
    let (top, bottom) = (board.at(blotted, 0.5, 0.42), board.at(blotted, 0.5, 0.58));
    page.stroke(top, bottom, 0.55 * board.cell, board.ink);
    let reading = read(&page.png()).unwrap();
    assert!(reading.givens == board.givens || reading.unsure_givens.contains(blotted));
}

#[test]
fn givens_with_several_solutions_are_read_as_they_are_and_doubted() {
    let mut board = Board::classic();
    for cell in board.givens.filled().iter().step_by(2) {
        board.givens[cell] = None;
    }
    let reading = read(&board.drawn().png()).unwrap();
    assert_eq!(reading.givens, board.givens);
    assert!(!reading.is_proper);
    assert_eq!(reading.doubt().unwrap().id(), "scan-improper");
}
