//! Drives the real game in a real window, with real keys and clicks. Each test has an X server of
//! its own. `.ci/run window` installs what they need, and runs:
//!
//!     cargo test --release --test window -- --ignored --skip windows::
//!
//! `.ci/run windows` runs them on the Windows program, under Wine.

#![cfg(all(feature = "app", target_os = "linux"))]

mod crashes;
mod dialogs;
mod input;
mod playing;
mod refusals;
mod saves;
mod saving;
mod screen;
mod sound;
// The benchmark uses some parts that the tests do not.
#[allow(dead_code, unused_imports)]
mod support;
mod watching;
mod windows;

use sudoku_lab::format::read_all;
use sudoku_lab::{Cell, Grid};

use support::{Desktop, Game, WORKED_EXAMPLE, wait_for_eq};

const SOLUTION: &str =
    "483921657967345821251876493548132976729564138136798245372689514814253769695417382";
/// Plain backtracking takes over a billion steps on it.
const STUBBORN: &str =
    "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9";

fn grid(text: &str) -> Grid {
    text.parse().unwrap()
}

/// The worked example's empty cells in row order, each with the key that fills it rightly.
fn answers() -> Vec<(Cell, String)> {
    let (givens, solution) = (grid(WORKED_EXAMPLE), grid(SOLUTION));
    let open = solution.iter().filter(|&(cell, _)| givens[cell].is_none());
    open.map(|(cell, digit)| (cell, digit.to_string()))
        .collect()
}

/// The worked example with the first `count` of its answers written in.
fn answered(count: usize) -> String {
    let mut position = WORKED_EXAMPLE.to_owned();
    for (_, key) in &answers()[..count] {
        position = position.replacen('.', key, 1);
    }
    position
}

impl Desktop {
    fn play_example(&self) -> Game<'_> {
        self.play(&format!("--puzzle {WORKED_EXAMPLE}"))
    }

    /// Checks the position that Ctrl+C copies.
    #[track_caller]
    fn expect_position(&self, game: &Game, expected: &str) {
        game.press("ctrl+c");
        wait_for_eq(|| self.copied_digits(), expected.to_owned());
    }

    /// The givens and the player's digits in the position on the clipboard, if there is one.
    fn copied_digits(&self) -> String {
        let entry = read_all(self.clipboard().as_bytes())
            .pop()
            .and_then(Result::ok);
        entry
            .map(|it| it.position().digits().to_string())
            .unwrap_or_default()
    }
}

impl Game<'_> {
    /// Clicks each cell and types its key.
    fn enter(&self, entries: &[(Cell, String)]) {
        self.send(&self.entries(entries));
    }

    /// The script for [`Game::enter`].
    fn entries(&self, entries: &[(Cell, String)]) -> String {
        let board = self.board();
        entries
            .iter()
            .map(|(cell, keys)| self.entry(board, *cell, keys))
            .collect()
    }
}
