//! Sudoku Lab: the game and its command line. docs/architecture.md is the map.

mod cli;
mod game;
mod input;
mod platform;
mod screens;
mod session;
mod shell;
mod store;
#[cfg(test)]
mod testing;
mod ui;
mod wording;

use std::ops::ControlFlow;
use std::process::ExitCode;

fn main() -> ExitCode {
    match cli::run() {
        ControlFlow::Break(code) => code,
        ControlFlow::Continue(game) => platform::start(game),
    }
}
