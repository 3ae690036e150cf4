//! What the player has written: digits, notes and colours. The givens are the puzzle's.

use sudoku_lab::format::{Colours, Ink, Marks, Sheet, Tints};
use sudoku_lab::puzzle::{CellSet, Digit, DigitSet};

/// The two kinds of pencil note.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notes {
    /// Reminders. A digit that is missing from them is not ruled out.
    Corner,
    /// Everything that the player thinks the cell can still be.
    Centre,
}

/// What erasing takes away, topmost first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Layer {
    Digit,
    Notes,
    Colour,
}

/// Writing in one cell.
pub trait Pencil {
    fn notes_of(&mut self, kind: Notes) -> &mut DigitSet;
    /// The kind of note that the player keeps here.
    fn kind_in_use(&self) -> Notes;
    fn write(&mut self, digit: Digit, ink: Ink);
    fn add_note(&mut self, kind: Notes, digit: Digit);
    fn remove_note(&mut self, kind: Notes, digit: Digit);
    /// Removes a note of either kind without ruling it out for good.
    fn drop_note(&mut self, digit: Digit);
    /// Writes the full list of `candidates`. What centre notes had ruled out of `all` stays so.
    fn list(&mut self, kind: Notes, candidates: DigitSet, all: DigitSet);
    /// Rules `digit` out for good, and writes the full list of the `candidates` that are left.
    fn strike(&mut self, digit: Digit, candidates: DigitSet, all: DigitSet);
    /// The topmost layer that holds anything.
    fn top_layer(&self) -> Option<Layer>;
    fn clear(&mut self, layer: Layer);
}

impl Pencil for Marks {
    fn notes_of(&mut self, kind: Notes) -> &mut DigitSet {
        match kind {
            Notes::Corner => &mut self.corner,
            Notes::Centre => &mut self.centre,
        }
    }

    fn kind_in_use(&self) -> Notes {
        if self.centre.is_empty() {
            Notes::Corner
        } else {
            Notes::Centre
        }
    }

    fn write(&mut self, digit: Digit, ink: Ink) {
        (self.digit, self.ink) = (Some(digit), ink);
    }

    fn add_note(&mut self, kind: Notes, digit: Digit) {
        self.notes_of(kind).insert(digit);
        self.struck.remove(digit);
    }

    fn remove_note(&mut self, kind: Notes, digit: Digit) {
        self.notes_of(kind).remove(digit);
        if self.listed && !(self.corner | self.centre).contains(digit) {
            self.struck.insert(digit);
        }
    }

    fn drop_note(&mut self, digit: Digit) {
        self.corner.remove(digit);
        self.centre.remove(digit);
        self.tints.set(digit, None);
    }

    fn list(&mut self, kind: Notes, candidates: DigitSet, all: DigitSet) {
        self.struck = all - self.open_digits();
        *self.notes_of(kind) = candidates;
        self.listed = true;
    }

    fn strike(&mut self, digit: Digit, candidates: DigitSet, all: DigitSet) {
        self.list(self.kind_in_use(), candidates & self.open_digits(), all);
        self.drop_note(digit);
        self.struck.insert(digit);
    }

    fn top_layer(&self) -> Option<Layer> {
        if self.digit.is_some() {
            Some(Layer::Digit)
        } else if self.listed
            || !(self.corner | self.centre | self.struck).is_empty()
            || self.tints != Tints::NONE
        {
            Some(Layer::Notes)
        } else {
            (!self.colours.is_empty()).then_some(Layer::Colour)
        }
    }

    fn clear(&mut self, layer: Layer) {
        match layer {
            Layer::Digit => (self.digit, self.ink) = (None, Ink::Player),
            Layer::Notes => {
                [self.corner, self.centre, self.struck] = [DigitSet::EMPTY; 3];
                (self.listed, self.tints) = (false, Tints::NONE);
            }
            Layer::Colour => self.colours = Colours::default(),
        }
    }
}

/// The cells that are not blank and pass `test`.
pub fn cells_where(sheet: &Sheet, test: impl Fn(&Marks) -> bool) -> CellSet {
    let passing = sheet.iter().filter(|(_, marks)| test(marks));
    passing.map(|(cell, _)| cell).collect()
}
