//! Points and quadrilaterals, in pixels. The first pixel's middle is at (0.5, 0.5).

use std::ops::{Add, Mul, Sub};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    pub fn length(self) -> f32 {
        (self.x * self.x + self.y * self.y).sqrt()
    }

    /// Positive if `other` is clockwise from this on a screen.
    pub fn cross(self, other: Self) -> f32 {
        self.x * other.y - self.y * other.x
    }

    pub fn towards(self, other: Self, share: f32) -> Self {
        self + (other - self) * share
    }
}

impl Add for Point {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;
    fn mul(self, factor: f32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

/// A place on a grid, with the steps of one cell right and one cell down from there.
#[derive(Clone, Copy, Debug)]
pub struct Frame {
    pub origin: Point,
    pub right: Point,
    pub down: Point,
}

impl Frame {
    pub fn at(&self, x: f32, y: f32) -> Point {
        self.origin + self.right * x + self.down * y
    }

    /// The side of a square of a cell's area.
    pub fn pitch(&self) -> f32 {
        self.right.cross(self.down).abs().sqrt()
    }
}

/// Four corners, clockwise from what counts as the top left.
#[derive(Clone, Copy, Debug)]
pub struct Quad(pub [Point; 4]);

impl Quad {
    /// The convex quadrilateral with these corners in any order, if there is one. It starts at the
    /// corner that leaves it most nearly upright.
    pub fn around(mut corners: [Point; 4]) -> Option<Self> {
        let centre = Self(corners).centre();
        let angle = |it: &Point| (it.y - centre.y).atan2(it.x - centre.x);
        corners.sort_by(|a, b| angle(a).total_cmp(&angle(b)));
        let side = |at: usize| corners[(at + 1) % 4] - corners[at % 4];
        let is_convex = (0..4).all(|at| side(at).cross(side(at + 1)) > 1.0);
        is_convex.then_some(Self(corners))
    }

    pub fn centre(&self) -> Point {
        self.blend(0.5, 0.5)
    }

    pub fn area(&self) -> f32 {
        let [a, b, c, d] = self.0;
        (c - a).cross(d - b) / 2.0
    }

    pub fn contains(&self, point: Point) -> bool {
        (0..4).all(|at| (self.0[(at + 1) % 4] - self.0[at]).cross(point - self.0[at]) >= 0.0)
    }

    /// The point so far across and down it, from 0 to 1, ignoring perspective.
    pub fn blend(&self, x: f32, y: f32) -> Point {
        let [a, b, c, d] = self.0;
        a.towards(b, x).towards(d.towards(c, x), y)
    }

    /// The same for a square that is seen in perspective.
    pub fn project(&self, x: f32, y: f32) -> Point {
        let [a, b, c, d] = self.0;
        let skew = a - b + c - d;
        let scale = (b - c).cross(d - c);
        let (g, h) = (skew.cross(d - c) / scale, (b - c).cross(skew) / scale);
        (a + (b * (1.0 + g) - a) * x + (d * (1.0 + h) - a) * y) * (1.0 / (1.0 + g * x + h * y))
    }

    /// The parallelogram nearest to it, from its centre.
    pub fn frame(&self) -> Frame {
        let [a, b, c, d] = self.0;
        Frame {
            origin: self.centre(),
            right: (b - a + c - d) * 0.5,
            down: (d - a + c - b) * 0.5,
        }
    }
}
