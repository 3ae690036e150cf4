//! What a search has done, as of its latest move.
//!
//! A move is any step but a try or a conflict. Those two change nothing and follow from the board,
//! so they are only counted, and a [`Snapshot`](super::Snapshot) works out the one on show.

use std::sync::Arc;

use super::board::{Board, Origin, Square};
use super::choice::Single;
use super::need::Column;
use super::{Counters, Obstacle, Step, Strategy};
use crate::puzzle::{Candidate, Cell, CellSet, Digit, DigitSet, House, Puzzle, Rules};

/// How a search ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ending {
    Solved,
    /// The first call ran out of guesses.
    Exhausted,
    /// The givens break a rule.
    Clash,
}

/// All that is needed to draw a search, or to carry on with it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct State<B = Board> {
    pub rules: Arc<Rules>,
    pub strategy: Strategy,
    pub board: B,
    /// How many guesses stand. Counting in 16 bits would stall the processor at every move.
    pub depth: usize,
    /// The step number of the latest move.
    pub moved_at: u64,
    /// The last step, once it has been taken.
    pub ending: Option<Ending>,
    /// The digit just erased from the selected square, if the latest move was a backtrack.
    erased: Option<Digit>,
    /// What ran out of guesses and caused the latest backtrack, or the end.
    pub dead_end: Column,
    /// In Dancing Links, the row that the next move chooses, and from which column.
    pub trying: Option<(Candidate, Column)>,
    /// How many forced digits went with the latest backtrack.
    forced_erased: u16,
    /// How many digits have ever been forced.
    times_forced: u64,
}

impl<B> State<B> {
    /// The same state, with its board in another form.
    pub fn with_board<Other>(&self, board: Other) -> State<Other> {
        let Self {
            strategy,
            depth,
            moved_at,
            ending,
            erased,
            dead_end,
            trying,
            forced_erased,
            times_forced,
            ..
        } = *self;
        let rules = Arc::clone(&self.rules);
        State {
            rules,
            strategy,
            board,
            depth,
            moved_at,
            ending,
            erased,
            dead_end,
            trying,
            forced_erased,
            times_forced,
        }
    }
}

impl State {
    pub fn new(puzzle: &Puzzle, strategy: Strategy) -> Self {
        Self {
            rules: Arc::clone(puzzle.rules()),
            strategy: if strategy.suits(puzzle.rules()) {
                strategy
            } else {
                Strategy::Fewest
            },
            board: Board::new(puzzle),
            depth: 0,
            moved_at: 0,
            ending: None,
            erased: None,
            dead_end: Column::of_cell(Cell::FIRST),
            trying: None,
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
        DigitSet::from_bits((u32::MAX << self.tried()) as u16)
    }

    /// The digits that break no rule in an empty square.
    pub fn candidates(&self, square: &Square) -> DigitSet {
        if self.rules.stated().is_empty() {
            self.rules.size().digits() - self.board.seen(square)
        } else {
            self.rules.fitting(&self.board.grid(), square.cell)
        }
    }

    /// The newest guess that stands.
    pub fn last_guess(&self) -> Option<Candidate> {
        self.board.filled().iter().rev().find_map(Square::guess)
    }

    /// The guess that the latest move erased, if it was a backtrack.
    pub fn erased_guess(&self) -> Option<Candidate> {
        Some(Candidate::new(self.board.selected()?.cell, self.erased?))
    }

    /// The squares that the latest move emptied, oldest first.
    pub fn erased_squares(&self) -> &[Square] {
        let count = self
            .erased
            .map_or(0, |_| usize::from(self.forced_erased) + 1);
        &self.board.empty()[..count]
    }

    pub fn house(&self, index: Option<u8>) -> Option<House> {
        index.map(|index| self.rules.houses()[usize::from(index)])
    }

    /// `house` is the one among whose cells it is a guess.
    #[inline]
    pub fn place(&mut self, digit: Digit, house: Option<u8>) {
        self.board.push(digit, Origin::Guessed(house));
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
    pub fn erase(&mut self, digit: Digit, dead_end: Column) {
        self.board.pop(digit);
        self.depth -= 1;
        self.erased = Some(digit);
        self.dead_end = dead_end;
    }

    /// Step number `step`, which is the latest move or comes between that and the next.
    pub fn step_at(&self, step: u64) -> Option<Step> {
        match (step - self.moved_at, self.ending) {
            (0, None) => self.latest_move(),
            (0, Some(Ending::Solved)) => Some(Step::Solved),
            (0, Some(Ending::Exhausted | Ending::Clash)) => Some(Step::NoSolution),
            (since, _) => self.attempt(since as usize - 1),
        }
    }

    fn latest_move(&self) -> Option<Step> {
        if let Some(digit) = self.erased {
            return Some(Step::Backtrack {
                cell: self.board.selected()?.cell,
                digit,
                dead_end: self.dead_end.need(&self.rules),
                forced: self.forced_erased,
            });
        }
        let square = self.board.filled().last()?;
        let (cell, digit) = (square.cell, square.digit?);
        match square.origin {
            Origin::Given => None,
            Origin::Guessed(house) => Some(Step::Place {
                cell,
                digit,
                house: self.house(house),
            }),
            Origin::Forced(house) => Some(Step::Force {
                cell,
                digit,
                house: self.house(house),
            }),
        }
    }

    /// The step that comes after `earlier` others since the latest move: try, conflict, try...
    fn attempt(&self, earlier: usize) -> Option<Step> {
        if let Some((Candidate { cell, digit }, _)) = self.trying {
            return Some(Step::Try { cell, digit });
        }
        let square = self.board.selected()?;
        let digits = match self.strategy {
            Strategy::Plain => self.untried(),
            _ => self.untried() & self.candidates(square),
        };
        let (cell, digit) = (square.cell, digits.iter().nth(earlier / 2)?);
        if earlier.is_multiple_of(2) {
            return Some(Step::Try { cell, digit });
        }
        let Some((obstacle, with)) = self.clash(square, digit) else {
            let breach = self.rules.objection(&self.board.grid(), cell, digit)?;
            return Step::conflict(cell, digit, breach, &self.rules);
        };
        Some(Step::Conflict {
            cell,
            digit,
            obstacle,
            with,
        })
    }

    /// The commonest [objection](Rules::objection), read from the masks.
    fn clash(&self, square: &Square, digit: Digit) -> Option<(Obstacle, CellSet)> {
        let mut houses = square.houses.into_iter();
        let house = houses.find(|&house| self.board.used(house.into()).contains(digit))?;
        let holds = |other: &&Square| other.digit == Some(digit) && other.houses.contains(&house);
        let with = self.board.filled().iter().find(holds)?.cell;
        let house = self.rules.houses()[usize::from(house)];
        Some((Obstacle::House(house), CellSet::only(with)))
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
        let backtracks = guesses - self.depth as u64;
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
