//! Slower, stronger reasoning for a search that is stuck.
//!
//! A sparse grid can hide a small contradiction that singles do not reveal. The usual guesses
//! fill the rest of the grid first, and meet it again under each of billions of fillings. Two
//! things end that: counting, which finds any contradiction that lies within one house, and
//! guessing where guesses have lately failed, which closes in on the others.

use super::Squares;
use super::board::Spot;
use crate::puzzle::{House, Rules, Size, can_differ};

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
        let can_fill = |house: &House| can_differ(house.cells().iter().map(|it| candidates[it]));
        if !rules.houses().iter().all(can_fill) {
            return None;
        }
        let size = |spot: Spot| candidates[spot.cell()].len() as u32;
        let weight = |spot: Spot| (u32::from(self.blame[spot.index()]) + 1) << 8;
        Spot::all()
            .filter(|&spot| size(spot) > 1)
            .max_by_key(|&spot| weight(spot) / size(spot))
    }
}
