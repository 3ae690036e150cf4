//! The system's clipboard.

use arboard::Error;

#[derive(Default)]
pub struct Clipboard {
    /// Kept for good, because on X11 what was copied lasts only as long as its owner.
    system: Option<arboard::Clipboard>,
}

impl Clipboard {
    pub fn copy(&mut self, text: String) -> Result<(), Error> {
        self.system()?.set_text(text)
    }

    pub fn paste(&mut self) -> Result<Vec<u8>, Error> {
        self.system()?.get_text().map(String::into_bytes)
    }

    fn system(&mut self) -> Result<&mut arboard::Clipboard, Error> {
        let system = self
            .system
            .take()
            .map_or_else(arboard::Clipboard::new, Ok)?;
        Ok(self.system.insert(system))
    }
}
