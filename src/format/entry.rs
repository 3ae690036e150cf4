use crate::{Candidate, Cell, DigitSet, Grid, Position};

/// A puzzle as a file holds it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// The puzzle's own digits. Those of an entry that was read never clash.
    pub givens: Grid,
    /// The player's digits, without the givens. They may be wrong.
    pub progress: Grid,
    /// Each cell's candidates in row order, where the file has them.
    pub notes: Option<Box<[DigitSet; 81]>>,
    /// Its name, where the file has one.
    pub title: Option<String>,
}

impl Entry {
    /// A puzzle with no progress, notes or title.
    #[inline]
    pub fn new(givens: Grid) -> Self {
        Self {
            givens,
            progress: Grid::EMPTY,
            notes: None,
            title: None,
        }
    }

    /// The position after the progress. A cell that has notes keeps only those candidates; a
    /// cell with none keeps all that its peers allow.
    pub fn position(&self) -> Position {
        let mut position = Position::new(self.givens);
        for (cell, digit) in self.progress.iter() {
            position.place(cell, digit);
        }
        for cell in Cell::all().filter(|&cell| !self.notes_at(cell).is_empty()) {
            for digit in !self.notes_at(cell) {
                position.strike(Candidate::new(cell, digit));
            }
        }
        position
    }

    pub(super) fn notes_at(&self, cell: Cell) -> DigitSet {
        let notes = self.notes.as_ref();
        notes.map_or(DigitSet::EMPTY, |notes| notes[cell.index()])
    }
}
