//! Fog of war: right digits light the board.

use super::{Cell, CellSet, Grid};

/// What hides a puzzle's givens and drawing until the player's digits light them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Fog {
    /// The cells that are in sight.
    pub lit: CellSet,
    /// Cells that must all be right, and those that they then light. With none of these, a right
    /// digit lights the cells round it.
    pub triggers: Vec<(CellSet, CellSet)>,
}

impl Fog {
    /// Fog over all but `lit`.
    pub fn new(lit: CellSet) -> Self {
        Self {
            lit,
            triggers: Vec::new(),
        }
    }

    /// `cell`, and those that touch it at an edge or a corner.
    pub(crate) fn round(cell: Cell, board: CellSet) -> CellSet {
        let is_near = |it: &Cell| {
            it.row().abs_diff(cell.row()) <= 1 && it.column().abs_diff(cell.column()) <= 1
        };
        board.iter().filter(is_near).collect()
    }

    /// The cells in sight once the player has the `right` digit in some.
    pub fn lit_by(&self, right: CellSet, givens: &Grid) -> CellSet {
        let (board, givens) = (givens.size().cells(), givens.filled());
        if self.triggers.is_empty() {
            let lamps = (right - givens).iter();
            return self.lit | right | lamps.map(|it| Self::round(it, board)).collect();
        }
        let mut lit = self.lit;
        loop {
            // A given in sight cannot be written, so it counts as right.
            let known = right | (givens & lit);
            let fired = self.triggers.iter().filter(|it| it.0.is_subset(known));
            let wider = lit | fired.map(|it| it.1).collect();
            if wider == lit {
                return lit;
            }
            lit = wider;
        }
    }
}
