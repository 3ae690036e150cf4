//! A position as the techniques read it: by cell and by digit at once.

use std::sync::Arc;

use super::combine::count_bits;
use crate::puzzle::{
    Candidate, Candidates, Cell, CellSet, Digit, DigitSet, Digits, Grid, House, HouseKind,
    Position, Rule, Rules, Scope, Size,
};

#[derive(Clone, Debug)]
pub struct Board {
    rules: Arc<Rules>,
    /// Where the regions end in the list of houses, and any others begin.
    regions_end: usize,
    ruled: CellSet,
    is_classic: bool,
    grid: Grid,
    givens: CellSet,
    candidates: [DigitSet; Cell::COUNT],
    places: [CellSet; Digit::COUNT],
    holders: [CellSet; Digit::COUNT],
    empty: CellSet,
}

/// The board's shape.
impl Board {
    pub fn rules(&self) -> &Arc<Rules> {
        &self.rules
    }

    pub fn size(&self) -> Size {
        self.grid.size()
    }

    /// Whether it is larger than 9 x 9, so that searches which grow fast must be cut short.
    pub fn is_large(&self) -> bool {
        self.size() > Size::CLASSIC
    }

    /// Whether it is 9 x 9 with the usual boxes, and no rule but what single cells may hold.
    pub fn is_classic(&self) -> bool {
        self.is_classic
    }

    /// The cells that a cage, a line or a mark relates to others.
    pub fn ruled(&self) -> CellSet {
        self.ruled
    }

    pub fn digits(&self) -> Digits {
        self.size().digits().iter()
    }

    pub fn houses(&self) -> &[House] {
        self.rules.houses()
    }

    /// The rows, then the columns.
    pub fn lines(&self) -> &[House] {
        &self.houses()[..2 * self.size().get()]
    }

    /// The boxes, or a jigsaw's pieces.
    pub fn regions(&self) -> &[House] {
        &self.houses()[2 * self.size().get()..self.regions_end]
    }

    /// The lines, then any diagonals, windows and groups.
    pub fn non_regions(&self) -> impl Iterator<Item = &House> + Clone {
        self.lines()
            .iter()
            .chain(&self.houses()[self.regions_end..])
    }

    /// People find a pattern soonest in a box.
    pub fn regions_first(&self) -> impl Iterator<Item = &House> {
        self.regions().iter().chain(self.non_regions())
    }

    /// The cell's row, its column, its region and any others.
    pub fn houses_at(&self, cell: Cell) -> &[House] {
        self.rules.houses_at(cell)
    }

    pub fn row_and_column(&self, cell: Cell) -> [House; 2] {
        [0, 1].map(|index| self.houses_at(cell)[index])
    }

    /// The houses that hold all of `cells`, in the same order.
    pub fn houses_holding(&self, cells: CellSet) -> impl Iterator<Item = House> {
        let houses = cells.first().map_or(&[][..], |cell| self.houses_at(cell));
        houses
            .iter()
            .filter(move |house| cells.is_subset(house.cells()))
            .copied()
    }

    pub fn peers(&self, cell: Cell) -> CellSet {
        self.rules.peers(cell)
    }

    /// The cells that see every one of `cells`.
    pub fn seeing_all(&self, cells: CellSet) -> CellSet {
        (cells.iter()).fold(self.size().cells(), |seen, cell| seen & self.peers(cell))
    }

    /// The cells that see at least two of `cells`.
    pub fn seeing_several(&self, cells: CellSet) -> CellSet {
        let (mut once, mut twice) = (CellSet::EMPTY, CellSet::EMPTY);
        for peers in cells.iter().map(|cell| self.peers(cell)) {
            (once, twice) = (once | peers, twice | (once & peers));
        }
        twice
    }

    /// The cells that see at least one of `cells`.
    pub fn seeing_any(&self, cells: CellSet) -> CellSet {
        cells.iter().map(|cell| self.peers(cell)).collect()
    }
}

/// Its digits and candidates.
impl Board {
    pub fn new(position: &Position) -> Self {
        let (rules, grid) = (position.rules(), *position.digits());
        let is_mark = |rule: &Rule| matches!(rule, Rule::Allowed(_));
        let relates = |scope: &&Scope| !is_mark(&rules.stated()[scope.rule]);
        let mut board = Self {
            rules: Arc::clone(rules),
            regions_end: 2 * grid.size().get() + rules.houses_of(rules.region_kind()).count(),
            is_classic: grid.size() == Size::CLASSIC
                && rules.region_kind() == HouseKind::Box
                && rules.stated().iter().all(is_mark),
            ruled: rules
                .scopes()
                .iter()
                .filter(relates)
                .map(|scope| scope.cells)
                .collect(),
            grid,
            givens: position.givens().filled(),
            candidates: [DigitSet::EMPTY; Cell::COUNT],
            places: [CellSet::EMPTY; Digit::COUNT],
            holders: [CellSet::EMPTY; Digit::COUNT],
            empty: CellSet::EMPTY,
        };
        for cell in grid.size().cells() {
            match grid[cell] {
                Some(digit) => board.holders[digit.index()].insert(cell),
                None => board.empty.insert(cell),
            }
            board.candidates[cell.index()] = position.candidates(cell);
            for digit in position.candidates(cell) {
                board.places[digit.index()].insert(cell);
            }
        }
        board
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    pub fn digit_at(&self, cell: Cell) -> Option<Digit> {
        self.grid[cell]
    }

    /// The cells that have been filled since the start.
    pub fn placed(&self) -> CellSet {
        self.size().cells() - self.empty - self.givens
    }

    pub fn empty(&self) -> CellSet {
        self.empty
    }

    pub fn candidates(&self, cell: Cell) -> DigitSet {
        self.candidates[cell.index()]
    }

    /// The cell's candidates, or its digit alone.
    pub fn possible(&self, cell: Cell) -> DigitSet {
        self.grid[cell].map_or(self.candidates(cell), DigitSet::only)
    }

    pub fn possibilities(&self) -> Candidates {
        Candidates::from_fn(self.size(), |cell| self.possible(cell))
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
        for places in self.digits().map(|digit| self.places(digit)) {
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
        let cells = (cells & self.places(digit)).iter();
        cells.map(|cell| Candidate::new(cell, digit)).collect()
    }

    /// The places for `digit` that see every one of `cells`.
    pub fn seeing(&self, digit: Digit, cells: CellSet) -> CellSet {
        (cells.iter()).fold(self.places(digit), |seen, cell| seen & self.peers(cell))
    }

    /// Whether the position is past saving at a glance: a rule broken, a house with no room for a
    /// digit, or more cells than digits to share among them.
    pub fn is_broken(&self) -> bool {
        self.houses().iter().any(|house| self.cannot_fill(house)) || self.breaks_a_stated_rule()
    }

    fn cannot_fill(&self, house: &House) -> bool {
        let (mut placed, mut offered) = (DigitSet::EMPTY, DigitSet::EMPTY);
        let (mut open, mut count) = ([DigitSet::EMPTY; Digit::COUNT], 0);
        for cell in house.cells() {
            match self.grid[cell] {
                Some(digit) if placed.contains(digit) => return true,
                Some(digit) => placed.insert(digit),
                None => {
                    open[count] = self.candidates(cell);
                    offered |= open[count];
                    count += 1;
                }
            }
        }
        let open = &open[..count];
        let is_crowded = |&digits: &DigitSet| {
            let room = count_bits(digits.bits());
            room < count && open.iter().filter(|other| other.is_subset(digits)).count() > room
        };
        placed | offered != self.size().digits() || open.iter().any(is_crowded)
    }

    pub fn is_solved(&self) -> bool {
        self.empty.is_empty() && !self.is_broken()
    }

    fn breaks_a_stated_rule(&self) -> bool {
        !self.rules.stated().is_empty()
            && (self.rules.breaches(&self.grid).next().is_some()
                || !self.rules.prune(&mut self.possibilities()))
    }

    pub fn strike(&mut self, Candidate { cell, digit }: Candidate) {
        self.candidates[cell.index()].remove(digit);
        self.places[digit.index()].remove(cell);
    }

    /// Does nothing unless the digit is a candidate there.
    pub fn place(&mut self, placed @ Candidate { cell, digit }: Candidate) {
        if !self.has(placed) {
            return;
        }
        for other in std::mem::take(&mut self.candidates[cell.index()]) {
            self.places[other.index()].remove(cell);
        }
        let peers = self.places(digit) & self.peers(cell);
        peers
            .iter()
            .for_each(|peer| self.candidates[peer.index()].remove(digit));
        self.places[digit.index()] -= peers;
        self.holders[digit.index()].insert(cell);
        self.empty.remove(cell);
        self.grid[cell] = Some(digit);
    }
}
