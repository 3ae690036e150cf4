//! The page plays the sounds. quad-snd's script would lose the first, and writes to the console.

use std::mem;

use super::synth;
use crate::platform::web::Request;
use crate::session::Cue;

/// Hands each sound to the page when it is first needed, which keeps that out of the start-up.
#[derive(Default)]
pub struct Speaker {
    loaded: [bool; Cue::ALL.len()],
}

impl Speaker {
    pub fn play(&mut self, cue: Cue, volume: f32) {
        let id = cue as usize;
        if !mem::replace(&mut self.loaded[id], true) {
            Request::LoadSound { id }.send_with(&synth::wav(cue));
        }
        let gain = synth::gain(volume);
        Request::PlaySound { id, gain }.send();
    }
}
