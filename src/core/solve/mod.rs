//! Whether a puzzle has no solution, one, or several, and where the trouble is.
//!
//! It takes any puzzle: empty, full, clashing or impossible. A classic one goes to vector code, and
//! is answered in microseconds.
//!
//! ```
//! use sudoku_lab::Grid;
//! use sudoku_lab::solve::{Solutions, count_solutions, solve, undetermined_cells};
//!
//! let grid: Grid =
//!     "92..8.65.6..2.43..3..5.9.72.7.953.......7.......6..5....142..3.....31..6.6.7..1..".parse()?;
//! assert!(matches!(solve(&grid), Solutions::Several(_)));
//! assert_eq!(count_solutions(&grid, 100), 6);
//! assert!(!undetermined_cells(&grid).is_empty());
//! # Ok::<(), sudoku_lab::ParseGridError>(())
//! ```
//!
//! A hard killer can take a second, and a contrived puzzle for ever, so a [`Solver`] does the same
//! work in slices.
//!
//! ```
//! use sudoku_lab::puzzle::{Diagonal, Puzzle, Rules, Size};
//! use sudoku_lab::solve::{count_solutions, solve};
//!
//! let plain = Puzzle::plain("123.....2.......".parse()?);
//! assert_eq!(count_solutions(&plain, 100), 6);
//!
//! let rules = Rules::plain(Size::MIN).with([Diagonal::Falling.into(), Diagonal::Rising.into()])?;
//! let solution = solve(&Puzzle::new(rules, *plain.givens())?).unique();
//! assert_eq!(solution, Some("1234432121433412".parse()?));
//! # Ok::<(), sudoku_lab::puzzle::PuzzleError>(())
//! ```

mod diagnose;
mod general;
mod questioner;
mod solutions;
mod solver;
mod suggest;
mod survey;
pub(crate) mod vector;

pub use diagnose::{Diagnoser, Diagnosis, Suspect, diagnose, undetermined_cells};
pub(crate) use general::Engine;
pub(crate) use questioner::Questioner;
pub use solutions::Solutions;
pub use solver::{Solver, count_solutions, solve, solve_line, solve_within};
pub use suggest::{Suggester, Suggestion};
pub use survey::{Survey, Surveyor};
