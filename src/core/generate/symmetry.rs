use std::fmt;
use std::str::FromStr;

use crate::puzzle::{Cell, CellSet, Size};

/// The pattern that a puzzle's givens form.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Symmetry {
    /// The same after a half turn, as in most newspapers.
    #[default]
    Rotational,
    /// The left side mirrors the right.
    Mirror,
    /// Mirrored in the diagonal from top left to bottom right.
    Diagonal,
    /// No pattern.
    None,
}

/// A name that is not that of a [`Symmetry`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a symmetry; choose rotational, mirror, diagonal or none")]
pub struct ParseSymmetryError(String);

impl Symmetry {
    /// Every symmetry.
    pub const ALL: [Self; 4] = [Self::Rotational, Self::Mirror, Self::Diagonal, Self::None];

    /// Its name in lower case, as `Display` prints it and `FromStr` reads it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Rotational => "rotational",
            Self::Mirror => "mirror",
            Self::Diagonal => "diagonal",
            Self::None => "none",
        }
    }

    /// The cell that is a given whenever `cell` is. It may be `cell` itself.
    pub fn partner(self, size: Size, cell: Cell) -> Cell {
        let (row, column) = (cell.row(), cell.column());
        let last = size.get() - 1;
        let (row, column) = match self {
            Self::Rotational => (last - row, last - column),
            Self::Mirror => (row, last - column),
            Self::Diagonal => (column, row),
            Self::None => (row, column),
        };
        size.cell(row, column).unwrap_or(cell)
    }

    /// The groups of one or two cells that are given or blank together. Each cell is in one.
    pub(crate) fn orbits(self, size: Size) -> impl Iterator<Item = CellSet> {
        let pairs = size
            .cells()
            .iter()
            .map(move |cell| (cell, self.partner(size, cell)));
        pairs
            .filter(|(cell, partner)| cell <= partner)
            .map(|(cell, partner)| CellSet::only(cell).with(partner))
    }
}

impl fmt::Display for Symmetry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Symmetry {
    type Err = ParseSymmetryError;

    fn from_str(name: &str) -> Result<Self, ParseSymmetryError> {
        Self::ALL
            .into_iter()
            .find(|symmetry| symmetry.name().eq_ignore_ascii_case(name))
            .ok_or_else(|| ParseSymmetryError(name.to_owned()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_symmetry_pairs_the_cells_that_it_should() {
        let partners =
            Symmetry::ALL.map(|symmetry| symmetry.partner(Size::CLASSIC, Cell::at(0, 1).unwrap()));
        assert_eq!(format!("{partners:?}"), "[r9c8, r1c8, r2c1, r1c2]");
        for symmetry in Symmetry::ALL {
            let mut cells: Vec<_> = symmetry.orbits(Size::CLASSIC).flatten().collect();
            cells.sort();
            assert!(cells.into_iter().eq(Size::CLASSIC.cells()));
        }
    }

    #[test]
    fn names_read_back() {
        for symmetry in Symmetry::ALL {
            assert_eq!(symmetry.to_string().parse(), Ok(symmetry));
        }
        assert!("spiral".parse::<Symmetry>().is_err());
    }
}
