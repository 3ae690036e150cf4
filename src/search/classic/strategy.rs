use std::fmt;
use std::str::FromStr;

use super::Step;
use crate::search::any;

/// How a search chooses its next cell and the digits to try there.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Strategy {
    /// The first empty cell in row order, and every digit from 1 to 9.
    #[default]
    Plain,
    /// The same cell, but only the digits that its row, column and box masks leave.
    Bitmask,
    /// The cell with the fewest candidates, ties in row order, and its candidates ascending.
    Fewest,
    /// As `Fewest`, but naked and hidden singles are filled before each guess.
    Singles,
}

/// A name that is not a [`Strategy`]'s.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a strategy; choose plain, bitmask, fewest or singles")]
pub struct ParseStrategyError(String);

impl Strategy {
    /// The strategies, from the simplest.
    pub const ALL: [Self; 4] = [Self::Plain, Self::Bitmask, Self::Fewest, Self::Singles];

    /// The name that `Display` prints and `FromStr` reads.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Plain => "plain",
            Self::Bitmask => "bitmask",
            Self::Fewest => "fewest",
            Self::Singles => "singles",
        }
    }

    /// The algorithm in at most 9 lines of at most 40 characters.
    pub const fn pseudocode(self) -> &'static [&'static str] {
        match self {
            Self::Plain => &[
                "solve():",
                "  cell = next empty cell, or done",
                "  for digit in 1 to 9:",
                "    if digit clashes: skip it",
                "    place digit",
                "    if solve(): done",
                "    erase digit",
                "  dead end",
            ],
            Self::Bitmask => &[
                "solve():",
                "  cell = next empty cell, or done",
                "  free = not (row | column | box)",
                "  for digit in free:",
                "    place digit, set its three bits",
                "    if solve(): done",
                "    erase digit, clear its three bits",
                "  dead end",
            ],
            Self::Fewest => &[
                "solve():",
                "  count each empty cell's candidates",
                "  cell = one with the fewest, or done",
                "  for digit in its candidates:",
                "    place digit",
                "    if solve(): done",
                "    erase digit",
                "  dead end",
            ],
            Self::Singles => &[
                "solve():",
                "  while a digit is forced: fill it in",
                "  cell = fewest candidates, or done",
                "  for digit in its candidates:",
                "    place digit",
                "    if solve(): done",
                "    erase digit and all that it forced",
                "  dead end",
            ],
        }
    }

    /// The index of the line of [`Strategy::pseudocode`] that takes `step`.
    pub const fn line_of(self, step: &Step) -> usize {
        match (step, self) {
            (Step::Force { .. }, _) | (Step::Solved, Self::Plain | Self::Bitmask) => 1,
            (Step::Solved, _) | (Step::Try { .. }, Self::Plain) => 2,
            (Step::Try { .. } | Step::Conflict { .. }, _) => 3,
            (Step::Place { .. }, _) => 4,
            (Step::Backtrack { .. }, _) => 6,
            (Step::NoSolution, _) => 7,
        }
    }
}

impl fmt::Display for Strategy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Strategy {
    type Err = ParseStrategyError;

    fn from_str(name: &str) -> Result<Self, ParseStrategyError> {
        Self::ALL
            .into_iter()
            .find(|strategy| strategy.name() == name)
            .ok_or_else(|| ParseStrategyError(name.to_owned()))
    }
}

impl From<Strategy> for any::Strategy {
    fn from(strategy: Strategy) -> Self {
        match strategy {
            Strategy::Plain => Self::Plain,
            Strategy::Bitmask => Self::Bitmask,
            Strategy::Fewest => Self::Fewest,
            Strategy::Singles => Self::Singles,
        }
    }
}
