//! The puzzle being made, and the changes that can be made to its digits and its rules.

use sudoku_lab::format::any::{Entry, Sheet};
use sudoku_lab::generate::Symmetry;
use sudoku_lab::puzzle::{Cell, CellSet, Digit, Grid, Puzzle, Rules, Size};

use crate::game::{Credits, Settings, is_blank};

/// Which of the editor's two stored puzzles is open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Typed,
    /// Apart from the other, so that a paste costs no typing.
    Pasted,
}

/// All that undo brings back.
#[derive(Clone, Debug)]
pub struct Draft {
    pub puzzle: Puzzle,
    pub cursor: Cell,
    pub slot: Slot,
    pub credits: Credits,
    /// Progress that came with it. It is not shown or stored, but playing takes it up.
    marks: Sheet,
}

impl Draft {
    pub fn new(puzzle: Puzzle, slot: Slot) -> Self {
        Self {
            puzzle,
            cursor: Cell::FIRST,
            slot,
            credits: Credits::default(),
            marks: Sheet::default(),
        }
    }

    pub fn of_entry(entry: &Entry, slot: Slot) -> Self {
        let Entry {
            puzzle,
            title,
            author,
            ruleset,
            is_decorated,
            marks,
            ..
        } = entry.clone();
        let credits = Credits {
            title,
            author,
            ruleset,
            is_decorated,
        };
        Self {
            credits,
            marks,
            ..Self::new(puzzle, slot)
        }
    }

    pub fn stored(slot: Slot, settings: &Settings) -> Option<Self> {
        let (puzzle, credits) = match slot {
            Slot::Typed => (&settings.typed, &settings.typed_credits),
            Slot::Pasted => (settings.pasted.as_ref()?, &settings.pasted_credits),
        };
        Some(Self {
            credits: credits.clone(),
            ..Self::new(puzzle.clone(), slot)
        })
    }

    /// Whether it is stored as `other` would be.
    pub fn is_like(&self, other: &Self) -> bool {
        (&self.puzzle, self.slot, &self.credits) == (&other.puzzle, other.slot, &other.credits)
    }

    /// The puzzle and its words.
    pub fn entry(&self) -> Entry {
        self.credits.entry(&self.puzzle)
    }

    /// The same, with the progress in those cells that are still blank.
    pub fn entry_with_progress(&self) -> Entry {
        let (mut entry, blanks) = (self.entry(), self.puzzle.givens().blanks());
        for cell in blanks {
            entry.marks[cell] = self.marks[cell];
        }
        entry
    }

    pub fn store(&self, settings: &mut Settings) {
        let (puzzle, credits) = (self.puzzle.clone(), self.credits.clone());
        match self.slot {
            Slot::Typed => (settings.typed, settings.typed_credits) = (puzzle, credits),
            Slot::Pasted => (settings.pasted, settings.pasted_credits) = (Some(puzzle), credits),
        }
    }

    /// The stored draft that is not open, if there is anything in it.
    pub fn other(&self, settings: &Settings) -> Option<Self> {
        let other = match self.slot {
            Slot::Typed => Self::stored(Slot::Pasted, settings)?,
            Slot::Pasted => Self::stored(Slot::Typed, settings)?,
        };
        (!is_blank(&other.puzzle)).then_some(other)
    }

    /// Starts afresh on a board of this size.
    pub fn clear(&mut self, size: Size) {
        *self = Self::new(Puzzle::plain(Grid::empty(size)), self.slot);
    }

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

    /// `rules` are of the draft's size.
    pub fn set_rules(&mut self, rules: Rules) {
        if let Ok(puzzle) = Puzzle::new(rules, *self.puzzle.givens()) {
            self.puzzle = puzzle;
        }
    }
}
