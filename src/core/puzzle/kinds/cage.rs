use super::prelude::*;
use crate::puzzle::{Candidates, Total, can_differ};

/// Cells whose digits differ, and add up to the sum if there is one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct Cage {
    /// Its cells.
    pub cells: CellSet,
    /// The number in its corner.
    pub sum: Option<u16>,
}

impl Cage {
    /// The cage of these cells.
    pub const fn new(cells: CellSet, sum: Option<u16>) -> Self {
        Self { cells, sum }
    }

    /// Every set of `count` digits of this size that adds up to `sum`.
    #[inline]
    pub fn combinations(size: Size, count: usize, sum: usize) -> &'static [DigitSet] {
        Total::combinations(size, count, sum)
    }

    /// The combinations that make its sum and can be written in, each digit in a cell that has it
    /// among its `candidates`.
    pub fn open_combinations(&self, candidates: &Candidates) -> impl Iterator<Item = DigitSet> {
        // No cells make 0, so a cage with no sum has no combination.
        let (cells, sum) = (self.cells, self.sum.unwrap_or(0));
        let fits =
            move |&digits: &DigitSet| can_differ(cells.iter().map(|it| candidates[it] & digits));
        Total { cells, sum }
            .plausible_combinations(candidates)
            .filter(fits)
    }
}

pub static CAGE: Spec = Spec {
    takes: Takes::OptionalNumber,
    lower: |site, to| {
        let cells = site.span();
        to.distinct(cells);
        if let Some(sum) = site.value {
            to.require(cells, Total { cells, sum });
        }
    },
    name: || message!("cage-name"),
    statement: |site, _| match site.value {
        Some(_) => message!("cage-statement"),
        None => message!("bare-cage-statement"),
    },
    phrase: Some(|site| match site.value {
        Some(sum) => message!("the-cage", sum, cell = site.corner()),
        None => message!("the-bare-cage", cell = site.corner()),
    }),
    repeat: Some(|digit| message!("breach-cage-repeat", digit)),
    reason: Some(|site, fault, would| match fault {
        Fault::TooLow => message!("breach-cage-low", sum = site.number(), would),
        _ => message!("breach-cage-high", sum = site.number(), would),
    }),
    ..Spec::new(
        "cage",
        Placement::Region,
        Key::Own("killercage"),
        Style::Cage,
    )
};
