//! Keeps quad-snd on a sound card that works.
//!
//! quad-snd has no way to report a failure but to panic, and never opens a card twice. So it runs
//! behind a thread of its own, and is started afresh whenever its card has gone.

use std::cell::OnceCell;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Instant;
use std::{panic, thread};

use quad_snd::{AudioContext, PlaySoundParams, Sound};

use super::card::{self, Card};
use super::retry::Retry;
use super::synth;
use crate::session::Cue;

/// The most sounds that wait for a card that is slow to open.
const BACKLOG: usize = 8;

/// When the quad-snd in use panicked.
static BREAKDOWN: Mutex<Option<Instant>> = Mutex::new(None);

fn breakdown() -> MutexGuard<'static, Option<Instant>> {
    BREAKDOWN.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Opens the sound card when it is first needed, which keeps that out of the start-up.
#[derive(Default)]
pub struct Speaker(OnceCell<SyncSender<(Cue, f32)>>);

impl Speaker {
    pub fn play(&mut self, cue: Cue, volume: f32) {
        let requests = self.0.get_or_init(|| {
            let (requests, queue) = mpsc::sync_channel(BACKLOG);
            thread::Builder::new().spawn(|| serve(queue)).ok();
            requests
        });
        requests.try_send((cue, volume)).ok();
    }
}

fn serve(requests: Receiver<(Cue, f32)>) {
    card::hush();
    note_breakdowns();
    let (mut output, mut retry) = (None::<Output>, Retry::default());
    for (cue, volume) in requests {
        let broke_at = breakdown().take();
        broke_at.into_iter().for_each(|at| retry.broke(at));
        output = output.filter(|output| broke_at.is_none() && output.card.is_current());
        if output.is_none() && retry.begin(Instant::now()) {
            output = Output::open();
        }
        if let Some(output) = &output {
            output.play(cue, volume);
        }
    }
}

/// Any other panic is reported as usual.
fn note_breakdowns() {
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(move |panic| match panic.location() {
        Some(place) if place.file().contains("quad-snd") => *breakdown() = Some(Instant::now()),
        _ => usual_hook(panic),
    }));
}

struct Output {
    card: Card,
    context: AudioContext,
    sounds: [Sound; Cue::ALL.len()],
}

impl Output {
    fn open() -> Option<Self> {
        let card = Card::find()?;
        // On macOS it fails here, and elsewhere on a thread that it starts.
        let context = panic::catch_unwind(AudioContext::new).ok()?;
        let sounds = Cue::ALL.map(|cue| Sound::load(&context, &synth::wav(cue)));
        Some(Self {
            card,
            context,
            sounds,
        })
    }

    fn play(&self, cue: Cue, volume: f32) {
        let how = PlaySoundParams {
            looped: false,
            volume: synth::gain(volume),
        };
        self.sounds[cue as usize].play(&self.context, how);
    }
}
