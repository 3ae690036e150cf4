use std::sync::{LazyLock, Mutex, PoisonError};

use fontdue::{Font, FontSettings};
use sudoku_lab::text::{self, TYPEFACE};
use sudoku_lab_assets::{LUCIDE, MONO, NAMES, TRANSLATIONS};

use super::Icon;
use crate::language::catalogue;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Face {
    Regular,
    Semibold,
    Mono,
}

/// A character's shape. It stays the same whatever other fonts are loaded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Glyph {
    /// The hash of its font's file.
    font: usize,
    pub index: u16,
}

/// The typefaces, for measuring text and for the renderer to rasterise.
pub struct Fonts {
    /// One for each face, and then the icons.
    own: &'static [Font; 4],
    /// For the letters that those lack: the language's own, if it has any, and then the names.
    regular: &'static [Font],
    semibold: &'static [Font],
    /// For each face, the letters that most text is made of. Looking one up is slow.
    ascii: [Vec<Letter>; 3],
}

#[derive(Clone, Copy)]
struct Letter {
    font: &'static Font,
    index: u16,
    /// In the font's own units.
    advance: f32,
}

impl Letter {
    fn new((font, index): (&'static Font, u16)) -> Self {
        let advance = font
            .metrics_indexed(index, font.units_per_em())
            .advance_width;
        Self {
            font,
            index,
            advance,
        }
    }
}

fn parse(file: &[u8]) -> Option<Font> {
    // Curves are flattened for this size, and look angular far above it.
    let settings = FontSettings {
        scale: 96.0,
        load_substitutions: false,
        ..FontSettings::default()
    };
    Font::from_bytes(file, settings).ok()
}

/// The other languages' fonts, for a setter's words. They are read only when one is asked for.
fn foreign() -> impl Iterator<Item = &'static Font> {
    static FONTS: LazyLock<Vec<Font>> = LazyLock::new(|| {
        let files = TRANSLATIONS.iter().filter_map(|it| it.typeface.first());
        files.filter_map(|it| parse(it)).collect()
    });
    std::iter::once(&FONTS).flat_map(|it| it.iter())
}

impl Fonts {
    /// The height of a capital or a digit, as a share of the size. It is the same in both families.
    pub const CAP_HEIGHT: f32 = text::CAP_HEIGHT;

    /// Those for the language in use. They are read once, and kept.
    pub fn load() -> &'static Self {
        static OWN: LazyLock<[Font; 4]> = LazyLock::new(|| {
            [TYPEFACE[0], TYPEFACE[1], MONO, LUCIDE]
                .map(|file| parse(file).expect("an embedded font is valid"))
        });
        static LOADED: Mutex<Vec<(&str, &Fonts)>> = Mutex::new(Vec::new());
        let (catalogue, mut loaded) = (
            catalogue(),
            LOADED.lock().unwrap_or_else(PoisonError::into_inner),
        );
        if let Some((_, fonts)) = loaded.iter().find(|it| it.0 == catalogue.code()) {
            return fonts;
        }
        let [regular, semibold] = [0, 1].map(|weight| {
            let own = catalogue.typeface().map(|files| files[weight]);
            &*Vec::from_iter(own.into_iter().chain([NAMES]).filter_map(parse)).leak()
        });
        let fonts = Box::leak(Box::new(Self {
            own: &OWN,
            regular,
            semibold,
            ascii: Default::default(),
        }));
        fonts.ascii = [Face::Regular, Face::Semibold, Face::Mono].map(|face| {
            let letter = |character| Letter::new(fonts.find(character, face));
            ('\0'..='~').map(letter).collect()
        });
        loaded.push((catalogue.code(), fonts));
        fonts
    }

    /// The font that has `character`, and its index there. An index of 0 is the mark for none.
    pub fn find(&self, character: char, face: Face) -> (&'static Font, u16) {
        let own = &self.own[face as usize];
        let spare = if face == Face::Semibold {
            self.semibold
        } else {
            self.regular
        };
        let fonts = [own].into_iter().chain(spare).chain(&self.own[..1]);
        let mut found = fonts.map(|font| (font, font.lookup_glyph_index(character)));
        found.find(|it| it.1 != 0).unwrap_or((own, 0))
    }

    fn find_anywhere(&self, character: char, face: Face) -> (&'static Font, u16) {
        let own = self.find(character, face);
        let others = foreign().map(|font| (font, font.lookup_glyph_index(character)));
        [own]
            .into_iter()
            .chain(others)
            .find(|it| it.1 != 0)
            .unwrap_or(own)
    }

    pub(super) fn icon_glyph(&self, icon: Icon) -> Glyph {
        let [.., font] = self.own;
        Glyph {
            font: font.file_hash(),
            index: font.lookup_glyph_index(icon.character()),
        }
    }

    pub fn font_of(&self, glyph: Glyph) -> &Font {
        let mut all = self
            .own
            .iter()
            .chain(self.regular)
            .chain(self.semibold)
            .chain(foreign());
        all.find(|it| it.file_hash() == glyph.font)
            .unwrap_or(&self.own[0])
    }

    /// Each glyph of `text`, with where it starts and where the next one would.
    pub fn shape<'a>(
        &'a self,
        text: &'a str,
        face: Face,
        size: f32,
    ) -> impl Iterator<Item = (Glyph, f32, f32)> + 'a {
        let (mut pen, mut previous) = (0.0, None);
        text.chars().map(move |character| {
            let known = self.ascii[face as usize].get(character as usize).copied();
            let Letter {
                font,
                index,
                advance,
            } = known.unwrap_or_else(|| Letter::new(self.find_anywhere(character, face)));
            let glyph = Glyph {
                font: font.file_hash(),
                index,
            };
            let left = previous
                .replace(glyph)
                .filter(|it: &Glyph| it.font == glyph.font);
            let start = pen
                + left
                    .and_then(|it| font.horizontal_kern_indexed(it.index, index, size))
                    .unwrap_or(0.0);
            pen = start + font.scale_factor(size) * advance;
            (glyph, start, pen)
        })
    }

    pub fn width(&self, text: &str, face: Face, size: f32) -> f32 {
        self.shape(text, face, size)
            .last()
            .map_or(0.0, |(_, _, end)| end)
    }
}
