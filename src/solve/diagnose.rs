//! What is wrong with a grid that has no solution, or several.

use super::{Candidates, Solutions, first_solution, solve};
use crate::{Cell, CellSet, Grid};

/// For a grid with no solution, the givens whose removal alone gives it one: the likely typos.
///
/// If some removals leave exactly one solution, only those are returned. The set is empty when
/// the grid has a solution as it is, or when no single removal is enough.
pub fn mending_givens(grid: &Grid) -> CellSet {
    if solve(grid) != Solutions::None {
        return CellSet::EMPTY;
    }
    let (mut to_one, mut to_several) = (CellSet::EMPTY, CellSet::EMPTY);
    for cell in grid.filled() {
        let mut mended = *grid;
        mended[cell] = None;
        match solve(&mended) {
            Solutions::None => {}
            Solutions::One(_) => to_one.insert(cell),
            Solutions::Several(_) => to_several.insert(cell),
        }
    }
    if to_one.is_empty() {
        to_several
    } else {
        to_one
    }
}

/// The cells that differ between the solutions of `grid`; none unless it has several.
pub fn undetermined_cells(grid: &Grid) -> CellSet {
    let Solutions::Several(first) = solve(grid) else {
        return CellSet::EMPTY;
    };
    let mut undetermined = CellSet::EMPTY;
    let agreed = Candidates::of(&first);
    let mut known = Candidates::of(grid);
    for (cell, digit) in first.iter() {
        if grid[cell].is_some() || undetermined.contains(cell) {
            continue;
        }
        let mut differing = known;
        differing[cell].remove(digit);
        // The further it strays from the first solution, the more cells it settles.
        match first_solution(&differing, |cell, digits| digits - agreed[cell]) {
            Some(other) => undetermined |= Cell::all().filter(|&c| other[c] != first[c]).collect(),
            None => known[cell] = agreed[cell],
        }
    }
    undetermined
}
