//! The ways that files divide a board.

use std::collections::BTreeMap;

use crate::puzzle::{Cell, CellSet, Size};

/// The cells that have each label. The labels are in row order.
pub fn labelled<T: Ord>(size: Size, labels: impl Iterator<Item = T>) -> BTreeMap<T, CellSet> {
    let mut groups = BTreeMap::new();
    for (cell, label) in size.cells().iter().zip(labels) {
        groups.entry(label).or_insert(CellSet::EMPTY).insert(cell);
    }
    groups
}

/// The pieces of the board, where neighbours are in one piece if they `are_joined`.
pub fn pieces(size: Size, are_joined: impl Fn(Cell, Cell) -> bool) -> Vec<CellSet> {
    let (mut pieces, mut left) = (Vec::new(), size.cells());
    while let Some(first) = left.first() {
        let (mut piece, mut edge) = (CellSet::EMPTY, vec![first]);
        while let Some(cell) = edge.pop() {
            piece.insert(cell);
            let fresh = (size.neighbours(cell) - piece).iter();
            edge.extend(fresh.filter(|&other| are_joined(cell.min(other), cell.max(other))));
        }
        left -= piece;
        pieces.push(piece);
    }
    pieces
}

/// Boxes of this width, which divides the side.
pub fn boxes(size: Size, width: usize) -> Vec<CellSet> {
    let height = size.get() / width;
    let block = |at| CellSet::block(at / height * height, at % height * width, height, width);
    (0..size.get()).map(block).collect()
}
