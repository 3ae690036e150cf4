use crate::{Candidate, Cell, CellSet, Digit, DigitSet, Grid, House};

/// Each cell's row, column and box, looked up because dividing is slower.
static HOUSES: [[House; 3]; 81] = {
    let mut table = [Cell::FIRST.houses(); 81];
    let mut index = 0;
    while index < 81 {
        table[index] = Cell::from_index(index).houses();
        index += 1;
    }
    table
};

/// A digit that must go in a cell: for want of other digits, or of other places in `house`.
#[derive(Clone, Copy)]
pub(super) struct Single {
    pub candidate: Candidate,
    pub house: Option<House>,
}

/// A grid being filled in and rubbed out, last in first out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Board {
    pub grid: Grid,
    used: [DigitSet; 27],
    empty: CellSet,
    trail: [Cell; 81],
    filled: usize,
}

impl Board {
    pub fn new(givens: Grid) -> Self {
        Self {
            grid: givens,
            used: std::array::from_fn(|house| givens.digits_in(House::from_index(house).cells())),
            empty: !givens.filled(),
            trail: [Cell::FIRST; 81],
            filled: 0,
        }
    }

    pub fn trail(&self) -> &[Cell] {
        &self.trail[..self.filled]
    }

    pub fn used(&self, house: House) -> DigitSet {
        self.used[house.index()]
    }

    #[inline]
    pub fn allowed(&self, cell: Cell) -> DigitSet {
        let [row, column, square] = HOUSES[cell.index()];
        !(self.used(row) | self.used(column) | self.used(square))
    }

    #[inline]
    pub fn push(&mut self, cell: Cell, digit: Digit) {
        self.grid[cell] = Some(digit);
        self.empty.remove(cell);
        self.trail[self.filled] = cell;
        self.filled += 1;
        for house in HOUSES[cell.index()] {
            self.used[house.index()].insert(digit);
        }
    }

    #[inline]
    pub fn pop(&mut self, cell: Cell, digit: Digit) {
        self.grid[cell] = None;
        self.empty.insert(cell);
        self.filled -= 1;
        for house in HOUSES[cell.index()] {
            self.used[house.index()].remove(digit);
        }
    }

    pub fn first_empty(&self) -> Option<Cell> {
        self.empty.first()
    }

    pub fn most_constrained(&self) -> Option<Cell> {
        self.empty
            .iter()
            .min_by_key(|&cell| self.allowed(cell).len())
    }

    pub fn single(&self) -> Option<Single> {
        let cell = self.most_constrained()?;
        let digits = self.allowed(cell);
        if digits.len() <= 1 {
            let candidate = Candidate::new(cell, digits.first()?);
            return Some(Single {
                candidate,
                house: None,
            });
        }
        House::all().find_map(|house| {
            let cells = house.cells() & self.empty;
            let (mut once, mut twice) = (DigitSet::EMPTY, DigitSet::EMPTY);
            for cell in cells {
                twice |= once & self.allowed(cell);
                once |= self.allowed(cell);
            }
            let digit = (once - twice).first()?;
            let cell = cells
                .iter()
                .find(|&cell| self.allowed(cell).contains(digit))?;
            Some(Single {
                candidate: Candidate::new(cell, digit),
                house: Some(house),
            })
        })
    }
}
