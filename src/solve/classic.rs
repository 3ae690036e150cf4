//! The two halves of [`diagnose`], for a classic grid.

use super::any::diagnose;
use super::{Solutions, solve};
use crate::{CellSet, Grid};

/// For a grid with no solution, the givens whose change or removal alone gives it one. A lone typo
/// is always among them; [`diagnose`] also says which is likeliest, and what would mend it.
///
/// The set is empty when the grid has a solution as it is, or when no single removal is enough.
pub fn mending_givens(grid: &Grid) -> CellSet {
    if solve(grid) != Solutions::None {
        return CellSet::EMPTY;
    }
    let suspects = diagnose(&(*grid).into()).suspects;
    suspects.iter().filter_map(|it| it.cell.classic()).collect()
}

/// The cells that differ between the solutions of `grid`; none unless it has several.
pub fn undetermined_cells(grid: &Grid) -> CellSet {
    if solve(grid) == Solutions::None {
        return CellSet::EMPTY;
    }
    diagnose(&(*grid).into()).undetermined.classic()
}
