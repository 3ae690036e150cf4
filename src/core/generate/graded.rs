use std::ops::RangeInclusive;

use crate::logic::{Level, Rating};
use crate::puzzle::Puzzle;

/// A puzzle and its rating.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Graded {
    /// The puzzle, which has one solution.
    pub puzzle: Puzzle,
    /// What [`rate`](crate::logic::rate) says of it.
    pub rating: Rating,
}

/// The ratings that a puzzle dealt at `level` may have.
pub(super) fn ratings(level: Level) -> RangeInclusive<Rating> {
    let (lowest, highest) = match level {
        Level::Easy => (10, 15),
        Level::Medium => (17, 28),
        Level::Hard => (30, 39),
        Level::Expert => (40, 59),
        Level::Master => (60, 74),
    };
    Rating(lowest)..=Rating(highest)
}
