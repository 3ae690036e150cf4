use smallvec::SmallVec;

use super::{Balance, Fault};
use crate::puzzle::{Candidates, Cell, CellSet, DigitSet, Grid};

/// Digits that may repeat, each times its weight, add up to `total`. A cell may count twice.
#[derive(Clone, Debug)]
pub(crate) struct Sum {
    pub terms: Vec<(Cell, i32)>,
    pub total: i32,
}

/// The least and the most that one term can be.
fn span(digits: DigitSet, weight: i32) -> (i32, i32) {
    let (from_low, from_high) = (digits.low() * weight, digits.high() * weight);
    (from_low.min(from_high), from_low.max(from_high))
}

impl Sum {
    /// The least and the most by which the terms can pass the total.
    fn excess(&self, digits_at: impl Fn(Cell) -> DigitSet) -> (i32, i32) {
        let spans = (self.terms.iter()).map(|&(cell, weight)| span(digits_at(cell), weight));
        spans.fold((-self.total, -self.total), |all, one| {
            (all.0 + one.0, all.1 + one.1)
        })
    }

    pub fn balance(&self) -> Option<Balance> {
        let with = |sign| -> CellSet {
            let terms = self.terms.iter().filter(|term| term.1 == sign);
            terms.map(|term| term.0).collect()
        };
        let balance = Balance::new(with(1), with(-1), self.total);
        (balance.cells().len() == self.terms.len()).then_some(balance)
    }

    pub fn prune(&self, candidates: &mut Candidates) -> bool {
        let (least, most) = self.excess(|cell| candidates[cell]);
        let before: SmallVec<[_; 16]> = self.terms.iter().map(|it| candidates[it.0]).collect();
        self.terms
            .iter()
            .zip(before)
            .all(|(&(cell, weight), digits)| {
                let (own_least, own_most) = span(digits, weight);
                // What this term must be for the others to be able to cancel it.
                let needed = own_most - most..=own_least - least;
                let fits =
                    (digits.iter()).filter(|it| needed.contains(&(i32::from(it.get()) * weight)));
                candidates.keep(cell, fits.collect())
            })
    }

    pub fn fault(&self, cells: CellSet, grid: &Grid) -> Option<(Fault, CellSet)> {
        match self.excess(|cell| grid[cell].map_or(grid.size().digits(), DigitSet::only)) {
            (1.., _) => Some((Fault::TooHigh, cells)),
            (_, ..0) => Some((Fault::TooLow, cells)),
            _ => None,
        }
    }
}
