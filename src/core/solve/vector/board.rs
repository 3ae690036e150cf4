//! The solver's board: all nine boxes stacked, so that a step in one box is a step in each.

use super::Squares;
use super::boxes::{Boxes, three};
use crate::puzzle::{Cell, DigitSet};

/// A cell, numbered box by box: nine times its box, and its place in the box in row order.
#[derive(Clone, Copy)]
pub(super) struct Spot(u8);

impl Spot {
    const fn new(square: usize, place: usize) -> Self {
        Self((square * 9 + place) as u8)
    }

    pub(super) fn all() -> impl Iterator<Item = Self> {
        (0..81).map(Self)
    }

    pub(super) const fn index(self) -> usize {
        self.0 as usize
    }

    const fn square(self) -> usize {
        self.index() / 9
    }

    const fn place(self) -> usize {
        self.index() % 9
    }

    #[inline(always)]
    pub(super) const fn cell(self) -> Cell {
        CELLS[self.index()]
    }
}

const CELLS: [Cell; 81] = {
    let mut table = [Cell::FIRST; 81];
    let mut index = 0;
    while index < 81 {
        let (square, place) = (index / 9, index % 9);
        let (row, column) = (square / 3 * 3 + place / 3, square % 3 * 3 + place % 3);
        table[index] = Cell::from_index(row * 16 + column);
        index += 1;
    }
    table
};

/// A set of [`Spot`]s, and an iterator over it.
#[derive(Clone, Copy)]
pub(super) struct Spots(u128);

static PEERS: [Spots; 81] = {
    let mut table = [Spots(0); 81];
    let mut pair = 0;
    while pair < 81 * 81 {
        let (spot, other) = (Spot((pair / 81) as u8), Spot((pair % 81) as u8));
        let (cell, peer) = (spot.cell(), other.cell());
        let in_line = cell.row() == peer.row() || cell.column() == peer.column();
        if spot.0 != other.0 && (in_line || spot.square() == other.square()) {
            table[spot.index()].0 |= 1 << other.index();
        }
        pair += 1;
    }
    table
};

impl Spots {
    #[inline(always)]
    pub(super) fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline(always)]
    pub(super) fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    /// How many of them share a house with `spot`.
    #[inline(always)]
    pub(super) fn count_peers(self, spot: Spot) -> u32 {
        (self.0 & PEERS[spot.index()].0).count_ones()
    }
}

impl Iterator for Spots {
    type Item = Spot;

    #[inline(always)]
    fn next(&mut self) -> Option<Spot> {
        if self.is_empty() {
            return None;
        }
        let spot = Spot(self.0.trailing_zeros() as u8);
        self.0 &= self.0 - 1;
        Some(spot)
    }
}

/// The candidates at each row and column of a box, for all nine boxes.
#[derive(Clone, Copy)]
pub(super) struct Board<B>(pub(super) [[B; 3]; 3]);

/// The board that has this expression at each row and column of a box.
macro_rules! board {
    (|$row:ident, $column:ident| $boxes:expr) => {
        Board(three!(|$row| three!(|$column| $boxes)))
    };
}

pub(super) use board;

impl<B: Boxes> Board<B> {
    #[inline(always)]
    pub(super) fn new(candidates: &Squares) -> Self {
        board!(|row, column| {
            let mut sets = [DigitSet::EMPTY; 9];
            for (square, set) in sets.iter_mut().enumerate() {
                *set = candidates[Spot::new(square, row * 3 + column).cell()];
            }
            B::from_array(sets)
        })
    }

    #[inline(always)]
    pub(super) fn candidates(&self) -> Squares {
        let mut candidates = Squares::ALL;
        // Unrolled, so that every index is a constant.
        three!(|row| three!(|column| {
            let sets = self.0[row][column].to_array();
            for square in 0..9 {
                candidates[Spot::new(square, row * 3 + column).cell()] = sets[square];
            }
        }));
        candidates
    }

    #[inline(always)]
    pub(super) fn digits_at(&self, spot: Spot) -> DigitSet {
        self.0.as_flattened()[spot.place()].to_array()[spot.square()]
    }

    #[inline(always)]
    pub(super) fn strike(&mut self, spot: Spot, digits: DigitSet) {
        let boxes = &mut self.0.as_flattened_mut()[spot.place()];
        *boxes = *boxes - B::only_in(spot.square(), digits);
    }

    /// The board with one candidate fewer in each cell that has any.
    #[inline(always)]
    pub(super) fn without_lowest(self) -> Self {
        board!(|row, column| self.0[row][column].without_lowest())
    }

    /// The cells that have a candidate.
    #[inline(always)]
    pub(super) fn occupied(self) -> Spots {
        // For a moment, a box's nine bits stand for its places instead of digits.
        let [top, middle, bottom] = three!(|row| {
            let [left, centre, right] = three!(|column| {
                let place = DigitSet::from_bits(1 << (row * 3 + column));
                B::splat(place).where_any(self.0[row][column])
            });
            left | centre | right
        });
        Spots((top | middle | bottom).packed())
    }
}
