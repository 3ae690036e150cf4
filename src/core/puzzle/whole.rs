use std::borrow::Cow;
use std::sync::Arc;

use super::{Cell, Digit, Grid, PuzzleError, Rules, Size};
use crate::message;

/// Rules and givens. The givens may break the rules. It is cheap to clone.
///
/// `Display` and `FromStr` use one line: that of its [`Grid`] if it has no further rules, and
/// otherwise f-puzzles JSON.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    rules: Arc<Rules>,
    givens: Grid,
}

impl Puzzle {
    /// The puzzle, if the rules and the givens are of one size.
    pub fn new(rules: impl Into<Arc<Rules>>, givens: Grid) -> Result<Self, PuzzleError> {
        let rules = rules.into();
        let (size, digits) = (rules.size(), givens.size());
        if size != digits {
            return Err(message!("rules-other-size", size, digits).into());
        }
        Ok(Self { rules, givens })
    }

    /// The puzzle with rows, columns and the usual boxes, and no other rule.
    pub fn plain(givens: Grid) -> Self {
        Self {
            rules: Rules::plain(givens.size()),
            givens,
        }
    }

    /// Its rules.
    #[inline]
    pub fn rules(&self) -> &Arc<Rules> {
        &self.rules
    }

    /// Its own digits.
    #[inline]
    pub fn givens(&self) -> &Grid {
        &self.givens
    }

    /// Its size.
    #[inline]
    pub fn size(&self) -> Size {
        self.givens.size()
    }

    /// Whether `grid` keeps the givens, and solves the rules.
    pub fn is_solved_by(&self, grid: &Grid) -> bool {
        let mut givens = self.givens().iter();
        self.rules().is_solved_by(grid) && givens.all(|(cell, digit)| grid[cell] == Some(digit))
    }

    /// Its givens, if it is 9 x 9 with the usual boxes and no other rule.
    #[inline]
    pub fn classic(&self) -> Option<&Grid> {
        (self.size() == Size::CLASSIC && self.rules.is_plain()).then_some(&self.givens)
    }

    /// The same givens under other `rules` of the same size.
    pub(crate) fn under(&self, rules: Rules) -> Self {
        Self {
            rules: Arc::new(rules),
            givens: self.givens,
        }
    }

    /// The same rules, with `given(cell)` in each cell.
    #[must_use]
    pub fn with_givens(&self, given: impl FnMut(Cell) -> Option<Digit>) -> Self {
        Self {
            rules: Arc::clone(&self.rules),
            givens: Grid::from_fn(self.size(), given),
        }
    }
}

impl From<Grid> for Puzzle {
    fn from(givens: Grid) -> Self {
        Self::plain(givens)
    }
}

/// What can be solved or rated: a [`Puzzle`], or a [`Grid`] as the givens of a plain one.
pub trait AsPuzzle {
    /// The puzzle that it is, or stands for.
    fn as_puzzle(&self) -> Cow<'_, Puzzle>;
}

impl AsPuzzle for Puzzle {
    fn as_puzzle(&self) -> Cow<'_, Puzzle> {
        Cow::Borrowed(self)
    }
}

impl AsPuzzle for Grid {
    fn as_puzzle(&self) -> Cow<'_, Puzzle> {
        Cow::Owned(Puzzle::plain(*self))
    }
}
