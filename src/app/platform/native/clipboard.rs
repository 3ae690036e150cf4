//! The system's clipboard.

use arboard::{Error, ImageData};

#[derive(Default)]
pub struct Clipboard {
    /// Kept for good, because on X11 what was copied lasts only as long as its owner.
    system: Option<arboard::Clipboard>,
}

impl Clipboard {
    pub fn copy(&mut self, text: String) -> Result<(), Error> {
        self.system()?.set_text(text)
    }

    /// Its text, or else its picture as a file. A spreadsheet's cells come as both.
    pub fn paste(&mut self) -> Result<Vec<u8>, Error> {
        let system = self.system()?;
        let text = system.get_text().ok().filter(|it| !it.is_empty());
        text.map_or_else(
            || as_png(&system.get_image()?).map_err(|_| Error::ConversionFailure),
            |it| Ok(it.into_bytes()),
        )
    }

    fn system(&mut self) -> Result<&mut arboard::Clipboard, Error> {
        let system = self
            .system
            .take()
            .map_or_else(arboard::Clipboard::new, Ok)?;
        Ok(self.system.insert(system))
    }
}

fn as_png(picture: &ImageData) -> Result<Vec<u8>, png::EncodingError> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, picture.width as u32, picture.height as u32);
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_compression(png::Compression::Fast);
    encoder.write_header()?.write_image_data(&picture.bytes)?;
    Ok(file)
}
