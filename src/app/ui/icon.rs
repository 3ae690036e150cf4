//! Icons as strokes and polygons on a 24 x 24 grid, so that they are smooth at any size.

use super::{Point, point};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Icon {
    Play,
    Pause,
    ToStart,
    ToEnd,
    StepBack,
    StepForward,
    Backtrack,
    StepOver,
    StepOut,
    Plus,
    Minus,
    Copy,
    Undo,
    Redo,
    Erase,
    InsertCell,
    RemoveCell,
    FillNotes,
    More,
    Left,
    Up,
    Down,
    Close,
    Tick,
    Stopwatch,
    Magnify,
    Calendar,
    Right,
    /// The corner of a cell that holds a wrong digit.
    Flag,
}

type Path = &'static [(f32, f32)];

enum Part {
    Stroke(Path),
    /// A convex polygon, clockwise.
    Solid(Path),
    /// Centre, radius, and the angles in degrees between which it runs clockwise from the right.
    Arc((f32, f32), f32, f32, f32),
    Dots(Path),
}

const PEN_RADIUS: f32 = 1.0;

impl Icon {
    /// The distance from a point of the grid to the icon's edge: negative inside.
    pub fn distance(self, at: Point) -> f32 {
        let (parts, mirrored) = self.parts();
        let at = if mirrored {
            point(24.0 - at.x, at.y)
        } else {
            at
        };
        parts
            .iter()
            .map(|part| part.distance(at))
            .fold(f32::MAX, f32::min)
    }

    /// Its parts, and whether they are to be mirrored.
    #[rustfmt::skip]
    fn parts(self) -> (&'static [Part], bool) {
        use Part::{Arc, Dots, Solid, Stroke};
        let parts: &[Part] = match self {
            Self::Play => &[Solid(&[(8.0, 5.5), (18.5, 12.0), (8.0, 18.5)])],
            Self::Pause => &[
                Solid(&[(7.5, 6.0), (9.0, 6.0), (9.0, 18.0), (7.5, 18.0)]),
                Solid(&[(15.0, 6.0), (16.5, 6.0), (16.5, 18.0), (15.0, 18.0)]),
            ],
            Self::ToEnd | Self::ToStart => &[
                Solid(&[(3.5, 7.5), (9.5, 12.0), (3.5, 16.5)]),
                Solid(&[(11.5, 7.5), (17.5, 12.0), (11.5, 16.5)]),
                Stroke(&[(20.5, 7.0), (20.5, 17.0)]),
            ],
            Self::StepForward | Self::StepBack => &[
                Solid(&[(6.5, 7.0), (13.5, 12.0), (6.5, 17.0)]),
                Stroke(&[(17.5, 6.5), (17.5, 17.5)]),
            ],
            Self::Backtrack => &[
                Stroke(&[(6.0, 4.5), (6.0, 14.0)]),
                Arc((11.0, 14.0), 5.0, 0.0, 180.0),
                Stroke(&[(16.0, 14.0), (16.0, 6.0)]),
                Stroke(&[(12.0, 9.5), (16.0, 5.5), (20.0, 9.5)]),
            ],
            Self::StepOver => &[
                Arc((12.0, 14.0), 8.0, -180.0, -10.0),
                Stroke(&[(15.5, 11.0), (20.0, 13.5), (22.0, 8.5)]),
                Dots(&[(12.0, 17.5)]),
            ],
            Self::StepOut => &[
                Stroke(&[(12.0, 14.0), (12.0, 4.0)]),
                Stroke(&[(7.5, 8.5), (12.0, 4.0), (16.5, 8.5)]),
                Dots(&[(12.0, 19.5)]),
            ],
            Self::Plus => &[Stroke(&[(6.0, 12.0), (18.0, 12.0)]), Stroke(&[(12.0, 6.0), (12.0, 18.0)])],
            Self::Minus => &[Stroke(&[(6.0, 12.0), (18.0, 12.0)])],
            Self::Copy => &[
                Stroke(&[(9.0, 9.0), (20.0, 9.0), (20.0, 20.0), (9.0, 20.0), (9.0, 9.0)]),
                Stroke(&[(4.0, 15.0), (4.0, 4.0), (15.0, 4.0)]),
            ],
            Self::Undo | Self::Redo => &[
                Stroke(&[(8.5, 5.0), (4.5, 9.0), (8.5, 13.0)]),
                Stroke(&[(4.5, 9.0), (14.5, 9.0)]),
                Arc((14.5, 14.0), 5.0, -90.0, 90.0),
                Stroke(&[(14.5, 19.0), (10.0, 19.0)]),
            ],
            Self::InsertCell => &[
                Stroke(&[(3.0, 12.0), (10.0, 12.0)]),
                Stroke(&[(6.5, 8.5), (6.5, 15.5)]),
                Stroke(&[(13.5, 5.0), (13.5, 19.0)]),
                Stroke(&[(17.5, 8.0), (21.5, 12.0), (17.5, 16.0)]),
            ],
            Self::RemoveCell => &[
                Stroke(&[(3.0, 12.0), (10.0, 12.0)]),
                Stroke(&[(13.5, 5.0), (13.5, 19.0)]),
                Stroke(&[(21.5, 8.0), (17.5, 12.0), (21.5, 16.0)]),
            ],
            Self::Magnify => &[
                Arc((10.0, 10.0), 6.5, -180.0, 180.0),
                Stroke(&[(15.0, 15.0), (20.5, 20.5)]),
                Stroke(&[(7.5, 10.0), (12.5, 10.0)]),
                Stroke(&[(10.0, 7.5), (10.0, 12.5)]),
            ],
            Self::Erase => &[
                Stroke(&[(8.5, 5.5), (21.0, 5.5), (21.0, 18.5), (8.5, 18.5), (2.5, 12.0), (8.5, 5.5)]),
                Stroke(&[(11.5, 9.5), (16.5, 14.5)]),
                Stroke(&[(16.5, 9.5), (11.5, 14.5)]),
            ],
            Self::FillNotes => &[Dots(&[
                (6.0, 6.0), (12.0, 6.0), (18.0, 6.0), (6.0, 12.0), (12.0, 12.0), (18.0, 12.0),
                (6.0, 18.0), (12.0, 18.0), (18.0, 18.0),
            ])],
            Self::More => &[Dots(&[(5.5, 12.0), (12.0, 12.0), (18.5, 12.0)])],
            Self::Left | Self::Right => &[Stroke(&[(14.5, 6.0), (8.5, 12.0), (14.5, 18.0)])],
            Self::Up => &[Stroke(&[(6.0, 14.5), (12.0, 8.5), (18.0, 14.5)])],
            Self::Down => &[Stroke(&[(6.0, 9.5), (12.0, 15.5), (18.0, 9.5)])],
            Self::Close => &[Stroke(&[(6.5, 6.5), (17.5, 17.5)]), Stroke(&[(17.5, 6.5), (6.5, 17.5)])],
            Self::Tick => &[Stroke(&[(5.5, 12.5), (10.0, 17.0), (18.5, 7.5)])],
            Self::Stopwatch => &[
                Arc((12.0, 13.5), 7.5, -180.0, 180.0),
                Stroke(&[(12.0, 13.5), (14.5, 10.5)]),
                Stroke(&[(10.0, 2.5), (14.0, 2.5)]),
            ],
            Self::Calendar => &[
                Stroke(&[(4.0, 5.5), (20.0, 5.5), (20.0, 20.5), (4.0, 20.5), (4.0, 5.5)]),
                Stroke(&[(4.0, 10.0), (20.0, 10.0)]),
                Stroke(&[(8.5, 3.0), (8.5, 5.5)]),
                Stroke(&[(15.5, 3.0), (15.5, 5.5)]),
                Dots(&[(15.0, 15.5)]),
            ],
            Self::Flag => &[Solid(&[(0.0, -1.0), (25.0, -1.0), (25.0, 24.0)])],
        };
        (parts, matches!(self, Self::ToStart | Self::StepBack | Self::Redo | Self::Right))
    }
}

impl Part {
    fn distance(&self, at: Point) -> f32 {
        let to_path = match *self {
            Self::Stroke(path) => to_nearest(at, edges(path).take(path.len() - 1)),
            Self::Solid(path) if edges(path).all(|(a, b)| (b - a).perp_dot(at - a) >= 0.0) => -1.0,
            Self::Solid(path) => to_nearest(at, edges(path)),
            Self::Dots(path) => to_nearest(at, edges(path).map(|(dot, _)| (dot, dot))) - 0.8,
            Self::Arc(centre, radius, from, to) => {
                let offset = at - Point::from(centre);
                let angle = offset.y.atan2(offset.x).to_degrees().clamp(from, to);
                offset.distance(Point::from_angle(angle.to_radians()) * radius)
            }
        };
        to_path - PEN_RADIUS
    }
}

/// Each point with the next, and the last with the first.
fn edges(path: Path) -> impl Iterator<Item = (Point, Point)> {
    path.iter()
        .zip(path.iter().cycle().skip(1))
        .map(|(&a, &b)| (a.into(), b.into()))
}

fn to_nearest(at: Point, segments: impl Iterator<Item = (Point, Point)>) -> f32 {
    let to_segment = |(a, b): (Point, Point)| {
        let along = (at - a).dot(b - a) / (b - a).length_squared().max(f32::EPSILON);
        at.distance(a.lerp(b, along.clamp(0.0, 1.0)))
    };
    segments.map(to_segment).fold(f32::MAX, f32::min)
}
