use super::words::one_line;
use crate::{Candidate, Cell, Digit, DigitSet, Grid, Position};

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

    pub(super) fn one_line_title(&self) -> Option<String> {
        self.title.as_deref().and_then(one_line)
    }

    pub(super) fn notes_at(&self, cell: Cell) -> DigitSet {
        let notes = self.notes.as_ref();
        notes.map_or(DigitSet::EMPTY, |notes| notes[cell.index()])
    }

    pub(super) fn notes_mut(&mut self, cell: Cell) -> &mut DigitSet {
        let none = || Box::new([DigitSet::EMPTY; 81]);
        &mut self.notes.get_or_insert_with(none)[cell.index()]
    }

    /// Takes the digits of `grid` that stand in no given's cell as the player's.
    pub(super) fn add_progress(&mut self, grid: &Grid) {
        for cell in grid.filled() - self.givens.filled() {
            self.progress[cell] = grid[cell];
        }
    }

    /// Enters or erases the player's digit, and keeps any notes up to date.
    pub(super) fn place(&mut self, cell: Cell, digit: Option<Digit>) {
        self.progress[cell] = digit;
        if self.notes.is_some() {
            self.note_candidates();
        }
    }

    /// Rules a candidate out. A file that does so means every other candidate to be noted.
    pub(super) fn strike(&mut self, cell: Cell, digit: Digit) {
        if self.notes.is_none() {
            self.note_candidates();
        }
        self.notes_mut(cell).remove(digit);
    }

    pub(super) fn note_candidates(&mut self) {
        let position = self.position();
        for cell in Cell::all() {
            *self.notes_mut(cell) = position.candidates(cell);
        }
    }
}
