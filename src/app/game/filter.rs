//! Picking out cells by their candidates.

use serde::{Deserialize, Serialize};
use sudoku_lab::puzzle::{CellSet, DigitSet, Position};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Filter {
    /// Cells that can hold any of these.
    pub digits: DigitSet,
    /// Only cells with two candidates.
    pub pairs: bool,
    /// Shade the empty cells that a digit is ruled out of.
    pub shade: bool,
}

impl Filter {
    pub fn matching(self, position: &Position) -> CellSet {
        let matches = |&cell: &_| {
            let candidates = position.candidates(cell);
            (self.digits.is_empty() || !(candidates & self.digits).is_empty())
                && (!self.pairs || candidates.len() == 2)
        };
        let is_on = self.pairs || !self.digits.is_empty();
        position
            .digits()
            .blanks()
            .iter()
            .filter(|_| is_on)
            .filter(matches)
            .collect()
    }

    /// With no digits of its own, it shades for those that are `chosen` on the board.
    pub fn shaded(self, position: &Position, chosen: DigitSet) -> CellSet {
        let digits = if self.digits.is_empty() {
            chosen
        } else {
            self.digits
        };
        let blanks = position
            .digits()
            .blanks()
            .iter()
            .filter(|_| self.shade && !digits.is_empty());
        blanks
            .filter(|&cell| (position.candidates(cell) & digits).is_empty())
            .collect()
    }
}
