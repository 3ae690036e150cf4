use fontdue::{Font, FontSettings};
use sudoku_lab::text::{self, TYPEFACE};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Face {
    Regular,
    Semibold,
    Mono,
}

/// The embedded typefaces, for measuring text and for the renderer to rasterise.
pub struct Fonts([Font; 3]);

impl Fonts {
    /// The height of a capital or a digit, as a share of the size. It is the same in both families.
    pub const CAP_HEIGHT: f32 = text::CAP_HEIGHT;

    pub fn load() -> Self {
        let files: [&[u8]; 3] = [
            TYPEFACE[0],
            TYPEFACE[1],
            include_bytes!("../../../assets/fonts/JetBrainsMono-Regular.ttf"),
        ];
        // Curves are flattened for this size, and look angular far above it.
        let settings = FontSettings {
            scale: 96.0,
            load_substitutions: false,
            ..FontSettings::default()
        };
        Self(files.map(|file| Font::from_bytes(file, settings).expect("an embedded font is valid")))
    }

    pub fn font(&self, face: Face) -> &Font {
        &self.0[face as usize]
    }

    /// Each glyph of `text`, with where it starts and where the next one would.
    pub fn shape<'a>(
        &'a self,
        text: &'a str,
        face: Face,
        size: f32,
    ) -> impl Iterator<Item = (u16, f32, f32)> + 'a {
        let font = self.font(face);
        let (mut pen, mut previous) = (0.0, None);
        text.chars().map(move |character| {
            let glyph = font.lookup_glyph_index(character);
            let kern = previous.and_then(|left| font.horizontal_kern_indexed(left, glyph, size));
            let start = pen + kern.unwrap_or(0.0);
            pen = start + font.metrics_indexed(glyph, size).advance_width;
            previous = Some(glyph);
            (glyph, start, pen)
        })
    }

    pub fn width(&self, text: &str, face: Face, size: f32) -> f32 {
        self.shape(text, face, size)
            .last()
            .map_or(0.0, |(_, _, end)| end)
    }
}
