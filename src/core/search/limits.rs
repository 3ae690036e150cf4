//! What the rules beyond rows, columns and regions leave for each cell.

use std::sync::Arc;

use super::board::{Board, Square};
use crate::puzzle::{Cell, CellSet, DigitSet, Grid, Rules, Scope};

/// All of this follows from the board, so no snapshot holds it. It is brought up to date only when
/// a cell is chosen, so that a classic search pays nothing for it at each move.
pub(super) struct Limits {
    digits: [DigitSet; Cell::COUNT],
    further: Option<Box<Further>>,
}

struct Further {
    rules: Arc<Rules>,
    /// The board at the last update.
    grid: Grid,
    /// The cells whose limits are out of date.
    stale: CellSet,
    /// By [`Cell::index`].
    ties: Vec<Ties>,
}

/// How the further rules tie one cell to others.
#[derive(Clone, Default)]
struct Ties {
    /// The peers that are in none of its three houses.
    peers: CellSet,
    scopes: Vec<Scope>,
    /// All the cells that it limits.
    reach: CellSet,
}

impl Limits {
    pub fn new(rules: &Arc<Rules>, board: &Board) -> Self {
        let further = || {
            let mut ties = vec![Ties::default(); Cell::COUNT];
            for square in board.squares() {
                let houses = square
                    .houses
                    .map(|at| rules.houses()[usize::from(at)].cells());
                let own = &mut ties[square.cell.index()];
                own.peers = rules.peers(square.cell) - houses.into_iter().collect();
                own.reach = own.peers;
            }
            for &scope in rules.scopes() {
                for cell in scope.cells {
                    ties[cell.index()].scopes.push(scope);
                    ties[cell.index()].reach |= scope.cells;
                }
            }
            let (rules, grid) = (Arc::clone(rules), board.grid());
            let stale = rules.size().cells();
            Box::new(Further {
                rules,
                grid,
                stale,
                ties,
            })
        };
        Self {
            digits: [rules.size().digits(); Cell::COUNT],
            further: (!rules.stated().is_empty()).then(further),
        }
    }

    /// The digits that break no rule in an empty square whose limit is up to date.
    #[inline]
    pub fn allowed(&self, board: &Board, square: &Square) -> DigitSet {
        self.digits[square.cell.index()] - board.seen(square)
    }

    /// Updates the limits of the first `count` empty squares.
    #[inline]
    pub fn update(&mut self, board: &Board, count: usize) {
        if let Some(further) = &mut self.further {
            further.update(board, count, &mut self.digits);
        }
    }
}

impl Further {
    #[cold]
    fn update(&mut self, board: &Board, count: usize, digits: &mut [DigitSet; Cell::COUNT]) {
        let filled = board.filled().iter().map(|it| (it.cell, it.digit));
        for (cell, digit) in filled.chain(board.empty().iter().map(|it| (it.cell, None))) {
            if self.grid[cell] != digit {
                self.grid[cell] = digit;
                self.stale |= self.ties[cell.index()].reach;
            }
        }
        for square in board.empty().iter().take(count) {
            if self.stale.contains(square.cell) {
                self.stale.remove(square.cell);
                digits[square.cell.index()] = self.limit(square.cell);
            }
        }
    }

    fn limit(&mut self, cell: Cell) -> DigitSet {
        let Self {
            rules, grid, ties, ..
        } = self;
        let Ties { peers, scopes, .. } = &ties[cell.index()];
        let mut digits = rules.size().digits() - grid.digits_in(*peers);
        for scope in scopes {
            for digit in digits {
                grid[cell] = Some(digit);
                if rules.fault(scope, grid).is_some() {
                    digits.remove(digit);
                }
            }
        }
        grid[cell] = None;
        digits
    }
}
