use std::task::Poll;

use sudoku_lab::scan::{Corners, Scan, ScanError, Scanner};
use sudoku_lab::solve::solve;

use crate::board::{BLUE, Board};
use crate::canvas::Canvas;
use crate::{assert_reads, assert_reads_givens, progress};

#[test]
fn handwriting_is_progress_and_its_mistake_is_kept() {
    let board = Board {
        cell: 44.0,
        ..Board::classic()
    };
    let entries = progress(&board.givens);
    for pen in [BLUE, board.ink, [130; 3]] {
        let mut page = board.drawn();
        board.write(&mut page, &entries, pen);
        assert_reads(&page.photographed(520, 480).png(), &board.givens, &entries);
    }
}

#[test]
fn any_quarter_turn_is_set_upright() {
    let board = Board::classic();
    let mut page = board.drawn();
    let upright = assert_reads_givens(&page.png(), &board.givens).straightened;
    for _ in 0..3 {
        page = page.turned();
        let straightened = assert_reads_givens(&page.png(), &board.givens).straightened;
        let pairs = upright.rgba.iter().zip(&straightened.rgba);
        let unlike = pairs.filter(|(a, b)| a.abs_diff(**b) > 128).count();
        assert!(unlike * 30 < upright.rgba.len(), "{unlike} differ");
    }
}

#[test]
fn the_puzzle_is_picked_out_from_text_and_yesterdays_solution() {
    let board = Board {
        margin: [20.0, 70.0],
        cell: 40.0,
        ..Board::classic()
    };
    let solution = Board {
        givens: solve(&board.givens).unique().unwrap(),
        margin: [400.0, 70.0],
        cell: 18.0,
        ..board
    };
    let mut page = solution.drawn_on(board.drawn_on(Canvas::new(580, 460, board.paper)));
    page.text(
        "Sudoku 1,284: fill in 1 to 9",
        [290.0, 40.0],
        board.font,
        32.0,
        board.ink,
    );
    for line in 0..8 {
        let at = [480.0, 260.0 + 22.0 * line as f32];
        page.text("Call 0800 4466 for", at, board.font, 15.0, board.ink);
    }
    assert_reads_givens(&page.photographed(700, 640).png(), &board.givens);
}

#[test]
fn the_corners_are_where_the_grid_is() {
    let board = Board::classic();
    let scan = Scanner::new(board.drawn().png(), None).finish();
    let overview = scan.overview.unwrap();
    assert_eq!((overview.width, overview.height), (364, 364));
    let expected = [[20.0, 20.0], [344.0, 20.0], [344.0, 344.0], [20.0, 344.0]];
    for (found, expected) in scan
        .corners
        .0
        .as_flattened()
        .iter()
        .zip(expected.as_flattened())
    {
        assert!((found * 364.0 - expected).abs() < 2.5, "{:?}", scan.corners);
    }
}

#[test]
fn dragged_corners_read_a_grid_that_was_missed() {
    let board = Board::classic();
    let mut page = board.page();
    board.print(&mut page, &board.givens, board.font, board.ink);
    let missed = Scanner::new(page.png(), None).finish();
    assert_eq!(missed.reading, Err(ScanError::NoGrid));
    assert!(missed.overview.is_some());

    // Roughly placed, and in no order.
    let corners = Corners([[0.95, 0.94], [0.05, 0.06], [0.94, 0.05], [0.06, 0.95]]);
    let scan = Scanner::new(page.png(), Some(corners)).finish();
    assert_eq!(scan.reading.unwrap().givens, board.givens);
}

#[test]
fn dragged_corners_choose_a_grid_of_any_size() {
    let small = Board {
        margin: [370.0, 20.0],
        ..Board::light("1.3..4....4..3.1".parse().unwrap())
    };
    let page = small.drawn_on(Board::classic().drawn_on(Canvas::new(540, 364, small.paper)));
    let corners = Corners([[0.68, 0.05], [0.96, 0.06], [0.95, 0.46], [0.69, 0.44]]);
    let scan = Scanner::new(page.png(), Some(corners)).finish();
    assert_eq!(scan.reading.unwrap().givens, small.givens);
}

#[test]
fn corners_that_enclose_nothing_are_refused() {
    let picture = Board::classic().drawn().png();
    let dented = [[0.1, 0.1], [0.9, 0.1], [0.3, 0.3], [0.1, 0.9]];
    for corners in [
        [[0.5; 2]; 4],
        [[f32::NAN; 2]; 4],
        [[f32::INFINITY; 2]; 4],
        dented,
    ] {
        let scan = Scanner::new(picture.clone(), Some(Corners(corners))).finish();
        assert_eq!(scan.reading, Err(ScanError::NoGrid));
    }
}

#[test]
fn slices_give_the_same_scan_and_it_survives_as_bytes() {
    let board = Board::classic();
    let mut page = board.drawn();
    board.write(&mut page, &progress(&board.givens), BLUE);
    let mut scanner = Scanner::new(page.png(), None);
    let slices = (0..).take_while(|_| scanner.work().is_pending()).count();
    assert!(slices > 100, "{slices} slices");
    let whole = Scanner::new(page.png(), None).finish();
    assert_eq!(scanner.work(), Poll::Ready(whole.clone()));

    for scan in [
        whole,
        ScanError::Variant.into(),
        ScanError::NotAPicture.into(),
    ] {
        let bytes = scan.to_bytes();
        assert_eq!(Scan::from_bytes(&bytes), Some(scan));
        assert_eq!(Scan::from_bytes(&bytes[..bytes.len() - 1]), None);
    }
}
