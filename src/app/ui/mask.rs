//! Glyphs, icons and round corners, rasterised to coverage at exactly the size that they are shown.

use super::fonts::Glyph;
use super::{Face, Fonts, Icon, Point, Rect, point};

/// Glyphs are placed to a third of a pixel across, which keeps small text evenly spaced.
const PHASES: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum MaskKey {
    /// For flat colour.
    Solid,
    Glyph {
        glyph: Glyph,
        quarter_pixels: u16,
        phase: u8,
    },
    /// The top left quarter of a ring; of a disc, if it is as thick as its radius.
    Corner {
        radius: u16,
        quarter_pixels_thick: u16,
    },
}

impl Fonts {
    /// The same as [`Fonts::glyphs`], for an icon that fills `rect`.
    pub fn icon(&self, icon: Icon, rect: Rect) -> (MaskKey, Point) {
        let (glyph, size) = (self.icon_glyph(icon), rect.w.round());
        let key = MaskKey::Glyph {
            glyph,
            quarter_pixels: size as u16 * 4,
            phase: 0,
        };
        (key, (rect.centre() + point(-size, size) / 2.0).round())
    }

    /// Each glyph of `text` with the whole pixel that its pen is at. All lengths are in pixels.
    pub fn glyphs<'a>(
        &'a self,
        text: &'a str,
        origin: Point,
        face: Face,
        size: f32,
    ) -> impl Iterator<Item = (MaskKey, Point)> + 'a {
        let quarter_pixels = (size * 4.0).round() as u16;
        // Large glyphs gain nothing from finer placing, and would take three times the room.
        let phases = if size < 24.0 { f32::from(PHASES) } else { 1.0 };
        self.shape(text, face, size).map(move |(glyph, start, _)| {
            let x = ((origin.x + start) * phases).round();
            let phase = x.rem_euclid(phases) as u8;
            let key = MaskKey::Glyph {
                glyph,
                quarter_pixels,
                phase,
            };
            (key, point((x / phases).floor(), origin.y.round()))
        })
    }
}

pub struct Mask {
    pub width: usize,
    pub coverage: Vec<u8>,
    /// From the pen to the top left corner.
    pub offset: Point,
}

impl Mask {
    pub fn new(key: MaskKey, fonts: &Fonts) -> Self {
        match key {
            MaskKey::Solid => Self::square(3, |_| 1.0),
            MaskKey::Corner {
                radius,
                quarter_pixels_thick,
            } => {
                let (outer, thick) = (f32::from(radius), f32::from(quarter_pixels_thick) / 4.0);
                Self::square(radius, |pixel| {
                    let depth = outer - pixel.distance(Point::splat(outer));
                    (0.5 + depth).min(if thick < outer {
                        0.5 + thick - depth
                    } else {
                        1.0
                    })
                })
            }
            MaskKey::Glyph {
                glyph,
                quarter_pixels,
                phase,
            } => Self::glyph(
                fonts.font_of(glyph),
                glyph.index,
                f32::from(quarter_pixels) / 4.0,
                phase.into(),
            ),
        }
    }

    pub fn height(&self) -> usize {
        self.coverage.len().checked_div(self.width).unwrap_or(0)
    }

    fn square(side: u16, coverage_at: impl Fn(Point) -> f32) -> Self {
        let pixels =
            (0..side).flat_map(|y| (0..side).map(move |x| point(x.into(), y.into()) + 0.5));
        let coverage =
            pixels.map(|pixel| (coverage_at(pixel).clamp(0.0, 1.0) * 255.0).round() as u8);
        Self {
            width: side.into(),
            coverage: coverage.collect(),
            offset: Point::ZERO,
        }
    }

    /// Rasterises at three samples a pixel across, and averages them `phase` samples to the right.
    fn glyph(font: &fontdue::Font, glyph: u16, size: f32, phase: usize) -> Self {
        let (metrics, samples) = font.rasterize_indexed_subpixel(glyph, size);
        let width = metrics.width + 1;
        let mut sums = vec![0_u16; width * metrics.height];
        for (index, &sample) in samples.iter().enumerate() {
            let (row, across) = (index / (metrics.width * 3), index % (metrics.width * 3));
            sums[row * width + (across + phase) / 3] += u16::from(sample);
        }
        // Blending in sRGB thins strokes; a slight curve gives their weight back.
        let coverage = sums
            .into_iter()
            .map(|sum| ((f32::from(sum) / 765.0).powf(0.85) * 255.0).round() as u8);
        let offset = point(
            metrics.xmin as f32,
            -(metrics.ymin as f32 + metrics.height as f32),
        );
        Self {
            width,
            coverage: coverage.collect(),
            offset,
        }
    }
}
