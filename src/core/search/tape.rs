//! What another program did to a puzzle, as far as it has been read.

use std::fmt;
use std::sync::{Arc, PoisonError, RwLock, RwLockReadGuard};

use crate::puzzle::{Candidate, Cell, CellSet, Digit, Puzzle};
use crate::text::Message;

/// How a search ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ending {
    Solved,
    /// The first call ran out of guesses.
    Exhausted,
    /// The givens break a rule.
    Clash,
    /// A replay has neither solved its puzzle nor rightly given up.
    Stopped,
}

/// A digit written or erased, in two bytes.
#[derive(Clone, Copy, Debug)]
pub(super) struct Move {
    cell: Cell,
    /// The digit's index, doubled, and 1 if it is erased.
    code: u8,
}

impl Move {
    pub fn new(cell: Cell, digit: Digit, is_erased: bool) -> Self {
        let code = 2 * digit.index() as u8 + u8::from(is_erased);
        Self { cell, code }
    }

    pub fn guess(self) -> Candidate {
        Candidate::new(self.cell, Digit::from_index(usize::from(self.code / 2)))
    }

    pub fn erases(self) -> bool {
        self.code % 2 == 1
    }
}

/// As a line of a replay.
impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Candidate { cell, digit } = self.guess();
        let digit = if self.erases() { 0 } else { digit.get() };
        write!(f, "{} {} {digit}", cell.row() + 1, cell.column() + 1)
    }
}

/// A kind of [`Finding`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Flaw {
    /// A digit breaks a rule, and is taken back by the next move.
    Tried,
    /// A digit breaks a rule, and stays.
    Breach,
    /// A given is erased or written over.
    Given,
    /// A digit stays on the board when an older one is taken back.
    LeftBehind,
    /// The replay ends with empty cells, though the puzzle has a solution.
    GaveUp,
    /// It ends on a full grid that is no solution.
    WrongGrid,
    /// A line is no move.
    Unreadable,
    /// The program, or the reading, was stopped before its end.
    Stopped,
}

impl Flaw {
    /// Whether a search that has it may yet be sound.
    pub const fn is_harmless(self) -> bool {
        matches!(self, Self::Tried | Self::Unreadable)
    }
}

/// Something wrong in a replay.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Finding {
    /// Its kind.
    pub flaw: Flaw,
    /// The line of the replay that is at fault, from 1.
    pub line: u64,
    /// The step that shows it best.
    pub step: u64,
    /// The cells to look at there.
    pub cells: CellSet,
    /// What is wrong, in whole sentences.
    pub message: Message,
}

#[derive(Default)]
pub(super) struct Tape {
    pub moves: Vec<Move>,
    pub findings: Vec<Finding>,
    pub ending: Option<Ending>,
}

/// A puzzle, and the moves that some program made on it. A [`ReplayReader`](super::ReplayReader)
/// makes one, and adds to it and its clones as more is read, on any thread.
#[derive(Clone)]
pub struct Replay(Arc<(Puzzle, RwLock<Tape>)>);

impl Replay {
    /// Reading stops once it has this many placements and backtracks.
    pub const MOST_MOVES: u64 = 25_000_000;

    pub(super) fn new(puzzle: Puzzle) -> Self {
        Self(Arc::new((puzzle, RwLock::default())))
    }

    /// What its first line says.
    pub fn puzzle(&self) -> &Puzzle {
        &self.0.0
    }

    /// The steps that can be taken so far: its moves and, once it has ended, one more.
    pub fn steps(&self) -> u64 {
        let tape = self.tape();
        tape.moves.len() as u64 + u64::from(tape.ending.is_some())
    }

    /// Whether no more will come.
    pub fn has_ended(&self) -> bool {
        self.tape().ending.is_some()
    }

    /// The first of each [`Flaw`] so far, by their lines.
    pub fn findings(&self) -> Vec<Finding> {
        self.tape().findings.clone()
    }

    /// The memory held by its moves.
    pub fn memory_bytes(&self) -> usize {
        self.tape().moves.capacity() * size_of::<Move>()
    }

    pub(super) fn tape(&self) -> RwLockReadGuard<'_, Tape> {
        self.0.1.read().unwrap_or_else(PoisonError::into_inner)
    }

    /// Takes the moves of `news`, and a copy of the rest.
    pub(super) fn extend(&self, news: &mut Tape) {
        let mut tape = self.0.1.write().unwrap_or_else(PoisonError::into_inner);
        tape.moves.append(&mut news.moves);
        tape.findings.clone_from(&news.findings);
        tape.ending = news.ending;
    }
}

/// Clones of one replay are equal, and no others.
impl PartialEq for Replay {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Eq for Replay {}

impl fmt::Debug for Replay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Replay").field(self.puzzle()).finish()
    }
}
