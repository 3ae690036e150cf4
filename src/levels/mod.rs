//! The puzzle packs, the course and the lessons that ship with the game, embedded from `levels/`.
//!
//! ```
//! use sudoku_lab::levels::packs;
//! use sudoku_lab::logic::Level;
//!
//! let easy = &packs()[0];
//! assert_eq!(easy.puzzles.len(), 50);
//! assert!(easy.puzzles.iter().all(|puzzle| puzzle.rating.level() == Level::Easy));
//! ```
//!
//! ```
//! use sudoku_lab::generate::Kind;
//! use sudoku_lab::levels::packs;
//!
//! let killers = packs().into_iter().find(|pack| pack.variant.has(Kind::Killer)).unwrap();
//! assert_eq!(killers.title().to_string(), "Killer");
//! assert!(!killers.puzzles[0].puzzle().rules().is_plain());
//! ```

mod course;
mod drill;
mod lesson;
mod pack;
mod records;

pub use course::{Chapter, Role, Stage, course};
pub use drill::{Dealer, Drill};
pub use lesson::{Lesson, Subject, how_it_works, lessons};
pub use pack::{Pack, PackPuzzle, packs};
