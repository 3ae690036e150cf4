//! The system's clipboard.
//!
//! The engine's own widgets, which the game does not use, empty the clipboard in each frame that
//! finds Ctrl+C down. That cannot be turned off, so a copy waits until the keys are up.

use std::mem;

use arboard::Error;
use macroquad::input::{KeyCode, is_key_down, is_key_pressed};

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
        self.waiting.is_some()
    }

    /// To be called in every frame.
    pub fn flush(&mut self) -> Result<(), Error> {
        if engine_empties_it() {
            self.emptied = true;
            return Ok(());
        }
        // Our old connection may not yet have heard of that, and would then drop the new text.
        if mem::take(&mut self.emptied) {
            self.system = None;
        }
        match self.waiting.take() {
            Some(text) => self.system()?.set_text(text),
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
    let ctrl = is_key_down(KeyCode::LeftControl) || is_key_down(KeyCode::RightControl);
    ctrl && [KeyCode::C, KeyCode::X]
        .into_iter()
        .any(|key| is_key_down(key) || is_key_pressed(key))
}
