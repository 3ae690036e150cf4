//! The fonts in a PDF: of each, only the glyphs that its pages use.

use std::collections::BTreeMap;

use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Finish, Name, Pdf, Rect, Ref, Str};
use subsetter::GlyphRemapper;
use ttf_parser::{GlyphId, name_id};

use super::typesetter::{Glyph, Source, Typesetter};
use crate::text::CAP_HEIGHT;

const IDENTITY: SystemInfo = SystemInfo {
    registry: Str(b"Adobe"),
    ordering: Str(b"Identity"),
    supplement: 0,
};

struct Subset {
    glyphs: GlyphRemapper,
    /// By their glyphs' numbers in the subset, for searching and copying.
    characters: BTreeMap<u16, char>,
}

pub struct Embedding<'a> {
    pub setter: &'a Typesetter<'a>,
    /// One for each of the typesetter's sources.
    subsets: Vec<Subset>,
}

/// What the pages call a source.
pub fn resource_name(source: usize) -> [u8; 2] {
    [b'F', b'0' + source as u8]
}

impl<'a> Embedding<'a> {
    pub fn new(setter: &'a Typesetter<'a>) -> Self {
        let empty = |_| Subset {
            glyphs: GlyphRemapper::new(),
            characters: BTreeMap::new(),
        };
        Self {
            setter,
            subsets: setter.sources.iter().map(empty).collect(),
        }
    }

    /// Adds `glyph` to its subset, and gives its number there.
    pub fn code(&mut self, glyph: &Glyph) -> u16 {
        let subset = &mut self.subsets[glyph.source];
        let code = subset.glyphs.remap(glyph.id.0);
        subset.characters.entry(code).or_insert(glyph.character);
        code
    }

    /// Writes the fonts that were used, and gives each one's name and object.
    pub fn write(&self, pdf: &mut Pdf, next_id: &mut Ref) -> Vec<([u8; 2], Ref)> {
        let all = self.subsets.iter().zip(&self.setter.sources).enumerate();
        all.filter(|(_, (subset, _))| !subset.characters.is_empty())
            .map(|(index, (subset, source))| {
                (resource_name(index), subset.write(source, pdf, next_id))
            })
            .collect()
    }
}

impl Subset {
    /// The font's name after six capitals, which differ from one subset of it to another.
    fn name(&self, source: &Source) -> Vec<u8> {
        let mix = |hash: u32, glyph| hash.wrapping_mul(31).wrapping_add(u32::from(glyph));
        let hash = self.glyphs.remapped_gids().fold(0, mix);
        let tag = (0..6).map(|place| b'A' + (hash / 26_u32.pow(place) % 26) as u8);
        let mut names = source.face.names().into_iter();
        let name = names.find(|it| it.name_id == name_id::POST_SCRIPT_NAME);
        // It is ASCII, perhaps with a nought before each letter.
        let letters = name.map_or(&[][..], |it| it.name).iter().copied();
        tag.chain([b'+'])
            .chain(letters.filter(|&it| it != 0))
            .collect()
    }

    fn write(&self, source: &Source, pdf: &mut Pdf, next_id: &mut Ref) -> Ref {
        let [id, descendant, descriptor, unicode, file] = [(); 5].map(|()| next_id.bump());
        let (name, face) = (self.name(source), &source.face);
        let (name, has_cff) = (Name(&name), face.tables().cff.is_some());
        pdf.type0_font(id)
            .base_font(name)
            .encoding_predefined(Name(b"Identity-H"))
            .descendant_font(descendant)
            .to_unicode(unicode);

        let mut font = pdf.cid_font(descendant);
        font.subtype(if has_cff {
            CidFontType::Type0
        } else {
            CidFontType::Type2
        });
        font.base_font(name)
            .system_info(IDENTITY)
            .font_descriptor(descriptor);
        let widths = self
            .glyphs
            .remapped_gids()
            .map(|it| 1000.0 * source.advance(GlyphId(it)));
        font.widths().consecutive(0, widths);
        font.finish();

        let (thousandths, bounds) = (
            |units: i16| 1000.0 * source.share(units),
            face.global_bounding_box(),
        );
        let [left, bottom, right, top] =
            [bounds.x_min, bounds.y_min, bounds.x_max, bounds.y_max].map(thousandths);
        let mut about = pdf.font_descriptor(descriptor);
        about
            .name(name)
            .flags(FontFlags::SYMBOLIC)
            .bbox(Rect::new(left, bottom, right, top))
            .italic_angle(0.0);
        about
            .ascent(thousandths(face.ascender()))
            .descent(thousandths(face.descender()));
        about.cap_height(1000.0 * CAP_HEIGHT).stem_v(80.0);
        match has_cff {
            true => about.font_file3(file),
            false => about.font_file2(file),
        };
        about.finish();

        let mut map = UnicodeCmap::new(Name(b"Characters"), IDENTITY);
        self.characters
            .iter()
            .for_each(|(&code, &character)| map.pair(code, character));
        pdf.cmap(unicode, &map.finish());

        let subset = subsetter::subset(source.file, 0, &self.glyphs).unwrap_or_default();
        let table = ttf_parser::RawFace::parse(&subset, 0)
            .ok()
            .and_then(|it| it.table(ttf_parser::Tag::from_bytes(b"CFF ")));
        match table {
            Some(table) => {
                _ = pdf
                    .stream(file, table)
                    .pair(Name(b"Subtype"), Name(b"CIDFontType0C"))
            }
            None => _ = pdf.stream(file, &subset),
        }
        id
    }
}
