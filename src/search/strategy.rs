use std::fmt;
use std::str::FromStr;

use super::ParseStrategyError;
use super::step::{Step, judged_by};
use crate::message;
use crate::puzzle::Rules;
use crate::text::Message;

/// How a search chooses its next cell and the digits to try there.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Strategy {
    /// The first empty cell in row order, and every digit in turn.
    #[default]
    Plain,
    /// The same cell, but only the digits that break no rule there.
    Bitmask,
    /// The cell with the fewest candidates, ties in row order, and its candidates ascending.
    Fewest,
    /// As `Fewest`, but naked and hidden singles are filled before each guess.
    Singles,
}

/// A line of pseudocode.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Line {
    /// How many levels it is indented by.
    pub indent: usize,
    /// Its words.
    pub text: Message,
}

/// The English, with two spaces to a level.
impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", "  ".repeat(self.indent), self.text)
    }
}

impl Strategy {
    /// The strategies, from the simplest.
    pub const ALL: &[Self] = &[Self::Plain, Self::Bitmask, Self::Fewest, Self::Singles];

    /// The name that `Display` prints and `FromStr` reads.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Plain => "plain",
            Self::Bitmask => "bitmask",
            Self::Fewest => "fewest",
            Self::Singles => "singles",
        }
    }

    /// The algorithm under these rules, in at most 9 lines of at most 40 characters.
    pub fn pseudocode(self, rules: &Rules) -> Vec<Line> {
        let (judged, last) = (judged_by(rules), rules.size().last_digit());
        let [first, second, third, place, erase] = match self {
            Self::Plain => [
                (1, message!("code-next-cell")),
                (1, message!("code-each-digit", last)),
                (2, message!("code-skip", judged)),
                (2, message!("code-place")),
                (2, message!("code-erase")),
            ],
            Self::Bitmask => [
                (1, message!("code-next-cell")),
                (1, message!("code-free", judged)),
                (1, message!("code-each-free")),
                (2, message!("code-place-bits", judged)),
                (2, message!("code-erase-bits", judged)),
            ],
            Self::Fewest => [
                (1, message!("code-count")),
                (1, message!("code-one-with-fewest")),
                (1, message!("code-each-candidate")),
                (2, message!("code-place")),
                (2, message!("code-erase")),
            ],
            Self::Singles => [
                (1, message!("code-force")),
                (1, message!("code-fewest")),
                (1, message!("code-each-candidate")),
                (2, message!("code-place")),
                (2, message!("code-erase-forced")),
            ],
        };
        let (head, call) = ((0, message!("code-solve")), (2, message!("code-recurse")));
        let foot = (1, message!("code-dead-end"));
        let lines = [head, first, second, third, place, call, erase, foot];
        lines.map(|(indent, text)| Line { indent, text }).into()
    }

    /// About how many steps it takes in half a millisecond under these rules: the fuel for one
    /// slice of a frame.
    pub fn steps_per_slice(self, rules: &Rules) -> u64 {
        let area = rules.size().area();
        let tied: usize = rules.scopes().iter().map(|it| it.cells.len().pow(2)).sum();
        // Further rules cost a look over the board, and a check of each digit in each tied cell.
        let further = if rules.stated().is_empty() {
            0
        } else {
            2 * area + 8 * rules.size().get() * tied / area
        };
        let nanoseconds = match self {
            Self::Plain => 2 + further / 16,
            Self::Bitmask => 6 + further / 3,
            Self::Fewest => area / 3 + further,
            Self::Singles => area + 2 * further,
        };
        (500_000 / nanoseconds).max(1) as u64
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
            .iter()
            .copied()
            .find(|strategy| strategy.name() == name)
            .ok_or_else(|| ParseStrategyError(name.to_owned()))
    }
}
