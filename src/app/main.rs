//! Sudoku Lab: the game and its command line.

mod cli;

use std::ops::ControlFlow;
use std::process::ExitCode;

fn main() -> ExitCode {
    match cli::run() {
        ControlFlow::Break(code) => code,
        ControlFlow::Continue(_game) => ExitCode::SUCCESS,
    }
}
