//! A position as the techniques read it: by cell and by digit at once.

use super::Deduction;
use crate::{Candidate, Cell, CellSet, Digit, DigitSet, House, Position};

#[derive(Clone, Debug)]
pub struct Board {
    candidates: [DigitSet; 81],
    places: [CellSet; 9],
    holders: [CellSet; 9],
    empty: CellSet,
}

impl Board {
    pub fn new(position: &Position) -> Self {
        let mut board = Self {
            candidates: [DigitSet::EMPTY; 81],
            places: [CellSet::EMPTY; 9],
            holders: [CellSet::EMPTY; 9],
            empty: !position.digits().filled(),
        };
        for (cell, digit) in position.digits().iter() {
            board.holders[digit.index()].insert(cell);
        }
        for cell in board.empty {
            board.candidates[cell.index()] = position.candidates(cell);
            for digit in position.candidates(cell) {
                board.places[digit.index()].insert(cell);
            }
        }
        board
    }

    pub fn empty(&self) -> CellSet {
        self.empty
    }

    pub fn candidates(&self, cell: Cell) -> DigitSet {
        self.candidates[cell.index()]
    }

    /// The cells that have `digit` as a candidate.
    pub fn places(&self, digit: Digit) -> CellSet {
        self.places[digit.index()]
    }

    pub fn places_in(&self, digit: Digit, house: House) -> CellSet {
        self.places(digit) & house.cells()
    }

    /// The cells that are filled with `digit`.
    pub fn holders(&self, digit: Digit) -> CellSet {
        self.holders[digit.index()]
    }

    pub fn has(&self, candidate: Candidate) -> bool {
        self.candidates(candidate.cell).contains(candidate.digit)
    }

    /// Every digit that is a candidate in one of `cells`.
    pub fn digits_in(&self, cells: CellSet) -> DigitSet {
        (cells.iter()).fold(DigitSet::EMPTY, |all, cell| all | self.candidates(cell))
    }

    /// The cells with exactly two candidates.
    pub fn bivalue(&self) -> CellSet {
        let (mut once, mut twice, mut thrice) = (CellSet::EMPTY, CellSet::EMPTY, CellSet::EMPTY);
        for places in self.places {
            thrice |= twice & places;
            twice |= once & places;
            once |= places;
        }
        twice - thrice
    }

    /// The candidates that are one of `digits` in one of `cells`, in row order.
    pub fn select(&self, cells: CellSet, digits: DigitSet) -> Vec<Candidate> {
        let mut selected = Vec::new();
        for cell in cells {
            let present = self.candidates(cell) & digits;
            selected.extend(present.iter().map(|digit| Candidate::new(cell, digit)));
        }
        selected
    }

    /// The candidates for `digit` in `cells`.
    pub fn select_digit(&self, cells: CellSet, digit: Digit) -> Vec<Candidate> {
        self.select(cells & self.places(digit), DigitSet::only(digit))
    }

    /// The places for `digit` that see every one of `cells`.
    pub fn seeing(&self, digit: Digit, cells: CellSet) -> CellSet {
        self.places(digit) & seeing_all(cells)
    }

    /// Whether the position is past saving at a glance: a digit twice in a house, a house with
    /// no room for a digit, or more cells than digits to share among them.
    pub fn is_broken(&self) -> bool {
        let misplaced = |digit, house: House| match (self.holders(digit) & house.cells()).len() {
            0 => self.places_in(digit, house).is_empty(),
            count => count > 1,
        };
        let crowded = |cell: Cell| {
            let digits = self.candidates(cell);
            let wider = (!digits)
                .iter()
                .fold(CellSet::EMPTY, |all, digit| all | self.places(digit));
            cell.houses()
                .iter()
                .any(|house| ((house.cells() & self.empty) - wider).len() > digits.len())
        };
        self.empty.iter().any(crowded)
            || Digit::all().any(|digit| House::all().any(|house| misplaced(digit, house)))
    }

    pub fn strike(&mut self, Candidate { cell, digit }: Candidate) {
        self.candidates[cell.index()].remove(digit);
        self.places[digit.index()].remove(cell);
    }

    pub fn place(&mut self, Candidate { cell, digit }: Candidate) {
        for other in self.candidates(cell) {
            self.strike(Candidate::new(cell, other));
        }
        for peer in self.places(digit) & cell.peers() {
            self.strike(Candidate::new(peer, digit));
        }
        self.holders[digit.index()].insert(cell);
        self.empty.remove(cell);
    }

    pub fn apply(&mut self, step: &Deduction) {
        step.remove.iter().for_each(|&it| self.strike(it));
        step.place.iter().for_each(|&it| self.place(it));
    }
}

/// The cells that share a house with every one of `cells`.
pub fn seeing_all(cells: CellSet) -> CellSet {
    (cells.iter()).fold(CellSet::ALL, |seen, cell| seen & cell.peers())
}

/// The houses that hold all of `cells`: row, then column, then box.
pub fn houses_holding(cells: CellSet) -> impl Iterator<Item = House> {
    let houses = cells.first().into_iter().flat_map(Cell::houses);
    houses.filter(move |house| cells.is_subset(house.cells()))
}

/// The rows, then the columns.
pub fn lines() -> impl Iterator<Item = House> + Clone {
    House::all().take(18)
}

pub fn boxes() -> impl Iterator<Item = House> + Clone {
    House::all().skip(18)
}

/// The boxes, then the lines: people find a pattern soonest in a box.
pub fn boxes_first() -> impl Iterator<Item = House> {
    (0..27).map(|index| House::from_index((index + 18) % 27))
}
