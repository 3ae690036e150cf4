//! Words in a language, and the glyphs that print them.

use std::ops::RangeInclusive;

use ttf_parser::{Face, GlyphId};

use crate::format::words::one_line;
use crate::text::{self, Catalogue, Message, TYPEFACE};

const MISSING: &str = "[…]";

/// A weight of the [typeface](crate::text::TYPEFACE).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Font {
    /// For most text.
    Regular,
    /// For headings.
    Bold,
}

/// One of the files that glyphs come from.
pub struct Source<'a> {
    pub file: &'a [u8],
    pub face: Face<'a>,
    font: Font,
}

impl Source<'_> {
    /// A length in its own units, as a share of the type's size.
    pub fn share(&self, units: impl Into<f32>) -> f32 {
        units.into() / f32::from(self.face.units_per_em())
    }

    pub fn advance(&self, glyph: GlyphId) -> f32 {
        self.share(self.face.glyph_hor_advance(glyph).unwrap_or(0))
    }

    fn kerning(&self, left: GlyphId, right: GlyphId) -> f32 {
        let mut tables = self
            .face
            .tables()
            .kern
            .into_iter()
            .flat_map(|it| it.subtables);
        self.share(
            tables
                .find_map(|it| it.glyphs_kerning(left, right))
                .unwrap_or(0),
        )
    }
}

#[derive(Clone, Copy)]
pub struct Glyph {
    /// An index into [`Typesetter::sources`].
    pub source: usize,
    pub id: GlyphId,
    pub character: char,
    /// How far it is moved to the right, for the sake of the glyph before it.
    pub kerning: f32,
}

/// Widths are multiples of the type's size.
pub struct Typesetter<'a> {
    pub catalogue: &'a Catalogue,
    /// The usual ones first.
    pub sources: Vec<Source<'a>>,
}

impl<'a> Typesetter<'a> {
    pub fn new(catalogue: &'a Catalogue) -> Self {
        let files = [TYPEFACE].into_iter().chain(catalogue.typeface());
        let files = files.flat_map(|pair| pair.into_iter().zip([Font::Regular, Font::Bold]));
        let source = |(file, font)| {
            Some(Source {
                file,
                face: Face::parse(file, 0).ok()?,
                font,
            })
        };
        Self {
            catalogue,
            sources: files.filter_map(source).collect(),
        }
    }

    pub fn say(&self, message: Message) -> String {
        self.catalogue.say(&message)
    }

    fn find(&self, character: char, font: Font) -> Option<(usize, GlyphId)> {
        let mut sources = self
            .sources
            .iter()
            .enumerate()
            .filter(|it| it.1.font == font);
        sources.find_map(|(index, it)| Some((index, it.face.glyph_index(character)?)))
    }

    /// One for each character.
    pub fn glyphs(&self, text: &str, font: Font) -> impl Iterator<Item = Glyph> {
        let mut previous = None;
        text.chars().map(move |character| {
            let (source, id) = self.find(character, font).unwrap_or_default();
            let left = previous.replace((source, id)).filter(|it| it.0 == source);
            let kerning = left.map_or(0.0, |left| self.sources[source].kerning(left.1, id));
            Glyph {
                source,
                id,
                character,
                kerning,
            }
        })
    }

    fn ends(&self, text: &str, font: Font) -> impl Iterator<Item = f32> {
        self.glyphs(text, font).scan(0.0, |pen, glyph| {
            *pen += glyph.kerning + self.sources[glyph.source].advance(glyph.id);
            Some(*pen)
        })
    }

    pub fn width(&self, text: &str, font: Font) -> f32 {
        self.ends(text, font).last().unwrap_or(0.0)
    }

    pub fn can_print(&self, text: &str) -> bool {
        text.chars()
            .all(|it| self.find(it, Font::Regular).is_some())
    }

    /// `text` on one line, with a mark in place of each run that no font has.
    fn printable(&self, text: &str) -> String {
        let mut printable = String::new();
        for character in one_line(text).unwrap_or_default().chars() {
            if self.find(character, Font::Regular).is_some() {
                printable.push(character);
            } else if printable.trim_end().ends_with(MISSING) {
                printable.truncate(printable.trim_end().len());
            } else {
                printable.push_str(MISSING);
            }
        }
        printable
    }

    pub fn fit(&self, text: &str, font: Font, width: f32) -> String {
        text::shortened(&self.printable(text), width, |it| self.ends(it, font)).into_owned()
    }

    pub fn wrap(&self, text: &str, font: Font, width: f32) -> Vec<String> {
        let text = self.printable(text);
        let lines = text::wrap(&text, width, |it| self.ends(it, font));
        lines.into_iter().map(str::to_owned).collect()
    }
}

/// The largest of `sizes` that `fits`, going down by `step`, or else the smallest.
pub fn largest_size(sizes: RangeInclusive<f32>, step: f32, fits: impl Fn(f32) -> bool) -> f32 {
    let (smallest, mut size) = sizes.into_inner();
    while size > smallest && !fits(size) {
        size = (size - step).max(smallest);
    }
    size
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_no_font_has_is_marked() {
        let setter = Typesetter::new(Catalogue::english());
        let fit = |text, width| setter.fit(text, Font::Regular, width);
        for name in [
            "Łukasz Żółć",
            "Σοφία Ώρα",
            "Дмитрий Ґ ђ",
            "Nguyễn Ștefan",
            "„€5“ ‰™ƒ",
        ] {
            assert_eq!(fit(name, 20.0), name);
        }
        assert_eq!(fit("数独 の 5", 20.0), "[…] 5");
        assert_eq!(fit("1234567890", 4.0), "1234…");
    }
}
