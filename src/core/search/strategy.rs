use std::fmt;
use std::str::FromStr;

use super::links::is_exact_cover;
use super::recipe::{CellOrder, DigitOrder, Propagation, Recipe};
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
    /// Any order of cells and of their candidates, with any propagation.
    Built(Recipe),
    /// Whatever another program did. It is the strategy of a [`Replay`](super::Replay)'s search,
    /// and [suits](Strategy::suits) no other.
    Replay,
}

/// A name that is not a [`Strategy`]'s.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{text:?} is not a strategy; {advice}")]
pub struct ParseStrategyError {
    text: String,
    advice: String,
}

impl Strategy {
    /// The presets, from the simplest.
    pub const ALL: &[Self] = &[
        Self::Plain,
        Self::Bitmask,
        Self::Fewest,
        Self::Singles,
        Self::Dlx,
    ];

    /// A preset's is what `Display` prints and `FromStr` reads. A built one is written as its recipe.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Plain => "plain",
            Self::Bitmask => "bitmask",
            Self::Fewest => "fewest",
            Self::Singles => "singles",
            Self::Dlx => "dlx",
            Self::Built(_) => "built",
            Self::Replay => "replay",
        }
    }

    /// The choices that make the same moves. Dancing Links and a replay have none.
    pub const fn recipe(self) -> Option<Recipe> {
        let (cells, propagation) = match self {
            Self::Plain | Self::Bitmask => (CellOrder::Reading, Propagation::None),
            Self::Fewest => (CellOrder::Fewest, Propagation::None),
            Self::Singles => (CellOrder::Fewest, Propagation::Hidden),
            Self::Built(recipe) => return Some(recipe),
            Self::Dlx | Self::Replay => return None,
        };
        Some(Recipe {
            cells,
            digits: DigitOrder::Up,
            propagation,
        })
    }

    /// Whether it fills in singles.
    pub fn forces(self) -> bool {
        self.recipe()
            .is_some_and(|it| it.propagation != Propagation::None)
    }

    /// Whether it counts the candidates of every empty cell.
    pub fn counts_candidates(self) -> bool {
        let by_count = |it: Recipe| matches!(it.cells, CellOrder::Fewest | CellOrder::Most);
        self.forces() || self.recipe().is_some_and(by_count)
    }

    /// Whether every branch takes the cells in the same order.
    pub fn has_fixed_order(self) -> bool {
        self.recipe().is_some() && !self.counts_candidates()
    }

    /// Whether it can search under these rules. Dancing Links needs an exact cover: houses, and
    /// no rule that relates cells in any other way.
    pub fn suits(self, rules: &Rules) -> bool {
        self.refusal(rules).is_none()
    }

    /// Why it does not [suit](Strategy::suits) these rules, in a sentence.
    pub fn refusal(self, rules: &Rules) -> Option<Message> {
        match self {
            Self::Dlx if !is_exact_cover(rules) => Some(message!("search-no-exact-cover")),
            Self::Replay => Some(message!("search-needs-replay")),
            _ => None,
        }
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
            Self::Built(_) => 2 * area + 2 * further,
            Self::Replay => area,
            Self::Dlx => 2 * area + rules.houses().len() * rules.size().get() / 2,
        };
        (500_000 / nanoseconds).max(1) as u64
    }
}

impl fmt::Display for Strategy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Built(recipe) => f.pad(&recipe.to_string()),
            _ => f.pad(self.name()),
        }
    }
}

impl FromStr for Strategy {
    type Err = ParseStrategyError;

    fn from_str(text: &str) -> Result<Self, ParseStrategyError> {
        const ADVICE: &str = "choose plain, bitmask, fewest, singles or dlx, \
            or build one as in cells=fewest,digits=down,propagate=naked";
        let found = match Self::ALL.iter().find(|it| it.name() == text) {
            Some(&preset) => Ok(preset),
            None if text.contains('=') => Recipe::read(text).map(Self::Built),
            None => Err(ADVICE.to_owned()),
        };
        found.map_err(|advice| ParseStrategyError {
            text: text.to_owned(),
            advice,
        })
    }
}
