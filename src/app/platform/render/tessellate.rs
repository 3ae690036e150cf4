//! Turns shapes, in points, into quads, in pixels.

use std::sync::Arc;

use macroquad::prelude::{Vec4, Vertex};
use sudoku_lab::scan::Picture;

use super::QUADS_A_CALL;
use super::atlas::{Atlas, Sprite};
use crate::ui::{Colour, Face, Fonts, MaskKey, Point, Rect, Shape, point};

/// The least area, in square points, that is worth a draw call of its own.
const SLAB: f32 = 200.0 * 200.0;

/// The quads of one draw call.
#[derive(Default)]
pub struct Batch {
    pub clip: Option<[i32; 4]>,
    /// It is one large opaque rectangle, and so needs neither the atlas nor blending.
    pub is_slab: bool,
    /// It is this, and nothing from the atlas.
    pub picture: Option<Arc<Picture>>,
    pub vertices: Vec<Vertex>,
}

pub struct Tessellator<'a> {
    atlas: &'a mut Atlas,
    fonts: &'a Fonts,
    /// Pixels to one of the scene's points, and to one of the engine's units.
    scale: f32,
    screen_scale: f32,
    /// A place in the atlas that is opaque.
    solid: Point,
    done: Vec<Batch>,
    batch: Batch,
}

impl<'a> Tessellator<'a> {
    pub fn new(atlas: &'a mut Atlas, fonts: &'a Fonts, scale: f32, screen_scale: f32) -> Self {
        let solid = atlas.sprite(MaskKey::Solid, fonts).area.centre();
        Self {
            atlas,
            fonts,
            scale,
            screen_scale,
            solid,
            done: Vec::new(),
            batch: Batch::default(),
        }
    }

    pub fn run(mut self, shapes: &[Shape]) -> Vec<Batch> {
        let scale = self.scale;
        for shape in shapes {
            match *shape {
                Shape::Fill {
                    rect,
                    radius,
                    colour,
                } => self.rounded(rect, radius, None, colour),
                Shape::Outline {
                    rect,
                    radius,
                    width,
                    colour,
                } => self.rounded(rect, radius, Some(width), colour),
                Shape::Line {
                    from,
                    to,
                    width,
                    colour,
                } => self.line(from * scale, to * scale, width * scale, colour),
                Shape::Quad { corners, colour } => {
                    self.quad(corners.map(|c| c * scale), [self.solid; 4], [colour; 4])
                }
                Shape::Icon { icon, rect, colour } => {
                    let (key, pen) = self.fonts.icon(icon, rect.in_pixels(scale));
                    self.glyph(key, pen, 1.0, colour);
                }
                Shape::Text {
                    ref text,
                    origin,
                    face,
                    size,
                    swell,
                    colour,
                } => {
                    self.text(text, origin * scale, face, size * scale, swell, colour);
                }
                Shape::Picture { ref picture, rect } => {
                    self.next_batch(self.batch.clip);
                    self.batch.picture = Some(Arc::clone(picture));
                    self.sprite(
                        self.snap(rect),
                        Rect::new(0.0, 0.0, 1.0, 1.0),
                        Colour([255; 4]),
                    );
                    self.next_batch(self.batch.clip);
                }
                Shape::Clip(rect) => {
                    let pixels = rect.map(|rect| self.snap(rect));
                    self.next_batch(
                        pixels.map(|rect| [rect.x, rect.y, rect.w, rect.h].map(|n| n as i32)),
                    );
                }
            }
        }
        self.next_batch(None);
        self.done
    }

    fn next_batch(&mut self, clip: Option<[i32; 4]>) {
        let finished = std::mem::replace(
            &mut self.batch,
            Batch {
                clip,
                ..Batch::default()
            },
        );
        if !finished.vertices.is_empty() {
            self.done.push(finished);
        }
    }

    fn snap(&self, rect: Rect) -> Rect {
        rect.in_pixels(self.scale)
    }

    fn quad(&mut self, corners: [Point; 4], uvs: [Point; 4], colours: [Colour; 4]) {
        if self.batch.vertices.len() == QUADS_A_CALL * 4 {
            self.next_batch(self.batch.clip);
        }
        self.batch.vertices.extend((0..4).map(|index| Vertex {
            position: (corners[index] / self.screen_scale).extend(0.0),
            uv: uvs[index],
            color: colours[index].0,
            normal: Vec4::ZERO,
        }));
    }

    fn sprite(&mut self, rect: Rect, area: Rect, colour: Colour) {
        let corners = |rect: Rect| {
            [
                rect.at(0.0, 0.0),
                rect.at(1.0, 0.0),
                rect.at(1.0, 1.0),
                rect.at(0.0, 1.0),
            ]
        };
        if rect.w != 0.0 && rect.h != 0.0 {
            self.quad(corners(rect), corners(area), [colour; 4]);
        }
    }

    fn flat(&mut self, rect: Rect, colour: Colour) {
        let area = Rect::around(self.solid, 0.0, 0.0);
        if colour.0[3] < u8::MAX || rect.w * rect.h < SLAB * self.scale.powi(2) {
            return self.sprite(rect, area, colour);
        }
        self.next_batch(self.batch.clip);
        self.batch.is_slab = true;
        self.sprite(rect, area, colour);
        self.next_batch(self.batch.clip);
    }

    /// Four corner masks, and flat pieces between them. With a `border`, the middle is left open.
    fn rounded(&mut self, rect: Rect, radius: f32, border: Option<f32>, colour: Colour) {
        let mut rect = self.snap(rect);
        let border = border.map(|width| (width * self.scale).round().max(1.0));
        let half = (rect.w.min(rect.h) / 2.0).floor();
        let radius = (radius * self.scale).round().min(half);
        if radius > 0.0 {
            let quarter_pixels_thick = (border.unwrap_or(radius) * 4.0) as u16;
            let Sprite { area, .. } = self.atlas.sprite(
                MaskKey::Corner {
                    radius: radius as u16,
                    quarter_pixels_thick,
                },
                self.fonts,
            );
            for (across, down) in [(0.0, 0.0), (1.0, 0.0), (0.0, 1.0), (1.0, 1.0)] {
                let (corner, inwards) = (
                    rect.at(across, down),
                    point(1.0 - 2.0 * across, 1.0 - 2.0 * down) * radius,
                );
                self.sprite(
                    Rect::new(corner.x, corner.y, inwards.x, inwards.y),
                    area,
                    colour,
                );
            }
        }
        let band = border.unwrap_or(radius).min(half);
        let gap = (radius - band).max(0.0);
        for end in [rect.cut_top(band, gap), rect.cut_bottom(band, gap)] {
            self.flat(end.pad(radius, 0.0), colour);
        }
        match border {
            Some(_) => [rect.cut_left(band, 0.0), rect.cut_right(band, 0.0)]
                .into_iter()
                .for_each(|side| self.flat(side, colour)),
            None => self.flat(rect, colour),
        }
    }

    /// A core, and a strip on each side that fades out over one pixel.
    fn line(&mut self, from: Point, to: Point, width: f32, colour: Colour) {
        let normal = (to - from).perp().normalize_or_zero();
        let (core, clear) = ((width - 1.0).max(0.0) / 2.0, colour.faded(0.0));
        for [(a, from_colour), (b, to_colour)] in [
            [(-core - 1.0, clear), (-core, colour)],
            [(-core, colour), (core, colour)],
            [(core, colour), (core + 1.0, clear)],
        ] {
            let corners = [
                from + normal * a,
                to + normal * a,
                to + normal * b,
                from + normal * b,
            ];
            self.quad(
                corners,
                [self.solid; 4],
                [from_colour, from_colour, to_colour, to_colour],
            );
        }
    }

    fn text(
        &mut self,
        text: &str,
        origin: Point,
        face: Face,
        size: f32,
        swell: f32,
        colour: Colour,
    ) {
        for (key, pen) in self.fonts.glyphs(text, origin, face, size) {
            self.glyph(key, pen, swell, colour);
        }
    }

    fn glyph(&mut self, key: MaskKey, pen: Point, swell: f32, colour: Colour) {
        let Sprite { area, frame } = self.atlas.sprite(key, self.fonts);
        let rect = Rect {
            x: pen.x + frame.x,
            y: pen.y + frame.y,
            ..frame
        };
        self.sprite(rect.centred(rect.w * swell, rect.h * swell), area, colour);
    }
}
