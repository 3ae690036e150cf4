//! Plays the game's sounds, or nothing at all where there is no sound card.

#[cfg(all(target_os = "linux", not(no_alsa)))]
mod alsa;
#[cfg(target_arch = "wasm32")]
mod browser;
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
