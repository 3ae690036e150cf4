use super::{Point, Rect, point};

/// The smallest sizes, in points, for which each arrangement is laid out.
const UPRIGHT: Point = point(360.0, 640.0);
const SIDEWAYS: Point = point(660.0, 360.0);
const ROOMY: Point = point(980.0, 660.0);
/// A wide window that is only a little short of roomy shrinks everything by up to this.
const LEAST_ROOMY_ZOOM: f32 = 0.84;
/// The sizes past which everything grows with the window.
const FULL_UPRIGHT: Point = point(430.0, 740.0);
const FULL_SIDEWAYS: Point = point(1120.0, 760.0);
/// The least room that a presentation needs.
const PRESENTED: Point = point(800.0, 540.0);

/// The three arrangements.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Wide,
    /// A phone, or any window that is about as high as it is wide.
    Upright,
    /// A phone on its side, or a small window.
    Low,
}

/// The window's size in points, and which arrangement suits it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    pub bounds: Rect,
    /// Pixels to a point.
    pub scale: f32,
    /// The panel goes under the board, not beside it.
    pub upright: bool,
    /// There is room for the essentials only.
    pub compact: bool,
}

impl Viewport {
    pub fn new(pixels: Point, screen_scale: f32) -> Self {
        let pixels = pixels.max(Point::ONE);
        let size = pixels / screen_scale;
        let upright = size.x < size.y * 1.1;
        let (least, full) = if upright {
            (UPRIGHT, FULL_UPRIGHT)
        } else {
            (SIDEWAYS, FULL_SIDEWAYS)
        };
        // Growing in eighths keeps the number of glyph sizes small.
        let grow = ((size / full).min_element() * 8.0).floor() / 8.0;
        let to_roomy = (size.y / ROOMY.y * 32.0).floor() / 32.0;
        let zoom = if grow > 1.0 {
            grow
        } else if size.x >= ROOMY.x && (LEAST_ROOMY_ZOOM..1.0).contains(&to_roomy) {
            to_roomy
        } else {
            (size / least).min_element().min(1.0)
        };
        let points = size / zoom;
        Self {
            bounds: Rect::new(0.0, 0.0, points.x, points.y),
            scale: screen_scale * zoom,
            upright,
            compact: upright || points.cmplt(ROOMY).any(),
        }
    }

    /// A picture of this many points, with no window round it.
    pub fn of_picture(size: Point, scale: f32) -> Self {
        Self {
            bounds: Rect::new(0.0, 0.0, size.x, size.y),
            scale,
            upright: false,
            compact: false,
        }
    }

    /// With everything as large as it can be for the back of a room.
    pub fn presented(self) -> Self {
        let zoom = ((self.bounds.size() / PRESENTED).min_element() * 8.0).floor() / 8.0;
        match self.compact {
            true => self,
            false => Self::of_picture(self.bounds.size() / zoom, self.scale * zoom),
        }
    }

    pub fn form(self) -> Form {
        match (self.upright, self.compact) {
            (true, _) => Form::Upright,
            (false, true) => Form::Low,
            (false, false) => Form::Wide,
        }
    }

    /// The nearest length that is a whole number of pixels.
    pub fn snap(self, points: f32) -> f32 {
        (points * self.scale).round() / self.scale
    }
}
