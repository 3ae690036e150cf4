//! New puzzles, each with exactly one solution. A seed gives the same puzzle on every platform.
//!
//! ```
//! use sudoku_lab::generate::{Symmetry, minimal};
//! use sudoku_lab::solve::count_solutions;
//!
//! let puzzle = minimal(7, Symmetry::Rotational);
//! assert_eq!(count_solutions(&puzzle, 2), 1);
//! ```
//!
//! [`deal`] takes an [`Order`] for any size and kind. Each puzzle would have several solutions
//! without any one of its kinds of rule, and is solved by named techniques with no forcing chain.
//!
//! ```
//! use sudoku_lab::generate::{Order, deal};
//! use sudoku_lab::logic::Level;
//!
//! let order = Order::new("6".parse()?, "killer".parse()?, Some(Level::Easy))?;
//! let killer = deal(7, order)?;
//! assert_eq!(killer.rating.level(), Level::Easy);
//! assert_eq!(killer.puzzle.rules().stated()[0].name().to_string(), "Killer cage");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod basics;
mod cages;
mod dealer;
mod dig;
mod draft;
mod error;
mod fog;
mod generator;
mod graded;
mod judge;
mod marks;
mod order;
mod outside;
mod practice;
mod regions;
mod seed;
mod shuffle;
mod sift;
mod symmetry;
mod variant;

pub use dig::minimal;
pub use error::DealError;
pub use generator::{Generator, deal};
pub use graded::Graded;
pub use order::Order;
pub use practice::{Practice, Seeker, practice};
use seed::Random;
pub use seed::series_seed;
pub use shuffle::disguised;
pub use sift::graded;
pub use symmetry::{ParseSymmetryError, Symmetry};
pub use variant::{Kind, Variant};
