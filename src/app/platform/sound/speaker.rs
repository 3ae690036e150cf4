use std::cell::OnceCell;

use quad_snd::{AudioContext, PlaySoundParams, Sound};

use super::synth;
use crate::session::Cue;

struct Output {
    context: AudioContext,
    sounds: [Sound; Cue::ALL.len()],
}

/// Opens the sound card when it is first needed, which keeps that out of the start-up.
#[derive(Default)]
pub struct Speaker(OnceCell<Option<Output>>);

impl Speaker {
    /// To be called on a key or a click: a browser allows sound only after one, and takes a moment
    /// to decode it.
    pub fn wake(&mut self) {
        if cfg!(target_arch = "wasm32") {
            self.0.get_or_init(open);
        }
    }

    pub fn play(&mut self, cue: Cue, volume: f32) {
        // Before the first gesture a browser would only complain.
        let output = if cfg!(target_arch = "wasm32") {
            self.0.get()
        } else {
            Some(self.0.get_or_init(open))
        };
        if let Some(Some(Output { context, sounds })) = output {
            // Squared, because the ear hears loudness on a curve.
            sounds[cue as usize].play(
                context,
                PlaySoundParams {
                    looped: false,
                    volume: volume * volume,
                },
            );
        }
    }
}

fn open() -> Option<Output> {
    #[cfg(target_os = "linux")]
    if !super::alsa::has_sound_card() {
        return None;
    }
    let context = AudioContext::new();
    let sounds = Cue::ALL.map(|cue| Sound::load(&context, &synth::wav(cue)));
    Some(Output { context, sounds })
}
