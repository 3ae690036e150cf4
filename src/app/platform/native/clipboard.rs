//! The system's clipboard.
//!
//! The engine's own widgets, which the game does not use, empty the clipboard in each frame that
//! finds Ctrl+C or Ctrl+X down. That cannot be turned off, so a copy waits until the keys are up, and with
//! nothing to copy the text that was there is put back.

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

#[derive(Default)]
pub struct Clipboard {
    /// Kept for good, because on X11 what was copied lasts only as long as its owner.
    system: Option<arboard::Clipboard>,
    waiting: Option<String>,
    /// By the engine, in the last frame.
    emptied: bool,
}

impl Clipboard {
    /// The text goes out with a later [`Clipboard::flush`].
    pub fn copy(&mut self, text: String) {
        self.waiting = Some(text);
    }

    pub fn is_waiting(&self) -> bool {
        self.waiting.is_some() || self.emptied
    }

    /// To be called first in every frame.
    pub fn guard(&mut self) {
        // When both keys come within one frame, the engine would otherwise be first.
        #[cfg(target_os = "linux")]
        super::xlib::before_ctrl_keys(|| {
            let mut rescue = Rescue::lock();
            rescue.begin();
            rescue.finish();
        });
        if CTRL.into_iter().any(is_key_down) {
            Rescue::lock().begin();
        }
    }

    /// To be called last in every frame.
    pub fn flush(&mut self) -> Result<(), Error> {
        let mut rescue = Rescue::lock();
        if engine_empties_it() {
            rescue.finish();
            self.emptied = true;
            self.waiting = self.waiting.take().or_else(|| rescue.text.clone());
            return Ok(());
        }
        rescue.has_begun &= CTRL.into_iter().any(is_key_down);
        // Our old connection may not yet have heard of that, and would then drop the new text.
        if mem::take(&mut self.emptied) {
            self.system = None;
        }
        match self.waiting.take() {
            Some(text) => {
                (rescue.text, rescue.coming) = (Some(text.clone()), None);
                self.system()?.set_text(text)
            }
            None => Ok(()),
        }
    }

    pub fn paste(&mut self) -> Result<String, Error> {
        match &self.waiting {
            Some(text) => Ok(text.clone()),
            None => self.system()?.get_text(),
        }
    }

    fn system(&mut self) -> Result<&mut arboard::Clipboard, Error> {
        let system = self
            .system
            .take()
            .map_or_else(arboard::Clipboard::new, Ok)?;
        Ok(self.system.insert(system))
    }
}

fn engine_empties_it() -> bool {
    CTRL.into_iter().any(is_key_down)
        && [KeyCode::C, KeyCode::X]
            .into_iter()
            .any(|key| is_key_down(key) || is_key_pressed(key))
}
