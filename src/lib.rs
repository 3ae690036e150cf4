//! The puzzle library under Sudoku Lab: read, solve, generate, rate and explain Sudoku of any size
//! from 4 to 16 and with any mix of rules, and step through a backtracking search. It knows no
//! window, clock, file or thread.
//!
//! To use it without the game's dependencies, turn off the default [features](#features).
//!
//! # Parse and solve
//!
//! ```
//! use sudoku_lab::Grid;
//! use sudoku_lab::solve::{Solutions, solve};
//!
//! let puzzle: Grid =
//!     "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3..".parse()?;
//! let Solutions::One(solution) = solve(&puzzle) else {
//!     panic!("a proper puzzle has exactly one solution");
//! };
//! assert!(solution.to_string().starts_with("483921657"));
//! # Ok::<(), sudoku_lab::ParseGridError>(())
//! ```
//!
//! [`format`](mod@format) reads anything looser than 81 characters, and writes files and PDFs.
//!
//! # Solve a killer
//!
//! A [`Puzzle`] is [`Rules`] and givens. This one has no givens at all.
//!
//! ```
//! use sudoku_lab::puzzle::Cage;
//! use sudoku_lab::solve::solve;
//! use sudoku_lab::{Cell, Grid, Puzzle, Rule, Rules, Size};
//!
//! let cage = |sum, cells: &[(usize, usize)]| {
//!     let cells = cells.iter().filter_map(|&(row, column)| Cell::at(row, column));
//!     Rule::Cage(Cage::new(cells.collect(), Some(sum)))
//! };
//! let size: Size = "4".parse()?;
//! let rules = Rules::plain(size).with([
//!     cage(6, &[(0, 2), (0, 3)]),
//!     cage(6, &[(1, 2), (1, 3), (2, 3)]),
//!     cage(9, &[(2, 0), (3, 0), (3, 1)]),
//!     cage(5, &[(3, 2), (3, 3)]),
//! ])?;
//! let killer = Puzzle::new(rules, Grid::empty(size))?;
//! assert_eq!(solve(&killer).unique(), Some("1324241341323241".parse()?));
//! # Ok::<(), sudoku_lab::puzzle::PuzzleError>(())
//! ```
//!
//! [`generate::deal`] makes killers and other kinds, and [`Position::of`] and
//! [`Search::of`](search::Search::of) take such a puzzle where the examples below have a grid.
//!
//! # Generate
//!
//! ```
//! use sudoku_lab::generate::{Symmetry, graded};
//! use sudoku_lab::logic::Level;
//!
//! let seed = 7;
//! let hard = graded(seed, Level::Hard, Symmetry::Rotational);
//! assert_eq!(hard.rating.level(), Level::Hard);
//! println!("{} is rated {}", hard.puzzle, hard.rating);
//! ```
//!
//! # Step a search
//!
//! ```
//! use sudoku_lab::search::{Search, Strategy};
//!
//! let puzzle =
//!     "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3..".parse()?;
//! let mut search = Search::new(puzzle, Strategy::Plain);
//! let first = search.next().map(|step| step.sentence());
//! assert_eq!(first.as_deref(), Some("Try 1 at row 1, col 1."));
//! assert_eq!(search.count(), 3361);
//! # Ok::<(), sudoku_lab::ParseGridError>(())
//! ```
//!
//! # Ask for a hint
//!
//! ```
//! use sudoku_lab::Position;
//! use sudoku_lab::logic::{Options, Technique, next_step};
//!
//! let puzzle =
//!     "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3..".parse()?;
//! let mut position = Position::new(puzzle);
//! let hint = next_step(&position, Options::default()).expect("an easy puzzle has a next step");
//! assert_eq!(hint.technique, Technique::HiddenSingle);
//! println!("{}\n{}", hint.pointer(), hint.text());
//! hint.apply(&mut position);
//! assert_eq!(position.digits().filled().len(), 33);
//! # Ok::<(), sudoku_lab::ParseGridError>(())
//! ```
//!
//! # Features
//!
//! All four are on by default. Everything above works with none of them.
//!
//! | feature | adds |
//! |---|---|
//! | `pdf` | Booklets and worksheets in [`format`](mod@format), and line breaking in [`text`] |
//! | `serde` | `Serialize` and `Deserialize` for the value types. Each is a string: what `Display` prints for a [`Puzzle`], a [`Grid`], a rating or a technique, `r1c3` for a [`Cell`], and `r1c3=5` for a [`Candidate`]. A set of cells or techniques has spaces between its members. |
//! | `scan` | The module `scan`, which reads a puzzle from a photo or a screenshot |
//! | `app` | The game and its command line, which need all of those |

pub mod levels;

/// Reads a plain puzzle, and the player's progress on it, from a JPEG, a PNG or a WebP.
///
/// ```no_run
/// let reading = sudoku_lab::scan::read(&std::fs::read("newspaper.jpg")?)?;
/// match reading.doubt() {
///     None => println!("{}", reading.givens),
///     Some(doubt) => println!("Please check it: {doubt}"),
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// A [`Scanner`](scan::Scanner) does the same in slices, and can be told where the grid is.
#[cfg(feature = "scan")]
pub mod scan {
    pub use sudoku_lab_scan::{
        Corners, MAX_PIXELS, Picture, Reading, SIGNATURE_LENGTH, Scan, ScanError, Scanner,
        is_picture, read,
    };
}

pub use sudoku_lab_core::*;
