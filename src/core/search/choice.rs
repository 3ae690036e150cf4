//! Where the cleverer strategies write next.

use super::board::{Board, MASKS, Square};
use super::limits::Limits;
use crate::puzzle::{Cell, Digit, DigitSet, Rules};

/// The size of each set of digits. Baseline x86-64 has no instruction that counts bits.
static SIZES: [u8; 1 << 16] = {
    let mut table = [0; 1 << 16];
    let mut bits = 0;
    while bits < table.len() {
        table[bits] = bits.count_ones() as u8;
        bits += 1;
    }
    table
};

/// A digit that must go in a cell, for want of other digits or of other places in a house.
#[derive(Clone, Copy)]
pub(super) struct Single {
    pub cell: Cell,
    pub digit: Digit,
    /// The house's index.
    pub house: Option<u8>,
}

/// The empty cell with the fewest candidates, ties in row order.
pub(super) fn most_constrained(board: &Board, limits: &Limits) -> Option<Cell> {
    // One number that sorts by size and then by cell, so that the scan has no branch.
    let rank = |square: &Square| {
        let size = SIZES[usize::from(limits.allowed(board, square).bits())];
        usize::from(size) << 8 | square.cell.index()
    };
    let best = board.empty().iter().map(rank).min()?;
    Some(Cell::from_index(best & 0xff))
}

/// The first naked single, or else the first hidden one. None if some cell has no digit left.
pub(super) fn single(rules: &Rules, board: &Board, limits: &Limits) -> Option<Single> {
    let cell = most_constrained(board, limits)?;
    let square = board.empty().iter().find(|square| square.cell == cell)?;
    let digits = limits.allowed(board, square);
    if digits.len() > 1 {
        return hidden_single(rules, board, limits);
    }
    Some(Single {
        cell,
        digit: digits.first()?,
        house: None,
    })
}

/// The lowest digit with one place left, in the first house that has such a digit.
fn hidden_single(rules: &Rules, board: &Board, limits: &Limits) -> Option<Single> {
    let (mut once, mut twice) = ([DigitSet::EMPTY; MASKS], [DigitSet::EMPTY; MASKS]);
    for square in board.empty() {
        let (digits, houses) = (limits.allowed(board, square), square.masks());
        // All are read before any is written, as a square in no region has its row twice.
        for (house, before) in houses.into_iter().zip(houses.map(|house| once[house])) {
            twice[house] |= before & digits;
            once[house] = before | digits;
        }
    }
    rules.houses().iter().find_map(|house| {
        let inside = || (board.empty().iter()).filter(|it| house.cells().contains(it.cell));
        let (once, twice) = if Board::has_mask(house) {
            (once[house.index()], twice[house.index()])
        } else {
            let count = |(once, twice), digits| (once | digits, twice | once & digits);
            let each = inside().map(|square| limits.allowed(board, square));
            each.fold((DigitSet::EMPTY, DigitSet::EMPTY), count)
        };
        let digit = (once - twice).first()?;
        let cell = inside()
            .find(|it| limits.allowed(board, it).contains(digit))?
            .cell;
        let house = Some(house.index() as u8);
        Some(Single { cell, digit, house })
    })
}
