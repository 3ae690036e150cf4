//! The fast solver: whether a grid has no solution, one, or several.

use crate::{Grid, Position};

/// How many solutions a grid has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solutions {
    /// None; a grid whose digits clash is such a grid.
    None,
    /// Exactly this one.
    One(Grid),
    /// Two or more, of which this is one.
    Several(Grid),
}

impl Solutions {
    /// The solution, if there is exactly one.
    pub fn unique(self) -> Option<Grid> {
        match self {
            Self::One(solution) => Some(solution),
            Self::None | Self::Several(_) => None,
        }
    }

    /// A solution, if there is any.
    pub fn any(self) -> Option<Grid> {
        match self {
            Self::One(solution) | Self::Several(solution) => Some(solution),
            Self::None => None,
        }
    }
}

/// Solves `grid`, and looks for a second solution.
pub fn solve(grid: &Grid) -> Solutions {
    let mut found = Vec::new();
    if grid.clash().is_none() {
        search(Position::new(*grid), &mut found);
    }
    match found[..] {
        [] => Solutions::None,
        [only] => Solutions::One(only),
        [first, ..] => Solutions::Several(first),
    }
}

fn search(position: Position, found: &mut Vec<Grid>) {
    let empty = !position.digits().filled();
    let Some(cell) = empty
        .iter()
        .min_by_key(|&cell| position.candidates(cell).len())
    else {
        return found.push(*position.digits());
    };
    for digit in position.candidates(cell) {
        if found.len() < 2 {
            let mut next = position.clone();
            next.place(cell, digit);
            search(next, found);
        }
    }
}
