use sudoku_lab::scan::{ScanError, read};
use sudoku_lab::{Grid, Size};

use crate::board::{BLUE, Board};
use crate::canvas::Canvas;
use crate::cell;

#[track_caller]
fn assert_refused(page: &Canvas, error: ScanError) {
    assert_eq!(read(&page.png()), Err(error));
}

#[test]
fn a_picture_with_no_grid_is_refused() {
    let board = Board::classic();
    let mut page = board.page();
    assert_refused(&page, ScanError::NoGrid);
    for line in 1..12 {
        let at = [180.0, 30.0 * line as f32];
        page.text("1908 good old books", at, board.font, 28.0, board.ink);
    }
    assert_refused(&page.photographed(400, 400), ScanError::NoGrid);
    assert_refused(&Canvas::new(1, 1, BLUE), ScanError::NoGrid);
    assert_refused(&Canvas::new(3000, 32, BLUE), ScanError::NoGrid);
}

#[test]
fn a_grid_with_rows_out_of_the_picture_is_not_taken_for_a_smaller_one() {
    let page = Board::classic().drawn();
    for height in [310, 240] {
        let cropped = Canvas::from_fn(page.width, height, |x, y| page.get(x, y));
        assert_refused(&cropped, ScanError::NoGrid);
    }
}

#[test]
fn an_empty_grid_is_refused() {
    assert_refused(
        &Board::light(Grid::empty(Size::CLASSIC)).drawn(),
        ScanError::NoDigits,
    );
}

#[test]
fn a_killer_is_refused_even_if_its_givens_make_a_puzzle() {
    for board in [Board::classic(), Board::light(Grid::empty(Size::CLASSIC))] {
        let board = Board {
            cell: 48.0,
            ..board
        };
        let mut page = board.drawn();
        for top in (1..=9).flat_map(|column| [1, 4, 7].map(|row| cell(row, column))) {
            let mut dash = |[x, y]: [f32; 2], [dx, dy]: [f32; 2]| {
                page.stroke(
                    board.at(top, x, y),
                    board.at(top, x + dx, y + dy),
                    1.0,
                    board.ink,
                );
            };
            for step in 0..18 {
                let along = 0.1 + step as f32 * 0.16;
                dash([0.9, along], [0.0, 0.07]);
                dash([0.1, along.max(0.4)], [0.0, 0.07]);
                dash([along.clamp(0.4, 0.8), 0.1], [0.07, 0.0]);
                dash([along.min(0.8), 2.9], [0.07, 0.0]);
            }
            page.text("15", board.at(top, 0.22, 0.2), board.font, 11.0, board.ink);
        }
        assert_refused(&page, ScanError::Variant);
        assert_refused(&page.photographed(560, 560), ScanError::Variant);
    }
}

#[test]
fn lines_dots_and_shaded_houses_are_refused() {
    let board = Board::classic();
    let middle = |row, column| board.at(cell(row, column), 0.5, 0.5);
    let [mut diagonal, mut thermometer, mut dots, mut windows] = [(); 4].map(|()| board.page());
    diagonal.stroke(
        board.at(cell(1, 1), 0.0, 0.0),
        board.at(cell(9, 9), 1.0, 1.0),
        1.2,
        BLUE,
    );
    thermometer.stroke(middle(5, 2), middle(5, 8), 10.0, [200; 3]);
    thermometer.stroke(middle(5, 2), middle(5, 2), 28.0, [200; 3]);
    for row in [1, 3, 5, 8] {
        let edge = board.at(cell(row, 1), 1.0, 0.5);
        dots.stroke(edge, edge, 10.0, board.ink);
    }
    for cell in Size::CLASSIC.cells() {
        if cell.row() % 4 != 0 && cell.column() % 4 != 0 {
            board.shade(&mut windows, cell, BLUE, 0.15);
        }
    }
    for page in [diagonal, thermometer, dots, windows] {
        assert_refused(&board.drawn_on(page), ScanError::Variant);
    }
}
