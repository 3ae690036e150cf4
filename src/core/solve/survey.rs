//! What a setter wants to know of a draft: how many solutions it has, which digits are in any of
//! them, and which givens make no difference.

use std::collections::HashSet;
use std::task::{Poll, ready};

use super::{Questioner, count_solutions};
use crate::budget::Budget;
use crate::puzzle::{Candidates, Cell, CellSet, DigitSet, Grid, Puzzle};

/// What has been found out so far, in the order in which it is found.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Survey {
    /// The number of solutions, or the limit if there are more.
    pub solutions: Option<usize>,
    /// The digits that each cell has in some solution.
    pub possible: Option<Candidates>,
    /// The givens of which any one could be erased, and leave the solutions as they are.
    pub redundant: Option<CellSet>,
}

/// Makes a [`Survey`], a slice at a time.
///
/// ```
/// use sudoku_lab::puzzle::Puzzle;
/// use sudoku_lab::solve::Surveyor;
///
/// let mut surveyor = Surveyor::new(&Puzzle::plain("1234....2.......".parse()?), 100);
/// while surveyor.work().is_pending() {}
/// assert_eq!(surveyor.survey().solutions, Some(6));
/// assert_eq!(surveyor.survey().redundant.map(|cells| cells.len()), Some(4));
/// # Ok::<(), sudoku_lab::puzzle::PuzzleError>(())
/// ```
#[derive(Debug)]
pub struct Surveyor {
    puzzle: Puzzle,
    limit: usize,
    questioner: Questioner,
    survey: Survey,
    count: usize,
    /// The questioner may give a solution twice.
    counted: HashSet<Grid>,
    /// Each cell's digits in the solutions seen so far.
    seen: Candidates,
    /// The cells yet to be asked about, blanks and then givens.
    waiting: CellSet,
    /// The questioner is busy with the first of them.
    is_asking: bool,
    redundant: CellSet,
    /// For each cell, the one whose given is erased along with its own.
    partners: Vec<Cell>,
}

impl Surveyor {
    /// A surveyor that has done no work yet, and will count up to `limit` solutions.
    pub fn new(puzzle: &Puzzle, limit: usize) -> Self {
        let mut questioner = Questioner::new(puzzle.rules());
        questioner.start(&Candidates::of(puzzle.givens()));
        Self {
            puzzle: puzzle.clone(),
            limit,
            questioner,
            survey: Survey::default(),
            count: 0,
            counted: HashSet::new(),
            seen: Candidates::from_fn(puzzle.size(), |_| DigitSet::EMPTY),
            waiting: puzzle.givens().blanks(),
            is_asking: false,
            redundant: CellSet::EMPTY,
            partners: puzzle.size().cells().iter().collect(),
        }
    }

    /// The same, where a given is redundant only if it can go together with its `partner`.
    #[must_use]
    pub fn in_pairs(mut self, partner: impl Fn(Cell) -> Cell) -> Self {
        self.partners = self.puzzle.size().cells().iter().map(partner).collect();
        self
    }

    fn partner(&self, cell: Cell) -> Cell {
        self.partners[self.puzzle.size().place_of(cell)]
    }

    /// What it knows so far. With no solution, nothing is possible and nothing redundant.
    pub fn survey(&self) -> &Survey {
        &self.survey
    }

    /// Works for up to about a millisecond, and is ready when the survey is complete.
    pub fn work(&mut self) -> Poll<()> {
        let budget = &mut Budget::slice();
        if self.survey.solutions.is_none() {
            ready!(self.count(budget));
            self.survey.solutions = Some(self.count);
        }
        if self.survey.possible.is_none() {
            while let Some(cell) = self.waiting.first() {
                match ready!(self.ask(cell, budget)) {
                    Some(solution) => self.see(&solution),
                    None => self.waiting.remove(cell),
                }
            }
            let givens = self.puzzle.givens().iter().filter(|_| self.count > 0);
            for (cell, digit) in givens {
                self.seen[cell] = DigitSet::only(digit);
                self.waiting.insert(cell);
            }
            self.survey.possible = Some(self.seen.clone());
        }
        while let Some(cell) = self.waiting.first() {
            if ready!(self.ask(cell, budget)).is_none() {
                self.redundant.insert(cell);
            }
            self.waiting.remove(cell);
        }
        let spare = self.redundant | self.puzzle.givens().blanks();
        let can_go = |&cell: &Cell| spare.contains(self.partner(cell));
        self.survey.redundant = Some(self.redundant.iter().filter(can_go).collect());
        Poll::Ready(())
    }

    fn count(&mut self, budget: &mut Budget) -> Poll<()> {
        if self.puzzle.classic().is_some() {
            self.count = count_solutions(&self.puzzle, self.limit);
            return Poll::Ready(());
        }
        while self.count < self.limit
            && let Some(solution) = ready!(self.questioner.first(budget, |_, digits| digits))
        {
            self.count += usize::from(self.counted.insert(solution));
            self.see(&solution);
        }
        if self.count < self.limit {
            self.waiting = CellSet::EMPTY;
        }
        Poll::Ready(())
    }

    fn see(&mut self, solution: &Grid) {
        solution
            .iter()
            .for_each(|(cell, digit)| self.seen[cell].insert(digit));
    }

    /// A grid that has a digit in `cell` that has not been seen there, and keeps all givens but its
    /// own and its partner.
    fn ask(&mut self, cell: Cell, budget: &mut Budget) -> Poll<Option<Grid>> {
        let unseen = self.puzzle.size().digits() - self.seen[cell];
        if unseen.is_empty() {
            return Poll::Ready(None);
        }
        if !std::mem::replace(&mut self.is_asking, true) {
            let mut candidates = Candidates::of(self.puzzle.givens());
            if self.puzzle.givens()[cell].is_some() {
                candidates[self.partner(cell)] = self.puzzle.size().digits();
            }
            candidates[cell] = unseen;
            self.questioner.start(&candidates);
        }
        // The more new digits a solution has, the fewer questions are left.
        let found = ready!(
            self.questioner
                .first(budget, |cell, digits| digits - self.seen[cell])
        );
        self.is_asking = false;
        Poll::Ready(found)
    }
}
