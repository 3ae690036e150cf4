//! What the player has written: digits, notes and colours. The givens are the puzzle's.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};
use sudoku_lab::{Cell, CellSet, Digit, DigitSet};

use super::text_form::{self, is_default};

/// Who wrote a digit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ink {
    #[default]
    Player,
    /// Typed but not yet confirmed, so not yet judged.
    Draft,
    Hint,
    Solver,
}

/// The two kinds of pencil note.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notes {
    /// Reminders. A digit that is missing from them is not ruled out.
    Corner,
    /// Everything that the player thinks the cell can still be.
    Centre,
}

/// Everything written in one cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Square {
    #[serde(with = "text_form", skip_serializing_if = "is_default")]
    pub digit: Option<Digit>,
    #[serde(skip_serializing_if = "is_default")]
    pub ink: Ink,
    #[serde(with = "text_form", skip_serializing_if = "is_default")]
    pub corner: DigitSet,
    #[serde(with = "text_form", skip_serializing_if = "is_default")]
    pub centre: DigitSet,
    /// The notes began as the full list of candidates, so removing one strikes it.
    #[serde(skip_serializing_if = "is_default")]
    pub listed: bool,
    /// Candidates ruled out, which filling the notes again does not bring back.
    #[serde(with = "text_form", skip_serializing_if = "is_default")]
    pub struck: DigitSet,
    /// One of nine colours, chosen with the digit keys.
    #[serde(with = "text_form", skip_serializing_if = "is_default")]
    pub colour: Option<Digit>,
}

impl Square {
    /// Its digit, unless that is only a draft.
    pub fn entry(&self) -> Option<Digit> {
        self.digit.filter(|_| self.ink != Ink::Draft)
    }

    /// The digits that the player has not ruled out here.
    pub fn open_digits(&self) -> DigitSet {
        // A full list in the centre may lack a digit only because a peer held it for a while.
        let is_the_list = self.listed && self.corner.is_empty();
        let claimed = if self.centre.is_empty() || is_the_list {
            DigitSet::ALL
        } else {
            self.centre
        };
        claimed - self.struck
    }

    pub fn notes(&self, kind: Notes) -> DigitSet {
        match kind {
            Notes::Corner => self.corner,
            Notes::Centre => self.centre,
        }
    }

    fn notes_mut(&mut self, kind: Notes) -> &mut DigitSet {
        match kind {
            Notes::Corner => &mut self.corner,
            Notes::Centre => &mut self.centre,
        }
    }

    pub fn write(&mut self, digit: Digit, ink: Ink) {
        (self.digit, self.ink) = (Some(digit), ink);
    }

    pub fn add_note(&mut self, kind: Notes, digit: Digit) {
        self.notes_mut(kind).insert(digit);
        self.struck.remove(digit);
    }

    pub fn remove_note(&mut self, kind: Notes, digit: Digit) {
        self.notes_mut(kind).remove(digit);
        if self.listed && !(self.corner | self.centre).contains(digit) {
            self.struck.insert(digit);
        }
    }

    /// Removes a note of either kind without ruling it out for good.
    pub fn drop_note(&mut self, digit: Digit) {
        self.corner.remove(digit);
        self.centre.remove(digit);
    }

    /// Writes the full list of candidates. What centre notes had ruled out stays ruled out.
    pub fn list(&mut self, kind: Notes, candidates: DigitSet) {
        self.struck = !self.open_digits();
        *self.notes_mut(kind) = candidates;
        self.listed = true;
    }

    /// The topmost layer that holds anything.
    pub fn top_layer(&self) -> Option<Layer> {
        if self.digit.is_some() {
            Some(Layer::Digit)
        } else if self.listed || !(self.corner | self.centre | self.struck).is_empty() {
            Some(Layer::Notes)
        } else {
            self.colour.map(|_| Layer::Colour)
        }
    }

    pub fn clear(&mut self, layer: Layer) {
        let Self {
            digit, ink, colour, ..
        } = *self;
        match layer {
            Layer::Digit => (self.digit, self.ink) = (None, Ink::Player),
            Layer::Notes => {
                *self = Self {
                    digit,
                    ink,
                    colour,
                    ..Self::default()
                }
            }
            Layer::Colour => self.colour = None,
        }
    }
}

/// What erasing takes away, topmost first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Layer {
    Digit,
    Notes,
    Colour,
}

/// A cell and what is written there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Patch {
    #[serde(with = "text_form")]
    pub cell: Cell,
    #[serde(flatten)]
    pub square: Square,
}

/// All 81 squares. It is stored as a list of those that are not blank.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<Patch>", into = "Vec<Patch>")]
pub struct Sheet([Square; 81]);

impl Sheet {
    pub fn cells_where(&self, test: impl Fn(&Square) -> bool) -> CellSet {
        Cell::all().filter(|&cell| test(&self[cell])).collect()
    }

    /// The patches that turn `other` into this sheet.
    pub fn differences_from(&self, other: &Self) -> Vec<Patch> {
        Cell::all()
            .filter(|&cell| self[cell] != other[cell])
            .map(|cell| Patch {
                cell,
                square: self[cell],
            })
            .collect()
    }
}

impl Default for Sheet {
    fn default() -> Self {
        Self([Square::default(); 81])
    }
}

impl Index<Cell> for Sheet {
    type Output = Square;

    fn index(&self, cell: Cell) -> &Square {
        &self.0[cell.index()]
    }
}

impl IndexMut<Cell> for Sheet {
    fn index_mut(&mut self, cell: Cell) -> &mut Square {
        &mut self.0[cell.index()]
    }
}

impl From<Vec<Patch>> for Sheet {
    fn from(patches: Vec<Patch>) -> Self {
        let mut sheet = Self::default();
        for patch in patches {
            sheet[patch.cell] = patch.square;
        }
        sheet
    }
}

impl From<Sheet> for Vec<Patch> {
    fn from(sheet: Sheet) -> Self {
        sheet.differences_from(&Sheet::default())
    }
}
