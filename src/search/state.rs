//! What a search has done, as of its latest move.
//!
//! A move is any step but a try or a conflict. Those two change nothing and follow from the board,
//! so they are only counted, and a [`Snapshot`](super::Snapshot) works out the one on show.

use super::board::{Board, Origin, Square};
use super::choice::Single;
use super::{Counters, Step, Strategy};
use crate::{Cell, Digit, DigitSet, Grid};

/// All that is needed to draw a search, or to carry on with it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct State {
    pub strategy: Strategy,
    pub board: Board,
    /// How many guesses stand.
    pub depth: u8,
    /// The step number of the latest move.
    pub moved_at: u64,
    /// The last step, once it has been taken.
    pub ending: Option<Step>,
    /// The digit just erased from the selected square, if the latest move was a backtrack.
    erased: Option<Digit>,
    /// The cell that caused the latest backtrack.
    dead_end: Cell,
    /// How many forced digits went with the latest backtrack.
    forced_erased: u8,
    /// How many digits have ever been forced.
    times_forced: u64,
}

impl State {
    pub fn new(givens: Grid, strategy: Strategy) -> Self {
        Self {
            strategy,
            board: Board::new(givens),
            depth: 0,
            moved_at: 0,
            ending: None,
            erased: None,
            dead_end: Cell::FIRST,
            forced_erased: 0,
            times_forced: 0,
        }
    }

    /// How many digits, from 1 up, the selected square is through with.
    #[inline]
    pub fn tried(&self) -> usize {
        self.erased.map_or(0, Digit::get).into()
    }

    /// The digits yet to be tried in the selected square, clashing or not.
    #[inline]
    pub fn untried(&self) -> DigitSet {
        DigitSet::from_bits(u16::MAX << self.tried())
    }

    /// The digit of the newest guess that stands.
    pub fn last_guess(&self) -> Option<Digit> {
        self.board
            .filled()
            .iter()
            .rfind(|square| square.origin == Origin::Guessed)?
            .digit
    }

    #[inline]
    pub fn place(&mut self, digit: Digit) {
        self.board.push(digit, Origin::Guessed);
        self.depth += 1;
        self.erased = None;
    }

    pub fn force(&mut self, single: Single) {
        self.board.select(single.cell);
        self.board.push(single.digit, Origin::Forced(single.house));
        self.times_forced += 1;
    }

    /// Erases the digits forced since the newest guess.
    pub fn erase_forced(&mut self) {
        self.forced_erased = 0;
        while let Some(&Square {
            digit: Some(digit),
            origin: Origin::Forced(_),
            ..
        }) = self.board.filled().last()
        {
            self.board.pop(digit);
            self.forced_erased += 1;
        }
    }

    /// Erases the newest digit, which is the guess `digit`.
    #[inline]
    pub fn erase(&mut self, digit: Digit, dead_end: Cell) {
        self.board.pop(digit);
        self.depth -= 1;
        self.erased = Some(digit);
        self.dead_end = dead_end;
    }

    /// Step number `step`, which is the latest move or comes between that and the next.
    pub fn step_at(&self, step: u64) -> Option<Step> {
        match step - self.moved_at {
            0 => self.ending.or_else(|| self.latest_move()),
            since => self.attempt(since as usize - 1),
        }
    }

    fn latest_move(&self) -> Option<Step> {
        if let Some(digit) = self.erased {
            return Some(Step::Backtrack {
                cell: self.board.selected()?.cell,
                digit,
                dead_end: self.dead_end,
                forced: self.forced_erased,
            });
        }
        let square = self.board.filled().last()?;
        let (cell, digit) = (square.cell, square.digit?);
        match square.origin {
            Origin::Given => None,
            Origin::Guessed => Some(Step::Place { cell, digit }),
            Origin::Forced(house) => Some(Step::Force { cell, digit, house }),
        }
    }

    /// The step that comes after `earlier` others since the latest move: try, conflict, try...
    fn attempt(&self, earlier: usize) -> Option<Step> {
        let square = self.board.selected()?;
        let digits = match self.strategy {
            Strategy::Plain => self.untried(),
            _ => self.untried() & self.board.allowed(square),
        };
        let (cell, digit) = (square.cell, digits.iter().nth(earlier / 2)?);
        if earlier.is_multiple_of(2) {
            return Some(Step::Try { cell, digit });
        }
        let house = *square
            .houses
            .iter()
            .find(|&&house| self.board.used(house).contains(digit))?;
        let holds = |other: &&Square| other.digit == Some(digit) && other.houses.contains(&house);
        let with = self.board.filled().iter().find(holds)?.cell;
        Some(Step::Conflict {
            cell,
            digit,
            house,
            with,
        })
    }

    /// The counters at such a step. They are worked out here so that moves need not keep them.
    pub fn counters_at(&self, steps: u64) -> Counters {
        let placements: u64 = self
            .board
            .squares()
            .iter()
            .map(|square| square.effort)
            .sum();
        let guesses = placements - self.times_forced;
        let backtracks = guesses - u64::from(self.depth);
        let moves = placements + backtracks + u64::from(self.ending.is_some());
        // Each guess took one try. The other tries pair with conflicts, but for one just made.
        let conflicts = (steps - moves - guesses) / 2;
        Counters {
            steps,
            tries: steps - moves - conflicts,
            conflicts,
            placements,
            backtracks,
        }
    }
}
