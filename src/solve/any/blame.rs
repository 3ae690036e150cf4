//! Where to guess: where the fewest choices meet the most recent dead ends.

use super::board::is_settled;
use super::model::Model;
use crate::puzzle::{Candidates, Cell, DigitSet};

/// How much more a dead end counts than the one before.
const GROWTH: f32 = 1.0025;

/// Each cell's part in recent dead ends. Only plain arithmetic is used, which is the same everywhere.
#[derive(Debug)]
pub(super) struct Blame {
    cells: [f32; Cell::COUNT],
    /// What the next dead end adds. It grows, so that earlier ones fade.
    unit: f32,
}

impl Blame {
    /// Before any dead end, a cell is suspect for being in small checks.
    pub fn new(model: &Model) -> Self {
        let mut cells = [0.0; Cell::COUNT];
        for check in &model.checks {
            let share = 5.0 / (check.cells.len() * check.cells.len()) as f32;
            (check.cells.iter()).for_each(|cell| cells[cell.index()] += share);
        }
        Self { cells, unit: 1.0 }
    }

    /// A dead end followed a guess at `guessed`, and showed in `cells`.
    pub fn note_dead_end(&mut self, guessed: Option<Cell>, cells: &[Cell]) {
        if let Some(cell) = guessed {
            self.cells[cell.index()] += self.unit;
        }
        let share = self.unit / cells.len() as f32;
        cells
            .iter()
            .for_each(|cell| self.cells[cell.index()] += share);
        self.unit *= GROWTH;
        if self.unit > 1e12 {
            self.cells = self.cells.map(|blame| (blame / self.unit).max(1e-12));
            self.unit = 1.0;
        }
    }

    /// The open cell to guess at, and the digits to choose from there: all its candidates, or one
    /// that has only one other place in a house.
    pub fn best_guess(&self, model: &Model, candidates: &Candidates) -> Option<(Cell, DigitSet)> {
        let (mut best, mut highest) = (None, 0.0);
        for cell in candidates.size().cells() {
            let (digits, blame) = (candidates[cell], self.cells[cell.index()]);
            if !is_settled(digits) && score(blame, digits.len()) > highest {
                (best, highest) = (Some((cell, digits)), score(blame, digits.len()));
            }
        }
        if best?.1.len() == 2 {
            return best;
        }
        for house in model.checks.iter().filter(|check| check.is_house()) {
            let [mut once, mut twice, mut thrice] = [DigitSet::EMPTY; 3];
            for digits in house.cells.iter().map(|&cell| candidates[cell]) {
                thrice |= twice & digits;
                twice |= once & digits;
                once |= digits;
            }
            for digit in twice - thrice {
                let places = || (house.cells.iter()).filter(|&&it| candidates[it].contains(digit));
                let blame: f32 = places().map(|cell| self.cells[cell.index()]).sum();
                let score = score(blame / 2.0, 2);
                if score > highest {
                    best = places().next().map(|&cell| (cell, DigitSet::only(digit)));
                    highest = score;
                }
            }
        }
        best
    }
}

/// How good a guess among so many `choices` is.
#[inline]
fn score(blame: f32, choices: usize) -> f32 {
    blame / (choices * choices) as f32
}
