//! Pixels for the tests to draw on, photograph and save.

use fontdue::Font;
use jpeg_encoder::{ColorType, Encoder, SamplingFactor};

pub type Colour = [u8; 3];
pub type Point = [f32; 2];

#[derive(Clone)]
pub struct Canvas {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<Colour>,
}

pub fn mix(from: Colour, to: Colour, share: f32) -> Colour {
    let channel = |at: usize| (from[at] as f32 * (1.0 - share) + to[at] as f32 * share + 0.5) as u8;
    [channel(0), channel(1), channel(2)]
}

impl Canvas {
    pub fn new(width: usize, height: usize, colour: Colour) -> Self {
        let pixels = vec![colour; width * height];
        Self {
            width,
            height,
            pixels,
        }
    }

    pub fn from_fn(width: usize, height: usize, pixel: impl Fn(usize, usize) -> Colour) -> Self {
        let pixels = (0..width * height)
            .map(|at| pixel(at % width, at / width))
            .collect();
        Self {
            width,
            height,
            pixels,
        }
    }

    pub fn get(&self, x: usize, y: usize) -> Colour {
        self.pixels[y.min(self.height - 1) * self.width + x.min(self.width - 1)]
    }

    fn blend(&mut self, x: usize, y: usize, colour: Colour, cover: f32) {
        if x < self.width && y < self.height && cover > 0.0 {
            self.pixels[y * self.width + x] = mix(self.get(x, y), colour, cover.min(1.0));
        }
    }

    pub fn fill(&mut self, [left, top]: Point, [width, height]: Point, colour: Colour) {
        for y in top as usize..((top + height) as usize).min(self.height) {
            let row = &mut self.pixels[y * self.width..][..self.width];
            row[left as usize..((left + width) as usize).min(self.width)].fill(colour);
        }
    }

    /// A line with round ends.
    pub fn stroke(&mut self, [x0, y0]: Point, [x1, y1]: Point, width: f32, colour: Colour) {
        let span = |a: f32, b: f32| (a.min(b) - width) as usize..=(a.max(b) + width) as usize;
        let (dx, dy) = (x1 - x0, y1 - y0);
        for y in span(y0, y1) {
            for x in span(x0, x1) {
                let (px, py) = (x as f32 - x0, y as f32 - y0);
                let along = ((px * dx + py * dy) / (dx * dx + dy * dy).max(1e-6)).clamp(0.0, 1.0);
                let apart = (px - along * dx).hypot(py - along * dy);
                self.blend(x, y, colour, width / 2.0 + 0.5 - apart);
            }
        }
    }

    pub fn text(&mut self, text: &str, [x, y]: Point, font: &Font, size: f32, colour: Colour) {
        let glyphs: Vec<_> = text.chars().map(|it| font.rasterize(it, size)).collect();
        let mut pen = x - glyphs.iter().map(|it| it.0.advance_width).sum::<f32>() / 2.0;
        for (metrics, covers) in glyphs {
            let left = (pen + metrics.xmin as f32) as usize;
            let top = (y + 0.37 * size - metrics.ymin as f32 - metrics.height as f32) as usize;
            for (at, cover) in covers.into_iter().enumerate() {
                let (x, y) = (left + at % metrics.width, top + at / metrics.width);
                self.blend(x, y, colour, cover as f32 / 255.0);
            }
            pen += metrics.advance_width;
        }
    }

    /// A quarter turn clockwise.
    pub fn turned(&self) -> Self {
        Self::from_fn(self.height, self.width, |x, y| {
            self.get(y, self.height - 1 - x)
        })
    }

    pub fn mirrored(&self) -> Self {
        Self::from_fn(self.width, self.height, |x, y| {
            self.get(self.width - 1 - x, y)
        })
    }

    /// As a phone sees the page on a table: askew, in perspective, curved, grainy and half in shadow.
    pub fn photographed(&self, width: usize, height: usize) -> Self {
        let zoom = 1.15 * self.width.max(self.height) as f32;
        Self::from_fn(width, height, |column, row| {
            let x = (column as f32 - width as f32 / 2.0) / width.min(height) as f32;
            let y = (row as f32 - height as f32 / 2.0) / width.min(height) as f32;
            let depth = 1.0 + 0.15 * x + 0.3 * y;
            let (u, v) = ((x + 0.12 * y) / depth, (y - 0.12 * x) / depth);
            let v = v + 0.02 * (6.0 * u).sin();
            let (u, v) = (
                u * zoom + self.width as f32 / 2.0,
                v * zoom + self.height as f32 / 2.0,
            );
            let is_on_page =
                (0.0..self.width as f32).contains(&u) && (0.0..self.height as f32).contains(&v);
            let colour = if is_on_page {
                let across = |y| {
                    mix(
                        self.get(u as usize, y),
                        self.get(u as usize + 1, y),
                        u.fract(),
                    )
                };
                mix(across(v as usize), across(v as usize + 1), v.fract())
            } else {
                [120, 85, 50]
            };
            let hash = ((row * width + column) as u32).wrapping_mul(0x9E37_79B1);
            let grain = ((hash ^ hash >> 15).wrapping_mul(0x85EB_CA6B) >> 24) as f32 / 255.0;
            let shadow = (8.0 * (x + y)).clamp(0.0, 1.0);
            mix(colour, [20, 15, 5], 0.12 + 0.4 * shadow + 0.06 * grain)
        })
    }

    pub fn png(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.width as u32, self.height as u32);
        encoder.set_color(png::ColorType::Rgb);
        encoder.set_filter(png::FilterType::NoFilter);
        let mut writer = encoder.write_header().unwrap();
        writer.write_image_data(self.pixels.as_flattened()).unwrap();
        writer.finish().unwrap();
        bytes
    }

    pub fn webp(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        let (width, height) = (self.width as u32, self.height as u32);
        image_webp::WebPEncoder::new(&mut bytes)
            .encode(
                self.pixels.as_flattened(),
                width,
                height,
                image_webp::ColorType::Rgb8,
            )
            .unwrap();
        bytes
    }

    pub fn jpeg(&self) -> Vec<u8> {
        self.jpeg_with(|_| {})
    }

    pub fn jpeg_with(&self, set: impl FnOnce(&mut Encoder<&mut Vec<u8>>)) -> Vec<u8> {
        let mut bytes = Vec::new();
        let mut encoder = Encoder::new(&mut bytes, 90);
        encoder.set_sampling_factor(SamplingFactor::R_4_2_0);
        set(&mut encoder);
        let (width, height) = (self.width as u16, self.height as u16);
        encoder
            .encode(self.pixels.as_flattened(), width, height, ColorType::Rgb)
            .unwrap();
        bytes
    }
}
