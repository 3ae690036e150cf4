use super::{Candidate, Cell, Digit, DigitSet, Grid};

/// A puzzle part-way through: its givens, the digits placed since, and the candidates left.
///
/// A filled cell has no candidates, and no cell has a candidate that a peer holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    givens: Grid,
    digits: Grid,
    candidates: [DigitSet; 81],
}

impl Position {
    /// The start of a puzzle, with every candidate that the givens allow.
    pub fn new(givens: Grid) -> Self {
        let mut position = Self {
            givens,
            digits: Grid::EMPTY,
            candidates: [DigitSet::ALL; 81],
        };
        for (cell, digit) in givens.iter() {
            position.place(cell, digit);
        }
        position
    }

    /// The puzzle's own digits.
    pub fn givens(&self) -> &Grid {
        &self.givens
    }

    /// The givens and the digits placed since.
    pub fn digits(&self) -> &Grid {
        &self.digits
    }

    /// The digits still possible in `cell`.
    #[inline]
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        self.candidates[cell.index()]
    }

    /// Puts `digit` in `cell` and strikes it from the peers. A filled cell is left as it is.
    pub fn place(&mut self, cell: Cell, digit: Digit) {
        if self.digits[cell].is_some() {
            return;
        }
        self.digits[cell] = Some(digit);
        self.candidates[cell.index()] = DigitSet::EMPTY;
        for peer in cell.peers() {
            self.candidates[peer.index()].remove(digit);
        }
    }

    /// Rules a candidate out.
    pub fn strike(&mut self, candidate: Candidate) {
        self.candidates[candidate.cell.index()].remove(candidate.digit);
    }
}
