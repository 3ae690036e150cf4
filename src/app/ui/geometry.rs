pub use macroquad::math::{Vec2 as Point, vec2 as point};

/// A rectangle.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub x: f32,
    pub y: f32,
    pub w: f32,
    pub h: f32,
}

impl Rect {
    pub const fn new(x: f32, y: f32, w: f32, h: f32) -> Self {
        Self { x, y, w, h }
    }

    pub fn around(centre: Point, w: f32, h: f32) -> Self {
        Self::new(centre.x - w / 2.0, centre.y - h / 2.0, w, h)
    }

    pub fn right(self) -> f32 {
        self.x + self.w
    }

    pub fn bottom(self) -> f32 {
        self.y + self.h
    }

    pub fn centre(self) -> Point {
        self.at(0.5, 0.5)
    }

    pub fn size(self) -> Point {
        point(self.w, self.h)
    }

    /// The point at these fractions of its width and height.
    pub fn at(self, across: f32, down: f32) -> Point {
        point(self.x + self.w * across, self.y + self.h * down)
    }

    pub fn contains(self, at: Point) -> bool {
        (self.x..self.right()).contains(&at.x) && (self.y..self.bottom()).contains(&at.y)
    }

    /// The part that lies in `other` too, if there is one.
    pub fn overlap(self, other: Self) -> Option<Self> {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        let (w, h) = (
            self.right().min(other.right()) - x,
            self.bottom().min(other.bottom()) - y,
        );
        (w > 0.0 && h > 0.0).then_some(Self { x, y, w, h })
    }

    /// With its edges on whole pixels, at `scale` pixels to a point.
    pub fn in_pixels(self, scale: f32) -> Self {
        let [left, top, right, bottom] =
            [self.x, self.y, self.right(), self.bottom()].map(|n| (n * scale).round());
        Self::new(left, top, right - left, bottom - top)
    }

    pub fn encloses(self, other: Self) -> bool {
        self.contains(other.at(0.0, 0.0)) && self.contains(other.at(1.0, 1.0))
    }

    pub fn inset(self, by: f32) -> Self {
        self.pad(by, by)
    }

    pub fn pad(self, sides: f32, ends: f32) -> Self {
        self.centred(
            (self.w - 2.0 * sides).max(0.0),
            (self.h - 2.0 * ends).max(0.0),
        )
    }

    /// A rectangle of this size with the same centre.
    pub fn centred(self, w: f32, h: f32) -> Self {
        Self::around(self.centre(), w, h)
    }

    /// No wider than `w`, with the same centre.
    pub fn narrowed(self, w: f32) -> Self {
        self.centred(self.w.min(w), self.h)
    }

    /// Takes `h` off the top, and then a gap.
    pub fn cut_top(&mut self, h: f32, gap: f32) -> Self {
        let piece = Self { h, ..*self };
        self.y += h + gap;
        self.h = (self.h - h - gap).max(0.0);
        piece
    }

    pub fn cut_bottom(&mut self, h: f32, gap: f32) -> Self {
        let piece = Self {
            y: self.bottom() - h,
            h,
            ..*self
        };
        self.h = (self.h - h - gap).max(0.0);
        piece
    }

    pub fn cut_left(&mut self, w: f32, gap: f32) -> Self {
        let piece = Self { w, ..*self };
        self.x += w + gap;
        self.w = (self.w - w - gap).max(0.0);
        piece
    }

    pub fn cut_right(&mut self, w: f32, gap: f32) -> Self {
        let piece = Self {
            x: self.right() - w,
            w,
            ..*self
        };
        self.w = (self.w - w - gap).max(0.0);
        piece
    }

    /// Equal pieces, in row order.
    pub fn grid(self, columns: usize, rows: usize, gap: f32) -> impl Iterator<Item = Self> {
        let w = (self.w + gap) / columns as f32 - gap;
        let h = (self.h + gap) / rows as f32 - gap;
        (0..columns * rows).map(move |index| {
            let (column, row) = ((index % columns) as f32, (index / columns) as f32);
            Self::new(self.x + column * (w + gap), self.y + row * (h + gap), w, h)
        })
    }

    pub fn columns(self, count: usize, gap: f32) -> impl Iterator<Item = Self> {
        self.grid(count, 1, gap)
    }
}
