use sudoku_lab_core::text::{Message, Value};
use sudoku_lab_core::{Cell, CellSet, Grid, Position, Size, message};

use crate::error::ScanError;
use crate::picture::{Corners, Picture};

/// All that came of scanning a picture.
#[derive(Clone, Debug, PartialEq)]
pub struct Scan {
    /// The whole picture, at most 720 pixels a side, unless it could not be decoded.
    pub overview: Option<Picture>,
    /// Where the grid is in it, or the default if none was found.
    pub corners: Corners,
    /// The puzzle, or why there is none.
    pub reading: Result<Reading, ScanError>,
}

/// The scan of a picture that could not be decoded.
impl From<ScanError> for Scan {
    fn from(error: ScanError) -> Self {
        Self {
            overview: None,
            corners: Corners::default(),
            reading: Err(error),
        }
    }
}

/// A plain puzzle as a picture shows it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    /// The printed digits.
    pub givens: Grid,
    /// The player's digits, mistakes included. They are in other cells than the givens.
    pub entries: Grid,
    /// The cells that the player should check. Some may have been read as empty.
    pub unsure: CellSet,
    /// Those of them where the doubt is about the puzzle itself, not just a digit of the player's.
    pub unsure_givens: CellSet,
    /// Whether the givens are known to have exactly one solution.
    pub is_proper: bool,
    /// The grid alone, square and upright, so that its cells divide it evenly.
    pub straightened: Picture,
}

impl Reading {
    /// The size of the board.
    pub fn size(&self) -> Size {
        self.givens.size()
    }

    /// The givens, with the player's digits placed.
    pub fn position(&self) -> Position {
        let mut position = Position::new(self.givens);
        for (cell, digit) in self.entries.iter() {
            position.place(cell, digit);
        }
        position
    }

    /// Why the givens must not be used unchecked, if so, as a clause that can follow a colon.
    pub fn doubt(&self) -> Option<Message> {
        if self.unsure_givens.is_empty() {
            (!self.is_proper).then(|| message!("scan-improper"))
        } else {
            let name =
                |it: Cell| message!("cell-short", row = it.row() + 1, column = it.column() + 1);
            let cells = Value::all(self.unsure_givens.iter().map(name));
            Some(message!("scan-unsure", cells))
        }
    }
}
