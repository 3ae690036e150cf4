//! What is wrong with a puzzle that has no solution, or several.

use std::cmp::Reverse;
use std::task::{Poll, ready};

use super::{Questioner, Solutions};
use crate::budget::{Budget, finish};
use crate::puzzle::{AsPuzzle, Candidates, Cell, CellSet, Digit, DigitSet, Grid, Puzzle};

/// A puzzle's verdict, with what its setter or typist should look at.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Diagnosis {
    /// The verdict.
    pub solutions: Solutions,
    /// With no solution: every given whose change or removal gives it one, the likeliest typo first.
    /// If just one given is wrong, it is here. If none is here, more than one thing is wrong.
    pub suspects: Vec<Suspect>,
    /// With several solutions: the cells that differ between them.
    pub undetermined: CellSet,
}

/// A given without which there is a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Suspect {
    /// Where it is.
    pub cell: Cell,
    /// The digits that give a solution in its place. There is at least one.
    pub solvable: DigitSet,
    /// Those of them that give exactly one solution.
    pub unique: DigitSet,
}

impl Suspect {
    /// The digits to suggest: those that give one solution, or failing that any.
    pub fn mending(&self) -> DigitSet {
        if self.unique.is_empty() {
            self.solvable
        } else {
            self.unique
        }
    }

    /// Whether erasing the given leaves exactly one solution.
    pub fn can_be_erased(&self) -> bool {
        self.solvable.len() == 1 && self.unique == self.solvable
    }
}

/// A resumable [`diagnose`].
#[derive(Debug)]
pub struct Diagnoser {
    puzzle: Puzzle,
    questioner: Questioner,
    solutions: Option<Solutions>,
    /// The cells yet to be looked into, of which the questioner is busy with the first.
    waiting: CellSet,
    /// With no solution, the digit that is being tried there. At first it is any other digit.
    trial: Option<Digit>,
    suspects: Vec<Suspect>,
    undetermined: CellSet,
    /// The givens, and the digits that all solutions have been shown to share.
    known: Candidates,
}

impl Diagnoser {
    /// A diagnoser that has done no work yet.
    pub fn new(puzzle: &Puzzle) -> Self {
        let (mut questioner, known) = (
            Questioner::new(puzzle.rules()),
            Candidates::of(puzzle.givens()),
        );
        questioner.start(&known);
        Self {
            puzzle: puzzle.clone(),
            questioner,
            solutions: None,
            waiting: CellSet::EMPTY,
            trial: None,
            suspects: Vec::new(),
            undetermined: CellSet::EMPTY,
            known,
        }
    }

    /// The verdict, which is known long before the rest.
    pub fn solutions(&self) -> Option<Solutions> {
        self.solutions
    }

    /// Works for up to about a millisecond. Once it has the answer, it gives that every time.
    pub fn work(&mut self) -> Poll<Diagnosis> {
        let budget = &mut Budget::slice();
        let solutions = match self.solutions {
            Some(solutions) => solutions,
            None => ready!(self.judge(budget)),
        };
        while let Some(cell) = self.waiting.first() {
            match solutions.any() {
                None => ready!(self.try_given(cell, budget)),
                Some(first) => ready!(self.try_blank(cell, &first, budget)),
            }
            self.ask();
        }
        let mut suspects = self.suspects.clone();
        suspects.sort_by_cached_key(|suspect| Reverse(self.likelihood(suspect)));
        let undetermined = self.undetermined;
        Poll::Ready(Diagnosis {
            solutions,
            suspects,
            undetermined,
        })
    }

    fn judge(&mut self, budget: &mut Budget) -> Poll<Solutions> {
        let solutions = ready!(self.questioner.solutions(budget));
        let givens = self.puzzle.givens();
        self.waiting = match solutions {
            // A given that is not in some breach cannot mend it.
            Solutions::None => (self.puzzle.rules().breaches(givens))
                .fold(givens.filled(), |able, breach| able & breach.cells),
            Solutions::One(_) => CellSet::EMPTY,
            Solutions::Several(_) => givens.blanks(),
        };
        self.solutions = Some(solutions);
        self.ask();
        Poll::Ready(solutions)
    }

    /// Sets the questioner to look for solutions with another digit in the first waiting cell.
    fn ask(&mut self) {
        let Some(cell) = self.waiting.first() else {
            return;
        };
        let first = self.solutions.and_then(Solutions::any);
        let held: DigitSet = first.as_ref().unwrap_or(self.puzzle.givens())[cell]
            .into_iter()
            .collect();
        let mut candidates = self.known.clone();
        candidates[cell] = (self.trial).map_or(self.puzzle.size().digits() - held, DigitSet::only);
        self.questioner.start(&candidates);
    }

    fn try_given(&mut self, cell: Cell, budget: &mut Budget) -> Poll<()> {
        let found = ready!(self.questioner.solutions(budget));
        let digit: DigitSet = found.any().and_then(|it| it[cell]).into_iter().collect();
        let unique = if found.unique().is_some() {
            digit
        } else {
            DigitSet::EMPTY
        };
        match (self.trial, self.suspects.last_mut()) {
            (Some(_), Some(suspect)) => {
                suspect.solvable |= digit;
                suspect.unique |= unique;
            }
            _ if digit.is_empty() => {}
            _ => self.suspects.push(Suspect {
                cell,
                solvable: digit,
                unique,
            }),
        }
        // Only several solutions need to be told apart digit by digit.
        let goes_on = self.trial.is_some() || matches!(found, Solutions::Several(_));
        let (rules, givens) = (self.puzzle.rules(), self.puzzle.givens());
        let mut digits = goes_on
            .then(|| rules.fitting(givens, cell))
            .into_iter()
            .flatten();
        self.trial = digits.find(|&digit| Some(digit) > self.trial && Some(digit) != givens[cell]);
        if self.trial.is_none() {
            self.waiting.remove(cell);
        }
        Poll::Ready(())
    }

    fn try_blank(&mut self, cell: Cell, first: &Grid, budget: &mut Budget) -> Poll<()> {
        let agreed = |cell| first[cell].into_iter().collect();
        // The further it strays from the first solution, the more cells it settles.
        match ready!(
            self.questioner
                .first(budget, |cell, digits| digits - agreed(cell))
        ) {
            Some(other) => {
                self.undetermined |= self
                    .waiting
                    .iter()
                    .filter(|&it| other[it] != first[it])
                    .collect();
            }
            None => self.known[cell] = agreed(cell),
        }
        self.waiting = self.waiting.without(cell) - self.undetermined;
        Poll::Ready(())
    }

    /// The puzzle that was meant had one solution, and likely a pattern. Beyond that, the more
    /// slips that could have led here, the likelier.
    fn likelihood(&self, suspect: &Suspect) -> impl Ord + use<> {
        let (size, rest) = (
            self.puzzle.size(),
            self.puzzle.givens().filled().without(suspect.cell),
        );
        let opposite = |cell| size.nth_cell(size.area() - 1 - size.place_of(cell));
        let is_stray = suspect.can_be_erased()
            && opposite(suspect.cell) != Some(suspect.cell)
            && rest
                .iter()
                .filter_map(opposite)
                .all(|cell| rest.contains(cell));
        (is_stray, suspect.unique.len(), suspect.solvable.len())
    }
}

/// Solves `puzzle`, and unless it has one solution, finds out where the trouble is.
pub fn diagnose(puzzle: &impl AsPuzzle) -> Diagnosis {
    let mut diagnoser = Diagnoser::new(&puzzle.as_puzzle());
    finish(|| diagnoser.work())
}

/// The cells that differ between the puzzle's solutions; none unless it has several.
pub fn undetermined_cells(puzzle: &impl AsPuzzle) -> CellSet {
    diagnose(puzzle).undetermined
}
