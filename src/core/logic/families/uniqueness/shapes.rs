//! Finding the rectangles and loops in which two digits could be swapped.

use super::Deadly;
use crate::logic::families::prelude::*;

/// Visits each deadly pattern that has a cell with just its two digits, and some way out.
pub fn for_each_deadly(board: &Board, mut visit: impl FnMut(Deadly)) {
    let swappable = super::swappable(board) & board.empty();
    let bivalue = board.bivalue() & swappable;
    let mut earlier = CellSet::EMPTY;
    for start in bivalue {
        let pair = board.candidates(start);
        let places = || pair.iter().map(|digit| board.places(digit));
        let both = places().fold(swappable, |all, places| all & places);
        let either = places().fold(CellSet::EMPTY, |all, places| all | places);
        // A corner may have lost one of the pair to an earlier step, but not to a placed digit.
        let holders = pair.iter().flat_map(|digit| board.holders(digit));
        let either = holders.fold(either & swappable, |cells, holder| {
            cells - board.peers(holder)
        });
        // Each pattern is grown from the first of its cells that has no other candidate.
        let plain = both & bivalue;
        let shapes = Shapes {
            board,
            pair,
            plain,
            both,
            allowed: either - (plain & earlier),
        };
        let alone = Side::default().with(board, start);
        shapes.grow([alone, Side::default()], &mut visit);
        earlier.insert(start);
    }
}

/// The search for deadly patterns on one pair of digits.
struct Shapes<'a> {
    board: &'a Board,
    pair: DigitSet,
    /// The cells that have just the pair.
    plain: CellSet,
    /// The cells that have both digits of the pair.
    both: CellSet,
    allowed: CellSet,
}

/// The cells of a pattern that would share a digit.
#[derive(Clone, Copy, Default)]
struct Side {
    cells: CellSet,
    seen: CellSet,
}

impl Side {
    fn with(self, board: &Board, cell: Cell) -> Self {
        Self {
            cells: self.cells.with(cell),
            seen: self.seen | board.peers(cell),
        }
    }

    /// A house that this side touches and `other` does not.
    fn unmatched(self, board: &Board, other: Self) -> Option<&House> {
        let mut houses = self.cells.iter().flat_map(|cell| board.houses_at(cell));
        houses.find(|house| !house.cells().meets(other.cells))
    }
}

impl Shapes<'_> {
    /// Adds cells until both sides touch the same houses.
    fn grow(&self, [one, other]: [Side; 2], visit: &mut impl FnMut(Deadly)) {
        let cells = one.cells | other.cells;
        let is_exit = |cell: &Cell| !self.board.candidates(*cell).is_subset(self.pair);
        let exits: CellSet = (cells - self.plain).iter().filter(is_exit).collect();
        // A rectangle may have lost candidates, or hide among many. A loop may not.
        let extras = self.board.digits_in(exits) - self.pair;
        if cells.has_more_than(4)
            && (!cells.is_subset(self.both) || (exits.has_more_than(2) && extras.len() > 1))
        {
            return;
        }
        let (house, matched, lacking) = match (
            one.unmatched(self.board, other),
            other.unmatched(self.board, one),
        ) {
            (Some(house), _) => (house, one, other),
            (_, Some(house)) => (house, other, one),
            _ => {
                if !exits.is_empty() {
                    visit(Deadly {
                        pair: self.pair,
                        cells,
                        exits,
                    });
                }
                return;
            }
        };
        for cell in (self.allowed & house.cells()) - cells - lacking.seen {
            self.grow([matched, lacking.with(self.board, cell)], visit);
        }
    }
}
