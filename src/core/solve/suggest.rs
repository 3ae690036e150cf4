//! A clue that leaves a draft with one solution.

use std::task::{Poll, ready};

use super::{Questioner, Solutions};
use crate::budget::Budget;
use crate::puzzle::{Candidate, Candidates, Cell, DigitSet, Puzzle};

/// It settles for less after this many slices, which is about a second's work.
const PATIENCE: u32 = 2_000;

/// Givens to add.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Suggestion {
    /// A clue and, if its partner's cell is blank, one for that.
    pub clues: Vec<Candidate>,
    /// Whether they leave just one solution. If not, they leave fewer than there were.
    pub is_enough: bool,
}

/// Looks for a [`Suggestion`], a slice at a time.
#[derive(Debug)]
pub struct Suggester {
    questioner: Questioner,
    possible: Candidates,
    /// What is left to try, the next one last.
    trials: Vec<Vec<Candidate>>,
    is_asking: bool,
    slices: u32,
    best: Option<Suggestion>,
}

impl Suggester {
    /// `possible` is from the puzzle's [survey](super::Survey). `partner` gives the cell that must
    /// be given along with another, which is that cell itself where no pattern is kept.
    pub fn new(puzzle: &Puzzle, possible: &Candidates, partner: impl Fn(Cell) -> Cell) -> Self {
        let blanks = puzzle.givens().blanks();
        let mut open: Vec<_> = blanks
            .iter()
            .filter(|&cell| possible[cell].len() > 1)
            .collect();
        // A clue where the most is open is likely to settle the most.
        open.sort_by_key(|&cell| possible[cell].len());
        let clues = |cell: Cell| {
            possible[cell]
                .iter()
                .map(move |digit| Candidate::new(cell, digit))
        };
        let mut trials = Vec::new();
        for cell in open {
            match Some(partner(cell)).filter(|&it| it != cell && blanks.contains(it)) {
                Some(other) => trials.extend(
                    clues(cell).flat_map(|one| clues(other).map(move |two| vec![one, two])),
                ),
                None => trials.extend(clues(cell).map(|one| vec![one])),
            }
        }
        Self {
            questioner: Questioner::new(puzzle.rules()),
            possible: possible.clone(),
            trials,
            is_asking: false,
            slices: 0,
            best: None,
        }
    }

    /// Works for up to about a millisecond. There is no suggestion unless there are several solutions.
    pub fn work(&mut self) -> Poll<Option<Suggestion>> {
        let budget = &mut Budget::slice();
        self.slices = self.slices.saturating_add(1);
        while let Some(clues) = self.trials.last()
            && !self
                .best
                .as_ref()
                .is_some_and(|it| it.is_enough || self.slices > PATIENCE)
        {
            if !std::mem::replace(&mut self.is_asking, true) {
                let mut candidates = self.possible.clone();
                clues
                    .iter()
                    .for_each(|it| candidates[it.cell] = DigitSet::only(it.digit));
                self.questioner.start(&candidates);
            }
            let found = ready!(self.questioner.solutions(budget));
            let is_enough = matches!(found, Solutions::One(_));
            if is_enough || (found.any().is_some() && self.best.is_none()) {
                self.best = Some(Suggestion {
                    clues: clues.clone(),
                    is_enough,
                });
            }
            self.is_asking = false;
            self.trials.pop();
        }
        Poll::Ready(self.best.clone())
    }
}
