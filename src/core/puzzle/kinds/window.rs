use super::prelude::*;

/// An extra region in which no digit repeats. It is a house if it has as many cells as a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct Window {
    /// Its cells.
    pub cells: CellSet,
}

impl Window {
    /// The window of these cells.
    pub const fn new(cells: CellSet) -> Self {
        Self { cells }
    }
}

pub static WINDOW: Spec = Spec {
    lower: |site, to| to.distinct(site.span()),
    house: Some(HouseKind::Window),
    name: || message!("window-name"),
    statement: |_, _| message!("window-statement"),
    repeat: Some(|digit| message!("breach-window", digit)),
    ..Spec::new(
        "window",
        Placement::Region,
        Key::Own("extraregion"),
        Style::Window,
    )
};
