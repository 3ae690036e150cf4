//! Everything that touches the machine. `native` and `web` each supply a `Host` with the same
//! methods; the rest is shared.

mod input;
mod keyboard;
mod render;
mod sound;
mod window;

#[cfg(not(target_arch = "wasm32"))]
mod native;
#[cfg(not(target_arch = "wasm32"))]
pub use native::{Host, start};
