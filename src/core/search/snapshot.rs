use std::sync::Arc;

use super::board::{Board, Origin, Square};
use super::state::State;
use super::{Counters, Replay, Step, Strategy};
use crate::puzzle::{Candidate, Cell, Digit, DigitSet, Grid, House, Rules};
use crate::text::Message;

/// What a cell shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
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
    pub(super) state: State,
    /// At least `state.moved_at`. Any more are tries and conflicts on the way to the next move.
    pub(super) steps: u64,
}

impl Snapshot {
    /// The rules that the search keeps to.
    pub fn rules(&self) -> &Arc<Rules> {
        &self.state.rules
    }

    /// How it chooses.
    pub fn strategy(&self) -> Strategy {
        self.state.strategy
    }

    /// The replay that it follows, if any.
    pub fn replay(&self) -> Option<&Replay> {
        self.state.following.as_ref().map(|it| &it.replay)
    }

    /// The guesses that stand, oldest first.
    pub fn path(&self) -> Vec<Candidate> {
        self.state.board.path()
    }

    /// The cells that the search has filled, by guess or by force, oldest first.
    pub fn written(&self) -> Vec<Cell> {
        let filled = self.state.board.filled().iter();
        filled
            .filter(|it| it.origin != Origin::Given)
            .map(|it| it.cell)
            .collect()
    }

    /// The search before any tries and conflicts since its latest move, which tell of the next.
    #[must_use]
    pub fn at_latest_move(&self) -> Self {
        Self {
            state: self.state.clone(),
            steps: self.state.moved_at,
        }
    }

    /// The step just taken, or `None` before the first.
    pub fn step(&self) -> Option<Step> {
        self.state.step_at(self.steps)
    }

    /// The step, if it is a conflict, or the conflict of a digit that a replay has just written.
    pub fn conflict(&self) -> Option<Step> {
        match self.step()? {
            step @ Step::Conflict { .. } => Some(step),
            Step::Place { cell, digit, .. } if self.replay().is_some() => {
                let breach = self.rules().objection(&self.grid(), cell, digit)?;
                Step::conflict(cell, digit, breach, self.rules())
            }
            _ => None,
        }
    }

    /// The step's [reason](Step::reason) or, if a replay has just broken a rule, which.
    pub fn reason(&self) -> Option<Message> {
        self.conflict().or(self.step())?.reason(self.rules())
    }

    /// The steps taken so far, by kind.
    pub fn counters(&self) -> Counters {
        self.state.counters_at(self.steps)
    }

    /// The depth of the recursion: how many guesses stand on the board.
    pub fn depth(&self) -> usize {
        self.state.depth
    }

    /// What `cell` shows. A digit that is only being tried is in [`Snapshot::step`].
    pub fn cell(&self, cell: Cell) -> CellState {
        if let Some(square) = find(self.state.board.empty(), cell) {
            return square
                .digit
                .map_or(CellState::Empty, CellState::Backtracked);
        }
        match find(self.state.board.filled(), cell).map(|square| (square.origin, square.digit)) {
            Some((Origin::Given, Some(digit))) => CellState::Given(digit),
            Some((Origin::Guessed(_) | Origin::Stray, Some(digit))) => CellState::Placed(digit),
            Some((Origin::Forced(_), Some(digit))) => CellState::Forced(digit),
            _ => CellState::Empty,
        }
    }

    /// The givens and the digits that stand on the board.
    pub fn grid(&self) -> Grid {
        self.state.board.grid()
    }

    /// The digits that could go in `cell` without breaking a rule. A filled cell has none.
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        let square = find(self.state.board.empty(), cell);
        square.map_or(DigitSet::EMPTY, |square| self.state.candidates(square))
    }

    /// The house's mask: the digits that it holds.
    pub fn used(&self, house: House) -> DigitSet {
        if Board::has_mask(&house) {
            self.state.board.used(house.index())
        } else {
            self.grid().digits_in(house.cells())
        }
    }

    /// How many times the search has written a digit in `cell`.
    pub fn effort(&self, cell: Cell) -> u64 {
        find(self.state.board.squares(), cell).map_or(0, |square| square.effort)
    }

    /// Whether the last step has been taken.
    pub fn is_finished(&self) -> bool {
        self.state.ending.is_some()
    }
}

fn find(squares: &[Square], cell: Cell) -> Option<&Square> {
    squares.iter().find(|square| square.cell == cell)
}
