//! The part of an object's cells that is played on.

use serde_json::Value;

use crate::drawing::Point;
use crate::puzzle::{Cell, CellSet, Size};

/// A row and a column of the object's cells, from 0.
pub type Place = (usize, usize);

#[derive(Clone, Copy)]
pub struct Area {
    pub corner: Place,
    pub size: Size,
}

/// The items of a list, and none of anything else.
pub fn items(list: &Value) -> std::slice::Iter<'_, Value> {
    list.as_array().map_or([].iter(), |it| it.iter())
}

/// A number, in quotes or not.
pub fn amount(value: &Value) -> Option<f32> {
    let number = value
        .as_f64()
        .or_else(|| value.as_str()?.trim().parse().ok());
    number.filter(|it| it.abs() < 1e6).map(|it| it as f32)
}

/// `[0, 2]`, or `R1C3` as f-puzzles has it.
pub fn place(value: &Value) -> Option<Place> {
    match value.as_str() {
        Some(name) => named(name.strip_prefix(['r', 'R'])?),
        None => {
            let index = |at: usize| u8::try_from(value[at].as_u64()?).ok().map(usize::from);
            index(0).zip(index(1))
        }
    }
}

/// `1c3`
fn named(name: &str) -> Option<Place> {
    let index = |it: &str| usize::from(it.parse::<u8>().ok()?).checked_sub(1);
    let (row, column) = name.split_once(['c', 'C'])?;
    index(row).zip(index(column))
}

impl Area {
    pub fn whole(size: Size) -> Self {
        Self {
            corner: (0, 0),
            size,
        }
    }

    pub fn cell(self, (row, column): Place) -> Option<Cell> {
        let (top, left) = self.corner;
        self.size
            .cell(row.checked_sub(top)?, column.checked_sub(left)?)
    }

    pub fn place(self, cell: Cell) -> Place {
        (cell.row() + self.corner.0, cell.column() + self.corner.1)
    }

    /// Those of a list that are on the board.
    pub fn cells(self, list: &Value) -> CellSet {
        items(list).filter_map(|it| self.cell(place(it)?)).collect()
    }

    /// The same, of text such as `r1c1r1c2,r2c1-r3c3`.
    pub fn ranges(self, text: &str) -> CellSet {
        let (mut cells, mut from) = (CellSet::EMPTY, None);
        for name in text.split(['r', 'R']) {
            let Some(to) = named(name.trim_end_matches([',', '-', ' '])) else {
                continue;
            };
            let (top, left) = from.unwrap_or(to);
            let is_within = |&cell: &Cell| {
                let (row, column) = self.place(cell);
                (top..=to.0).contains(&row) && (left..=to.1).contains(&column)
            };
            cells |= self.size.cells().iter().filter(is_within).collect();
            from = name.ends_with('-').then_some(to);
        }
        cells
    }

    /// The board's point for one that is so many cells right of and below the object's corner.
    pub fn shifted(self, (x, y): Point) -> Point {
        (x - self.corner.1 as f32, y - self.corner.0 as f32)
    }

    /// `[y, x]`
    pub fn point(self, value: &Value) -> Option<Point> {
        Some(self.shifted((amount(&value[1])?, amount(&value[0])?)))
    }
}
