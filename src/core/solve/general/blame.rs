//! Where to guess: where the fewest choices meet the most recent dead ends.

use std::hint::select_unpredictable;

use super::board::{Board, is_settled};
use super::model::Model;
use crate::puzzle::{Cell, CellSet, Digit, DigitSet};

/// How much more a dead end counts than the one before.
const GROWTH: f32 = 1.0015;
/// How many times over the cell counts whose guess failed last.
const LATEST: f32 = 2.0;

/// How good a guess among so many choices is. With fewer than two there is nothing to guess.
const MERIT: [f32; Digit::COUNT + 1] = {
    let (mut merit, mut choices) = ([0.0; Digit::COUNT + 1], 2);
    while choices <= Digit::COUNT {
        merit[choices] = 1.0 / (choices * choices) as f32;
        choices += 1;
    }
    merit
};
/// The same for a digit's two places, for the blame of each.
const PLACE_MERIT: f32 = 0.7 * MERIT[2];

/// Each cell's part in recent dead ends. Only plain arithmetic is used, which is the same everywhere.
#[derive(Debug)]
pub(super) struct Blame {
    cells: [f32; Cell::COUNT],
    /// What the next dead end adds. It grows, so that earlier ones fade.
    unit: f32,
    latest: Option<Cell>,
}

impl Blame {
    /// Before any dead end, a cell is suspect for being in small checks.
    pub fn new(model: &Model) -> Self {
        let share = |count: usize| 5.0 / (count * count) as f32;
        let mut cells = [0.0; Cell::COUNT];
        let checks = model.stated.iter().chain(&model.implied);
        for group in checks.map(|check| &check.cells).chain(&model.houses) {
            (group.iter()).for_each(|cell| cells[cell.index()] += share(group.len()));
        }
        for &cell in &model.cells {
            cells[cell.index()] += model.ties(cell).links.len() as f32 * share(2);
        }
        Self {
            cells,
            unit: 1.0,
            latest: None,
        }
    }

    /// A guess at `guessed` settled some cells, and then a dead end showed in the `culprits`.
    pub fn note_dead_end(&mut self, guessed: Cell, settled: CellSet, culprits: &[Cell]) {
        self.latest = Some(guessed);
        self.cells[guessed.index()] += self.unit;
        let share = |count: usize| self.unit / count.max(1) as f32;
        let (each_settled, each_culprit) = (share(settled.len()), share(culprits.len()));
        (settled.iter()).for_each(|cell| self.cells[cell.index()] += each_settled);
        (culprits.iter()).for_each(|cell| self.cells[cell.index()] += each_culprit);
        self.unit *= GROWTH;
        if self.unit > 1e12 {
            self.cells = self.cells.map(|blame| (blame / self.unit).max(1e-12));
            self.unit = 1.0;
        }
    }

    /// The open cell to guess at, and some of its candidates, which it either holds or does not.
    pub fn best_guess(&self, model: &Model, board: &Board) -> Option<(Cell, DigitSet)> {
        let (cell, score) = self.best_cell(model, board)?;
        let digits = board.get(cell);
        // A sum learns most from a bound.
        let count = if model.summed.contains(cell) {
            digits.len() / 2
        } else {
            1
        };
        let place = (digits.len() > 2).then(|| self.best_place(model, board, score));
        Some((place.flatten()).unwrap_or_else(|| (cell, digits.iter().take(count).collect())))
    }

    fn best_cell(&self, model: &Model, board: &Board) -> Option<(Cell, f32)> {
        // Scores are not negative, so their bits are in their order, and compare without a jump.
        let rank = |cell: Cell, times: f32| {
            let score = times * self.cells[cell.index()] * MERIT[board.get(cell).len()];
            u64::from(score.to_bits()) << 8 | cell.index() as u64
        };
        let latest = self.latest.map_or(0, |cell| rank(cell, LATEST));
        let top = (model.cells.iter()).fold(latest, |top, &cell| top.max(rank(cell, 1.0)));
        let score = f32::from_bits((top >> 8) as u32);
        (score > 0.0).then(|| (Cell::from_index(usize::from(top as u8)), score))
    }

    /// One of a digit's two places in a house, if that scores more than `highest`.
    fn best_place(
        &self,
        model: &Model,
        board: &Board,
        mut highest: f32,
    ) -> Option<(Cell, DigitSet)> {
        let mut best = None;
        for (house, tally) in model.houses.iter().zip(&board.state.tallies) {
            for digit in tally.twice() {
                let (mut blame, mut place) = (0.0, Cell::FIRST);
                for &cell in house {
                    let is_place = board.get(cell).contains(digit);
                    blame += self.cells[cell.index()] * f32::from(is_place);
                    place = select_unpredictable(is_place, cell, place);
                }
                if blame * PLACE_MERIT > highest && !is_settled(board.get(place)) {
                    (best, highest) = (Some((place, DigitSet::only(digit))), blame * PLACE_MERIT);
                }
            }
        }
        best
    }
}
