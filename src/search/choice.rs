//! Where the cleverer strategies write next.

use super::board::{Board, Square};
use crate::{Cell, Digit, DigitSet, House};

/// The size of each set of digits. Baseline x86-64 has no instruction that counts bits.
static SIZES: [u8; 512] = {
    let mut table = [0; 512];
    let mut bits = 0;
    while bits < 512 {
        table[bits] = bits.count_ones() as u8;
        bits += 1;
    }
    table
};

/// A digit that must go in a cell, for want of other digits or of other places in `house`.
#[derive(Clone, Copy)]
pub(super) struct Single {
    pub cell: Cell,
    pub digit: Digit,
    pub house: Option<House>,
}

/// The empty cell with the fewest candidates, ties in row order.
pub(super) fn most_constrained(board: &Board) -> Option<Cell> {
    // One number that sorts by size and then by cell, so that the scan has no branch.
    let rank = |square: &Square| {
        let size = SIZES[usize::from(board.allowed(square).bits())];
        usize::from(size) << 8 | square.cell.index()
    };
    let best = board.empty().iter().map(rank).min()?;
    Some(Cell::from_index(best & 0xff))
}

/// The first naked single, or else the first hidden one. None if some cell has no digit left.
pub(super) fn single(board: &Board) -> Option<Single> {
    let cell = most_constrained(board)?;
    let square = board.empty().iter().find(|square| square.cell == cell)?;
    let digits = board.allowed(square);
    if digits.len() > 1 {
        return hidden_single(board);
    }
    Some(Single {
        cell,
        digit: digits.first()?,
        house: None,
    })
}

/// The lowest digit with one place left, in the first house that has such a digit.
fn hidden_single(board: &Board) -> Option<Single> {
    let (mut once, mut twice) = ([DigitSet::EMPTY; 27], [DigitSet::EMPTY; 27]);
    for square in board.empty() {
        let digits = board.allowed(square);
        for house in square.houses.map(House::index) {
            twice[house] |= once[house] & digits;
            once[house] |= digits;
        }
    }
    House::all().find_map(|house| {
        let digit = (once[house.index()] - twice[house.index()]).first()?;
        let fits = |square: &&Square| {
            square.houses.contains(&house) && board.allowed(square).contains(digit)
        };
        let cell = board.empty().iter().find(fits)?.cell;
        Some(Single {
            cell,
            digit,
            house: Some(house),
        })
    })
}
