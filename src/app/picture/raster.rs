//! A scene as pixels, drawn as the window draws it.

use std::collections::HashMap;

use sudoku_lab::scan::Picture;

use crate::ui::{Colour, Fonts, Mask, Point, Rect, Scene, Shape, Viewport, point};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Image {
    pub width: usize,
    /// Red, green and blue, row by row.
    pub pixels: Vec<[u8; 3]>,
}

impl Image {
    pub fn png(&self) -> Result<Vec<u8>, png::EncodingError> {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.width as u32, self.height() as u32);
        encoder.set_color(png::ColorType::Rgb);
        encoder
            .write_header()?
            .write_image_data(self.pixels.as_flattened())?;
        Ok(bytes)
    }

    pub fn height(&self) -> usize {
        self.pixels.len() / self.width.max(1)
    }
}

struct Canvas {
    image: Image,
    clip: Rect,
}

pub fn paint(scene: &Scene, viewport: Viewport, fonts: &Fonts) -> Image {
    let (scale, [red, green, blue, _]) = (viewport.scale, scene.background.0);
    let whole = viewport.bounds.in_pixels(scale);
    let pixels = vec![[red, green, blue]; whole.w as usize * whole.h as usize];
    let mut canvas = Canvas {
        image: Image {
            width: whole.w as usize,
            pixels,
        },
        clip: whole,
    };
    let mut masks = HashMap::new();
    for shape in &scene.shapes {
        match *shape {
            Shape::Fill {
                rect,
                radius,
                colour,
            } => canvas.rounded(rect.in_pixels(scale), radius * scale, f32::MAX, colour),
            Shape::Outline {
                rect,
                radius,
                width,
                colour,
            } => {
                canvas.rounded(
                    rect.in_pixels(scale),
                    radius * scale,
                    (width * scale).round().max(1.0),
                    colour,
                );
            }
            Shape::Line {
                from,
                to,
                width,
                colour,
            } => canvas.line(from * scale, to * scale, width * scale, colour),
            Shape::Quad { corners, colour } => canvas.quad(corners.map(|it| it * scale), colour),
            Shape::Text {
                ref text,
                origin,
                face,
                size,
                colour,
                ..
            } => {
                for (key, pen) in fonts.glyphs(text, origin * scale, face, size * scale) {
                    canvas.mask(
                        masks.entry(key).or_insert_with(|| Mask::new(key, fonts)),
                        pen,
                        colour,
                    );
                }
            }
            Shape::Picture { ref picture, rect } => canvas.picture(picture, rect.in_pixels(scale)),
            Shape::Clip(rect) => {
                canvas.clip = rect
                    .map_or(Some(whole), |it| it.in_pixels(scale).overlap(whole))
                    .unwrap_or_default()
            }
            Shape::Icon { icon, rect, colour } => {
                let (key, pen) = fonts.icon(icon, rect.in_pixels(scale));
                canvas.mask(
                    masks.entry(key).or_insert_with(|| Mask::new(key, fonts)),
                    pen,
                    colour,
                );
            }
        }
    }
    canvas.image
}

fn bounds(points: &[Point]) -> Rect {
    let least = points.iter().fold(Point::MAX, |least, &it| least.min(it));
    let size = points.iter().fold(Point::MIN, |most, &it| most.max(it)) - least;
    Rect::new(least.x, least.y, size.x, size.y)
}

impl Canvas {
    /// Lays `colour` on each pixel of `area` as far as `coverage` says for its centre.
    fn cover(&mut self, area: Rect, colour: Colour, coverage: impl Fn(Point) -> f32) {
        let Some(area) = area.overlap(self.clip) else {
            return;
        };
        let [red, green, blue, opacity] = colour.0;
        for y in area.y as usize..area.bottom().ceil() as usize {
            let row = &mut self.image.pixels[y * self.image.width..][..self.image.width];
            let xs = area.x as usize..area.right().ceil() as usize;
            for (x, pixel) in xs.clone().zip(&mut row[xs]) {
                let share = coverage(point(x as f32 + 0.5, y as f32 + 0.5)).min(1.0);
                match (share * f32::from(opacity)) as u16 {
                    0 => {}
                    255 => *pixel = [red, green, blue],
                    share => {
                        for (own, new) in pixel.iter_mut().zip([red, green, blue]) {
                            *own = ((u16::from(*own) * (255 - share) + u16::from(new) * share)
                                / 255) as u8;
                        }
                    }
                }
            }
        }
    }

    /// The part of a rounded rectangle that is within `border` of its edge.
    fn rounded(&mut self, mut rect: Rect, radius: f32, border: f32, colour: Colour) {
        let (centre, half) = (rect.centre(), rect.size() / 2.0);
        let radius = radius.round().min(half.min_element().floor());
        let coverage = |at: Point| {
            let beyond = (at - centre).abs() - half + radius;
            let depth = radius - beyond.max(Point::ZERO).length() - beyond.max_element().min(0.0);
            (0.5 + depth).min(0.5 + border - depth)
        };
        // Between the corners no distance need be worked out.
        let is_open = border < half.min_element();
        let ends = if is_open { radius.max(border) } else { radius };
        for end in [rect.cut_top(ends, 0.0), rect.cut_bottom(ends, 0.0)] {
            self.cover(end, colour, coverage);
        }
        let sides = if is_open {
            vec![rect.cut_left(border, 0.0), rect.cut_right(border, 0.0)]
        } else {
            vec![rect]
        };
        sides
            .into_iter()
            .for_each(|side| self.cover(side, colour, |_| 1.0));
    }

    fn line(&mut self, from: Point, to: Point, width: f32, colour: Colour) {
        let (along, length) = ((to - from).normalize_or_zero(), from.distance(to));
        self.cover(bounds(&[from, to]).inset(-width - 1.0), colour, |at| {
            let is_beside = (0.0..length).contains(&(at - from).dot(along));
            f32::from(u8::from(is_beside)) * (width / 2.0 + 0.5 - (at - from).perp_dot(along).abs())
        });
    }

    fn quad(&mut self, corners: [Point; 4], colour: Colour) {
        self.cover(bounds(&corners), colour, |at| {
            let turns = [0, 1, 2, 3]
                .map(|it| (corners[(it + 1) % 4] - corners[it]).perp_dot(at - corners[it]));
            f32::from(u8::from(
                turns.iter().all(|&it| it >= 0.0) || turns.iter().all(|&it| it <= 0.0),
            ))
        });
    }

    fn picture(&mut self, picture: &Picture, rect: Rect) {
        let Some(area) = rect.overlap(self.clip) else {
            return;
        };
        let source = |at: usize, start: f32, length: f32, count: usize| {
            (((at as f32 + 0.5 - start) / length * count as f32) as usize).min(count - 1)
        };
        for y in area.y as usize..area.bottom() as usize {
            let row = source(y, rect.y, rect.h, picture.height) * picture.width;
            for x in area.x as usize..area.right() as usize {
                let pixel = &picture.rgba[4 * (row + source(x, rect.x, rect.w, picture.width))..];
                self.image.pixels[y * self.image.width + x].copy_from_slice(&pixel[..3]);
            }
        }
    }

    fn mask(&mut self, mask: &Mask, pen: Point, colour: Colour) {
        let corner = pen + mask.offset;
        self.cover(
            Rect::new(corner.x, corner.y, mask.width as f32, mask.height() as f32),
            colour,
            |at| {
                let Point { x, y } = at - corner;
                f32::from(mask.coverage[y as usize * mask.width + x as usize]) / 255.0
            },
        );
    }
}
