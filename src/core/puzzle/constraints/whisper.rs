use super::pair::{mismatch, narrow};
use crate::message;
use crate::puzzle::constraint::{Constraint, check_count, check_simple};
use crate::puzzle::{
    Candidates, Cell, CellSet, DigitSet, Fault, Grid, PairMarks, PuzzleError, Size,
};
use crate::text::Message;

/// A line on which neighbours differ by at least some amount. It may cross itself or be a loop.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct Whisper {
    /// Its cells, as it is drawn.
    pub path: Vec<Cell>,
    /// The least difference.
    pub gap: u8,
}

impl Whisper {
    /// The line along these cells.
    pub const fn new(path: Vec<Cell>, gap: u8) -> Self {
        Self { path, gap }
    }

    /// The gap where none is stated: half the size, rounded up.
    pub const fn usual_gap(size: Size) -> u8 {
        size.get().div_ceil(2) as u8
    }

    /// The digits that can stand beside one of `digits`.
    pub fn partners(&self, digits: DigitSet) -> DigitSet {
        let gap = i32::from(self.gap);
        DigitSet::between(1, digits.high() - gap) | DigitSet::between(digits.low() + gap, 16)
    }

    fn links(&self) -> impl DoubleEndedIterator<Item = [Cell; 2]> {
        self.path.windows(2).map(|link| [link[0], link[1]])
    }
}

impl Constraint for Whisper {
    fn name(&self) -> Message {
        message!("whisper-name")
    }

    fn statement(&self, _: Size) -> Message {
        message!("whisper-statement", gap = self.gap)
    }

    fn cells(&self) -> CellSet {
        self.path.iter().copied().collect()
    }

    fn check(&self, size: Size) -> Result<(), PuzzleError> {
        self.links().try_for_each(|it| check_simple(self, &it))?;
        check_count(self, self.path.len(), 1, 2 * size.area())
    }

    fn prune(&self, _: CellSet, _: &PairMarks, candidates: &mut Candidates) -> bool {
        let mut there_and_back = self.links().chain(self.links().rev());
        there_and_back.all(|link| narrow(link, candidates, |digits| self.partners(digits)))
    }

    fn fault(&self, _: CellSet, _: &PairMarks, grid: &Grid) -> Option<(Fault, CellSet)> {
        (self.links()).find_map(|link| mismatch(link, grid, |digits| self.partners(digits)))
    }

    fn reason(&self, _: Fault, would: bool) -> Option<Message> {
        Some(message!("breach-whisper", gap = self.gap, would))
    }
}
