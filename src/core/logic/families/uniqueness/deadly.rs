//! The patterns that would give a second solution, and the ways out of them.

use crate::logic::families::prelude::*;

/// Cells that must not all end up as one of `pair`.
#[derive(Clone, Copy, Debug)]
pub struct Deadly {
    pub pair: DigitSet,
    pub cells: CellSet,
    /// Those of `cells` that have other candidates too.
    pub exits: CellSet,
}

/// How the pattern must be avoided.
#[derive(Clone, Copy, Debug)]
pub enum Escape {
    /// Type 1: by its one exit.
    OnlyExit,
    /// Types 2 and 5: by the one extra digit that its exits share.
    SameExtra(Digit),
    /// Type 3: by an extra digit that completes a naked subset with `helpers`.
    Subset {
        house: House,
        helpers: CellSet,
        digits: DigitSet,
        extras: DigitSet,
    },
    /// Type 4: one exit is `locked`, so neither can be the pair's other digit.
    Locked { house: House, locked: Digit },
    /// Type 6: `locked` fills one diagonal, and it cannot be that of the exits.
    Diagonal { lines: [House; 2], locked: Digit },
    /// Hidden rectangle: the row and column of `corner` hold `locked` to the rectangle.
    Hidden {
        corner: Cell,
        opposite: Cell,
        locked: Digit,
    },
}

impl Deadly {
    pub fn is_rectangle(self) -> bool {
        self.cells.len() == 4
    }
}

/// The cells that only their houses constrain. Any other rule could tell two solutions apart.
pub fn swappable(board: &Board) -> CellSet {
    let rules = board.rules();
    if rules.stated().is_empty() {
        return board.size().cells();
    }
    let in_houses = |cell| board.houses_at(cell).iter().map(House::cells).collect();
    let plain =
        (board.size().cells().iter()).filter(|&cell| board.peers(cell).is_subset(in_houses(cell)));
    plain.collect::<CellSet>() - rules.scopes().iter().map(|scope| scope.cells).collect()
}
