use sudoku_lab::{Cell, CellSet, Grid};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

/// The selected cells, and the one among them that the arrow keys move from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Selection {
    cursor: Cell,
    cells: CellSet,
}

impl Selection {
    pub fn of(cell: Cell) -> Self {
        Self {
            cursor: cell,
            cells: CellSet::only(cell),
        }
    }

    pub fn first_empty(grid: &Grid) -> Self {
        Self::of((!grid.filled()).first().unwrap_or(Cell::FIRST))
    }

    pub fn cursor(self) -> Cell {
        self.cursor
    }

    pub fn cells(self) -> CellSet {
        self.cells
    }

    pub fn add(&mut self, cell: Cell) {
        *self = Self {
            cursor: cell,
            cells: self.cells.with(cell),
        };
    }

    /// Adds the cells on the way from the cursor to `cell`, which a fast drag would jump over.
    pub fn sweep_to(&mut self, cell: Cell) {
        let from = self.cursor;
        let steps = from
            .row()
            .abs_diff(cell.row())
            .max(from.column().abs_diff(cell.column()));
        for step in 1..=steps {
            let between =
                |from: usize, to: usize| (from * (steps - step) + to * step + steps / 2) / steps;
            let passed = Cell::at(
                between(from.row(), cell.row()),
                between(from.column(), cell.column()),
            );
            self.add(passed.unwrap_or(cell));
        }
    }

    /// Adds `cell`, or takes it out if it is selected and not alone.
    pub fn toggle(&mut self, cell: Cell) {
        let rest = self.cells.without(cell);
        match rest.first() {
            Some(cursor) if self.cells.contains(cell) => {
                *self = Self {
                    cursor,
                    cells: rest,
                }
            }
            _ => self.add(cell),
        }
    }

    /// The cell beside the cursor, wrapping round the edges.
    pub fn neighbour(self, direction: Direction) -> Cell {
        let (down, right) = match direction {
            Direction::Up => (8, 0),
            Direction::Down => (1, 0),
            Direction::Left => (0, 8),
            Direction::Right => (0, 1),
        };
        let (row, column) = (self.cursor.row() + down, self.cursor.column() + right);
        Cell::at(row % 9, column % 9).unwrap_or(self.cursor)
    }
}
