use std::fmt;

use super::{Cell, CellSet};

/// A row, column or box: nine cells that hold each digit once.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct House(u8);

/// The shape of a [`House`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum HouseKind {
    /// Nine cells across.
    Row,
    /// Nine cells down.
    Column,
    /// Three cells by three.
    Box,
}

impl House {
    /// The inverse of [`House::index`].
    #[inline]
    pub(crate) const fn from_index(index: usize) -> Self {
        debug_assert!(index < 27);
        Self(index as u8)
    }

    /// The nine rows, then the nine columns, then the nine boxes.
    #[inline]
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
        (0..27).map(Self)
    }

    /// Its place in [`House::all`], from 0.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// Whether it is a row, a column or a box.
    #[inline]
    pub const fn kind(self) -> HouseKind {
        match self.0 / 9 {
            0 => HouseKind::Row,
            1 => HouseKind::Column,
            _ => HouseKind::Box,
        }
    }

    /// Its nine cells.
    #[inline]
    pub const fn cells(self) -> CellSet {
        HOUSE_CELLS[self.index()]
    }
}

/// `row`, `column` or `box`
impl fmt::Display for HouseKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Row => "row",
            Self::Column => "column",
            Self::Box => "box",
        })
    }
}

/// `column 6`, counting from 1.
impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.kind(), self.0 % 9 + 1)
    }
}

impl fmt::Debug for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

static HOUSE_CELLS: [CellSet; 27] = {
    let mut table = [CellSet::EMPTY; 27];
    let mut index = 0;
    while index < 81 * 3 {
        let cell = Cell::from_index(index / 3);
        let house = cell.houses()[index % 3].index();
        table[house] = table[house].with(cell);
        index += 1;
    }
    table
};

pub(super) static PEERS: [CellSet; 81] = {
    let mut table = [CellSet::EMPTY; 81];
    let mut index = 0;
    while index < 81 {
        let cell = Cell::from_index(index);
        let [row, column, square] = cell.houses();
        let seen = row.cells().bits() | column.cells().bits() | square.cells().bits();
        table[index] = CellSet::from_bits(seen).without(cell);
        index += 1;
    }
    table
};

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_house_has_nine_cells_and_every_cell_twenty_peers() {
        assert!(House::all().all(|house| house.cells().len() == 9));
        for cell in Cell::all() {
            assert_eq!(cell.peers().len(), 20);
            assert!(cell.peers().iter().all(|peer| peer.peers().contains(cell)));
        }
    }

    #[test]
    fn names_count_from_one() {
        let names = Cell::at(4, 8).unwrap().houses().map(|h| h.to_string());
        assert_eq!(names, ["row 5", "column 9", "box 6"]);
    }
}
