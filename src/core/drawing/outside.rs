//! The clues that stand off the board, and the room that they need.

use super::geometry::{bearing, moved};
use super::{Drawing, Ink, Layer, Point};
use crate::puzzle::{Frame, Rules, Site, Style};

const MARGIN: f32 = 0.9;
const FRAME_WIDTH: f32 = 0.03;

/// How far a drawing reaches beyond its board, in cells. The board with it is still square.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Margin {
    /// Above the board, and to its left.
    pub before: f32,
    /// Below it, and to its right.
    pub after: f32,
}

impl Margin {
    /// That of the drawing of `rules`.
    pub fn of(rules: &Rules) -> Self {
        let (before, after) = rules.artwork().map_or((0.0, 0.0), |it| it.reach);
        let mut margin = Self { before, after };
        for (row, column) in clues(rules).filter_map(|(site, _)| site.vantage) {
            if row.min(column) < 0 {
                margin.before = before.max(MARGIN);
            }
            if row.max(column) >= rules.size().get() as isize {
                margin.after = after.max(MARGIN);
            }
        }
        margin
    }

    /// What it adds to the board's side.
    pub fn both(self) -> f32 {
        self.before + self.after
    }
}

fn clues(rules: &Rules) -> impl Iterator<Item = (Site, Frame)> {
    rules.shown().filter_map(|rule| match rule.kind().0.style {
        Style::Number(frame) => Some((rule.site(), frame)),
        _ => None,
    })
}

impl Drawing {
    /// Clues that share a place are smaller, and stand side by side along the board's edge.
    pub(super) fn outside(&mut self, rules: &Rules) {
        let mut clues: Vec<_> = clues(rules).collect();
        clues.sort_by_key(|(site, _)| (site.vantage, site.heading()));
        for sharing in clues.chunk_by(|one, other| one.0.vantage == other.0.vantage) {
            let count = sharing.len() as f32;
            for (at, (site, frame)) in (0_u16..).zip(sharing) {
                let Some(((row, column), (down, right))) = site.vantage.zip(site.heading()) else {
                    continue;
                };
                let along = (f32::from(at) + 0.5) / count;
                let is_beside = (0..rules.size().get() as isize).contains(&row);
                let (x, y) = if is_beside {
                    (0.5, along)
                } else {
                    (along, 0.5)
                };
                let centre = (column as f32 + x, row as f32 + y);
                let heading = bearing((0.0, 0.0), (right as f32, down as f32));
                self.number(
                    site.number(),
                    *frame,
                    centre,
                    heading,
                    (1.3 / count).min(1.0),
                );
            }
        }
    }

    fn number(&mut self, number: i32, frame: Frame, centre: Point, heading: f32, scale: f32) {
        let (reach, width) = (0.34 * scale, FRAME_WIDTH * scale);
        match frame {
            Frame::Bare => {}
            Frame::Circle => self.ring(Layer::Marks, Ink::Note, centre, reach, width),
            Frame::Square => {
                let corners = [
                    (-0.9, -0.9),
                    (0.9, -0.9),
                    (0.9, 0.9),
                    (-0.9, 0.9),
                    (-0.9, -0.9),
                ];
                let points = corners.map(|(x, y)| (centre.0 + x * reach, centre.1 + y * reach));
                self.path(Layer::Marks, Ink::Note, points, width);
            }
            Frame::Arrow => {
                let [tail, tip] = [0.32, 0.6].map(|far| moved(centre, heading, far * scale));
                let barb = |turn: f32| moved(tip, heading + turn, -0.14 * scale);
                self.path(Layer::Marks, Ink::Mark, [tail, tip], width);
                self.path(
                    Layer::Marks,
                    Ink::Mark,
                    [barb(-0.55), tip, barb(0.55)],
                    width,
                );
            }
        }
        let (text, size) = (
            number.to_string(),
            if frame == Frame::Bare { 0.48_f32 } else { 0.38 },
        );
        let size = size.min(0.95 / text.len() as f32);
        self.text(Layer::Marks, Ink::Mark, centre, size * scale, text);
    }
}
