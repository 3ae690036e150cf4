//! A photograph, and the handles with which the grid in it is pointed out.

use std::sync::Arc;

use sudoku_lab::scan::Picture;

use crate::input::Action;
use crate::ui::{CONTROL, Colour, Kind, Point, Rect, Shape, Ui, point};

/// Seen on any paper, in any theme.
const BRIGHT: Colour = Colour([0x2F, 0x66, 0xE0, 255]);
const WHITE: Colour = Colour([255; 4]);

impl Ui<'_> {
    /// As large as fits in `area`, and at its centre. Returns where that is.
    pub fn photo(&mut self, area: Rect, picture: &Arc<Picture>) -> Rect {
        let size = point(picture.width as f32, picture.height as f32);
        let size = size * (area.size() / size).min_element().max(0.0);
        let (picture, rect) = (Arc::clone(picture), area.centred(size.x, size.y));
        self.scene.shapes.push(Shape::Picture { picture, rect });
        self.outline(rect.inset(-1.0), 2.0, 1.0, self.theme.thin_line);
        rect
    }

    /// An outline through `corners`, which are shares of `track`.
    pub fn quadrilateral(&mut self, track: Rect, corners: [Point; 4]) {
        let corners = corners.map(|it| track.at(it.x, it.y));
        for (width, colour) in [(4.0, WHITE), (2.0, BRIGHT)] {
            (0..4).for_each(|it| self.line(corners[it], corners[(it + 1) % 4], width, colour));
        }
    }

    /// An open ring, so that the corner that it is put on stays in sight.
    pub fn handle(&mut self, track: Rect, at: Point, is_held: bool, name: String, action: Action) {
        let rect = Rect::around(track.at(at.x, at.y), CONTROL, CONTROL);
        self.disc(
            rect.centre(),
            16.0,
            BRIGHT.faded(if is_held { 0.35 } else { 0.1 }),
        );
        self.outline(rect.inset(2.0), CONTROL, 6.0, WHITE);
        self.outline(rect.inset(3.0), CONTROL, 4.0, BRIGHT);
        self.name(action, || name);
        self.focusable(rect, CONTROL, action, Kind::Handle(track));
    }
}
