use std::fmt;

use super::CellSet;
use crate::message;
use crate::text::{Message, Value};

/// Cells that hold every digit once.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct House {
    pub(super) index: u8,
    pub(super) kind: HouseKind,
    pub(super) number: u8,
    pub(super) cells: CellSet,
}

/// What makes a [`House`] one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum HouseKind {
    /// The cells across.
    Row,
    /// The cells down.
    Column,
    /// One of the usual boxes.
    Box,
    /// A jigsaw's piece.
    Region,
    /// Number 1 falls from the top left, and number 2 rises to the top right.
    Diagonal,
    /// An extra region.
    Window,
    /// The cells in the same place of each box.
    Group,
}

impl House {
    /// Its place in [`Rules::houses`](super::Rules::houses).
    #[inline]
    pub const fn index(&self) -> usize {
        self.index as usize
    }

    /// Its kind.
    #[inline]
    pub const fn kind(&self) -> HouseKind {
        self.kind
    }

    /// Its number among those of its kind, from 1.
    #[inline]
    pub const fn number(&self) -> usize {
        self.number as usize
    }

    /// Its cells.
    #[inline]
    pub const fn cells(&self) -> CellSet {
        self.cells
    }

    /// Whether it is a row or a column.
    #[inline]
    pub const fn is_line(&self) -> bool {
        matches!(self.kind, HouseKind::Row | HouseKind::Column)
    }

    /// Whether it is a box or a jigsaw's piece.
    #[inline]
    pub const fn is_region(&self) -> bool {
        matches!(self.kind, HouseKind::Box | HouseKind::Region)
    }

    /// `column 6`
    pub fn name(&self) -> Message {
        let number = self.number;
        match self.kind {
            HouseKind::Row => message!("house-row", number),
            HouseKind::Column => message!("house-column", number),
            HouseKind::Box => message!("house-box", number),
            HouseKind::Region => message!("house-region", number),
            HouseKind::Diagonal => message!("house-diagonal", number),
            HouseKind::Window => message!("house-window", number),
            HouseKind::Group => message!("house-group", number),
        }
    }
}

impl HouseKind {
    /// `column`
    pub fn name(self) -> Message {
        match self {
            Self::Row => message!("kind-row"),
            Self::Column => message!("kind-column"),
            Self::Box => message!("kind-box"),
            Self::Region => message!("kind-region"),
            Self::Diagonal => message!("kind-diagonal"),
            Self::Window => message!("kind-window"),
            Self::Group => message!("kind-group"),
        }
    }
}

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.name().fmt(f)
    }
}

impl fmt::Debug for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl From<House> for Value {
    fn from(house: House) -> Self {
        house.name().into()
    }
}

impl From<HouseKind> for Value {
    fn from(kind: HouseKind) -> Self {
        kind.name().into()
    }
}
