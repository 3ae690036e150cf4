use super::Fault;
use crate::puzzle::{Candidates, Cell, CellSet, DigitSet, Grid};

/// Each digit along a path is higher than the one before.
#[derive(Clone, Debug)]
pub(crate) struct Rising {
    pub path: Vec<Cell>,
}

impl Rising {
    pub fn prune(&self, candidates: &mut Candidates) -> bool {
        let (mut floor, mut ceiling) = (0, 17);
        for &cell in &self.path {
            candidates[cell] &= DigitSet::between(floor + 1, 16);
            floor = candidates[cell].low();
        }
        for &cell in self.path.iter().rev() {
            candidates[cell] &= DigitSet::between(1, ceiling - 1);
            ceiling = candidates[cell].high();
        }
        ceiling > 0
    }

    pub fn fault(&self, _: CellSet, grid: &Grid) -> Option<(Fault, CellSet)> {
        // A digit less its place on the line can never fall, as each step adds at least one.
        let most_slack = grid.size().get() as i32 - self.path.len() as i32;
        let mut before: Option<(Cell, i32)> = None;
        for (place, &cell) in (1..).zip(&self.path) {
            let Some(digit) = grid[cell] else { continue };
            let (slack, here) = (i32::from(digit.get()) - place, CellSet::only(cell));
            match before.replace((cell, slack)) {
                Some((earlier, more)) if more > slack => {
                    return Some((Fault::Mismatch, here.with(earlier)));
                }
                _ if slack < 0 => return Some((Fault::TooLow, here)),
                _ if slack > most_slack => return Some((Fault::TooHigh, here)),
                _ => {}
            }
        }
        None
    }
}
