//! Points, and the outlines and pieces of sets of cells.

use super::Point;
use crate::puzzle::{Cell, CellSet, Size};

/// The point so far right and down from `cell`'s top left corner.
pub fn within(cell: Cell, right: f32, down: f32) -> Point {
    (cell.column() as f32 + right, cell.row() as f32 + down)
}

pub fn centre(cell: Cell) -> Point {
    within(cell, 0.5, 0.5)
}

pub fn middle(one: Point, other: Point) -> Point {
    ((one.0 + other.0) / 2.0, (one.1 + other.1) / 2.0)
}

/// The direction from one point to another, in radians.
pub fn bearing(from: Point, to: Point) -> f32 {
    (to.1 - from.1).atan2(to.0 - from.0)
}

pub fn moved(from: Point, bearing: f32, distance: f32) -> Point {
    (
        from.0 + distance * bearing.cos(),
        from.1 + distance * bearing.sin(),
    )
}

/// The straight stretches of a line that runs `inset` inside the edge of `cells`, each from its top
/// or left end.
pub fn outline(cells: CellSet, inset: f32) -> Vec<[Point; 2]> {
    let step = |cell, (down, right)| {
        Size::MAX
            .step(cell, down, right)
            .filter(|&it| cells.contains(it))
    };
    let mut stretches = Vec::new();
    for (out, across) in [
        ((-1, 0), inset),
        ((1, 0), 1.0 - inset),
        ((0, -1), inset),
        ((0, 1), 1.0 - inset),
    ] {
        let is_level = out.1 == 0;
        let (on, back) = if is_level {
            ((0, 1), (0, -1))
        } else {
            ((1, 0), (-1, 0))
        };
        let point = |cell, along| {
            if is_level {
                within(cell, along, across)
            } else {
                within(cell, across, along)
            }
        };
        let is_edge = |cell: &Cell| step(*cell, out).is_none();
        // At an inner corner the line reaches beyond its last cell.
        let short_by = |cell, way| {
            if step(cell, way).is_some() {
                -inset
            } else {
                inset
            }
        };
        for first in cells.iter().filter(is_edge) {
            if step(first, back).filter(is_edge).is_none() {
                let run =
                    std::iter::successors(Some(first), |&cell| step(cell, on).filter(is_edge));
                let last = run.last().unwrap_or(first);
                stretches.push([
                    point(first, short_by(first, back)),
                    point(last, 1.0 - short_by(last, on)),
                ]);
            }
        }
    }
    stretches
}

/// `cells` and those that share an edge with one.
pub fn grown(cells: CellSet) -> CellSet {
    cells
        | cells
            .iter()
            .map(|cell| Size::MAX.neighbours(cell))
            .collect()
}

/// The parts of `cells` that hang together by edges, in row order of their first cells.
pub fn pieces(mut cells: CellSet) -> Vec<CellSet> {
    let mut pieces = Vec::new();
    while let Some(first) = cells.first() {
        let mut piece = CellSet::only(first);
        while grown(piece) & cells != piece {
            piece = grown(piece) & cells;
        }
        cells -= piece;
        pieces.push(piece);
    }
    pieces
}

/// `a` to `z`, then `aa`: a name for things that only a name can tell apart.
pub fn tag(index: usize) -> String {
    let letter = char::from(b'a' + (index % 26) as u8);
    (index / 26).checked_sub(1).map(tag).unwrap_or_default() + &letter.to_string()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_outline_turns_inner_corners_and_closes() {
        let corner = CellSet::block(0, 0, 2, 2).without(Cell::FIRST);
        let mut stretches = outline(corner, 0.25);
        stretches.sort_by(|a, b| a.partial_cmp(b).unwrap());
        assert_eq!(
            stretches,
            [
                [(0.25, 1.25), (0.25, 1.75)],
                [(0.25, 1.25), (1.25, 1.25)],
                [(0.25, 1.75), (1.75, 1.75)],
                [(1.25, 0.25), (1.25, 1.25)],
                [(1.25, 0.25), (1.75, 0.25)],
                [(1.75, 0.25), (1.75, 1.75)],
            ]
        );
    }

    #[test]
    fn tags_never_run_out() {
        assert_eq!([0, 25, 26, 27, 702].map(tag), ["a", "z", "aa", "ab", "aaa"]);
    }
}
