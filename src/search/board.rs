//! The grid that a search writes on, kept as a stack.

use crate::{Cell, Digit, DigitSet, Grid, House};

/// Why a digit stands in a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Origin {
    Given,
    Guessed,
    /// By this house, which has no other place for it, or else by the cell having no other digit.
    Forced(Option<House>),
}

/// A cell and all that the search knows of it, side by side so that a move looks up nothing else.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Square {
    pub cell: Cell,
    pub houses: [House; 3],
    /// The last digit written here, even if it has since been erased.
    pub digit: Option<Digit>,
    pub origin: Origin,
    /// How many digits the search has written here.
    pub effort: u64,
}

/// A grid whose digits are written and erased last in, first out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Board {
    /// The filled squares, oldest first, and then the empty ones, of which the first is written
    /// next. Those are in row order until [`Board::select`] is used.
    squares: [Square; 81],
    filled: usize,
    /// The digits in each house.
    used: [DigitSet; MASKS],
}

/// The 27 houses, rounded up to a power of two: wrapping an index is cheaper than checking it.
const MASKS: usize = 32;

impl Board {
    pub fn new(givens: Grid) -> Self {
        let mut squares = std::array::from_fn(|index| {
            let cell = Cell::from_index(index);
            Square {
                cell,
                houses: cell.houses(),
                digit: givens[cell],
                origin: Origin::Given,
                effort: 0,
            }
        });
        squares.sort_by_key(|square: &Square| square.digit.is_none());
        let mut used = [DigitSet::EMPTY; MASKS];
        for house in House::all() {
            used[house.index()] = givens.digits_in(house.cells());
        }
        Self {
            squares,
            filled: givens.filled().len(),
            used,
        }
    }

    /// Every square, in no useful order.
    pub fn squares(&self) -> &[Square; 81] {
        &self.squares
    }

    /// The filled squares, oldest first.
    pub fn filled(&self) -> &[Square] {
        &self.squares[..self.filled]
    }

    pub fn empty(&self) -> &[Square] {
        &self.squares[self.filled..]
    }

    /// The square that is written next. A full grid has none.
    #[inline]
    pub fn selected(&self) -> Option<&Square> {
        self.squares.get(self.filled)
    }

    /// Makes this empty cell the one that is written next.
    pub fn select(&mut self, cell: Cell) {
        if let Some(offset) = self.empty().iter().position(|square| square.cell == cell) {
            self.squares.swap(self.filled, self.filled + offset);
        }
    }

    pub fn grid(&self) -> Grid {
        let mut grid = Grid::EMPTY;
        for square in self.filled() {
            grid[square.cell] = square.digit;
        }
        grid
    }

    #[inline]
    pub fn used(&self, house: House) -> DigitSet {
        self.used[house.index() % MASKS]
    }

    /// The digits that the row, column and box masks leave for an empty square.
    #[inline]
    pub fn allowed(&self, square: &Square) -> DigitSet {
        let [row, column, block] = square.houses;
        !(self.used(row) | self.used(column) | self.used(block))
    }

    /// Writes a digit in the selected square.
    #[inline]
    pub fn push(&mut self, digit: Digit, origin: Origin) {
        let square = &mut self.squares[self.filled];
        self.filled += 1;
        square.digit = Some(digit);
        square.origin = origin;
        square.effort += 1;
        for house in square.houses {
            self.used[house.index() % MASKS].insert(digit);
        }
    }

    /// Erases the newest digit, which is `digit`, and leaves its square selected.
    #[inline]
    pub fn pop(&mut self, digit: Digit) {
        self.filled -= 1;
        for house in self.squares[self.filled].houses {
            self.used[house.index() % MASKS].remove(digit);
        }
    }
}
