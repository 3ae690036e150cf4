//! Where a recipe writes next, and what.

use super::board::{Board, MASKS, Square};
use super::limits::Limits;
use super::recipe::{CellOrder, DigitOrder, Propagation, Recipe};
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

/// Stands in for chance, so that links and the programs take the same steps. No two numbers give
/// the same.
fn scramble(number: usize) -> u32 {
    let mixed = (number as u32 + 1).wrapping_mul(2_654_435_761);
    (mixed ^ mixed >> 15).wrapping_mul(2_246_822_519)
}

/// The first in row order of the empty cells with the lowest `rank`.
fn lowest(board: &Board, rank: impl Fn(&Square) -> u32) -> Option<Cell> {
    // One number that sorts by rank and then by cell, so that the scan has no branch.
    let key = |square: &Square| u64::from(rank(square)) << 8 | square.cell.index() as u64;
    let best = board.empty().iter().map(key).min()?;
    Some(Cell::from_index(best as usize & 0xff))
}

fn count(board: &Board, limits: &Limits, square: &Square) -> u32 {
    SIZES[usize::from(limits.allowed(board, square).bits())].into()
}

/// The empty cell with the fewest candidates, and those.
fn most_constrained(board: &Board, limits: &Limits) -> Option<(Cell, DigitSet)> {
    let cell = lowest(board, |it| count(board, limits, it))?;
    let square = board.empty().iter().find(|square| square.cell == cell)?;
    Some((cell, limits.allowed(board, square)))
}

/// The cell to guess in.
pub(super) fn cell(recipe: Recipe, rules: &Rules, board: &Board, limits: &Limits) -> Option<Cell> {
    if recipe.propagation != Propagation::None
        && recipe.cells != CellOrder::Fewest
        && let Some((stuck, DigitSet::EMPTY)) = most_constrained(board, limits)
    {
        return Some(stuck);
    }
    match recipe.cells {
        CellOrder::Reading => lowest(board, |_| 0),
        CellOrder::Boxes => lowest(board, Square::region),
        CellOrder::Fewest => lowest(board, |it| count(board, limits, it)),
        CellOrder::Most => lowest(board, |it| !count(board, limits, it)),
        CellOrder::Random => lowest(board, |it| scramble(rules.size().place_of(it.cell))),
    }
}

/// Every digit, in the order of its turn in `cell`. `peers` are the candidates of each of the
/// cell's empty peers, which only one order looks at.
pub(super) fn turns(
    order: DigitOrder,
    rules: &Rules,
    cell: Cell,
    peers: impl Iterator<Item = DigitSet>,
) -> impl Iterator<Item = Digit> {
    let size = rules.size();
    let mut ranks: [(u32, usize); Digit::COUNT] = std::array::from_fn(|index| (0, index));
    let used = &mut ranks[..size.get()];
    match order {
        DigitOrder::Up => {}
        DigitOrder::Down => used.iter_mut().for_each(|it| it.0 = !(it.1 as u32)),
        DigitOrder::LeastConstraining => peers.flatten().for_each(|it| used[it.index()].0 += 1),
        DigitOrder::Random => (used.iter_mut())
            .for_each(|it| it.0 = scramble(size.area() * (it.1 + 1) + size.place_of(cell))),
    }
    used.sort_unstable();
    (ranks.into_iter().take(size.get())).map(|it| Digit::from_index(it.1))
}

/// The first naked single, or else the first hidden one if that is wanted. None if some cell has no
/// digit left.
pub(super) fn single(
    propagation: Propagation,
    rules: &Rules,
    board: &Board,
    limits: &Limits,
) -> Option<Single> {
    let (cell, digits) = most_constrained(board, limits)?;
    if digits.len() > 1 {
        let looks_further = propagation == Propagation::Hidden;
        return looks_further.then(|| hidden_single(rules, board, limits))?;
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
