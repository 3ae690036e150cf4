use sudoku_lab_core::{Cell, Size};

use crate::geometry::{Point, Quad};

/// Where every corner of every cell of a grid is in a picture.
#[derive(Clone, Debug)]
pub struct Mesh {
    pub size: Size,
    /// In rows.
    points: Vec<Point>,
}

impl Mesh {
    pub fn new(size: Size, points: Vec<Point>) -> Self {
        Self { size, points }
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
        Self::new(self.size, rows.flatten().collect())
    }
}
