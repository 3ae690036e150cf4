use super::board::{Board, Single};
use super::{Counters, Step, Strategy};
use crate::{Candidate, Cell, CellSet, Digit, DigitSet, Grid, House};

/// What a cell shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum CellState {
    /// Nothing has been written in it yet.
    Empty,
    /// One of the puzzle's own digits.
    Given(Digit),
    /// A guess.
    Placed(Digit),
    /// A naked or hidden single.
    Forced(Digit),
    /// It is empty, and this is the last digit erased from it.
    Backtracked(Digit),
}

/// The state of a search after some number of steps.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snapshot {
    pub(super) strategy: Strategy,
    pub(super) board: Board,
    written: Grid,
    forced: CellSet,
    effort: [u64; 81],
    pub(super) depth: u8,
    last_move: Option<Step>,
    pub(super) tried: u8,
    pub(super) moves: u64,
    backtracks: u64,
    pub(super) moved_at: u64,
    pub(super) steps: u64,
}

impl Snapshot {
    pub(super) fn new(givens: Grid, strategy: Strategy) -> Self {
        Self {
            strategy,
            board: Board::new(givens),
            written: Grid::EMPTY,
            forced: CellSet::EMPTY,
            effort: [0; 81],
            depth: 0,
            last_move: None,
            tried: 0,
            moves: 0,
            backtracks: 0,
            moved_at: 0,
            steps: 0,
        }
    }

    /// The step just taken, or `None` before the first.
    pub fn step(&self) -> Option<Step> {
        let Some(earlier) = (self.steps - self.moved_at).checked_sub(1) else {
            return self.last_move;
        };
        let cell = self.next_cell()?;
        let digits = match self.strategy {
            Strategy::Plain => self.untried(),
            _ => self.untried() & self.candidates(cell),
        };
        let digit = digits.iter().nth(earlier as usize / 2)?;
        if earlier % 2 == 0 {
            return Some(Step::Try { cell, digit });
        }
        let holders = self.board.grid.cells_with(digit);
        cell.houses().into_iter().find_map(|house| {
            let with = (holders & house.cells()).first()?;
            Some(Step::Conflict {
                cell,
                digit,
                house,
                with,
            })
        })
    }

    /// The steps taken so far, by kind.
    pub fn counters(&self) -> Counters {
        let guesses = self.backtracks + u64::from(self.depth);
        let conflicts = (self.steps - self.moves - guesses) / 2;
        Counters {
            steps: self.steps,
            tries: self.steps - self.moves - conflicts,
            conflicts,
            placements: self.moves - self.backtracks - u64::from(self.is_finished()),
            backtracks: self.backtracks,
        }
    }

    /// The depth of the recursion: how many guesses stand on the board.
    pub fn depth(&self) -> usize {
        self.depth.into()
    }

    /// What `cell` shows. A digit that is only being tried is in [`Snapshot::step`].
    pub fn cell(&self, cell: Cell) -> CellState {
        match (self.board.grid[cell], self.written[cell]) {
            (None, None) => CellState::Empty,
            (None, Some(digit)) => CellState::Backtracked(digit),
            (Some(digit), None) => CellState::Given(digit),
            (Some(digit), _) if self.forced.contains(cell) => CellState::Forced(digit),
            (Some(digit), _) => CellState::Placed(digit),
        }
    }

    /// The givens and the digits that stand on the board.
    pub fn grid(&self) -> Grid {
        self.board.grid
    }

    /// The digits that could go in `cell` without a clash. A filled cell has none.
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        match self.board.grid[cell] {
            Some(_) => DigitSet::EMPTY,
            None => self.board.allowed(cell),
        }
    }

    /// The house's mask: the digits that it holds.
    pub fn used(&self, house: House) -> DigitSet {
        self.board.used(house)
    }

    /// How many times a digit has been written in `cell`.
    pub fn effort(&self, cell: Cell) -> u64 {
        self.effort[cell.index()]
    }

    /// Whether the last step has been taken.
    pub fn is_finished(&self) -> bool {
        matches!(self.last_move, Some(Step::Solved | Step::NoSolution))
    }

    #[inline]
    pub(super) fn next_cell(&self) -> Option<Cell> {
        match self.strategy {
            Strategy::Plain | Strategy::Bitmask => self.board.first_empty(),
            Strategy::Fewest | Strategy::Singles => self.board.most_constrained(),
        }
    }

    #[inline]
    pub(super) fn untried(&self) -> DigitSet {
        DigitSet::from_bits(u16::MAX << self.tried)
    }

    pub(super) fn last_guess(&self) -> Option<Candidate> {
        let &cell = self
            .board
            .trail()
            .iter()
            .rfind(|&&cell| !self.forced.contains(cell))?;
        Some(Candidate::new(cell, self.board.grid[cell]?))
    }

    #[inline]
    fn write(&mut self, cell: Cell, digit: Digit) {
        self.board.push(cell, digit);
        self.written[cell] = Some(digit);
        self.effort[cell.index()] += 1;
        self.tried = 0;
    }

    #[inline]
    pub(super) fn place(&mut self, cell: Cell, digit: Digit) {
        self.write(cell, digit);
        self.depth += 1;
        self.last_move = Some(Step::Place { cell, digit });
    }

    pub(super) fn force(&mut self, single: Single) {
        let Single {
            candidate: Candidate { cell, digit },
            house,
        } = single;
        self.write(cell, digit);
        self.forced.insert(cell);
        self.last_move = Some(Step::Force { cell, digit, house });
    }

    #[inline]
    pub(super) fn erase(&mut self, cell: Cell, digit: Digit, dead_end: Cell) {
        let mut forced = 0;
        while let Some(&last) = self.board.trail().last()
            && last != cell
            && let Some(digit) = self.board.grid[last]
        {
            self.board.pop(last, digit);
            self.forced.remove(last);
            forced += 1;
        }
        self.board.pop(cell, digit);
        self.depth -= 1;
        self.backtracks += 1;
        self.tried = digit.get();
        self.last_move = Some(Step::Backtrack {
            cell,
            digit,
            dead_end,
            forced,
        });
    }

    pub(super) fn finish(&mut self, step: Step) {
        self.last_move = Some(step);
    }
}
