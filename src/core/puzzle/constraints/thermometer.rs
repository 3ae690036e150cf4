use crate::message;
use crate::puzzle::constraint::{Constraint, check_count, check_simple};
use crate::puzzle::{
    Candidates, Cell, CellSet, DigitSet, Fault, Grid, PairMarks, PuzzleError, Size,
};
use crate::text::Message;

/// A line along which the digits rise. One that branches is several with the same bulb.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct Thermometer {
    /// Its cells, from the bulb.
    pub path: Vec<Cell>,
}

impl Thermometer {
    /// The thermometer along these cells.
    pub const fn new(path: Vec<Cell>) -> Self {
        Self { path }
    }
}

impl Constraint for Thermometer {
    fn name(&self) -> Message {
        message!("thermometer-name")
    }

    fn statement(&self, _: Size) -> Message {
        message!("thermometer-statement")
    }

    fn cells(&self) -> CellSet {
        self.path.iter().copied().collect()
    }

    fn check(&self, size: Size) -> Result<(), PuzzleError> {
        check_simple(self, &self.path)?;
        check_count(self, self.path.len(), 1, size.get())
    }

    fn prune(&self, _: CellSet, _: &PairMarks, candidates: &mut Candidates) -> bool {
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

    fn fault(&self, _: CellSet, _: &PairMarks, grid: &Grid) -> Option<(Fault, CellSet)> {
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

    fn reason(&self, fault: Fault, would: bool) -> Option<Message> {
        Some(match fault {
            Fault::TooHigh => message!("breach-thermometer-high", would),
            Fault::TooLow => message!("breach-thermometer-low", would),
            Fault::Mismatch | Fault::Ratio(_) => message!("breach-thermometer-order", would),
        })
    }
}
