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
    pub fn play(&mut self, cue: Cue, volume: f32) {
        if let Some(Output { context, sounds }) = self.0.get_or_init(open) {
            sounds[cue as usize].play(
                context,
                PlaySoundParams {
                    looped: false,
                    volume: synth::gain(volume),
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
