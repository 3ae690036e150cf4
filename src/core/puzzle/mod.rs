//! Puzzles of any size from 4 to 16, with any mix of rules.
//!
//! The types that every program needs are also at the top of the crate.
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

mod artwork;
mod breach;
mod candidates;
mod cell;
mod cell_set;
mod digit;
mod digit_set;
mod error;
mod fog;
mod grid;
mod house;
mod kind;
mod kinds;
mod lowering;
mod matching;
mod position;
mod primitives;
mod rule;
mod rules;
pub(crate) mod shape;
mod sight;
mod site;
mod size;
mod style;
mod whole;

pub use artwork::Artwork;
pub use breach::{Breach, Cause};
pub use candidates::Candidates;
pub use cell::{Candidate, Cell};
pub(crate) use cell_set::CellList;
pub use cell_set::{CellSet, Cells};
pub use digit::Digit;
pub use digit_set::{DigitSet, Digits};
pub use error::PuzzleError;
pub use fog::Fog;
pub use grid::{Grid, ParseGridError};
pub use house::{House, HouseKind};
pub use kind::RuleKind;
pub(crate) use kind::{Flaw, Key, Spec};
pub use kinds::{
    Allowed, Arrow, Cage, ChessMove, Diagonal, DisjointGroups, Pair, Relation, Renban, Thermometer,
    Unmarked, Whisper, Window,
};
pub(crate) use lowering::Lowering;
pub(crate) use matching::can_differ;
pub use position::Position;
pub use primitives::Fault;
pub(crate) use primitives::{
    Automaton, Balance, Cases, Only, Pairs, Primitive, Rising, Run, Sum, Total,
};
pub use rule::{Clue, Rule};
pub use rules::Rules;
pub(crate) use rules::{Looks, Scope};
pub use site::{Placement, Site, Takes};
pub use size::Size;
pub use style::Hue;
pub(crate) use style::{Ends, Frame, Style};
pub use whole::{AsPuzzle, Puzzle};
