use super::prelude::*;
use crate::puzzle::Sum;

/// A line whose digits, repeats allowed, add up to the number in its bulb. A bulb with several
/// lines is several arrows.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct Arrow {
    /// The circle. Several cells are a decimal number, read in row order.
    pub bulb: CellSet,
    /// The line as it is drawn. Its first cell, where it leaves the bulb, is not added.
    pub path: Vec<Cell>,
}

impl Arrow {
    /// Not even a line through every cell could reach a number of more figures.
    const MAX_BULB: usize = 4;

    /// The arrow from this bulb along these cells.
    pub const fn new(bulb: CellSet, path: Vec<Cell>) -> Self {
        Self { bulb, path }
    }

    /// The cells that are added up.
    pub fn shaft(&self) -> &[Cell] {
        self.path.get(1..).unwrap_or_default()
    }

    /// The rule as a sum that must be zero: each cell with its weight, the bulb's negative.
    pub(crate) fn terms(&self) -> impl Iterator<Item = (Cell, i32)> {
        let figures = self.bulb.iter().zip((0..self.bulb.len() as u32).rev());
        let bulb = figures.map(|(cell, place)| (cell, -10_i32.pow(place)));
        self.shaft().iter().map(|&cell| (cell, 1)).chain(bulb)
    }
}

pub static ARROW: Spec = Spec {
    count: |size| 2..=size.area(),
    has_bulb: true,
    check: |site| Flaw::unless_within(site.others.len(), 1..=Arrow::MAX_BULB),
    lower: |site, to| {
        let arrow = Arrow::new(site.others.iter().copied().collect(), site.cells.clone());
        let terms = arrow.terms().collect();
        to.require(site.span(), Sum { terms, total: 0 });
    },
    name: || message!("arrow-name"),
    statement: |_, _| message!("arrow-statement"),
    phrase: Some(|site| message!("the-arrow", cell = short_name(site.others.first().copied()))),
    reason: Some(|_, fault, would| match fault {
        Fault::TooLow => message!("breach-arrow-low", would),
        _ => message!("breach-arrow-high", would),
    }),
    ..Spec::new("arrow", Placement::Path, Key::Own("arrow"), Style::Arrow)
};
