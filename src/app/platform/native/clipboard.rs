//! The system's clipboard.

use std::mem;

use arboard::Error;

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

    /// To be called last in every frame.
    pub fn flush(&mut self) -> Result<(), Error> {
        #[cfg(target_os = "linux")]
        if super::desktop::rescue::put_back(&mut self.waiting) {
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
