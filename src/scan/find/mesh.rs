use sudoku_lab_core::{Cell, Size};

use crate::geometry::{Point, Quad};
use crate::statistics::{median, quantile};

/// Where every corner of every cell of a grid is in a picture.
#[derive(Clone, Debug)]
pub struct Mesh {
    pub size: Size,
    /// Whether its lines run straight along the picture's edges, as in a screenshot.
    pub is_square_on: bool,
    /// In rows.
    points: Vec<Point>,
}

impl Mesh {
    pub fn new(size: Size, points: Vec<Point>) -> Self {
        let mesh = Self {
            size,
            is_square_on: false,
            points,
        };
        mesh.squared().unwrap_or(mesh)
    }

    /// The same with straight lines, if it is square on. That puts right the junctions that
    /// strayed to a note or a highlight because the border is not drawn.
    fn squared(&self) -> Option<Self> {
        let (side, pitch) = (self.size.get(), self.pitch());
        let lines = |place: &dyn Fn(usize, usize) -> f32| {
            let usual = |line| median((0..=side).map(|along| place(line, along)));
            let mut lines: Vec<f32> = (0..=side).map(usual).collect();
            let step = (lines[side - 1] - lines[1]) / (side - 2) as f32;
            for (border, expected) in [(0, lines[1] - step), (side, lines[side - 1] + step)] {
                if (lines[border] - expected).abs() > 0.07 * pitch {
                    lines[border] = expected;
                }
            }
            lines
        };
        let xs = lines(&|line, along| self.point(line, along).x);
        let ys = lines(&|line, along| self.point(along, line).y);
        let inner = (1..side).flat_map(|y| (1..side).map(move |x| (x, y)));
        let strays = inner.map(|(x, y)| (self.point(x, y) - Point::new(xs[x], ys[y])).length());
        let rows = ys
            .iter()
            .map(|&y| xs.iter().map(move |&x| Point::new(x, y)));
        (quantile(strays, 0.75) < 0.035 * pitch).then(|| Self {
            size: self.size,
            is_square_on: true,
            points: rows.flatten().collect(),
        })
    }

    fn point(&self, x: usize, y: usize) -> Point {
        self.points[y * (self.size.get() + 1) + x]
    }

    fn square(&self, x: usize, y: usize, side: usize) -> Quad {
        let corners = [(x, y), (x + side, y), (x + side, y + side), (x, y + side)];
        Quad(corners.map(|(x, y)| self.point(x, y)))
    }

    pub fn cell(&self, cell: Cell) -> Quad {
        self.square(cell.column(), cell.row(), 1)
    }

    pub fn outline(&self) -> Quad {
        self.square(0, 0, self.size.get())
    }

    /// The usual side of a cell.
    pub fn pitch(&self) -> f32 {
        self.outline().frame().pitch() / self.size.get() as f32
    }

    pub fn overlaps(&self, other: &Self) -> bool {
        let (mine, theirs) = (self.outline(), other.outline());
        mine.contains(theirs.centre()) || theirs.contains(mine.centre())
    }

    /// Whether the two have the same cells, give or take a little.
    pub fn coincides(&self, other: &Self) -> bool {
        let reach = 0.25 * self.pitch();
        let has = |point: &Point| {
            other
                .points
                .iter()
                .any(|&it| (it - *point).length() < reach)
        };
        self.size == other.size && self.points.iter().all(has)
    }

    /// The point so many cells across and down.
    pub fn at(&self, x: f32, y: f32) -> Point {
        let last = self.size.get() - 1;
        let (column, row) = ((x as usize).min(last), (y as usize).min(last));
        (self.square(column, row, 1)).blend(x - column as f32, y - row as f32)
    }

    /// The same grid with its top right corner as its top left.
    pub fn turned(&self) -> Self {
        let side = self.size.get();
        let rows = (0..=side).map(|y| (0..=side).map(move |x| self.point(side - y, x)));
        let points = rows.flatten().collect();
        Self { points, ..*self }
    }
}
