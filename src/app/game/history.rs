//! A sheet and its moves. Every kind of move edits a copy, and only the difference is kept.

use serde::{Deserialize, Serialize};
use sudoku_lab::format::Sheet;
use sudoku_lab::puzzle::CellSet;

use super::Moves;
use super::patch::{Patch, StoredSheet};

/// The parts that a move replaced.
type Move = Vec<Patch>;

/// The sheet as it stands, and the moves behind and ahead of it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct History {
    sheet: StoredSheet,
    #[serde(flatten)]
    moves: Moves<Move>,
}

impl History {
    pub fn sheet(&self) -> &Sheet {
        &self.sheet.0
    }

    /// Makes the change to `next` one move, unless nothing changes.
    pub fn commit(&mut self, next: Sheet) -> bool {
        let replaced = Patch::between(&next, self.sheet());
        if replaced.is_empty() {
            return false;
        }
        self.sheet.0 = next;
        self.moves.record(replaced);
        true
    }

    pub fn can_undo(&self) -> bool {
        !self.moves.behind().is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.moves.ahead().is_empty()
    }

    /// Returns the cells that changed.
    pub fn undo(&mut self) -> CellSet {
        swap(&mut self.sheet.0, self.moves.undo())
    }

    /// Returns the cells that changed.
    pub fn redo(&mut self) -> CellSet {
        swap(&mut self.sheet.0, self.moves.redo())
    }

    /// All that is written now, or was or will be at some move.
    pub fn patches(&self) -> impl Iterator<Item = Patch> {
        let moves = self.moves.behind().iter().chain(self.moves.ahead());
        self.sheet.patches().chain(moves.flatten().cloned())
    }

    /// Whether this is `earlier`, or `earlier` played on. Only a new move gives up what redo held.
    pub fn continues(&self, earlier: &Self) -> bool {
        if earlier.can_redo() && earlier.moves.behind().len() == self.moves.behind().len() {
            return self == earlier;
        }
        let later_moves = self.moves.behind().strip_prefix(earlier.moves.behind());
        later_moves.is_some_and(|moves| self.sheet_before(moves) == earlier.sheet.0)
    }

    /// Whether undoing everything gives a blank sheet, as it must.
    pub fn starts_blank(&self) -> bool {
        self.sheet_before(self.moves.behind()) == Sheet::default()
    }

    fn sheet_before(&self, last_moves: &[Move]) -> Sheet {
        let mut sheet = self.sheet().clone();
        for patch in last_moves.iter().rev().flatten() {
            patch.clone().swap(&mut sheet);
        }
        sheet
    }
}

fn swap(sheet: &mut Sheet, patches: Option<&mut Move>) -> CellSet {
    patches
        .into_iter()
        .flatten()
        .map(|patch| patch.swap(sheet))
        .collect()
}
