//! Pixels to work on.

use std::array;

use crate::geometry::Point;
use crate::pause::pause_by_row;
use crate::picture::Picture;

/// At least one pixel, each of `N` channels.
#[derive(Debug)]
pub struct Plane<const N: usize> {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<[u8; N]>,
}

impl<const N: usize> Plane<N> {
    pub async fn from_fn(
        width: usize,
        height: usize,
        pixel: impl Fn(usize, usize) -> [u8; N],
    ) -> Self {
        let mut pixels = Vec::with_capacity(width * height);
        for y in 0..height {
            pixels.extend((0..width).map(|x| pixel(x, y)));
            pause_by_row(y, width).await;
        }
        Self {
            width,
            height,
            pixels,
        }
    }

    /// The pixel there, or the nearest on the right or bottom edge.
    #[inline]
    pub fn get(&self, x: usize, y: usize) -> [u8; N] {
        self.pixels[y.min(self.height - 1) * self.width + x.min(self.width - 1)]
    }

    #[inline]
    fn square(&self, x: usize, y: usize) -> [[u8; N]; 4] {
        let (right, below) = (x.saturating_add(1), y.saturating_add(1));
        [
            self.get(x, y),
            self.get(right, y),
            self.get(x, below),
            self.get(right, below),
        ]
    }

    #[inline]
    fn sample(&self, point: Point) -> [f32; N] {
        let x = (point.x - 0.5).max(0.0).min(self.width as f32);
        let y = (point.y - 0.5).max(0.0).min(self.height as f32);
        let (left, top) = (x as u32, y as u32);
        let (across, down) = (x - left as f32, y - top as f32);
        let square = self.square(left as usize, top as usize);
        array::from_fn(|channel| {
            let value = |at: usize| f32::from(square[at][channel]);
            let upper = value(0) + (value(1) - value(0)) * across;
            let lower = value(2) + (value(3) - value(2)) * across;
            upper + (lower - upper) * down
        })
    }

    async fn halved(&self) -> Self {
        let pixel = |x, y| {
            let [a, b, c, d] = self.square(2 * x, 2 * y);
            let sum = |at: usize| {
                u16::from(a[at]) + u16::from(b[at]) + u16::from(c[at]) + u16::from(d[at])
            };
            array::from_fn(|channel| ((sum(channel) + 2) / 4) as u8)
        };
        Self::from_fn(self.width.div_ceil(2), self.height.div_ceil(2), pixel).await
    }
}

impl Plane<3> {
    pub async fn grey(&self) -> Plane<1> {
        let pixel = |x, y| {
            let [red, green, blue] = self.get(x, y);
            [((u16::from(red) * 5 + u16::from(green) * 9 + u16::from(blue) * 2) / 16) as u8]
        };
        Plane::from_fn(self.width, self.height, pixel).await
    }
}

/// A plane at its own size, at half of that, and so on.
#[derive(Debug)]
pub struct Pyramid<const N: usize>(Vec<Plane<N>>);

impl<const N: usize> Pyramid<N> {
    pub async fn new(base: Plane<N>) -> Self {
        let mut levels = vec![base];
        while let Some(last) = levels.last().filter(|it| it.width.max(it.height) > 64) {
            levels.push(last.halved().await);
        }
        Self(levels)
    }

    pub fn base(&self) -> &Plane<N> {
        &self.0[0]
    }

    /// Each level, with the number of the base's pixels along a side of one of its own.
    pub fn levels(&self) -> impl Iterator<Item = (&Plane<N>, f32)> {
        (self.0.iter().zip(0..)).map(|(plane, level)| (plane, (1 << level) as f32))
    }

    /// Gives the colours at points of the base that are about `step` apart, from a level that is
    /// coarse enough for no thin line to fall between them.
    pub fn sampler(&self, step: f32) -> impl Fn(Point) -> [f32; N] {
        let level = ((step.log2() + 0.5) as usize).min(self.0.len() - 1);
        let (plane, scale) = (&self.0[level], 1.0 / (1 << level) as f32);
        move |point| plane.sample(point * scale)
    }
}

impl Pyramid<3> {
    /// The picture whose pixels come from `source`, which takes shares of its width and height.
    pub async fn picture(
        &self,
        (width, height): (usize, usize),
        step: f32,
        source: impl Fn(f32, f32) -> Point,
    ) -> Picture {
        let sample = self.sampler(step);
        let mut rgba = Vec::with_capacity(width * height * 4);
        for y in 0..height {
            let down = (y as f32 + 0.5) / height as f32;
            for x in 0..width {
                let [red, green, blue] = sample(source((x as f32 + 0.5) / width as f32, down));
                rgba.extend([red as u8, green as u8, blue as u8, u8::MAX]);
            }
            pause_by_row(y, width * 4).await;
        }
        Picture {
            width,
            height,
            rgba,
        }
    }
}
