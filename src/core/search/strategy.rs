use std::fmt;
use std::str::FromStr;

use super::links::is_exact_cover;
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
    /// Algorithm X on Dancing Links: the cell, or the digit of a house, with the fewest choices.
    Dlx,
}

/// A name that is not a [`Strategy`]'s.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a strategy; choose plain, bitmask, fewest, singles or dlx")]
pub struct ParseStrategyError(String);

impl Strategy {
    /// The strategies, from the simplest.
    pub const ALL: &[Self] = &[
        Self::Plain,
        Self::Bitmask,
        Self::Fewest,
        Self::Singles,
        Self::Dlx,
    ];

    /// The name that `Display` prints and `FromStr` reads.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Plain => "plain",
            Self::Bitmask => "bitmask",
            Self::Fewest => "fewest",
            Self::Singles => "singles",
            Self::Dlx => "dlx",
        }
    }

    /// Whether it can search under these rules. Dancing Links needs an exact cover: houses, and
    /// no rule that relates cells in any other way.
    pub fn suits(self, rules: &Rules) -> bool {
        self.refusal(rules).is_none()
    }

    /// Why it does not [suit](Strategy::suits) these rules, in a sentence.
    pub fn refusal(self, rules: &Rules) -> Option<Message> {
        (self == Self::Dlx && !is_exact_cover(rules)).then(|| message!("search-no-exact-cover"))
    }

    /// About how many steps it takes in half a millisecond under these rules: the fuel for one
    /// slice of a frame.
    pub fn steps_per_slice(self, rules: &Rules) -> u64 {
        let area = rules.size().area();
        let tied: usize = (rules.scopes().iter())
            .map(|it| it.cells.len() * rules.primitive(it).cost(it.cells))
            .sum();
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
            Self::Dlx => 2 * area + rules.houses().len() * rules.size().get() / 2,
        };
        (500_000 / nanoseconds).max(1) as u64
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
