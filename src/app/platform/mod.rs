//! Everything that touches the machine. `native` and `web` each supply a `Host` with the same
//! methods, and `window` runs the same frame loop over either.

mod frame_log;
#[cfg(unix)]
mod input;
#[cfg(unix)]
mod keyboard;
#[cfg(not(target_arch = "wasm32"))]
mod native;
mod render;
#[cfg(any(windows, target_os = "linux", test))]
mod scan_code;
mod sound;
mod stroke;
#[cfg(any(windows, test))]
mod virtual_key;
#[cfg(target_arch = "wasm32")]
mod web;
mod window;

#[cfg(windows)]
pub use native::desktop::console;
#[cfg(not(target_arch = "wasm32"))]
use native::desktop::{set_full_screen, window_size};
#[cfg(target_arch = "wasm32")]
pub use web::{Host, screen_scale, start};
#[cfg(not(target_arch = "wasm32"))]
pub use {
    macroquad::miniquad::window::dpi_scale as screen_scale,
    native::{Host, start},
};
#[cfg(target_arch = "wasm32")]
use {
    macroquad::miniquad::window::set_fullscreen as set_full_screen,
    window::engine_size as window_size,
};
