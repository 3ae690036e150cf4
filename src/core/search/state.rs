//! What a search has done, as of its latest move.
//!
//! A move is any step but a try or a conflict. Those two change nothing and follow from the board,
//! so they are only counted, and a [`Snapshot`](super::Snapshot) works out the one on show.

use std::sync::Arc;

use super::board::{Board, Origin, Square};
use super::choice::{self, Single};
use super::need::Column;
use super::tape::{Ending, Move, Replay};
use super::{Counters, Obstacle, Step, Strategy};
use crate::puzzle::{Candidate, Cell, CellSet, Digit, DigitSet, House, Puzzle, Rules};

/// What a search that follows a replay keeps beside the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Following {
    pub replay: Replay,
    /// For each call, its cell and the digits that it has written there. There is one more than the
    /// depth if that call's digit has been erased.
    pub written: Vec<(Cell, DigitSet)>,
}

/// All that is needed to draw a search, or to carry on with it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct State<B = Board> {
    pub rules: Arc<Rules>,
    pub strategy: Strategy,
    pub following: Option<Box<Following>>,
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
            following: self.following.clone(),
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
            following: None,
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

    pub fn replaying(replay: &Replay) -> Self {
        Self {
            strategy: Strategy::Replay,
            following: Some(Box::new(Following {
                replay: replay.clone(),
                written: Vec::new(),
            })),
            ..Self::new(replay.puzzle(), Strategy::Plain)
        }
    }

    /// Makes a replay's move.
    pub fn follow(&mut self, next: Move) {
        let Candidate { cell, digit } = next.guess();
        if next.erases() {
            self.depth -= self.board.lift(cell);
            (self.erased, self.dead_end) = (Some(digit), Column::of_cell(cell));
            return;
        }
        if let Some(Following { written, .. }) = self.following.as_deref_mut() {
            let earlier = written.get(self.depth).filter(|it| it.0 == cell);
            let digits = earlier.map_or(DigitSet::EMPTY, |it| it.1).with(digit);
            written.truncate(self.depth);
            written.push((cell, digits));
        }
        self.board.select(cell);
        self.place(digit, None);
    }

    /// The selected square's next guess: the first of its `candidates` whose turn comes after the
    /// digit just erased.
    pub fn next_digit(&self, candidates: impl Fn(&Square) -> DigitSet) -> Option<Digit> {
        let (square, order) = (self.board.selected()?, self.strategy.recipe()?.digits);
        let (own, peers) = (candidates(square), self.rules.peers(square.cell));
        let peers = (self.board.empty().iter()).filter(|it| peers.contains(it.cell));
        let mut turns = choice::turns(order, &self.rules, square.cell, peers.map(&candidates));
        if let Some(erased) = self.erased {
            turns.find(|&it| it == erased);
        }
        turns.find(|&it| own.contains(it))
    }

    /// How many guesses have ever been made.
    pub fn guesses(&self) -> u64 {
        let efforts = self.board.squares().iter().map(|square| square.effort);
        efforts.sum::<u64>() - self.times_forced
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
            (0, Some(Ending::Stopped)) => Some(Step::Stopped),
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
            Origin::Given | Origin::Stray => None,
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
        let digit = match self.strategy {
            Strategy::Plain => self.untried().iter().nth(earlier / 2),
            _ => self.next_digit(|it| self.candidates(it)),
        };
        let (cell, digit) = (square.cell, digit?);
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
        let guesses = self.guesses();
        let placements = guesses + self.times_forced;
        if self.following.is_some() {
            return Counters {
                steps,
                placements,
                backtracks: steps - placements - u64::from(self.ending.is_some()),
                ..Counters::default()
            };
        }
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
