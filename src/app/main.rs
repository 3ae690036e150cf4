//! Sudoku Lab: the game and its command line. docs/architecture.md is the map.

// Started from its icon, the game must not open a console.
#![cfg_attr(not(test), windows_subsystem = "windows")]

#[macro_use]
mod wording;
#[macro_use]
mod ui;

#[cfg(not(target_arch = "wasm32"))]
mod cli;
#[cfg(not(target_arch = "wasm32"))]
mod fetch;
mod game;
mod input;
mod lab;
mod language;
mod picture;
mod platform;
mod screens;
mod session;
mod shell;
mod store;
#[cfg(test)]
mod testing;

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    use std::ops::ControlFlow;

    #[cfg(windows)]
    platform::console::attach();
    match cli::run() {
        ControlFlow::Break(code) => code,
        ControlFlow::Continue(game) => platform::start(game),
    }
}

#[cfg(target_arch = "wasm32")]
fn main() {
    platform::start();
}
