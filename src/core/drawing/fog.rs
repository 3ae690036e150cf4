//! Fog. Lines are cut at its edge, and any other shape that is wholly under it is left out, so that no
//! file holds it. A shape that is partly lit is kept, and covered.

use super::geometry::{middle, within};
use super::{Drawing, Form, Ink, Layer, Point, Shape};
use crate::puzzle::{Cell, CellSet, Size};

/// A line is cut into pieces of at most this length.
const PIECE: f32 = 0.25;

impl Drawing {
    pub(super) fn fog(&mut self, size: Size, lit: CellSet) {
        let hidden = size.cells() - lit;
        if hidden.is_empty() {
            return;
        }
        let is_seen = |form: &Form| !is_hidden(form, size, hidden);
        for shape in std::mem::take(&mut self.shapes) {
            if let Form::Edge { ends, width } = shape.form {
                let is_covered = |(x, y): Point| {
                    size.cell(y as usize, x as usize)
                        .is_some_and(|it| hidden.contains(it))
                };
                for piece in joints(&ends, 1.0).windows(2) {
                    let ends = [piece[0], piece[1]].map(|(x, y)| (x.round(), y.round()));
                    let (x, y) = middle(ends[0], ends[1]);
                    if is_covered((x - 0.25, y - 0.25)) || is_covered((x + 0.25, y + 0.25)) {
                        self.add(Layer::Fog, shape.ink, Form::Edge { ends, width });
                    }
                }
                self.shapes.push(shape);
                continue;
            }
            for form in parts(shape.form, is_seen) {
                self.add(shape.layer, shape.ink, form);
            }
        }
        let first = self.shapes.len();
        self.shade(hidden, Ink::Fog);
        let cover: Vec<_> = self.shapes.drain(first..).collect();
        let layer = Layer::Fog;
        // Under the grid.
        (self.shapes).splice(..0, cover.into_iter().map(|it| Shape { layer, ..it }));
    }
}

/// Whether it is all on `hidden` cells, or so little beyond them that it would not show.
fn is_hidden(form: &Form, size: Size, hidden: CellSet) -> bool {
    const SLACK: f32 = 0.01;
    let ([from, to], side) = (form.bounds(), size.get() as f32);
    let touches = |cell: Cell| {
        let (x, y) = within(cell, 0.0, 0.0);
        from.0 + SLACK < x + 1.0 && x < to.0 - SLACK && from.1 + SLACK < y + 1.0 && y < to.1 - SLACK
    };
    let is_on_board = from.0.min(from.1) > -0.1 && to.0.max(to.1) < side + 0.1;
    is_on_board && !(size.cells() - hidden).iter().any(touches)
}

/// The parts of `form` that are seen.
fn parts(form: Form, is_seen: impl Fn(&Form) -> bool) -> Vec<Form> {
    let runs = |points: &[Point], pitch: f32, width: f32| {
        let joints = joints(points, pitch);
        let is_lit = |ends: &[Point]| {
            let points = ends.to_vec();
            is_seen(&Form::Path { points, width })
        };
        let pieces: Vec<_> = joints.windows(2).map(|it| (is_lit(it), it)).collect();
        let runs = pieces.chunk_by(|one, next| one.0 == next.0);
        let run = |run: &[(bool, &[Point])]| {
            let ends = run.iter().map(|it| it.1[1]);
            run[0]
                .0
                .then(|| Vec::from_iter([run[0].1[0]].into_iter().chain(ends)))
        };
        runs.filter_map(run).collect::<Vec<_>>()
    };
    match form {
        Form::Path { ref points, width } => {
            let runs = runs(points, PIECE, width).into_iter();
            runs.map(|points| Form::Path { points, width }).collect()
        }
        Form::Dashes { ends, width, dash } => {
            let runs = runs(&ends, PIECE, width).into_iter();
            let ends = runs.map(|it| [it[0], it[it.len() - 1]]);
            ends.map(|ends| Form::Dashes { ends, width, dash })
                .collect()
        }
        Form::Block { from, to } => {
            let across = joints(&[from, (to.0, from.1)], 1.0);
            let blocks = across.windows(2).map(|it| Form::Block {
                from: it[0],
                to: (it[1].0, to.1),
            });
            blocks.filter(is_seen).collect()
        }
        // A glimpse of its end must not give all of it to a file or a screen reader.
        Form::Text { centre, .. }
            if !is_seen(&Form::Disc {
                centre,
                radius: 0.05,
            }) =>
        {
            Vec::new()
        }
        _ => Vec::from_iter(Some(form).filter(is_seen)),
    }
}

/// `points`, with as many more between them as leave no gap above `pitch`.
fn joints(points: &[Point], pitch: f32) -> Vec<Point> {
    let mut joints = Vec::from_iter(points.first().copied());
    for ends in points.windows(2) {
        let (from, way) = (ends[0], (ends[1].0 - ends[0].0, ends[1].1 - ends[0].1));
        let count = (way.0.hypot(way.1) / pitch).ceil().max(1.0);
        let shares = (1..=count as usize).map(|it| it as f32 / count);
        joints.extend(shares.map(|it| (from.0 + way.0 * it, from.1 + way.1 * it)));
    }
    joints
}
