use std::sync::Arc;

use super::{Candidate, Candidates, Cell, Digit, DigitSet, Grid, Puzzle, Rules};

/// A puzzle part-way through: the digits placed since its start, and the candidates left.
///
/// A filled cell has no candidates, and no cell has a candidate that a peer holds or that
/// [its own mark](Rules::allowed) forbids. What sums and lines rule out is for a step to strike.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    puzzle: Puzzle,
    digits: Grid,
    candidates: Candidates,
}

impl Position {
    /// The start of the [plain](Puzzle::plain) puzzle with these givens.
    pub fn new(givens: Grid) -> Self {
        Self::of(&givens.into())
    }

    /// The start of a puzzle with any rules.
    pub fn of(puzzle: &Puzzle) -> Self {
        let mut position = Self {
            puzzle: puzzle.clone(),
            digits: Grid::empty(puzzle.size()),
            candidates: Candidates::from_fn(puzzle.size(), |cell| puzzle.rules().allowed(cell)),
        };
        for (cell, digit) in puzzle.givens().iter() {
            position.place(cell, digit);
        }
        position
    }

    /// The puzzle that it started from.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The puzzle's rules.
    #[inline]
    pub fn rules(&self) -> &Arc<Rules> {
        self.puzzle.rules()
    }

    /// The puzzle's own digits.
    pub fn givens(&self) -> &Grid {
        self.puzzle.givens()
    }

    /// The givens and the digits placed since.
    #[inline]
    pub fn digits(&self) -> &Grid {
        &self.digits
    }

    /// The digits still possible in `cell`.
    #[inline]
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        self.candidates[cell]
    }

    /// The candidates, with each filled cell's digit as its only one.
    pub fn possibilities(&self) -> Candidates {
        Candidates::from_fn(self.digits.size(), |cell| {
            self.digits[cell].map_or(self.candidates(cell), DigitSet::only)
        })
    }

    /// Puts `digit` in `cell` and strikes it from the peers. A filled cell is left as it is.
    pub fn place(&mut self, cell: Cell, digit: Digit) {
        if self.digits[cell].is_some() {
            return;
        }
        self.digits[cell] = Some(digit);
        self.candidates[cell] = DigitSet::EMPTY;
        for peer in self.puzzle.rules().peers(cell) {
            self.candidates[peer].remove(digit);
        }
    }

    /// Rules a candidate out.
    pub fn strike(&mut self, candidate: Candidate) {
        self.candidates[candidate.cell].remove(candidate.digit);
    }
}
