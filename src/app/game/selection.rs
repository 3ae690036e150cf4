use sudoku_lab::puzzle::{Cell, CellSet, Grid, Size};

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

    /// `cells`, and the cursor among them.
    pub fn spread(cursor: Cell, cells: CellSet) -> Self {
        Self {
            cursor,
            cells: cells.with(cursor),
        }
    }

    pub fn first_empty(grid: &Grid) -> Self {
        Self::of(grid.blanks().first().unwrap_or(Cell::FIRST))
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
        Self::way(self.cursor, cell).for_each(|passed| self.add(passed));
    }

    /// The cells on a straight way between two, without the first.
    pub fn way(from: Cell, to: Cell) -> impl Iterator<Item = Cell> {
        let steps = from
            .row()
            .abs_diff(to.row())
            .max(from.column().abs_diff(to.column()));
        (1..=steps).filter_map(move |step| {
            let between =
                |from: usize, to: usize| (from * (steps - step) + to * step + steps / 2) / steps;
            Cell::at(
                between(from.row(), to.row()),
                between(from.column(), to.column()),
            )
        })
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
    pub fn neighbour(self, direction: Direction, size: Size) -> Cell {
        let side = size.get();
        let (down, right) = match direction {
            Direction::Up => (side - 1, 0),
            Direction::Down => (1, 0),
            Direction::Left => (0, side - 1),
            Direction::Right => (0, 1),
        };
        let (row, column) = (self.cursor.row() + down, self.cursor.column() + right);
        Cell::at(row % side, column % side).unwrap_or(self.cursor)
    }
}
