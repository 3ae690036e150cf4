//! The window's back end for the library's drawing of a board's grid and rules.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use sudoku_lab::drawing::{self, Drawing, Form, Ink, Layer};
use sudoku_lab::puzzle::Rules;

use super::inks::{colour, fog};
use super::{Board, Geometry};
use crate::ui::{Colour, Face, Point, Rect, Style, Theme, Ui, point};

/// More than a page of thumbnails.
const KEPT_DRAWINGS: usize = 64;
/// In pixels: smaller type is left out, and shorter dashes run together.
const SMALLEST_TYPE: f32 = 5.0;
const SHORTEST_DASH: f32 = 1.2;
/// In points.
const LARGEST_THUMBNAIL: f32 = 180.0;

/// The drawing of `rules`, which is made only the first time that they are shown.
pub(super) fn drawing_of(rules: &Arc<Rules>) -> Rc<Drawing> {
    thread_local! {
        static KEPT: RefCell<Vec<(Arc<Rules>, Rc<Drawing>)>> = RefCell::default();
    }
    KEPT.with_borrow_mut(|kept| {
        let known = kept.iter().position(|it| Arc::ptr_eq(&it.0, rules));
        let entry = known.map_or_else(
            || (Arc::clone(rules), Rc::new(Drawing::new(rules))),
            |at| kept.remove(at),
        );
        let drawing = Rc::clone(&entry.1);
        kept.insert(0, entry);
        kept.truncate(KEPT_DRAWINGS);
        drawing
    })
}

/// The colour of a line at a place, and how many times its usual width it has. Arrows and
/// diagonals are too like notes to be read through, so behind those they are faint and broad.
fn pen_at(
    shape: &drawing::Shape,
    board: &Board,
    (across, down): drawing::Point,
    theme: &Theme,
) -> (Colour, f32) {
    let cell = board.size().cell(down as usize, across as usize);
    let has_notes = cell.is_some_and(|cell| board[cell].shows_notes());
    match shape.ink {
        Ink::Arrow if has_notes => (theme.paints[8], 1.8),
        Ink::Diagonal if has_notes => (theme.selected, 1.8),
        _ => (colour(shape.ink, &shape.form, theme), 1.0),
    }
}

impl Ui<'_> {
    pub(super) fn layer(
        &mut self,
        geometry: &Geometry,
        board: &Board,
        drawing: &Drawing,
        layer: Layer,
    ) {
        // In a thumbnail the tints show the cages, and their outlines would only clutter it.
        let is_tinted_thumbnail = board.tints_cages && geometry.bounds().w < LARGEST_THUMBNAIL;
        for shape in drawing.layer(layer) {
            if is_tinted_thumbnail
                && shape.ink == Ink::Cage
                && matches!(shape.form, Form::Dashes { .. })
            {
                continue;
            }
            // A cell's digit or notes take the place of the candidates that it started with.
            if let (
                Layer::Candidates,
                &Form::Text {
                    centre: (x, y),
                    ref text,
                    ..
                },
            ) = (layer, &shape.form)
                && board
                    .size()
                    .cell(y as usize, x as usize)
                    .is_some_and(|cell| board[cell].is_written())
            {
                // A setter's own clue may still be needed.
                if matches!(shape.ink, Ink::Own(_)) && text.chars().count() == 1 {
                    let style = Style::new(
                        Face::Regular,
                        (0.22 * geometry.unit()).round(),
                        self.theme.muted,
                    );
                    self.stamp(
                        text.clone(),
                        geometry.at(x.floor() + 0.87, y.floor() + 0.86),
                        style,
                        1.0,
                    );
                }
                continue;
            }
            if shape.ink != Ink::Fog {
                self.shape(geometry, board, shape);
            }
        }
    }

    /// A cell's highlight and its colours show through.
    pub(super) fn fog(&mut self, geometry: &Geometry, board: &Board) {
        for cell in board.size().cells() - board.rules.lit() {
            let (tile, cover) = (&board[cell], fog(self.theme));
            let own = tile
                .paints
                .iter()
                .next()
                .map_or(tile.fill, |it| self.theme.paint(it));
            let share = match own {
                _ if own == self.theme.card => 0.0,
                _ if own == self.theme.peer => 0.15,
                _ => 0.6,
            };
            self.fill(geometry.cell(cell), 0.0, cover.mix(own, share));
        }
    }

    /// A thin line, in half cells, so that it can be faint just where it runs behind notes.
    fn thin_line(
        &mut self,
        geometry: &Geometry,
        board: &Board,
        ends: [drawing::Point; 2],
        width: f32,
        shape: &drawing::Shape,
    ) {
        let [from, to] = ends.map(|(across, down)| point(across, down));
        let pieces = (2.0 * (to - from).abs().max_element() - 0.01)
            .ceil()
            .max(1.0);
        let joint = |piece: f32| from.lerp(to, piece / pieces);
        for piece in (0..pieces as usize).map(|piece| piece as f32) {
            let (colour, breadth) = pen_at(shape, board, joint(piece + 0.5).into(), self.theme);
            let [start, end] = [piece, piece + 1.0]
                .map(joint)
                .map(|it| geometry.at(it.x, it.y));
            self.line(start, end, width * breadth, colour);
        }
    }

    fn shape(&mut self, geometry: &Geometry, board: &Board, shape: &drawing::Shape) {
        let (colour, unit, pixel) = (
            colour(shape.ink, &shape.form, self.theme),
            geometry.unit(),
            1.0 / self.viewport.scale,
        );
        let at = |(across, down): drawing::Point| geometry.at(across, down);
        let span = |from: Point, to: Point| Rect::new(from.x, from.y, to.x - from.x, to.y - from.y);
        // Large enough to see, but in a thumbnail not so large that they blot it out.
        let least_dot = (unit / 8.0).min(2.0);
        match shape.form {
            Form::Block { from, to } => self.fill(span(at(from), at(to)), 0.0, colour),
            Form::Area { ref pieces } => pieces.iter().for_each(|it| self.quad(it.map(at), colour)),
            Form::Disc { centre, radius } => {
                self.disc(at(centre), (radius * unit).max(least_dot), colour)
            }
            Form::Ring {
                centre,
                radius,
                width,
            } => {
                let (colour, breadth) = pen_at(shape, board, centre, self.theme);
                let width = width * breadth;
                let outer = ((radius + width / 2.0) * unit).max(least_dot + pixel);
                self.outline(
                    Rect::around(at(centre), 2.0 * outer, 2.0 * outer),
                    outer,
                    width * unit,
                    colour,
                );
            }
            Form::Edge { ends, .. } => {
                if let Some(line) = geometry.inner_line(ends, shape.ink == Ink::Wall) {
                    self.fill(line, 0.0, colour);
                }
            }
            Form::Dashes { ends, width, dash } => {
                let [from, to] = ends.map(at);
                let thickness = self.viewport.snap(width * unit).max(pixel);
                let is_broken = dash * unit >= SHORTEST_DASH * pixel;
                let pieces = if is_broken {
                    (from.distance(to) / (dash * unit)).round() as usize | 1
                } else {
                    1
                };
                let joint = |piece: usize| from.lerp(to, piece as f32 / pieces as f32);
                for piece in (0..pieces).step_by(2) {
                    let rect = span(joint(piece), joint(piece + 1));
                    self.fill(
                        rect.centred(rect.w.max(thickness), rect.h.max(thickness)),
                        0.0,
                        colour,
                    );
                }
            }
            Form::Path { ref points, width } => {
                let width = (width * unit).max(pixel);
                let is_thin = matches!(shape.ink, Ink::Arrow | Ink::Diagonal);
                for pair in points.windows(2) {
                    match is_thin {
                        true => self.thin_line(geometry, board, [pair[0], pair[1]], width, shape),
                        false => self.line(at(pair[0]), at(pair[1]), width, colour),
                    }
                }
                if width > 3.0 * pixel {
                    for &joint in points {
                        let (colour, breadth) = pen_at(shape, board, joint, self.theme);
                        self.disc(at(joint), width * breadth / 2.0, colour);
                    }
                }
            }
            Form::Text {
                centre,
                size,
                ref text,
            } if size * unit >= SMALLEST_TYPE * pixel => {
                let face = if matches!(shape.ink, Ink::Note | Ink::Own(_)) {
                    Face::Regular
                } else {
                    Face::Semibold
                };
                self.stamp(
                    text.clone(),
                    at(centre),
                    Style::new(face, (size * unit).round(), colour),
                    1.0,
                );
            }
            _ => {}
        }
    }
}
