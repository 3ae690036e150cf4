use super::prelude::*;

/// A long diagonal, which holds each digit once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Diagonal {
    /// From the top left.
    Falling,
    /// From the bottom left.
    Rising,
}

impl Diagonal {
    /// Its cells on a board of this size.
    pub fn on(self, size: Size) -> CellSet {
        let column = |row: usize| match self {
            Self::Falling => row,
            Self::Rising => size.get() - 1 - row,
        };
        ((0..size.get()).filter_map(|row| size.cell(row, column(row)))).collect()
    }
}

const fn diagonal(id: &'static str, key: &'static str, rises: bool) -> Spec {
    Spec {
        house: Some(HouseKind::Diagonal),
        name: || message!("diagonal-name"),
        statement: |_, _| message!("diagonal-statement"),
        ..Spec::new(
            id,
            Placement::Board,
            Key::Own(key),
            Style::Diagonal { rises },
        )
    }
}

pub static FALLING_DIAGONAL: Spec = Spec {
    lower: |_, to| to.distinct(Diagonal::Falling.on(to.size)),
    title: Some(|| message!("falling-diagonal-name")),
    ..diagonal("falling-diagonal", "diagonal-", false)
};

pub static RISING_DIAGONAL: Spec = Spec {
    lower: |_, to| to.distinct(Diagonal::Rising.on(to.size)),
    title: Some(|| message!("rising-diagonal-name")),
    ..diagonal("rising-diagonal", "diagonal+", true)
};
