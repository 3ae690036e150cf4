//! Puzzles of any size from 4 to 16, with any mix of rules.
//!
//! The small types here have the same names and methods as the 9 x 9 ones at the top of the crate,
//! which convert into them with `From` and back with `classic`.
//!
//! ```
//! use sudoku_lab::puzzle::{Cage, Cell, Grid, Puzzle, Rule, Rules, Size};
//!
//! let size: Size = "4".parse()?;
//! let corner = size.cells().iter().take(2).collect();
//! let rules = Rules::plain(size).with([Rule::Cage(Cage::new(corner, Some(3)))])?;
//!
//! let givens: Grid = "13..............".parse()?;
//! let breach = rules.breaches(&givens).next().expect("1 and 3 make 4");
//! assert_eq!(breach.reason().to_string(), "The cage comes to more than 3.");
//! assert!(Puzzle::new(rules, givens)?.classic().is_none());
//! # Ok::<(), sudoku_lab::puzzle::PuzzleError>(())
//! ```

mod breach;
mod candidates;
mod cell;
mod cell_set;
mod classic;
mod constraint;
mod constraints;
mod digit;
mod error;
mod grid;
mod house;
mod position;
mod relation;
mod rule;
mod rules;
mod size;

use std::sync::Arc;

pub use breach::{Breach, Cause};
pub use candidates::Candidates;
pub use cell::{Candidate, Cell};
pub(crate) use cell_set::CellList;
pub use cell_set::{CellSet, Cells};
pub use constraint::Fault;
pub use constraints::*;
pub use digit::{Digit, DigitSet, Digits};
pub use error::PuzzleError;
pub use grid::Grid;
pub use house::{House, HouseKind};
pub use position::Position;
pub(crate) use relation::PairMarks;
pub use relation::Relation;
pub use rule::Rule;
pub use rules::Rules;
pub(crate) use rules::Scope;
pub use size::Size;

use crate::message;

/// Rules and givens. The givens may break the rules. It is cheap to clone.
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

    /// The same rules, with `given(cell)` in each cell.
    #[must_use]
    pub fn with_givens(&self, given: impl FnMut(Cell) -> Option<Digit>) -> Self {
        Self {
            rules: Arc::clone(&self.rules),
            givens: Grid::from_fn(self.size(), given),
        }
    }
}
