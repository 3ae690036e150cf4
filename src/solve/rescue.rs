//! Slower, stronger reasoning for a search that is stuck.
//!
//! A sparse grid can hide a small contradiction that singles do not reveal. The usual guesses
//! fill the rest of the grid first, and meet it again under each of billions of fillings. Two
//! things end that: counting, which finds any contradiction that lies within one house, and
//! guessing where guesses have lately failed, which closes in on the others.

use super::Candidates;
use super::board::Spot;
use crate::{Cell, DigitSet, House};

/// Dead ends in a row before the rescue starts. Few of the hardest proper puzzles reach it.
const PATIENCE: u64 = 400;
/// What a dead end adds to the blame of the cell last guessed.
const BLAME: u16 = 16;
/// Dead ends after which all blame is halved, so that recent ones count most.
const HALF_LIFE: u64 = 32;

/// The dead ends since the last solution.
pub(super) struct Rescue {
    dead_ends: u64,
    blame: [u16; 81],
}

impl Rescue {
    pub(super) fn new() -> Self {
        Self {
            dead_ends: 0,
            blame: [0; 81],
        }
    }

    #[inline(always)]
    pub(super) fn is_needed(&self) -> bool {
        self.dead_ends > PATIENCE
    }

    #[inline(always)]
    pub(super) fn note_solution(&mut self) {
        self.dead_ends = 0;
    }

    #[inline(always)]
    pub(super) fn note_dead_end(&mut self, last_guess: Spot) {
        self.dead_ends += 1;
        if self.is_needed() {
            if self.dead_ends.is_multiple_of(HALF_LIFE) {
                self.blame = self.blame.map(|blame| blame / 2);
            }
            let blame = &mut self.blame[last_guess.index()];
            *blame = blame.saturating_add(BLAME);
        }
    }

    /// The open cell with the most blame for each of its candidates, or `None` if counting shows
    /// that there is no solution. Some cell must be open.
    #[cold]
    pub(super) fn guess(&self, candidates: &Candidates) -> Option<Spot> {
        if !House::all().all(|house| can_fill(house, candidates)) {
            return None;
        }
        let size = |spot: Spot| candidates[spot.cell()].len() as u32;
        let weight = |spot: Spot| (u32::from(self.blame[spot.index()]) + 1) << 8;
        Spot::all()
            .filter(|&spot| size(spot) > 1)
            .max_by_key(|&spot| weight(spot) / size(spot))
    }
}

/// Whether the cells of `house` can all have different digits: a bipartite matching.
fn can_fill(house: House, candidates: &Candidates) -> bool {
    let mut holders = [None; 9];
    let mut cells = house.cells().iter();
    cells.all(|cell| give_digit(cell, candidates, &mut holders, &mut { DigitSet::ALL }))
}

/// Gives `cell` one of the `untried` digits, moving its holder to another digit if need be.
fn give_digit(
    cell: Cell,
    candidates: &Candidates,
    holders: &mut [Option<Cell>; 9],
    untried: &mut DigitSet,
) -> bool {
    while let Some(digit) = (candidates[cell] & *untried).first() {
        untried.remove(digit);
        let holder = holders[digit.index()];
        if holder.is_none_or(|holder| give_digit(holder, candidates, holders, untried)) {
            holders[digit.index()] = Some(cell);
            return true;
        }
    }
    false
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Whether row 1 can be filled when its first cells are limited to these digits.
    fn can_fill_row(limits: &[u16]) -> bool {
        let mut candidates = Candidates::ALL;
        for (cell, &bits) in Cell::all().zip(limits) {
            candidates[cell] = DigitSet::from_bits(bits);
        }
        can_fill(Cell::FIRST.houses()[0], &candidates)
    }

    #[test]
    fn a_house_cannot_be_filled_if_some_cells_share_too_few_digits() {
        assert!(can_fill_row(&[]));
        // Each cell in turn must give up the digit that it took first.
        assert!(can_fill_row(&[0b1100, 0b0110, 0b0011, 0b0001]));
        assert!(!can_fill_row(&[0b011, 0b110, 0b101, 0b111]));
        assert!(!can_fill_row(&[0b1111_1111; 9]));
    }
}
