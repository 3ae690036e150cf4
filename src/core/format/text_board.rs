//! The board that the plain text formats are written from: 9 x 9, with digits and lists of candidates.

use std::sync::{Arc, LazyLock};

use super::entry::Entry;
use super::marks::Sheet;
use super::pencil_marks;
use super::words::one_line;
use crate::puzzle::{
    Allowed, Candidate, Cell, Cells, DigitSet, Grid, HouseKind, Position, Puzzle, Rule, Rules, Size,
};

pub const EMPTY: Grid = Grid::empty(Size::CLASSIC);

static RULES: LazyLock<Arc<Rules>> = LazyLock::new(|| Rules::plain(Size::CLASSIC));

pub fn cells() -> Cells {
    Size::CLASSIC.cells().iter()
}

/// The digits that none of the cell's peers holds.
pub fn allowed(grid: &Grid, cell: Cell) -> DigitSet {
    Size::CLASSIC.digits() - grid.digits_in(RULES.peers(cell))
}

/// A classic puzzle and a player's work on it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TextBoard {
    /// The puzzle's own digits.
    pub givens: Grid,
    /// The player's digits, without the givens. They may be wrong.
    pub progress: Grid,
    /// Each cell's candidates in row order, where the file has them.
    pub notes: Option<Box<[DigitSet; 81]>>,
    /// Its name, where the file has one.
    pub title: Option<String>,
}

impl TextBoard {
    /// A puzzle with no progress, notes or title.
    #[inline]
    pub fn new(givens: Grid) -> Self {
        Self {
            givens,
            progress: EMPTY,
            notes: None,
            title: None,
        }
    }

    /// The entry's board, if its puzzle is classic. Of its marks, the digits are kept, and the
    /// candidates of each cell in which the player keeps them.
    #[inline]
    pub fn of(entry: &Entry) -> Option<Self> {
        let mut board = Self::new(*entry.puzzle.classic()?);
        board.title.clone_from(&entry.title);
        if !entry.marks.is_empty() {
            board.add_marks(&entry.marks);
        }
        Some(board)
    }

    fn add_marks(&mut self, sheet: &Sheet) {
        self.add_progress(&Grid::from_fn(Size::CLASSIC, |cell| sheet[cell].placed()));
        let digits = Grid::from_fn(Size::CLASSIC, |cell| {
            self.givens[cell].or(self.progress[cell])
        });
        for cell in digits.blanks() {
            let marks = &sheet[cell];
            let possible = allowed(&digits, cell) | marks.notes() & Size::CLASSIC.digits();
            if marks.has_candidates() {
                *self.notes_mut(cell) = possible & marks.open_digits();
            }
        }
    }

    /// The position after the progress. A cell that has notes keeps only those candidates; a
    /// cell with none keeps all that its peers allow.
    pub fn position(&self) -> Position {
        let mut position = Position::new(self.givens);
        for (cell, digit) in self.progress.iter() {
            position.place(cell, digit);
        }
        for cell in cells().filter(|&cell| !self.notes_at(cell).is_empty()) {
            for digit in position.candidates(cell) - self.notes_at(cell) {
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
        notes.map_or(DigitSet::EMPTY, |notes| notes[Size::CLASSIC.place_of(cell)])
    }

    pub(super) fn notes_mut(&mut self, cell: Cell) -> &mut DigitSet {
        let none = || Box::new([DigitSet::EMPTY; 81]);
        &mut self.notes.get_or_insert_with(none)[Size::CLASSIC.place_of(cell)]
    }

    /// Takes the digits of `grid` that stand in no given's cell as the player's.
    pub(super) fn add_progress(&mut self, grid: &Grid) {
        for cell in grid.filled() - self.givens.filled() {
            self.progress[cell] = grid[cell];
        }
    }

    /// Whether its notes would be read back as part of the puzzle.
    pub(super) fn is_pencil_mark_puzzle(&self) -> bool {
        let stated = || pencil_marks::puzzle(&self.givens.into(), |cell| self.notes_at(cell));
        self.progress == EMPTY && self.notes.is_some() && stated().is_some()
    }

    /// The board whose notes state `puzzle`, if that is a pencil-mark puzzle.
    pub fn stating(puzzle: &Puzzle) -> Option<Self> {
        let rules = puzzle.rules();
        let is_list = |rule: &Rule| match *rule {
            Rule::Allowed(Allowed::Listed(cell, digits)) => {
                puzzle.givens()[cell].is_none_or(|given| digits.contains(given))
            }
            _ => false,
        };
        let has_boxes = rules.size() == Size::CLASSIC && rules.region_kind() == HouseKind::Box;
        if !has_boxes || !rules.stated().iter().all(is_list) {
            return None;
        }
        let (mut board, start) = (Self::new(*puzzle.givens()), Position::of(puzzle));
        for cell in cells() {
            *board.notes_mut(cell) = start.candidates(cell);
        }
        board.is_pencil_mark_puzzle().then_some(board)
    }

    pub(super) fn note_candidates(&mut self) {
        let position = self.position();
        for cell in cells() {
            *self.notes_mut(cell) = position.candidates(cell);
        }
    }
}

impl From<TextBoard> for Entry {
    #[inline]
    fn from(board: TextBoard) -> Self {
        let mut entry = Self::new(board.givens.into());
        if board.notes.is_some() || board.progress != EMPTY {
            entry.marks = Sheet::listing(&entry.puzzle, &board.progress, |it| board.notes_at(it));
        }
        entry.title = board.title;
        entry
    }
}
