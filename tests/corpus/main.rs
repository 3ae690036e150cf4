//! Checks against public puzzle sets with known answers, which are no part of the project:
//!
//!     SUDOKU_CORPUS=path/to/corpus cargo test --release --test corpus -- --ignored

mod formats;
mod logic;
mod logic_variants;
#[cfg(feature = "scan")]
mod photos;
#[path = "../support/puzzles.rs"]
mod puzzles;
mod solve;
mod variants;
#[path = "../logic/walk.rs"]
mod walk;

use std::path::PathBuf;

/// The folder of puzzle sets.
fn corpus_dir() -> PathBuf {
    let folder = std::env::var_os("SUDOKU_CORPUS");
    folder
        .expect("set SUDOKU_CORPUS to the folder of puzzle sets")
        .into()
}
