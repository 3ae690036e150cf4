//! The parts of a sheet, as moves hold them and as files do.

use std::mem;

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use sudoku_lab::format::{Ink, Marks, Sheet, Tints};
use sudoku_lab::logic::Link;
use sudoku_lab::puzzle::{Cell, CellSet, Digit, DigitSet, Grid, Size};

use super::text_form::{self, is_default};

/// What one part of a sheet holds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Patch {
    Square(Square),
    Links {
        #[serde(with = "text_form::links")]
        links: Vec<Link>,
    },
}

/// A cell and what is written there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Stored", into = "Stored")]
pub struct Square {
    cell: Cell,
    marks: Marks,
}

impl Patch {
    /// The patches that turn `from` into `to`.
    pub fn between(from: &Sheet, to: &Sheet) -> Vec<Self> {
        let changed = Size::MAX
            .cells()
            .iter()
            .filter(|&cell| from[cell] != to[cell]);
        let links = (from.links != to.links).then(|| Self::Links {
            links: to.links.clone(),
        });
        changed
            .map(|cell| {
                Self::Square(Square {
                    cell,
                    marks: to[cell],
                })
            })
            .chain(links)
            .collect()
    }

    /// Changes places with that part of `sheet`, and returns the cells that this touches.
    pub fn swap(&mut self, sheet: &mut Sheet) -> CellSet {
        match self {
            Self::Square(Square { cell, marks }) => {
                mem::swap(&mut sheet[*cell], marks);
                CellSet::only(*cell)
            }
            Self::Links { links } => {
                mem::swap(&mut sheet.links, links);
                links
                    .iter()
                    .chain(&sheet.links)
                    .flat_map(Link::ends)
                    .map(|it| it.cells)
                    .collect()
            }
        }
    }

    /// Whether a board with these `givens` has its cells and its digits, and room for any entry.
    pub fn fits(&self, givens: &Grid) -> bool {
        let size = givens.size();
        let is_on_board = |cells: CellSet, digits: DigitSet| {
            cells.is_subset(size.cells()) && digits.is_subset(size.digits())
        };
        match self {
            &Self::Square(Square { cell, marks }) => {
                let others = marks
                    .tints
                    .iter()
                    .map(|it| it.0)
                    .chain(marks.digit)
                    .collect();
                is_on_board(CellSet::only(cell), marks.corner | marks.centre | others)
                    && marks.digit.and(givens[cell]).is_none()
            }
            Self::Links { links } => (links.iter().flat_map(Link::ends))
                .all(|it| is_on_board(it.cells, DigitSet::only(it.digit))),
        }
    }
}

#[derive(Serialize, Deserialize)]
struct Stored {
    cell: Cell,
    #[serde(default, skip_serializing_if = "is_default")]
    digit: Option<Digit>,
    #[serde(default, skip_serializing_if = "is_default")]
    ink: Ink,
    #[serde(default, skip_serializing_if = "is_default")]
    corner: DigitSet,
    #[serde(default, skip_serializing_if = "is_default")]
    centre: DigitSet,
    #[serde(default, skip_serializing_if = "is_default")]
    listed: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    struck: DigitSet,
    /// Each is named by its digit key.
    #[serde(default, skip_serializing_if = "is_default")]
    colour: DigitSet,
    #[serde(default, skip_serializing_if = "is_default")]
    tints: Tints,
}

impl From<Square> for Stored {
    fn from(Square { cell, marks }: Square) -> Self {
        Self {
            cell,
            digit: marks.digit,
            ink: marks.ink,
            corner: marks.corner,
            centre: marks.centre,
            listed: marks.listed,
            struck: marks.struck,
            colour: marks.colours.iter().filter_map(Digit::new).collect(),
            tints: marks.tints,
        }
    }
}

impl From<Stored> for Square {
    fn from(stored: Stored) -> Self {
        let (cell, mut marks) = (stored.cell, Marks::default());
        (marks.digit, marks.ink) = (stored.digit, stored.ink);
        (marks.corner, marks.centre) = (stored.corner, stored.centre);
        (marks.listed, marks.struck) = (stored.listed, stored.struck);
        marks.colours = stored.colour.iter().map(Digit::get).collect();
        marks.tints = stored.tints;
        Self { cell, marks }
    }
}

/// A sheet that is stored as a list of the parts that are not blank.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct StoredSheet(pub Sheet);

impl StoredSheet {
    pub fn patches(&self) -> impl Iterator<Item = Patch> {
        Patch::between(&Sheet::default(), &self.0).into_iter()
    }
}

impl Serialize for StoredSheet {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_seq(self.patches())
    }
}

impl<'de> Deserialize<'de> for StoredSheet {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let mut sheet = Sheet::default();
        for mut patch in Vec::<Patch>::deserialize(from)? {
            patch.swap(&mut sheet);
        }
        Ok(Self(sheet))
    }
}
