//! Candidates that remember what has changed, and the deductions that need no rule.

use std::hint::select_unpredictable;

use super::tally::Tally;
use crate::puzzle::{Candidates, Cell, CellSet, Digit, DigitSet, Grid, Size};

/// By [`Cell::index`].
pub(super) type Peers = [CellSet; Cell::COUNT];

/// The candidates allow no solution.
#[derive(Debug)]
pub(super) struct DeadEnd;

pub(super) type Outcome = Result<(), DeadEnd>;

#[inline]
pub(super) fn ensure(holds: bool) -> Outcome {
    if holds { Ok(()) } else { Err(DeadEnd) }
}

/// Whether it has at most one digit.
#[inline]
pub(super) fn is_settled(digits: DigitSet) -> bool {
    digits.bits() & digits.bits().wrapping_sub(1) == 0
}

/// `digits`, or none. It needs no jump, which the processor would often guess wrong.
#[inline]
pub(super) fn only_if(holds: bool, digits: DigitSet) -> DigitSet {
    DigitSet::from_bits(digits.bits() & u16::from(holds).wrapping_neg())
}

/// The set with 17 - d for each digit d.
#[inline]
pub(super) fn mirrored(digits: DigitSet) -> DigitSet {
    // Few processors can reverse bits as fast as they can look them up.
    const REVERSED: &[u8; 256] = &{
        let (mut table, mut byte) = ([0; 256], 0);
        while byte < 256 {
            table[byte] = (byte as u8).reverse_bits();
            byte += 1;
        }
        table
    };
    let [low, high] = digits.bits().to_le_bytes().map(usize::from);
    DigitSet::from_bits(u16::from_be_bytes([REVERSED[low], REVERSED[high]]))
}

/// All that a guess changes, and so has to be put back.
#[derive(Clone, Debug)]
pub(super) struct State {
    pub candidates: Candidates,
    /// Each cell's candidates when their change was last followed up.
    noted: [DigitSet; Cell::COUNT],
    /// The cells in which each digit is noted.
    places: [CellSet; Digit::COUNT],
    /// The noted places of each digit, by house.
    pub tallies: [Tally; MOST_HOUSES],
}

impl State {
    /// A state in which every cell has yet to be followed up.
    pub fn new(candidates: Candidates) -> Self {
        let size = candidates.size();
        Self {
            candidates,
            noted: [size.digits(); Cell::COUNT],
            places: [size.cells(); Digit::COUNT],
            tallies: [Tally::full(size); MOST_HOUSES],
        }
    }

    /// The digits that have just the places of one of `digits`.
    pub fn alike(&self, digits: DigitSet) -> DigitSet {
        let all = self.candidates.size().digits();
        let places = |digit: Digit| self.places[digit.index()];
        let is_alike = |&other: &Digit| (digits & all).iter().any(|it| places(it) == places(other));
        all.iter().filter(is_alike).collect()
    }
}

/// Any more only keep their cells from repeating a digit.
pub(super) const MOST_HOUSES: usize = 64;

/// Room for every cell to wait, and then to lose each of its digits in turn.
const MOST_CHANGES: usize = (Cell::COUNT * (1 + Digit::COUNT)).next_power_of_two();

#[derive(Debug)]
pub(super) struct Board {
    pub state: State,
    /// The first `waiting` of these have changed, and have yet to be followed up.
    changed: [Cell; MOST_CHANGES],
    waiting: usize,
}

impl Board {
    pub fn new(size: Size) -> Self {
        Self {
            state: State::new(Candidates::of(&Grid::empty(size))),
            changed: [Cell::FIRST; MOST_CHANGES],
            waiting: 0,
        }
    }

    #[inline]
    pub fn get(&self, cell: Cell) -> DigitSet {
        self.state.candidates[cell]
    }

    /// Keeps only `digits` in `cell`. If none is left, that shows when the change is followed up.
    #[inline]
    pub fn keep(&mut self, cell: Cell, digits: DigitSet) {
        let before = self.get(cell);
        self.state.candidates[cell] = before & digits;
        self.queue_if(!before.is_subset(digits), cell);
    }

    /// Strikes `digits` from each of `cells`.
    pub fn strike(&mut self, cells: &[Cell], digits: DigitSet) {
        let mut waiting = self.waiting;
        for &cell in cells {
            let before = self.get(cell);
            self.state.candidates[cell] = before - digits;
            self.changed[waiting % MOST_CHANGES] = cell;
            waiting += usize::from(!(before & digits).is_empty());
        }
        self.waiting = waiting;
    }

    #[inline]
    pub fn queue_if(&mut self, has_changed: bool, cell: Cell) {
        self.changed[self.waiting % MOST_CHANGES] = cell;
        self.waiting += usize::from(has_changed);
    }

    /// The changes so far, oldest first.
    #[inline]
    pub fn change(&self, at: usize) -> Option<Cell> {
        (at < self.waiting).then(|| self.changed[at % MOST_CHANGES])
    }

    #[inline]
    pub fn has_changes(&self) -> bool {
        self.waiting > 0
    }

    pub fn forget_changes(&mut self) {
        self.waiting = 0;
    }

    /// Brings the notes on `cell` up to date, but for the tallies, and returns the digits that it has lost.
    #[inline]
    pub fn note(&mut self, cell: Cell) -> DigitSet {
        let digits = self.get(cell);
        let lost = self.state.noted[cell.index()] - digits;
        self.state.noted[cell.index()] = digits;
        (lost.iter()).for_each(|digit| self.state.places[digit.index()].remove(cell));
        lost
    }

    #[inline]
    pub fn is_noted(&self, cell: Cell) -> bool {
        self.state.noted[cell.index()] == self.get(cell)
    }

    #[inline]
    pub fn tally(&mut self, house: u8) -> &mut Tally {
        &mut self.state.tallies[usize::from(house) % MOST_HOUSES]
    }

    /// Every candidate of `cells`.
    #[inline]
    pub fn offered(&self, cells: &[Cell]) -> DigitSet {
        (cells.iter()).fold(DigitSet::EMPTY, |all, &cell| all | self.get(cell))
    }

    /// Each of `digits` has at most one place in `house`, and goes there.
    pub fn place(&mut self, house: &[Cell], digits: DigitSet) -> Outcome {
        for digit in digits {
            let mut place = house[0];
            for &cell in house {
                place = select_unpredictable(self.get(cell).contains(digit), cell, place);
            }
            ensure(self.get(place).contains(digit))?;
            self.keep(place, DigitSet::only(digit));
        }
        Ok(())
    }

    /// Each of `digits` is in one of `cells`, and so in no cell that sees all its places there.
    pub fn claim(&mut self, peers: &Peers, cells: &[Cell], digits: DigitSet) {
        for digit in digits {
            let everywhere = &self.state.places[digit.index()];
            let mut seeing = *everywhere;
            for &cell in cells {
                let is_place = self.get(cell).contains(digit);
                seeing &= *select_unpredictable(is_place, &peers[cell.index()], everywhere);
            }
            for cell in seeing {
                self.keep(cell, !DigitSet::only(digit));
            }
        }
    }
}
