//! CSS colours and SVG paths.

use serde_json::Value;
use svgtypes::{Color, PathParser, PathSegment, SimplePathSegment, SimplifyingPathParser};

use super::area::amount;
use crate::drawing::{Ink, Pen, Point};

/// The pixels to a cell, in every length that is not in cells.
pub const PIXELS: f32 = 64.0;
pub const BLACK: [u8; 4] = [0, 0, 0, 255];
pub const WHITE: [u8; 4] = [255; 4];
/// The straight pieces of a curve.
const PIECES: u8 = 8;

/// `None` for `none`, and for what is no colour.
pub fn colour(value: &Value) -> Option<[u8; 4]> {
    let Color {
        red,
        green,
        blue,
        alpha,
    } = value.as_str()?.parse().ok()?;
    Some([red, green, blue, alpha])
}

/// The colour under the first of `keys` that `item` has, or else the `usual` one.
pub fn colour_of(item: &Value, keys: &[&str], usual: Option<[u8; 4]>) -> Option<[u8; 4]> {
    keys.iter()
        .find_map(|key| item.get(key))
        .map_or(usual, colour)
}

/// `None` if it would not show.
pub fn ink(colour: Option<[u8; 4]>, opacity: f32) -> Option<Ink> {
    let [red, green, blue, alpha] = colour?;
    let alpha = (f32::from(alpha) * opacity.min(1.0)) as u8;
    (alpha > 0).then_some(Ink::Own([red, green, blue, alpha]))
}

/// The length under the first of `keys` that `item` has, from pixels to cells.
pub fn length(item: &Value, keys: &[&str]) -> Option<f32> {
    let pixels = keys.iter().find_map(|key| amount(&item[key]));
    pixels.map(|it| it.max(0.0) / PIXELS)
}

/// The lines of an SVG path, in cells.
pub fn path(data: &str) -> Vec<Vec<Point>> {
    let point = |x: f64, y: f64| (x as f32 / PIXELS, y as f32 / PIXELS);
    let mut lines: Vec<Vec<Point>> = Vec::new();
    // An arc is cut into more curves the larger it is, and all at once.
    if !PathParser::from(data).map_while(Result::ok).all(is_modest) {
        return lines;
    }
    let segments = SimplifyingPathParser::from(data).map_while(Result::ok);
    for segment in segments.take(Pen::MAX_POINTS + 1) {
        match (segment, lines.last_mut()) {
            (SimplePathSegment::MoveTo { x, y }, _) => lines.push(vec![point(x, y)]),
            (_, None) => {}
            (SimplePathSegment::ClosePath, Some(line)) => line.push(line[0]),
            (SimplePathSegment::LineTo { x, y }, Some(line)) => line.push(point(x, y)),
            (SimplePathSegment::Quadratic { x1, y1, x, y }, Some(line)) => {
                curve(line, &[point(x1, y1), point(x, y)]);
            }
            (
                SimplePathSegment::CurveTo {
                    x1,
                    y1,
                    x2,
                    y2,
                    x,
                    y,
                },
                Some(line),
            ) => {
                curve(line, &[point(x1, y1), point(x2, y2), point(x, y)]);
            }
        }
    }
    lines
}

fn is_modest(segment: PathSegment) -> bool {
    let lengths = match segment {
        PathSegment::EllipticalArc { rx, ry, x, y, .. } => {
            // Radii that are too small are scaled up together.
            [
                rx,
                ry,
                x,
                y,
                if rx * ry == 0.0 {
                    0.0
                } else {
                    (rx / ry).abs().max((ry / rx).abs())
                },
            ]
        }
        PathSegment::MoveTo { x, y, .. }
        | PathSegment::LineTo { x, y, .. }
        | PathSegment::CurveTo { x, y, .. }
        | PathSegment::SmoothCurveTo { x, y, .. }
        | PathSegment::Quadratic { x, y, .. }
        | PathSegment::SmoothQuadratic { x, y, .. } => [x, y, 0.0, 0.0, 0.0],
        PathSegment::HorizontalLineTo { x: along, .. }
        | PathSegment::VerticalLineTo { y: along, .. } => [along; 5],
        PathSegment::ClosePath { .. } => [0.0; 5],
    };
    lengths.iter().all(|it| it.abs() < 1e5)
}

/// Goes on along a Bézier curve with these further points.
fn curve(line: &mut Vec<Point>, further: &[Point]) {
    let hull = [&line[line.len() - 1..], further].concat();
    for share in (1..=PIECES).map(|it| f32::from(it) / f32::from(PIECES)) {
        let between = |it: &[Point]| {
            (
                it[0].0 + (it[1].0 - it[0].0) * share,
                it[0].1 + (it[1].1 - it[0].1) * share,
            )
        };
        let mut points = hull.clone();
        while points.len() > 1 {
            points = points.windows(2).map(between).collect();
        }
        line.push(points[0]);
    }
}
