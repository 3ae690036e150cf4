//! A jigsaw's pieces: boxes that have traded cells.

use rand::RngExt;
use rand::seq::IteratorRandom;

use super::Random;
use crate::puzzle::{Cell, CellSet, Size};

/// The cells outside `cells` that share an edge with one of them.
pub(super) fn rim(size: Size, cells: CellSet) -> CellSet {
    cells
        .iter()
        .map(|cell| size.neighbours(cell))
        .collect::<CellSet>()
        - cells
}

/// Whether `cells` are all of a piece, with an outline not much longer than a box's.
fn is_compact(size: Size, cells: CellSet) -> bool {
    let (height, width) = size.box_shape();
    let outline: usize = (cells.iter())
        .map(|cell| 4 - (size.neighbours(cell) & cells).len())
        .sum();
    if outline > 2 * (height + width + height - 1) + 2 * usize::from(height > 2) {
        return false;
    }
    let mut reached: CellSet = cells.first().into_iter().collect();
    while rim(size, reached).meets(cells) {
        reached |= rim(size, reached) & cells;
    }
    reached == cells
}

/// Lets two of the `regions` trade a cell, if the two chosen `may_trade` and both stay compact.
pub(super) fn trade(
    size: Size,
    regions: &mut [CellSet],
    may_trade: impl Fn(Cell, Cell) -> bool,
    random: &mut Random,
) -> Option<()> {
    let one = random.random_range(0..regions.len());
    let gained = rim(size, regions[one]).iter().choose(random)?;
    let other = regions.iter().position(|it| it.contains(gained))?;
    let offered = (rim(size, regions[other]) & regions[one]).iter();
    let lost = offered
        .filter(|&cell| may_trade(cell, gained))
        .choose(random)?;
    let traded = [one, other].map(|at| regions[at] ^ CellSet::only(gained).with(lost));
    let is_good = traded.iter().all(|&cells| is_compact(size, cells));
    is_good.then(|| [regions[one], regions[other]] = traded)
}

/// Whether they look like a jigsaw: at most one is still a box.
pub(super) fn are_irregular(size: Size, regions: &[CellSet]) -> bool {
    size.boxes().filter(|it| regions.contains(it)).count() <= 1
}
