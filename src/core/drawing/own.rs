//! The lines, figures, cages and text of a setter's own drawing, kept within limits.

use std::f32::consts::{FRAC_PI_2, TAU};

use super::geometry::{bearing, moved, outline};
use super::{Drawing, Form, Ink, Layer, Point, Shape};
use crate::puzzle::{CellSet, Size};

/// How far beyond the board anything is drawn, in cells.
const FURTHEST: f32 = 3.0;
/// The broadest line, the largest letter and the largest true circle, in cells.
const BROADEST: f32 = 1.2;
/// The corners of a polygon that stands for a circle.
const ROUND: u8 = 32;

/// A rectangle with round corners, which may make it a circle or a pill.
#[derive(Clone, Copy)]
pub(crate) struct Figure {
    pub centre: Point,
    pub width: f32,
    pub height: f32,
    pub radius: f32,
    /// Clockwise, in radians.
    pub angle: f32,
}

impl Figure {
    fn inset(self, by: f32) -> Self {
        let (width, height) = (self.width - 2.0 * by, self.height - 2.0 * by);
        Self {
            width: width.max(0.0),
            height: height.max(0.0),
            radius: (self.radius - by).max(0.0),
            ..self
        }
    }

    pub fn is_circle(self) -> bool {
        self.width == self.height && (self.width / 2.0..=BROADEST).contains(&self.radius)
    }

    fn corners(self) -> Vec<Point> {
        let radius = self.radius.min(self.width.min(self.height) / 2.0);
        let steps = if radius > 0.0 { ROUND / 4 } else { 0 };
        let (sin, cos) = self.angle.sin_cos();
        let mut corners = Vec::new();
        for (quarter, (right, down)) in
            (0_u8..).zip([(1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0), (1.0, -1.0)])
        {
            let hub = (
                right * (self.width / 2.0 - radius),
                down * (self.height / 2.0 - radius),
            );
            for step in 0..=steps {
                let turn =
                    f32::from(quarter) * FRAC_PI_2 + f32::from(step) * TAU / f32::from(ROUND);
                let (x, y) = moved(hub, turn, radius);
                corners.push((
                    self.centre.0 + x * cos - y * sin,
                    self.centre.1 + x * sin + y * cos,
                ));
            }
        }
        corners
    }
}

/// Draws on a board of one size.
pub(crate) struct Pen {
    drawing: Drawing,
    side: f32,
    /// How many points the shapes have between them.
    points: usize,
    pub layer: Layer,
}

impl Pen {
    /// The most points that a drawing may have, a shape or a letter being at least one.
    pub const MAX_POINTS: usize = 20_000;

    pub fn new(size: Size) -> Self {
        Self {
            drawing: Drawing { shapes: Vec::new() },
            side: size.get() as f32,
            points: 0,
            layer: Layer::Ground,
        }
    }

    pub fn is_spent(&self) -> bool {
        self.points > Self::MAX_POINTS
    }

    /// The shapes, and how far they reach before the board and after it. `None` if they are too many.
    pub fn finish(self) -> Option<(Vec<Shape>, (f32, f32))> {
        let bounds = self.drawing.shapes.iter().map(|it| it.form.bounds());
        let (before, after) = bounds.fold((0.0_f32, 0.0_f32), |(before, after), [from, to]| {
            (
                before.max(-from.0.min(from.1)),
                after.max(to.0.max(to.1) - self.side),
            )
        });
        // A line along the board's edge needs no margin.
        let room = |reach: f32| if reach > 0.1 { reach + 0.05 } else { 0.0 };
        (!self.is_spent()).then(|| (self.drawing.shapes, (room(before), room(after))))
    }

    fn near(&self, (x, y): Point) -> Point {
        let near = |it: f32| it.max(-FURTHEST).min(self.side + FURTHEST);
        (near(x), near(y))
    }

    fn add(&mut self, ink: Ink, points: usize, form: Form) {
        self.points += points.max(1);
        if !self.is_spent() {
            self.drawing.add(self.layer, ink, form);
        }
    }

    pub fn line(&mut self, ink: Ink, points: &[Point], width: f32) {
        let points: Vec<_> = points.iter().map(|&it| self.near(it)).collect();
        let length: f32 = points.windows(2).map(|it| distance(it[0], it[1])).sum();
        if points.len() > 1 {
            let (count, width) = (points.len().max(length as usize), width.min(BROADEST));
            self.add(ink, count, Form::Path { points, width });
        }
    }

    /// A line that is drawn for `dash` and left out for `gap`, by turns.
    pub fn dashed_line(&mut self, ink: Ink, points: &[Point], width: f32, [dash, gap]: [f32; 2]) {
        let (dash, period) = (dash.max(0.01), (dash + gap).max(0.05));
        let mut start = 0.0;
        for ends in points.windows(2) {
            let (from, to) = (self.near(ends[0]), self.near(ends[1]));
            let (way, length) = (bearing(from, to), distance(from, to));
            while start < length && !self.is_spent() {
                let ends = [start, (start + dash).min(length)].map(|it| moved(from, way, it));
                self.line(ink, &ends, width);
                start += period;
            }
            start -= length;
        }
    }

    /// Fills what an odd number of the closed `outlines` go round.
    pub fn area(&mut self, ink: Ink, outlines: &[Vec<Point>]) {
        let mut edges = Vec::new();
        for outline in outlines {
            let ends = outline.iter().zip(outline.iter().cycle().skip(1));
            edges.extend(ends.map(|(&from, &to)| [self.near(from), self.near(to)]));
        }
        let mut levels: Vec<_> = edges.iter().map(|it| it[0].1).collect();
        levels.sort_by(f32::total_cmp);
        levels.dedup_by(|next, level| *next - *level < 0.001);
        // Each band between two levels looks at every edge.
        self.points += edges.len() * levels.len() / 1000;
        let mut pieces = Vec::new();
        for band in levels.windows(2) {
            if self.points + pieces.len() > Self::MAX_POINTS {
                break;
            }
            let (top, bottom, middle) = (band[0], band[1], band[0].midpoint(band[1]));
            let crossing = edges
                .iter()
                .filter(|[from, to]| (from.1 < middle) != (to.1 < middle));
            let at = |[from, to]: &[Point; 2]| {
                let share = |y: f32| ((y - from.1) / (to.1 - from.1)).clamp(0.0, 1.0);
                [top, bottom].map(|y| from.0 + (to.0 - from.0) * share(y))
            };
            let mut sides: Vec<_> = crossing.map(at).collect();
            sides.sort_by(|one, other| (one[0] + one[1]).total_cmp(&(other[0] + other[1])));
            pieces.extend(sides.as_chunks().0.iter().map(|[left, right]| {
                [
                    (left[0], top),
                    (right[0], top),
                    (right[1], bottom),
                    (left[1], bottom),
                ]
            }));
        }
        if !pieces.is_empty() {
            self.add(ink, pieces.len(), Form::Area { pieces });
        }
    }

    pub fn fill(&mut self, ink: Ink, figure: Figure) {
        let (centre, radius) = (self.near(figure.centre), figure.width / 2.0);
        if figure.is_circle() {
            self.add(ink, 1, Form::Disc { centre, radius });
        } else if figure.radius == 0.0 && figure.angle == 0.0 {
            let corners = figure.corners();
            let (from, to) = (self.near(corners[2]), self.near(corners[0]));
            self.add(ink, 1, Form::Block { from, to });
        } else {
            self.area(ink, &[figure.corners()]);
        }
    }

    /// A line just inside the figure's edge.
    pub fn border(&mut self, ink: Ink, figure: Figure, width: f32) {
        let width = width.min(figure.width.min(figure.height) / 2.0);
        let middle = figure.inset(width / 2.0);
        if figure.is_circle() {
            let (centre, radius) = (self.near(figure.centre), middle.width / 2.0);
            self.add(
                ink,
                1,
                Form::Ring {
                    centre,
                    radius,
                    width,
                },
            );
        } else {
            let mut corners = middle.corners();
            corners.push(corners[0]);
            self.line(ink, &corners, width);
        }
    }

    pub fn text(&mut self, ink: Ink, centre: Point, size: f32, text: &str) {
        let count = text.chars().count();
        // Long words shrink to the room that there is.
        let centre = self.near(centre);
        let room = (centre.0 + FURTHEST).min(self.side + FURTHEST - centre.0) + 0.5;
        let size = size.min(BROADEST).min(room / (0.3 * count as f32));
        if !text.trim().is_empty() && size > 0.0 {
            let text = text.to_owned();
            self.add(ink, count, Form::Text { centre, size, text });
        }
    }

    /// A dashed outline, unless it has no ink, and a label.
    pub fn cage(&mut self, ink: Option<Ink>, cells: CellSet, label: &str, label_ink: Option<Ink>) {
        let mut cage = Drawing { shapes: Vec::new() };
        cage.own_cage(cells, label);
        for shape in cage.shapes {
            let (ink, points) = match shape.ink {
                Ink::Cage => (ink, 4),
                _ => (label_ink, label.len()),
            };
            ink.into_iter()
                .for_each(|it| self.add(it, points, shape.form.clone()));
        }
    }

    /// A solid line, so far inside the edge of `cells`.
    pub fn wall(&mut self, ink: Ink, cells: CellSet, inset: f32, width: f32) {
        (outline(cells, inset).iter()).for_each(|ends| self.line(ink, ends, width));
    }

    pub fn shade(&mut self, ink: Ink, cells: CellSet) {
        let mut shading = Drawing { shapes: Vec::new() };
        shading.shade(cells, ink);
        (shading.shapes.into_iter()).for_each(|it| self.add(ink, 1, it.form));
    }
}

fn distance(from: Point, to: Point) -> f32 {
    (to.0 - from.0).hypot(to.1 - from.1)
}
