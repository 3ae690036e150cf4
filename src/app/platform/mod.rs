//! Everything that touches the machine. `native` and `web` each supply a `Host` with the same
//! methods, and `window` runs the same frame loop over either.

#[cfg(windows)]
pub mod console;
mod frame_log;
#[cfg(not(target_arch = "wasm32"))]
mod input;
#[cfg(not(target_arch = "wasm32"))]
mod keyboard;
#[cfg(not(target_arch = "wasm32"))]
mod native;
mod render;
mod sound;
mod stroke;
#[cfg(target_arch = "wasm32")]
mod web;
mod window;

#[cfg(target_arch = "wasm32")]
pub use web::{Host, screen_scale, start};
#[cfg(not(target_arch = "wasm32"))]
pub use {
    macroquad::miniquad::window::dpi_scale as screen_scale,
    native::{Host, start},
};
