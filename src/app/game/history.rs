//! Undo and redo, solved once for every kind of move.

use std::mem;

use serde::{Deserialize, Serialize};
use sudoku_lab::CellSet;

use super::sheet::{Patch, Sheet};

/// The squares that a move replaced. Swapping them with the sheet's undoes the move, and leaves
/// here what is needed to redo it.
type Move = Vec<Patch>;

/// The sheet as it stands, and the moves behind and ahead of it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct History {
    sheet: Sheet,
    undo: Vec<Move>,
    redo: Vec<Move>,
}

impl History {
    pub fn sheet(&self) -> &Sheet {
        &self.sheet
    }

    /// Makes the change to `next` one move, unless nothing changes.
    pub fn commit(&mut self, next: Sheet) -> bool {
        let replaced = self.sheet.differences_from(&next);
        if replaced.is_empty() {
            return false;
        }
        self.sheet = next;
        self.undo.push(replaced);
        self.redo.clear();
        true
    }

    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    /// Returns the cells that changed.
    pub fn undo(&mut self) -> CellSet {
        swap_last(&mut self.sheet, &mut self.undo, &mut self.redo)
    }

    /// Returns the cells that changed.
    pub fn redo(&mut self) -> CellSet {
        swap_last(&mut self.sheet, &mut self.redo, &mut self.undo)
    }

    /// The cells that hold a digit now, or did or will at some move.
    pub fn cells_ever_written(&self) -> CellSet {
        let patches = self.undo.iter().chain(&self.redo).flatten();
        let written = patches
            .filter(|patch| patch.square.digit.is_some())
            .map(|patch| patch.cell);
        self.sheet.cells_where(|square| square.digit.is_some()) | written.collect()
    }

    /// Whether this is `earlier`, or `earlier` played on. Only a new move gives up what redo held.
    pub fn continues(&self, earlier: &Self) -> bool {
        if earlier.can_redo() && earlier.undo.len() == self.undo.len() {
            return self == earlier;
        }
        let later_moves = self.undo.strip_prefix(earlier.undo.as_slice());
        later_moves.is_some_and(|moves| self.sheet_before(moves) == earlier.sheet)
    }

    /// Whether undoing everything gives a blank sheet, as it must.
    pub fn starts_blank(&self) -> bool {
        self.sheet_before(&self.undo) == Sheet::default()
    }

    fn sheet_before(&self, last_moves: &[Move]) -> Sheet {
        let mut sheet = self.sheet.clone();
        for patch in last_moves.iter().rev().flatten() {
            sheet[patch.cell] = patch.square;
        }
        sheet
    }
}

fn swap_last(sheet: &mut Sheet, from: &mut Vec<Move>, to: &mut Vec<Move>) -> CellSet {
    let Some(mut patches) = from.pop() else {
        return CellSet::EMPTY;
    };
    for patch in &mut patches {
        mem::swap(&mut sheet[patch.cell], &mut patch.square);
    }
    let changed = patches.iter().map(|patch| patch.cell).collect();
    to.push(patches);
    changed
}
