//! Deduction: singles and locked candidates, in all nine boxes at once and without a branch.
//!
//! A triad is the three cells that a box shares with a row or a column. Boxes tell each other
//! only which digits their triads may hold; everything else happens inside a box.

use super::NINE;
use super::board::{Board, board};
use super::boxes::{Boxes, three};

/// Strikes candidates until the boxes have nothing more to tell each other. Returns `None` at a
/// contradiction.
///
/// A single may be left over inside a box. Finding it after the next guess is cheaper than the
/// round that it would take to be sure. A board with no open cell, though, is a solution.
#[inline(always)]
pub(super) fn deduce<B: Boxes>(mut board: Board<B>) -> Option<Board<B>> {
    loop {
        // Passing on what each kind of single shows, apart, saves a quarter of the rounds.
        (board, _) = lock_candidates(clear_around_naked_singles(board));
        board = place_hidden_singles(board);
        if has_contradiction(board) {
            return None;
        }
        let struck;
        (board, struck) = lock_candidates(board);
        if struck.is_empty() {
            return Some(board);
        }
    }
}

/// The digits in each triad of a box.
#[derive(Clone, Copy)]
struct Triads<B> {
    rows: [B; 3],
    columns: [B; 3],
}

impl<B: Boxes> Triads<B> {
    #[inline(always)]
    fn of(Board(cells): Board<B>) -> Self {
        Self {
            rows: three!(|row| cells[row][0] | cells[row][1] | cells[row][2]),
            columns: three!(|column| cells[0][column] | cells[1][column] | cells[2][column]),
        }
    }

    /// The digits in the whole box.
    #[inline(always)]
    fn all(self) -> B {
        self.rows[0] | self.rows[1] | self.rows[2]
    }

    /// The digits in the eight cells of the box other than this one.
    #[inline(always)]
    fn around(self, row: usize, column: usize) -> B {
        let Self { rows, columns } = self;
        (rows[(row + 1) % 3] | rows[(row + 2) % 3])
            | (columns[(column + 1) % 3] | columns[(column + 2) % 3])
    }
}

/// A cell with one candidate takes that digit from the rest of its box.
#[inline(always)]
fn clear_around_naked_singles<B: Boxes>(Board(cells): Board<B>) -> Board<B> {
    let singles = Triads::of(board!(|row, column| {
        let digits = cells[row][column];
        digits.where_empty(digits.without_lowest())
    }));
    board!(|row, column| cells[row][column] - singles.around(row, column))
}

/// A digit with one place in its box takes that cell. If two digits claim a cell, one of them
/// loses its last place, which shows as a contradiction.
#[inline(always)]
fn place_hidden_singles<B: Boxes>(board: Board<B>) -> Board<B> {
    let triads = Triads::of(board);
    board!(|row, column| {
        let digits = board.0[row][column];
        let claims = digits - triads.around(row, column);
        (claims - claims.without_lowest()) | digits.where_empty(claims)
    })
}

/// A digit stays in a triad only if the two boxes in line with it can hold that digit in the two
/// other lines. This covers pointing and claiming, and carries singles along rows and columns.
///
/// Also returns the digits that each box lost.
#[inline(always)]
fn lock_candidates<B: Boxes>(board: Board<B>) -> (Board<B>, B) {
    let held = Triads::of(board);
    let beside = three!(|row| held.rows[row].next_across());
    let below = three!(|column| held.columns[column].next_down());
    let rows = lines_left(beside, three!(|row| beside[row].next_across()));
    let columns = lines_left(below, three!(|column| below[column].next_down()));
    let lost = three!(|line| (held.rows[line] - rows[line]) | (held.columns[line] - columns[line]));
    let board = board!(|row, column| board.0[row][column] & rows[row] & columns[column]);
    (board, lost[0] | lost[1] | lost[2])
}

/// For each of three lines, the digits that two boxes can hold in the other two, one in each.
#[inline(always)]
fn lines_left<B: Boxes>(first: [B; 3], second: [B; 3]) -> [B; 3] {
    three!(|line| {
        let (one, other) = ((line + 1) % 3, (line + 2) % 3);
        (first[one] & second[other]) | (first[other] & second[one])
    })
}

/// Whether a cell has no digit left, or a digit no place in a box.
#[inline(always)]
fn has_contradiction<B: Boxes>(board: Board<B>) -> bool {
    let all = B::splat(NINE);
    let [top, middle, bottom] = three!(|row| empty_if_any(board.0[row]));
    let lost_cell = all.where_empty(empty_if_any([top, middle, bottom]));
    let lost_digit = all - Triads::of(board).all();
    !(lost_cell | lost_digit).is_empty()
}

#[inline(always)]
fn empty_if_any<B: Boxes>([first, second, third]: [B; 3]) -> B {
    first.empty_if_either(second).empty_if_either(third)
}
