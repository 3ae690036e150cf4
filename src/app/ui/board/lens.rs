//! Which part of a magnified board is in sight.

use sudoku_lab::puzzle::Cell;

use super::Geometry;
use crate::ui::{CONTROL, Point, Rect};

const MOST_ZOOM: f32 = 4.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lens {
    zoom: f32,
    /// The point of the board that is in the middle of its window, in shares of its side.
    centre: Point,
}

/// A board as it was laid out.
#[derive(Clone, Copy, Debug)]
pub struct BoardArea {
    /// Where it is seen.
    pub window: Rect,
    pub geometry: Geometry,
    pub cursor: Option<Cell>,
    pub takes_candidates: bool,
}

impl Default for Lens {
    fn default() -> Self {
        Self {
            zoom: 1.0,
            centre: Point::splat(0.5),
        }
    }
}

impl Lens {
    pub fn is_zoomed(self) -> bool {
        self.zoom > 1.05
    }

    /// Where the whole board lies when it is seen through `window`.
    pub fn spread(self, window: Rect) -> Rect {
        let side = window.w * self.zoom;
        Rect::around(window.centre() + (0.5 - self.centre) * side, side, side)
    }

    /// Keeps what is under `at` in its place.
    pub fn zoom_by(&mut self, factor: f32, at: Point, window: Rect) {
        let before = self.zoom;
        self.zoom = (before * factor).clamp(1.0, MOST_ZOOM);
        self.pan_by((at - window.centre()) * (1.0 - self.zoom / before), window);
    }

    pub fn pan_by(&mut self, shift: Point, window: Rect) {
        let margin = Point::splat(0.5 / self.zoom);
        self.centre =
            (self.centre - shift / (window.w.max(1.0) * self.zoom)).clamp(margin, 1.0 - margin);
    }
}

impl BoardArea {
    /// The lens that makes this board's cells large enough for a finger, round its cursor.
    pub fn close_up(self) -> Lens {
        let cell = self.geometry.cell(self.cursor.unwrap_or(Cell::FIRST));
        let mut lens = Lens {
            zoom: (CONTROL / cell.w).clamp(1.6, MOST_ZOOM),
            ..Lens::default()
        };
        lens.pan_by(
            (self.window.centre() - cell.centre()) * lens.zoom,
            self.window,
        );
        lens
    }

    /// How far the board must move to show its cursor, with half a cell round it.
    pub fn shift_to_cursor(self) -> Point {
        let Some(cell) = self.cursor.map(|cursor| self.geometry.cell(cursor)) else {
            return Point::ZERO;
        };
        let room = self.window.inset(cell.w);
        cell.centre().clamp(room.at(0.0, 0.0), room.at(1.0, 1.0)) - cell.centre()
    }
}
