//! Magnifying a board, and moving about on it.

use std::mem;

use sudoku_lab::puzzle::Size;

use super::{Router, surface};
use crate::game::Panel;
use crate::input::Action;
use crate::ui::board::Lens;
use crate::ui::{Point, Scene};

/// The wheel's points for doubling the zoom.
const WHEEL_OCTAVE: f32 = 240.0;

impl Router {
    pub fn toggle_zoom(&mut self, scene: &Scene) {
        if let Some(board) = scene.board {
            self.attention.lens = match self.attention.lens.is_zoomed() {
                true => Lens::default(),
                false => board.close_up(),
            };
            self.follows_cursor = true;
        }
    }

    /// Over a large board or a chart the wheel zooms, and anywhere else it scrolls.
    pub(super) fn turn_wheel(&mut self, points: f32, scene: &Scene) -> Option<Action> {
        let factor = (-points / WHEEL_OCTAVE).exp2();
        match surface::surface_at(scene, self.pointer) {
            Some((Panel::Stack, _)) => {
                return surface::steer(scene, self.pointer, Point::NEG_Y * points, 1.0);
            }
            Some(_) => return surface::steer(scene, self.pointer, Point::ZERO, factor),
            None => {}
        }
        let is_large = |size| size > Size::CLASSIC || self.attention.lens.is_zoomed();
        match scene
            .board
            .filter(|it| it.window.contains(self.pointer) && is_large(it.geometry.size()))
        {
            Some(_) => self.zoom_by(factor, self.pointer, scene),
            None => self.scroll_by(points, scene),
        }
        None
    }

    pub(super) fn zoom_by(&mut self, factor: f32, at: Point, scene: &Scene) {
        if let Some(board) = scene.board.filter(|board| board.window.contains(at)) {
            self.attention.lens.zoom_by(factor, at, board.window);
        }
    }

    pub(super) fn pan_by(&mut self, shift: Point, scene: &Scene) {
        if let Some(board) = scene.board {
            self.attention.lens.pan_by(shift, board.window);
        }
    }

    pub(super) fn fit_lens(&mut self, scene: &Scene) {
        let follows = mem::take(&mut self.follows_cursor) && self.attention.lens.is_zoomed();
        if let Some(board) = scene.board.filter(|_| follows) {
            self.pan_by(board.shift_to_cursor(), scene);
        }
    }
}
