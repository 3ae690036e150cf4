//! The PDF's back end for a [`Drawing`], and the digits on it.

use std::f32::consts::TAU;

use super::Font;
use super::canvas::{Canvas, Colour, Mark, Point, Stroke, Type};
use super::style::{INK, SOFT};
use super::typesetter::Typesetter;
use crate::drawing::{Drawing, Form, Ink, Layer, Margin, Shape, labelled_cells, moved};
use crate::puzzle::{Cell, CellSet, Grid, Puzzle};
use crate::text::CAP_HEIGHT;

/// Where a board is on its page.
#[derive(Clone, Copy)]
struct Frame {
    corner: Point,
    side: f32,
    cell: f32,
    /// Whether the walls have no other lines to stand out from.
    is_plain: bool,
}

impl Frame {
    fn at(self, (x, y): Point) -> Point {
        (self.corner.0 + x * self.cell, self.corner.1 + y * self.cell)
    }

    /// Where `text` starts if it is to be centred on a point of the board.
    fn start_of(self, setter: &Typesetter, text: &str, centre: Point, size: f32) -> Point {
        let (x, y) = self.at(centre);
        (
            x - size * setter.width(text, Font::Regular) / 2.0,
            y + size * CAP_HEIGHT / 2.0,
        )
    }
}

/// Only the lines that the rules call by their colour have one. A jigsaw's tints are left out.
fn colour(ink: Ink) -> Option<Colour> {
    Some(match ink {
        Ink::Tint(_) => return None,
        Ink::Hue(hue) => hue.pale().map(|part| f32::from(part) / 255.0),
        Ink::Wash(hue) => hue.pale().map(|part| 0.55 + 0.45 * f32::from(part) / 255.0),
        Ink::Paper | Ink::White => [1.0; 3],
        Ink::Own([red, green, blue, opacity]) => [red, green, blue]
            .map(|it| 1.0 - f32::from(255 - it) * f32::from(opacity) / 255.0 / 255.0),
        Ink::Fog => [0.75; 3],
        Ink::Window => [0.9; 3],
        Ink::Thermometer | Ink::Parity => [0.8; 3],
        Ink::CellEdge | Ink::Diagonal => [0.55; 3],
        Ink::Arrow => [0.45; 3],
        Ink::Cage | Ink::Note => SOFT,
        Ink::Wall | Ink::Mark | Ink::Black => INK,
    })
}

pub fn draw(
    canvas: &mut Canvas,
    puzzle: &Puzzle,
    solution: Option<&Grid>,
    corner: Point,
    side: f32,
) {
    let puzzle = &match solution {
        Some(_) => puzzle.unfogged(),
        None => puzzle.in_sight(CellSet::EMPTY),
    };
    let margin = Margin::of(puzzle.rules());
    let cell = side / (puzzle.size().get() as f32 + margin.both());
    let corner = (
        corner.0 + margin.before * cell,
        corner.1 + margin.before * cell,
    );
    let (givens, is_plain) = (puzzle.givens(), puzzle.rules().is_plain());
    let frame = Frame {
        corner,
        side,
        cell,
        is_plain,
    };
    let filled = solution.unwrap_or(givens).filled();
    let drawing = Drawing::new(puzzle.rules());
    let are_like_edges =
        |one: &Shape, other: &Shape| one.ink == other.ink && edge(one).and(edge(other)).is_some();
    for shapes in drawing.shapes().chunk_by(are_like_edges) {
        if let Some(colour) = colour(shapes[0].ink).filter(|_| !is_covered(&shapes[0], filled)) {
            draw_shapes(canvas, shapes, colour, frame);
        }
    }

    // A cage's sum needs the room that a large digit would take.
    let has_labels = !labelled_cells(puzzle.rules()).is_empty();
    let size = (if has_labels { 0.54 } else { 0.62 } * cell).round();
    let setter = canvas.setter;
    let mut digits = |grid: &Grid, cells: CellSet, font, colour| {
        let digits = cells.iter().filter_map(|at| {
            let (digit, centre) = (
                grid[at]?.to_string(),
                (at.column() as f32 + 0.5, at.row() as f32 + 0.5),
            );
            Some((frame.start_of(setter, &digit, centre, size), digit))
        });
        canvas.texts(Type { font, size, colour }, digits);
    };
    match solution {
        None => digits(givens, filled, Font::Regular, INK),
        Some(solution) => {
            digits(givens, filled, Font::Bold, INK);
            digits(solution, givens.blanks(), Font::Regular, SOFT);
        }
    }
}

fn edge(shape: &Shape) -> Option<[Point; 2]> {
    match shape.form {
        Form::Edge { ends, .. } => Some(ends),
        _ => None,
    }
}

/// Whether `shape` is a candidate of one of the `filled` cells.
fn is_covered(shape: &Shape, filled: CellSet) -> bool {
    let is_filled =
        |(x, y): Point| Cell::at(y as usize, x as usize).is_some_and(|it| filled.contains(it));
    shape.layer == Layer::Candidates
        && matches!(shape.form, Form::Text { centre, .. } if is_filled(centre))
}

/// Draws one shape, or several edges in one stroke.
fn draw_shapes(canvas: &mut Canvas, shapes: &[Shape], colour: Colour, frame: Frame) {
    let (at, cell) = (|point| frame.at(point), frame.cell);
    let line = |points: &[Point], width: f32, stroke| {
        let paths = vec![points.iter().copied().map(at).collect()];
        Mark::Lines {
            paths,
            width: width * cell,
            stroke,
            colour,
        }
    };
    // A setter's fill lets what is beneath show through.
    let area = |pieces: Vec<Vec<Point>>| {
        let (colour, clearness) = match shapes[0].ink {
            Ink::Own([red, green, blue, opacity]) => (
                [red, green, blue].map(|it| f32::from(it) / 255.0),
                (255 - opacity) / 26,
            ),
            _ => (colour, 0),
        };
        let pieces = pieces
            .into_iter()
            .map(|it| it.into_iter().map(at).collect());
        Mark::Area {
            pieces: pieces.collect(),
            colour,
            clearness,
        }
    };
    let is_clear = matches!(shapes[0].ink, Ink::Own([.., opacity]) if opacity < u8::MAX);
    match shapes[0].form {
        Form::Area { ref pieces } => canvas.add(area(pieces.iter().map(Vec::from).collect())),
        Form::Block { from, to } if is_clear => {
            canvas.add(area(vec![vec![from, (to.0, from.1), to, (from.0, to.1)]]))
        }
        Form::Disc { centre, radius } if is_clear => {
            let rim = (0..48_u8).map(|it| moved(centre, f32::from(it) * TAU / 48.0, radius));
            canvas.add(area(vec![rim.collect()]));
        }
        // On paper the grid must stay firm when small and fine when large, whatever its cells.
        Form::Edge { .. } => {
            let width = match shapes[0].ink {
                Ink::Wall if frame.is_plain => 0.5 + frame.side / 280.0,
                Ink::Wall => 0.8 + frame.side / 240.0,
                _ => 0.25 + frame.side / 900.0,
            };
            canvas.lines(
                shapes.iter().filter_map(edge).map(|ends| ends.map(at)),
                width,
                colour,
            );
        }
        Form::Block { from, to } => canvas.add(Mark::Block {
            from: at(from),
            to: at(to),
            colour,
        }),
        Form::Disc { centre, radius } => canvas.dot(at(centre), 2.0 * radius * cell, colour),
        Form::Ring {
            centre,
            radius,
            width,
        } => canvas.add(Mark::Ring {
            centre: at(centre),
            radius: radius * cell,
            width: width * cell,
            colour,
        }),
        Form::Dashes { ends, width, dash } => {
            canvas.add(line(&ends, width, Stroke::Dashed(dash * cell)))
        }
        Form::Path { ref points, width } => canvas.add(line(points, width, Stroke::Round)),
        Form::Text {
            centre,
            size,
            ref text,
        } => {
            let (font, size) = (Font::Regular, size * cell);
            canvas.texts(
                Type { font, size, colour },
                [(frame.start_of(canvas.setter, text, centre, size), text)],
            );
        }
    }
}
