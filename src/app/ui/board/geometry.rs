use sudoku_lab::Cell;

use crate::ui::{Point, Rect};

/// Where a board's cells and lines lie. It works in whole pixels, so that all cells are equal and
/// all lines sharp, and answers in points.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Geometry {
    origin: Point,
    cell: f32,
    thin: f32,
    thick: f32,
    scale: f32,
}

impl Geometry {
    /// The largest board that fits in the middle of `rect`.
    pub fn new(rect: Rect, scale: f32) -> Self {
        let room = rect.w.min(rect.h) * scale;
        let thin = (room / 800.0).round().max(1.0);
        let thick = (room / 210.0)
            .round()
            .max(if room < 200.0 { 1.0 } else { 2.0 });
        let cell = ((room + 0.01 - 4.0 * thick - 6.0 * thin) / 9.0)
            .floor()
            .max(1.0);
        let side = 9.0 * cell + 4.0 * thick + 6.0 * thin;
        Self {
            origin: (rect.centre() * scale - side / 2.0).round(),
            cell,
            thin,
            thick,
            scale,
        }
    }

    pub fn bounds(&self) -> Rect {
        self.in_points(0.0, 0.0, self.start(9), self.start(9))
    }

    pub fn thin_line(&self) -> f32 {
        self.thin / self.scale
    }

    pub fn thick_line(&self) -> f32 {
        self.thick / self.scale
    }

    pub fn cell(&self, cell: Cell) -> Rect {
        self.in_points(
            self.start(cell.column()),
            self.start(cell.row()),
            self.cell,
            self.cell,
        )
    }

    /// The cell under a point. A line belongs to the cell before it, so that no click falls between.
    pub fn cell_at(&self, at: Point) -> Option<Cell> {
        let pixel = at * self.scale - self.origin;
        let index = |offset: f32| {
            (1..9)
                .take_while(|&index| self.start(index) <= offset)
                .count()
        };
        Cell::at(index(pixel.y), index(pixel.x)).filter(|_| self.bounds().contains(at))
    }

    /// The lines between cells, and whether each is thick. The thick ones come last.
    pub fn inner_lines(&self) -> impl Iterator<Item = (Rect, bool)> + '_ {
        [1, 2, 4, 5, 7, 8, 3, 6].into_iter().flat_map(|index| {
            let is_thick = index % 3 == 0;
            let width = if is_thick { self.thick } else { self.thin };
            let (at, length) = (self.start(index) - width, self.start(9) - 2.0 * self.thick);
            let down = self.in_points(at, self.thick, width, length);
            let across = self.in_points(self.thick, at, length, width);
            [(down, is_thick), (across, is_thick)]
        })
    }

    /// The first pixel of a row or column; of the tenth, the board's side.
    fn start(&self, index: usize) -> f32 {
        let boxes = index / 3;
        index as f32 * self.cell
            + (boxes + 1) as f32 * self.thick
            + (index - boxes) as f32 * self.thin
    }

    fn in_points(&self, x: f32, y: f32, w: f32, h: f32) -> Rect {
        let [x, y, w, h] = [self.origin.x + x, self.origin.y + y, w, h].map(|px| px / self.scale);
        Rect { x, y, w, h }
    }
}
