//! Slower, stronger reasoning for a search that is stuck.
//!
//! A sparse grid can hide a small contradiction that singles do not reveal. The usual guesses
//! fill the rest of the grid first, and meet it again under each of billions of fillings. Two
//! things end that: counting, which finds any contradiction that lies within one house, and
//! guessing where guesses have lately failed, which closes in on the others.

use super::board::Spot;
use super::{NINE, Squares};
use crate::puzzle::{Cell, CellSet, DigitSet, Rules, Size};

/// Dead ends in a row before the rescue starts. The hardest proper puzzles average under 100.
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
    pub(super) fn guess(&self, candidates: &Squares) -> Option<Spot> {
        let rules = Rules::plain(Size::CLASSIC);
        if !rules
            .houses()
            .iter()
            .all(|house| can_fill(house.cells(), candidates))
        {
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
fn can_fill(house: CellSet, candidates: &Squares) -> bool {
    let mut holders = [None; 9];
    let mut cells = house.iter();
    cells.all(|cell| give_digit(cell, candidates, &mut holders, &mut { NINE }))
}

/// Gives `cell` one of the `untried` digits, moving its holder to another digit if need be.
fn give_digit(
    cell: Cell,
    candidates: &Squares,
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
    use rand::prelude::*;
    use rand::rngs::Xoshiro256PlusPlus;

    use super::*;

    const ROW: CellSet = CellSet::block(0, 0, 1, 9);

    /// Hall's theorem: every group of cells must have as many digits as it has cells.
    fn every_group_of_row_1_has_enough(candidates: &Squares) -> bool {
        (0..1 << 9).all(|columns| {
            let is_in = |cell: &Cell| columns >> cell.column() & 1 == 1;
            let group: CellSet = ROW.iter().filter(is_in).collect();
            let digits: DigitSet = group.iter().flat_map(|cell| candidates[cell]).collect();
            digits.len() >= group.len()
        })
    }

    #[test]
    fn a_house_can_be_filled_just_when_halls_theorem_says_so() {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
        let mut fillable = 0;
        for _ in 0..1_000 {
            let mut candidates = Squares::ALL;
            for cell in ROW {
                candidates[cell] = NINE.iter().filter(|_| rng.random_ratio(1, 3)).collect();
            }
            let expected = every_group_of_row_1_has_enough(&candidates);
            assert_eq!(can_fill(ROW, &candidates), expected, "{candidates:?}");
            fillable += u32::from(expected);
        }
        assert!((100..900).contains(&fillable));
    }
}
