use crate::message;
use crate::puzzle::constraint::{Constraint, check_count};
use crate::puzzle::{
    Balance, Candidates, Cell, CellSet, DigitSet, Fault, Grid, PairMarks, PuzzleError, Size,
};
use crate::text::Message;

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

    /// The least and the most that the shaft less the bulb can be.
    fn excess(&self, digits_at: impl Fn(Cell) -> DigitSet) -> (i32, i32) {
        let spans = (self.terms()).map(|(cell, weight)| span(digits_at(cell), weight));
        spans.fold((0, 0), |all, one| (all.0 + one.0, all.1 + one.1))
    }
}

/// The least and the most that one term can be.
fn span(digits: DigitSet, weight: i32) -> (i32, i32) {
    let (from_low, from_high) = (digits.low() * weight, digits.high() * weight);
    (from_low.min(from_high), from_low.max(from_high))
}

impl Constraint for Arrow {
    fn name(&self) -> Message {
        message!("arrow-name")
    }

    fn statement(&self, _: Size) -> Message {
        message!("arrow-statement")
    }

    fn cells(&self) -> CellSet {
        self.bulb | self.path.iter().copied().collect()
    }

    fn check(&self, size: Size) -> Result<(), PuzzleError> {
        check_count(self, self.bulb.len(), 1, Self::MAX_BULB)?;
        check_count(self, self.path.len(), 2, size.area())
    }

    fn prune(&self, _: CellSet, _: &PairMarks, candidates: &mut Candidates) -> bool {
        let before = candidates.clone();
        let (least, most) = self.excess(|cell| before[cell]);
        self.terms().all(|(cell, weight)| {
            let (own_least, own_most) = span(before[cell], weight);
            // What this term must be for the others to be able to cancel it.
            let needed = own_most - most..=own_least - least;
            let fits = before[cell].iter();
            let fits = fits.filter(|digit| needed.contains(&(i32::from(digit.get()) * weight)));
            candidates.keep(cell, fits.collect())
        })
    }

    fn balance(&self) -> Option<Balance> {
        let shaft: CellSet = self.shaft().iter().copied().collect();
        let is_simple = shaft.len() == self.shaft().len() && !shaft.contains(self.bulb.single()?);
        is_simple.then(|| Balance::new(shaft, self.bulb, 0))
    }

    fn fault(&self, scope: CellSet, _: &PairMarks, grid: &Grid) -> Option<(Fault, CellSet)> {
        match self.excess(|cell| grid[cell].map_or(grid.size().digits(), DigitSet::only)) {
            (1.., _) => Some((Fault::TooHigh, scope)),
            (_, ..0) => Some((Fault::TooLow, scope)),
            _ => None,
        }
    }

    fn reason(&self, fault: Fault, would: bool) -> Option<Message> {
        Some(match fault {
            Fault::TooLow => message!("breach-arrow-low", would),
            _ => message!("breach-arrow-high", would),
        })
    }
}
