//! Keeps the clipboard's text from the engine.
//!
//! The engine's own widgets, which the game does not use, empty the clipboard in each frame that
//! finds Ctrl+C or Ctrl+X down. Under X11 the engine has the keys first, so a copy waits until the keys
//! are up, and with nothing to copy the text that was there is put back.

use std::sync::mpsc::{self, Receiver};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use std::{mem, thread};

use arboard::Error;
use macroquad::input::{KeyCode, is_key_down, is_key_pressed};

const CTRL: [KeyCode; 2] = [KeyCode::LeftControl, KeyCode::RightControl];
/// The longest that a frame waits for another program to hand over text that is about to be lost.
const PATIENCE: Duration = Duration::from_secs(1);

/// Static, because X11 reports keys between frames.
static RESCUE: Mutex<Rescue> = Mutex::new(Rescue {
    has_begun: false,
    coming: None,
    text: None,
});

/// What the clipboard held when Ctrl went down.
struct Rescue {
    has_begun: bool,
    coming: Option<Receiver<Result<String, Error>>>,
    text: Option<String>,
}

impl Rescue {
    fn lock() -> MutexGuard<'static, Self> {
        RESCUE.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn begin(&mut self) {
        if !mem::replace(&mut self.has_begun, true) {
            let (sender, text) = mpsc::channel();
            thread::spawn(move || {
                sender.send(arboard::Clipboard::new().and_then(|mut it| it.get_text()))
            });
            self.coming = Some(text);
        }
    }

    fn finish(&mut self) {
        if let Some(text) = self.coming.take() {
            self.text = text.recv_timeout(PATIENCE).ok().and_then(Result::ok);
        }
    }
}

/// To be called first in every frame.
pub fn watch_ctrl() {
    if CTRL.into_iter().any(is_key_down) {
        Rescue::lock().begin();
    }
}

/// For a key pressed with Ctrl. When both come within one frame, the engine would otherwise be first.
pub fn rescue_now() {
    let mut rescue = Rescue::lock();
    rescue.begin();
    rescue.finish();
}

/// To be called last in every frame. Returns whether the engine has emptied the clipboard, and if
/// so leaves its text `waiting`, unless some other is.
pub fn put_back(waiting: &mut Option<String>) -> bool {
    let mut rescue = Rescue::lock();
    if engine_empties_it() {
        rescue.finish();
        *waiting = waiting.take().or_else(|| rescue.text.clone());
        return true;
    }
    rescue.has_begun &= CTRL.into_iter().any(is_key_down);
    if waiting.is_some() {
        (rescue.text, rescue.coming) = (waiting.clone(), None);
    }
    false
}

fn engine_empties_it() -> bool {
    CTRL.into_iter().any(is_key_down)
        && [KeyCode::C, KeyCode::X]
            .into_iter()
            .any(|key| is_key_down(key) || is_key_pressed(key))
}
