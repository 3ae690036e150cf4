//! Junctions, grown outwards from one cell for as long as lines join them. Each is expected where
//! its neighbours point, so the lattice follows perspective and a curved page.

use std::collections::VecDeque;

use super::junction::{FAINTEST, Junction, Shade};
use super::mesh::Mesh;
use crate::geometry::{Frame, Point, Quad};
use crate::pause::pause;
use crate::plane::Pyramid;
use crate::statistics::quantile;
use sudoku_lab_core::Size;

/// A junction's column and row.
type Place = [i32; 2];

/// The most columns or rows from the first junction.
const REACH: i32 = 18;
const SIDE: i32 = 2 * REACH + 1;
const MOST_JUNCTIONS: usize = 500;

pub struct Lattice<'a> {
    grey: &'a Pyramid<1>,
    shade: Shade,
    junctions: Vec<Option<Junction>>,
    /// The places that have one.
    places: Vec<Place>,
}

/// A square of a lattice that may be a grid.
#[derive(Clone, Copy, Debug)]
pub struct Window {
    corner: Place,
    pub size: Size,
    /// The lines that it has, less those that it lacks.
    pub score: f32,
    /// The share of its inner lines that are there.
    pub wholeness: f32,
}

fn index([x, y]: Place) -> Option<usize> {
    (x.abs().max(y.abs()) <= REACH).then(|| ((y + REACH) * SIDE + x + REACH) as usize)
}

fn moved(mut place: Place, axis: usize, by: i32) -> Place {
    place[axis] += by;
    place
}

/// Whether most of a window's lines go on past one of its sides.
fn runs_on(window: &Window, presences: &[[f32; 2]]) -> bool {
    let side = window.size.get() as i32;
    [(0, -1), (0, side), (1, -1), (1, side)]
        .into_iter()
        .any(|(axis, by)| {
            let start = moved(window.corner, axis, by);
            let places = (1..side).filter_map(|line| index(moved(start, 1 - axis, line)));
            places.map(|at| presences[at][axis]).sum::<f32>() > 0.7 * (side - 1) as f32
        })
}

impl<'a> Lattice<'a> {
    fn new(grey: &'a Pyramid<1>, shade: Shade) -> Self {
        Self {
            grey,
            shade,
            junctions: vec![None; (SIDE * SIDE) as usize],
            places: Vec::new(),
        }
    }

    /// The lattice around the cell that has the origin of `cell` at its centre.
    pub async fn grow(grey: &'a Pyramid<1>, cell: Frame, shade: Shade) -> Self {
        let mut lattice = Self::new(grey, shade);
        let corners = [[0, 0], [1, 0], [1, 1], [0, 1]];
        for place in corners {
            let origin = cell.at(place[0] as f32 - 0.5, place[1] as f32 - 0.5);
            lattice.measure(place, Frame { origin, ..cell });
        }
        let mut waiting = VecDeque::from(corners);
        while let Some(place) = waiting.pop_front() {
            for (axis, by) in [(0, -1), (0, 1), (1, -1), (1, 1)] {
                let next = moved(place, axis, by);
                if lattice.arm(place, axis, by) > FAINTEST
                    && lattice.get(next).is_none()
                    && lattice.places.len() < MOST_JUNCTIONS
                    && let Some(frame) = lattice.expect(next)
                    && lattice.is_plausible(frame, cell)
                {
                    lattice.measure(next, frame);
                    if lattice.arm(next, axis, -by) > FAINTEST {
                        waiting.push_back(next);
                    }
                    if lattice.places.len().is_multiple_of(16) {
                        pause().await;
                    }
                }
            }
        }
        lattice
    }

    /// The lattice of a grid of this size that is said to fill `quad`, and its one window.
    pub async fn fill(
        grey: &'a Pyramid<1>,
        quad: Quad,
        size: Size,
        shade: Shade,
    ) -> (Self, Window) {
        let mut lattice = Self::new(grey, shade);
        let side = size.get() as i32;
        let at = |x: i32, y: i32| quad.project(x as f32 / side as f32, y as f32 / side as f32);
        for y in 0..=side {
            for x in 0..=side {
                let frame = Frame {
                    origin: at(x, y),
                    right: at(x.max(1), y) - at(x.max(1) - 1, y),
                    down: at(x, y.max(1)) - at(x, y.max(1) - 1),
                };
                lattice.measure([x, y], frame);
            }
            pause().await;
        }
        let window = lattice.window([0, 0], size, &lattice.presences());
        (lattice, window)
    }

    pub fn points(&self) -> Vec<Point> {
        let junctions = self.places.iter().filter_map(|&it| self.get(it));
        junctions.map(|it| it.point).collect()
    }

    fn get(&self, place: Place) -> Option<&Junction> {
        self.junctions[index(place)?].as_ref()
    }

    fn arm(&self, place: Place, axis: usize, by: i32) -> f32 {
        self.get(place)
            .map_or(0.0, |it| it.arms[axis][usize::from(by > 0)])
    }

    fn measure(&mut self, place: Place, frame: Frame) {
        let junction = Junction::near(self.grey, frame, self.shade);
        if let Some(at) = index(place)
            && self.junctions[at].replace(junction).is_none()
        {
            self.places.push(place);
        }
    }

    fn is_plausible(&self, frame: Frame, first: Frame) -> bool {
        let (base, margin) = (self.grey.base(), 0.5 * frame.pitch());
        (0.4..2.5).contains(&(frame.pitch() / first.pitch()))
            && (-margin..base.width as f32 + margin).contains(&frame.origin.x)
            && (-margin..base.height as f32 + margin).contains(&frame.origin.y)
    }

    /// Where the junctions around a place put it, by weighted least squares.
    fn expect(&self, place: Place) -> Option<Frame> {
        let mut near = Vec::new();
        for y in -3..=3_i32 {
            for x in -3..=3_i32 {
                if let Some(junction) = self.get([place[0] + x, place[1] + y])
                    && (x, y) != (0, 0)
                {
                    let seen = |arms: &&[f32; 2]| arms[0].max(arms[1]) > FAINTEST;
                    let trust = [0.02, 0.1, 1.0][junction.arms.iter().filter(seen).count()];
                    let weight = trust / (1 + x * x + y * y).pow(2) as f32;
                    near.push((weight, x as f32, y as f32, junction.point));
                }
            }
        }
        let total: f32 = near.iter().map(|it| it.0).sum();
        let (mut mean_x, mut mean_y, mut centre) = (0.0, 0.0, Point::default());
        for &(weight, x, y, point) in &near {
            mean_x += x * weight / total;
            mean_y += y * weight / total;
            centre = centre + point * (weight / total);
        }
        let (mut xx, mut xy, mut yy) = (0.0, 0.0, 0.0);
        let (mut along_x, mut along_y) = (Point::default(), Point::default());
        for &(weight, x, y, point) in &near {
            let (weight, x, y) = (weight / total, x - mean_x, y - mean_y);
            xx += weight * x * x;
            xy += weight * x * y;
            yy += weight * y * y;
            along_x = along_x + (point - centre) * (weight * x);
            along_y = along_y + (point - centre) * (weight * y);
        }
        let determinant = xx * yy - xy * xy;
        let right = (along_x * yy - along_y * xy) * (1.0 / determinant);
        let down = (along_y * xx - along_x * xy) * (1.0 / determinant);
        (determinant > 1e-4).then(|| Frame {
            origin: centre - right * mean_x - down * mean_y,
            right,
            down,
        })
    }

    /// For each place, how surely a line goes right and down from it, from 0 to 1.
    fn presences(&self) -> Vec<[f32; 2]> {
        let contrast = |place: Place, axis: usize| {
            (self.arm(place, axis, 1)).min(self.arm(moved(place, axis, 1), axis, -1))
        };
        let all = self
            .places
            .iter()
            .flat_map(|&it| [contrast(it, 0), contrast(it, 1)]);
        let thin = quantile(all.filter(|&it| it > FAINTEST), 0.2);
        let clear = (0.4 * thin).clamp(1.5 * FAINTEST, 4.0);
        let mut presences = vec![[0.0; 2]; self.junctions.len()];
        for &place in &self.places {
            if let Some(at) = index(place) {
                presences[at] = [0, 1].map(|axis| (contrast(place, axis) / clear).min(1.0));
            }
        }
        presences
    }

    fn window(&self, corner: Place, size: Size, presences: &[[f32; 2]]) -> Window {
        let side = size.get() as i32;
        let (mut inner, mut outer) = (0.0, 0.0);
        for (axis, across) in [(0, 1), (1, 0)] {
            for line in 0..=side {
                let start = moved(corner, across, line);
                let places = (0..side).filter_map(|step| index(moved(start, axis, step)));
                let sum = if line % side == 0 {
                    &mut outer
                } else {
                    &mut inner
                };
                *sum += places.map(|at| presences[at][axis]).sum::<f32>();
            }
        }
        let lines = (2 * side * (side - 1)) as f32;
        Window {
            corner,
            size,
            // The border counts for little, as it may be out of the picture or not drawn at all.
            score: inner - 0.7 * lines + 0.3 * outer,
            wholeness: inner / lines,
        }
    }

    /// The square that is most like a whole grid.
    pub async fn best_window(&self) -> Option<Window> {
        let presences = self.presences();
        let span = |axis: usize| {
            let values = self.places.iter().map(|it| it[axis]);
            Some((values.clone().min()?, values.max()?))
        };
        let ((left, right), (top, bottom)) = (span(0)?, span(1)?);
        // Nearly all grids are classic, so another size has to fit clearly better.
        let merit = |it: &Window| it.score * if it.size == Size::CLASSIC { 1.15 } else { 1.0 };
        let mut best: Option<Window> = None;
        for size in Size::all() {
            let side = size.get() as i32;
            for y in top..=bottom - side {
                for x in left..=right - side {
                    let window = self.window([x, y], size, &presences);
                    if merit(&window) > best.as_ref().map_or(0.0, merit) {
                        best = Some(window);
                    }
                }
            }
            if self.places.len() > 150 {
                pause().await;
            }
        }
        // Part of a classic grid must not pass for a whole small one.
        best.filter(|it| it.size == Size::CLASSIC || !runs_on(it, &presences))
    }

    /// The junctions of a window, each measured again now that it has neighbours all round.
    pub async fn mesh(mut self, window: Window) -> Option<Mesh> {
        let side = window.size.get() as i32;
        let [left, top] = window.corner;
        let rows = (top..=top + side).map(|y| (left..=left + side).map(move |x| [x, y]));
        let places: Vec<Place> = rows.flatten().collect();
        for place in std::mem::take(&mut self.places) {
            if !places.contains(&place) {
                self.junctions[index(place)?] = None;
            }
        }
        for row in places.chunks(side as usize + 1) {
            for &place in row {
                if let Some(frame) = self.expect(place) {
                    self.measure(place, frame);
                }
            }
            pause().await;
        }
        // Part of the way to where the neighbours point evens out the lines, and still follows a fold.
        let points = places.iter().map(|&place| {
            let point = self.get(place)?.point;
            Some(
                self.expect(place)
                    .map_or(point, |it| point.towards(it.origin, 0.4)),
            )
        });
        Some(Mesh::new(window.size, points.collect::<Option<_>>()?))
    }
}
