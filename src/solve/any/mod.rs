//! The solver for any size and any rules. A classic puzzle goes to the fast solver, and answers in
//! microseconds. A hard killer can take a second, and a contrived puzzle for ever, so the work
//! comes in slices.
//!
//! ```
//! use sudoku_lab::puzzle::{Diagonal, Puzzle, Rules, Size};
//! use sudoku_lab::solve::any::{count_solutions, solve};
//!
//! let plain = Puzzle::plain("123.....2.......".parse()?);
//! assert_eq!(count_solutions(&plain, 100), 6);
//!
//! let rules = Rules::plain(Size::MIN).with([Diagonal::Falling.into(), Diagonal::Rising.into()])?;
//! let solution = solve(&Puzzle::new(rules, *plain.givens())?).unique();
//! assert_eq!(solution, Some("1234432121433412".parse()?));
//! # Ok::<(), sudoku_lab::puzzle::PuzzleError>(())
//! ```

mod agenda;
mod blame;
mod board;
mod check;
mod combinations;
mod deducer;
mod diagnose;
mod engine;
mod implied;
mod lanes;
mod link;
mod model;
mod seeker;
mod suggest;
mod sum;
mod survey;
mod tally;

use std::sync::Arc;
use std::task::Poll;

pub use diagnose::{Diagnoser, Diagnosis, Suspect, diagnose};
pub(crate) use engine::Engine;
pub(crate) use seeker::Seeker;
pub use suggest::{Suggester, Suggestion};
pub use survey::{Survey, Surveyor};

use crate::budget::{Budget, finish};
use crate::puzzle::{Candidates, Grid, Puzzle, Rules};

/// How many solutions a puzzle has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solutions {
    /// None; a puzzle whose givens break a rule is such a puzzle.
    None,
    /// Exactly this one.
    One(Grid),
    /// Two or more, of which this is one.
    Several(Grid),
}

impl Solutions {
    /// The solution, if there is exactly one.
    pub fn unique(self) -> Option<Grid> {
        match self {
            Self::One(solution) => Some(solution),
            Self::None | Self::Several(_) => None,
        }
    }

    /// A solution, if there is any.
    pub fn any(self) -> Option<Grid> {
        match self {
            Self::One(solution) | Self::Several(solution) => Some(solution),
            Self::None => None,
        }
    }
}

impl From<super::Solutions> for Solutions {
    fn from(classic: super::Solutions) -> Self {
        match classic {
            super::Solutions::None => Self::None,
            super::Solutions::One(solution) => Self::One(solution.into()),
            super::Solutions::Several(solution) => Self::Several(solution.into()),
        }
    }
}

/// A resumable [`solve`]. The answer does not depend on how the work is spread out.
#[derive(Debug)]
pub struct Solver {
    seeker: Seeker,
}

impl Solver {
    /// A solver that has done no work yet.
    pub fn new(puzzle: &Puzzle) -> Self {
        Self::within(puzzle.rules(), &Candidates::of(puzzle.givens()))
    }

    /// A solver for the grids that keep `rules` and take each digit from `candidates`, which are
    /// of the same size.
    pub fn within(rules: &Arc<Rules>, candidates: &Candidates) -> Self {
        let mut seeker = Seeker::new(rules);
        seeker.start(candidates);
        Self { seeker }
    }

    /// Works for up to about a millisecond. Once it has the answer, it gives that every time.
    pub fn work(&mut self) -> Poll<Solutions> {
        self.advance(&mut Budget::slice())
    }

    /// Works until it has the answer or `budget` is spent.
    pub(crate) fn advance(&mut self, budget: &mut Budget) -> Poll<Solutions> {
        self.seeker.solutions(budget)
    }

    /// How many guesses it has made. Those of the fast solver are not counted.
    pub fn guesses(&self) -> u64 {
        self.seeker.guesses()
    }
}

/// Solves `puzzle`, and looks for a second solution. The answer is the same on every platform.
pub fn solve(puzzle: &Puzzle) -> Solutions {
    if let Some(classic) = puzzle.classic() {
        return super::solve(&classic).into();
    }
    let mut solver = Solver::new(puzzle);
    finish(|| solver.work())
}

/// The number of solutions of `puzzle`, or `limit` if it has more. It visits each that it counts.
pub fn count_solutions(puzzle: &Puzzle, limit: usize) -> usize {
    if let Some(classic) = puzzle.classic() {
        return super::count_solutions(&classic, limit);
    }
    let mut engine = Engine::new(puzzle.rules());
    engine.start(&Candidates::of(puzzle.givens()));
    let next = || finish(|| engine.next(&mut Budget::slice(), &mut |_, digits| digits));
    std::iter::from_fn(next).take(limit).count()
}
