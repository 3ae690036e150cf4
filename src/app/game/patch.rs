//! One cell's marks, as moves hold them and as files do.

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use sudoku_lab::format::any::{Ink, Marks, Sheet};
use sudoku_lab::puzzle::{Cell, Digit, DigitSet, Size};

use super::text_form::{self, is_default};

/// A cell and what is written there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Stored", into = "Stored")]
pub struct Patch {
    pub cell: Cell,
    pub marks: Marks,
}

impl Patch {
    /// The patches that turn `from` into `to`.
    pub fn between(from: &Sheet, to: &Sheet) -> Vec<Self> {
        let changed = Size::MAX
            .cells()
            .iter()
            .filter(|&cell| from[cell] != to[cell]);
        changed
            .map(|cell| Self {
                cell,
                marks: to[cell],
            })
            .collect()
    }

    /// Whether a board of this size has its cell and its digits.
    pub fn fits(&self, size: Size) -> bool {
        let Marks {
            digit,
            corner,
            centre,
            ..
        } = self.marks;
        size.cells().contains(self.cell)
            && (corner | centre | digit.into_iter().collect()).is_subset(size.digits())
    }
}

#[derive(Serialize, Deserialize)]
struct Stored {
    #[serde(with = "text_form")]
    cell: Cell,
    #[serde(default, with = "text_form", skip_serializing_if = "is_default")]
    digit: Option<Digit>,
    #[serde(default, with = "text_form", skip_serializing_if = "is_default")]
    ink: Ink,
    #[serde(default, with = "text_form", skip_serializing_if = "is_default")]
    corner: DigitSet,
    #[serde(default, with = "text_form", skip_serializing_if = "is_default")]
    centre: DigitSet,
    #[serde(default, skip_serializing_if = "is_default")]
    listed: bool,
    #[serde(default, with = "text_form", skip_serializing_if = "is_default")]
    struck: DigitSet,
    /// The game gives a cell one colour, named by its digit key.
    #[serde(default, with = "text_form", skip_serializing_if = "is_default")]
    colour: Option<Digit>,
}

impl From<Patch> for Stored {
    fn from(Patch { cell, marks }: Patch) -> Self {
        Self {
            cell,
            digit: marks.digit,
            ink: marks.ink,
            corner: marks.corner,
            centre: marks.centre,
            listed: marks.listed,
            struck: marks.struck,
            colour: marks.colours.iter().find_map(Digit::new),
        }
    }
}

impl From<Stored> for Patch {
    fn from(stored: Stored) -> Self {
        let (cell, mut marks) = (stored.cell, Marks::default());
        (marks.digit, marks.ink) = (stored.digit, stored.ink);
        (marks.corner, marks.centre) = (stored.corner, stored.centre);
        (marks.listed, marks.struck) = (stored.listed, stored.struck);
        marks.colours = stored.colour.map(Digit::get).into_iter().collect();
        Self { cell, marks }
    }
}

/// A sheet that is stored as a list of the cells that are not blank.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct StoredSheet(pub Sheet);

impl StoredSheet {
    pub fn patches(&self) -> impl Iterator<Item = Patch> {
        self.0.iter().map(|(cell, &marks)| Patch { cell, marks })
    }
}

impl Serialize for StoredSheet {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_seq(self.patches())
    }
}

impl<'de> Deserialize<'de> for StoredSheet {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let patches = Vec::<Patch>::deserialize(from)?.into_iter();
        Ok(Self(patches.map(|it| (it.cell, it.marks)).collect()))
    }
}
