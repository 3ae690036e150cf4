//! The puzzle on the editor's board, and the changes that can be made to its digits and its rules.

use sudoku_lab::generate::Symmetry;
use sudoku_lab::puzzle::{Cell, CellSet, Digit, Puzzle, Rules};

#[derive(Clone, Debug)]
pub struct Sketch {
    pub puzzle: Puzzle,
    pub cursor: Cell,
}

impl Sketch {
    /// The cell so many places on in reading order, if there is one.
    pub fn along(&self, cell: Cell, by: isize) -> Option<Cell> {
        let size = self.puzzle.size();
        size.nth_cell(size.place_of(cell).checked_add_signed(by)?)
    }

    pub fn write(&mut self, at: Cell, digit: Option<Digit>) {
        let givens = self.puzzle.givens();
        self.puzzle = self
            .puzzle
            .with_givens(|cell| if cell == at { digit } else { givens[cell] });
    }

    /// Erases the given under the cursor, and its partner.
    pub fn erase(&mut self, symmetry: Symmetry) {
        if self.puzzle.givens()[self.cursor].is_some() {
            self.write(self.cursor, None);
            self.write(symmetry.partner(self.puzzle.size(), self.cursor), None);
        }
    }

    /// The blank cells whose partners are givens.
    pub fn owed(&self, symmetry: Symmetry) -> CellSet {
        let givens = self.puzzle.givens().filled();
        givens
            .iter()
            .map(|cell| symmetry.partner(self.puzzle.size(), cell))
            .collect::<CellSet>()
            - givens
    }

    /// Whether the last cell is empty, so that inserting one would push no digit off the board.
    pub fn has_room(&self) -> bool {
        let last = self.puzzle.size().cells().iter().last();
        last.is_some_and(|last| self.puzzle.givens()[last].is_none())
    }

    /// Moves the digits from the cursor on by one place, forwards or back.
    pub fn shift(&mut self, by: isize) {
        let givens = self.puzzle.givens();
        let source = |cell| self.along(cell, -by).filter(|&from| from >= self.cursor);
        self.puzzle = self.puzzle.with_givens(|cell| match cell < self.cursor {
            true => givens[cell],
            false => givens[source(cell)?],
        });
    }

    /// `rules` are of the sketch's size.
    pub fn set_rules(&mut self, rules: Rules) {
        if let Ok(puzzle) = Puzzle::new(rules, *self.puzzle.givens()) {
            self.puzzle = puzzle;
        }
    }
}
