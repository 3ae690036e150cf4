//! Plays the game's sounds, or nothing at all while there is no sound card.

#[cfg(target_arch = "wasm32")]
mod browser;
#[cfg(not(any(no_alsa, target_arch = "wasm32")))]
#[cfg_attr(target_os = "linux", path = "alsa.rs")]
#[cfg_attr(target_os = "macos", path = "core_audio.rs")]
#[cfg_attr(windows, path = "wasapi.rs")]
mod card;
#[cfg(not(any(no_alsa, target_arch = "wasm32")))]
mod retry;
#[cfg(not(any(no_alsa, target_arch = "wasm32")))]
mod speaker;
#[cfg(not(no_alsa))]
mod synth;

#[cfg(target_arch = "wasm32")]
pub use browser::Speaker;
#[cfg(not(any(no_alsa, target_arch = "wasm32")))]
pub use speaker::Speaker;

/// Built on a machine without ALSA, where quad-snd would not link.
#[cfg(no_alsa)]
#[derive(Default)]
pub struct Speaker {}

#[cfg(no_alsa)]
impl Speaker {
    pub fn play(&mut self, _cue: crate::session::Cue, _volume: f32) {}
}
