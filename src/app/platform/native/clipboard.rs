//! The system's clipboard.
//!
//! The engine's own widgets, which the game does not use, empty the clipboard in each frame that
//! finds Ctrl+C or Ctrl+X down. That cannot be turned off, so a copy waits until the keys are up, and with
//! nothing to copy the text that was there is put back.

use std::sync::mpsc;
use std::time::Duration;
use std::{mem, thread};

use arboard::Error;
use macroquad::input::{KeyCode, is_key_down, is_key_pressed};

const CTRL: [KeyCode; 2] = [KeyCode::LeftControl, KeyCode::RightControl];
/// The longest that a frame waits for another program to hand its text over.
const PATIENCE: Duration = Duration::from_millis(100);

#[derive(Default)]
pub struct Clipboard {
    /// Kept for good, because on X11 what was copied lasts only as long as its owner.
    system: Option<arboard::Clipboard>,
    waiting: Option<String>,
    /// By the engine, in the last frame.
    emptied: bool,
    /// What it held when Ctrl went down.
    rescued: Option<String>,
}

impl Clipboard {
    /// The text goes out with a later [`Clipboard::flush`].
    pub fn copy(&mut self, text: String) {
        self.waiting = Some(text);
    }

    pub fn is_waiting(&self) -> bool {
        self.waiting.is_some() || self.emptied
    }

    /// To be called first in every frame: X11 has not yet heard of what the engine did in this one.
    pub fn guard(&mut self) {
        if CTRL.into_iter().any(is_key_pressed) && !self.emptied {
            let (sender, text) = mpsc::channel();
            thread::spawn(move || {
                sender.send(arboard::Clipboard::new().and_then(|mut it| it.get_text()))
            });
            self.rescued = text.recv_timeout(PATIENCE).ok().and_then(Result::ok);
        }
    }

    /// To be called last in every frame.
    pub fn flush(&mut self) -> Result<(), Error> {
        if engine_empties_it() {
            self.emptied = true;
            self.waiting = self.waiting.take().or_else(|| self.rescued.clone());
            return Ok(());
        }
        // Our old connection may not yet have heard of that, and would then drop the new text.
        if mem::take(&mut self.emptied) {
            self.system = None;
        }
        match self.waiting.take() {
            Some(text) => {
                self.rescued = Some(text.clone());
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
