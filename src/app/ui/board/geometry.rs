use sudoku_lab::drawing::{Margin, labelled_cells};
use sudoku_lab::puzzle::{Cell, CellSet, HouseKind, Placement, Rules, Size};

use crate::ui::{Point, Rect, point};

/// In smaller cells, notes take all the room that they can get, even if their rows then do not line up.
const ROOMY_CELL: f32 = 48.0;

/// Where a board's cells and lines lie. It works in whole pixels, so that all cells are equal and
/// all lines sharp, and answers in points.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Geometry {
    size: Size,
    /// The cells from one thick line to the next. Only square boxes get room for their lines; other
    /// regions' are drawn over thin ones.
    stride: usize,
    /// The cells with a cage's sum in their top left corners.
    labelled: CellSet,
    /// Marks stand on the edges or the corners between cells.
    has_pairs: bool,
    margin: Margin,
    origin: Point,
    cell: f32,
    thin: f32,
    thick: f32,
    scale: f32,
}

impl Geometry {
    /// The largest board that fits in the middle of `rect`, with any clues round it.
    pub fn new(rect: Rect, scale: f32, rules: &Rules) -> Self {
        let size = rules.size();
        let (height, width) = size.box_shape();
        let has_square_boxes = height == width && rules.region_kind() == HouseKind::Box;
        let (margin, side) = (Margin::of(rules), size.get() as f32);
        let room = rect.w.min(rect.h) * scale * (side / (side + margin.both()));
        let mut geometry = Self {
            size,
            stride: if has_square_boxes { width } else { size.get() },
            labelled: labelled_cells(rules),
            has_pairs: rules.is_drawn()
                || (rules.shown())
                    .any(|it| matches!(it.kind().placement(), Placement::Edge | Placement::Corner)),
            margin,
            origin: Point::ZERO,
            cell: 0.0,
            thin: (room / 800.0).round().max(1.0),
            thick: (room / 210.0)
                .round()
                .max(if room < 200.0 { 1.0 } else { 2.0 }),
            scale,
        };
        let lines = geometry.side();
        geometry.cell = ((room + 0.01 - lines) / size.get() as f32).floor().max(1.0);
        let shift = (margin.before - margin.after) * geometry.cell;
        geometry.origin = (rect.centre() * scale - (geometry.side() - shift) / 2.0).round();
        geometry
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn bounds(&self) -> Rect {
        self.in_points(0.0, 0.0, self.side(), self.side())
    }

    /// The board and the clues round it.
    pub fn frame(&self) -> Rect {
        let (start, side) = (
            -self.margin.before * self.cell,
            self.side() + self.margin.both() * self.cell,
        );
        self.in_points(start, start, side, side)
    }

    pub fn thin_line(&self) -> f32 {
        self.thin / self.scale
    }

    pub fn thick_line(&self) -> f32 {
        self.thick / self.scale
    }

    /// The width of a cell.
    pub fn unit(&self) -> f32 {
        self.cell / self.scale
    }

    pub fn cell(&self, cell: Cell) -> Rect {
        self.in_points(
            self.start(cell.column()),
            self.start(cell.row()),
            self.cell,
            self.cell,
        )
    }

    pub fn has_cages(&self) -> bool {
        !self.labelled.is_empty()
    }

    /// The part of a cell that its notes may take: clear of dots, and of a cage's outline and its sum.
    pub fn note_room(&self, cell: Cell) -> Rect {
        let rect = self.cell(cell);
        if !self.has_cages() {
            return rect.inset(if self.has_pairs { rect.w * 0.07 } else { 0.0 });
        }
        if self.unit() < ROOMY_CELL && !self.labelled.contains(cell) {
            return rect.inset(rect.w * 0.1);
        }
        Rect::new(
            rect.x + rect.w * 0.1,
            rect.y + rect.h * 0.26,
            rect.w * 0.8,
            rect.h * 0.66,
        )
    }

    /// The point that is so many cells right of and below the top left corner.
    pub fn at(&self, across: f32, down: f32) -> Point {
        let along = |cells: f32| {
            let index = (cells.max(0.0) as usize).min(self.size.get() - 1);
            let [from, to] =
                [index, index + 1].map(|it| self.start(it) - self.line_before(it) / 2.0);
            from + (to - from) * (cells - index as f32)
        };
        (self.origin + point(along(across), along(down))) / self.scale
    }

    /// The cell under a point. A line belongs to the cell before it, so that no click falls between.
    pub fn cell_at(&self, at: Point) -> Option<Cell> {
        let pixel = at * self.scale - self.origin;
        let index = |offset: f32| {
            (1..self.size.get())
                .take_while(|&index| self.start(index) <= offset)
                .count()
        };
        Cell::at(index(pixel.y), index(pixel.x)).filter(|_| self.bounds().contains(at))
    }

    /// The line between two corners of cells, unless it is the board's own edge.
    pub fn inner_line(&self, ends: [(f32, f32); 2], is_thick: bool) -> Option<Rect> {
        let width = if is_thick { self.thick } else { self.thin };
        let edge = |index: f32| {
            self.start(index as usize) - ((self.line_before(index as usize) + width) / 2.0).ceil()
        };
        let [(left, top), (right, bottom)] = ends;
        let is_outer =
            |from: f32, to: f32| from == to && (from as usize).is_multiple_of(self.size.get());
        let rect = self.in_points(
            edge(left),
            edge(top),
            edge(right) - edge(left) + width,
            edge(bottom) - edge(top) + width,
        );
        rect.overlap(self.bounds().inset(self.thick_line()))
            .filter(|_| !is_outer(left, right) && !is_outer(top, bottom))
    }

    fn side(&self) -> f32 {
        self.start(self.size.get())
    }

    fn line_before(&self, index: usize) -> f32 {
        if index.is_multiple_of(self.stride) {
            self.thick
        } else {
            self.thin
        }
    }

    /// The first pixel of a row or column; of the one after the last, the board's side.
    fn start(&self, index: usize) -> f32 {
        let boxes = index / self.stride;
        index as f32 * self.cell
            + (boxes + 1) as f32 * self.thick
            + (index - boxes) as f32 * self.thin
    }

    fn in_points(&self, x: f32, y: f32, w: f32, h: f32) -> Rect {
        let [x, y, w, h] = [self.origin.x + x, self.origin.y + y, w, h].map(|px| px / self.scale);
        Rect { x, y, w, h }
    }
}
