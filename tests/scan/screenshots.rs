use sudoku_lab::solve::solve;
use sudoku_lab::{Digit, Grid, Size};

use crate::board::{BLUE, BOLD, Board, REGULAR};
use crate::canvas::mix;
use crate::{assert_reads, assert_reads_givens, cell, progress};

/// A full grid, with the blanks that leave it one solution among every other cell.
fn puzzle(size: Size) -> Grid {
    let (height, width) = size.box_shape();
    let mut grid = Grid::from_fn(size, |cell| {
        let shift = cell.row() % height * width + cell.row() / height;
        Digit::new(((cell.column() + shift) % size.get() + 1) as u8)
    });
    for cell in size.cells().iter().filter(|it| it.index() * 7 % 11 < 5) {
        let digit = grid[cell].take();
        if solve(&grid).unique().is_none() {
            grid[cell] = digit;
        }
    }
    grid
}

#[test]
fn a_prime_size_and_a_large_one_are_read() {
    assert_reads_sizes([5, 12].into_iter().filter_map(Size::new));
}

#[test]
#[ignore = "slow"]
fn every_plain_size_is_read_at_length() {
    assert_reads_sizes(Size::all());
}

fn assert_reads_sizes(sizes: impl Iterator<Item = Size>) {
    for size in sizes {
        let board = Board {
            has_numerals: size.get() % 3 == 0,
            cell: 30.0,
            ..Board::light(puzzle(size))
        };
        assert_reads_givens(&board.drawn().png(), &board.givens);
    }
}

#[test]
fn coloured_entries_are_the_players_among_highlights_and_notes() {
    for (board, accent) in [
        (Board::classic(), BLUE),
        (Board::classic().dark(), [120, 170, 255]),
    ] {
        let entries = progress(&board.givens);
        let mut page = board.page();
        for at in 1..=9 {
            board.shade(&mut page, cell(4, at), accent, 0.15);
            board.shade(&mut page, cell(at, 3), accent, 0.15);
        }
        board.shade(&mut page, cell(4, 3), accent, 0.35);
        let mut page = board.drawn_on(page);
        board.print(&mut page, &entries, board.font, accent);
        for (rank, cell) in (board.givens.blanks() & entries.blanks())
            .iter()
            .enumerate()
        {
            for note in (rank % 5..9).step_by(rank % 7 + 1) {
                let at = board.at(
                    cell,
                    0.2 + 0.3 * (note % 3) as f32,
                    0.2 + 0.3 * (note / 3) as f32,
                );
                let colour = mix(board.paper, board.ink, 0.7);
                page.text(
                    &(note + 1).to_string(),
                    at,
                    board.font,
                    0.28 * board.cell,
                    colour,
                );
            }
        }
        assert_reads(&page.png(), &board.givens, &entries);
    }
}

#[test]
fn entries_in_a_lighter_weight_are_the_players() {
    let board = Board {
        font: &BOLD,
        cell: 50.0,
        ..Board::classic()
    };
    let (mut page, entries) = (board.drawn(), progress(&board.givens));
    board.print(&mut page, &entries, &REGULAR, board.ink);
    assert_reads(&page.png(), &board.givens, &entries);
}

#[test]
fn entries_beside_shaded_givens_are_the_players() {
    let board = Board::classic();
    let (mut page, entries) = (board.page(), progress(&board.givens));
    for cell in board.givens.filled() {
        board.shade(&mut page, cell, board.ink, 0.15);
    }
    let mut page = board.drawn_on(page);
    board.print(&mut page, &entries, board.font, board.ink);
    assert_reads(&page.png(), &board.givens, &entries);
}

#[test]
fn a_board_may_reach_the_edges_of_the_screen() {
    let board = Board {
        margin: [0.0, 90.0],
        ..Board::classic()
    };
    assert_reads_givens(&board.drawn().png(), &board.givens);
}
