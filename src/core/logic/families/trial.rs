//! The last resort on any board but the classic: try a cell's candidates with the solver.

use std::task::{Poll, ready};

use super::prelude::*;
use crate::puzzle::Candidates;
use crate::solve::Questioner;

/// A search for a cell with candidates that no solution has.
#[derive(Debug)]
pub struct Trial {
    questioner: Questioner,
    /// The guesses of the searches before the present one.
    earlier_guesses: u64,
    /// The digits that each cell has in the solutions found.
    viable: Candidates,
    /// The cell whose other candidates are being tried, once a first solution is known.
    doubted: Option<Cell>,
}

/// No solution has one of `failed` in `cell`.
#[derive(Debug)]
struct Tried {
    cell: Cell,
    failed: DigitSet,
}

impl Trial {
    pub fn new(board: &Board) -> Self {
        let mut questioner = Questioner::new(board.rules());
        questioner.start(&board.possibilities());
        let viable = Candidates::from_fn(board.size(), |_| DigitSet::EMPTY);
        Self {
            questioner,
            earlier_guesses: 0,
            viable,
            doubted: None,
        }
    }

    pub fn guesses(&self) -> u64 {
        self.earlier_guesses + self.questioner.guesses()
    }

    pub fn advance(&mut self, board: &Board, steps: &mut Steps, budget: &mut Budget) -> Poll<()> {
        let unproven = |cell, digits| digits - self.viable[cell];
        let Some(solution) = ready!(self.questioner.first(budget, unproven)) else {
            if let Some(cell) = self.doubted {
                self.offer(board, cell, steps);
            }
            return Poll::Ready(());
        };
        solution
            .iter()
            .for_each(|(cell, digit)| self.viable[cell].insert(digit));
        let in_doubt = |&cell: &Cell| !board.candidates(cell).is_subset(self.viable[cell]);
        let cells = board.empty().iter().filter(in_doubt);
        self.doubted = cells.min_by_key(|&cell| board.candidates(cell).len());
        let Some(cell) = self.doubted else {
            return Poll::Ready(());
        };
        let mut others = board.possibilities();
        others[cell] -= self.viable[cell];
        self.earlier_guesses = self.guesses();
        self.questioner.start(&others);
        budget.spend(20);
        Poll::Pending
    }

    fn offer(&self, board: &Board, cell: Cell, steps: &mut Steps) {
        let (technique, cells, viable) = (Technique::Trial, CellSet::only(cell), self.viable[cell]);
        let failed = board.candidates(cell) - viable;
        steps.offer(technique.rating(), 1, || Deduction {
            place: Vec::from_iter(viable.single().map(|digit| Candidate::new(cell, digit))),
            remove: board.select(cells, failed),
            cells,
            candidates: board.select(cells, viable),
            ..Deduction::new(technique, technique.rating(), Tried { cell, failed })
        });
    }
}

impl Proof for Tried {
    fn focus(&self) -> Focus {
        Focus::Cell(self.cell)
    }

    fn text(&self, step: &Deduction) -> Message {
        let (cell, failed) = (self.cell, Value::any(self.failed));
        match step.place.first() {
            Some(found) => message!("trial-places", cell, failed, digit = found.digit),
            None => message!(
                "trial-removes",
                cell,
                failed,
                removal = words::removal(&step.remove)
            ),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::budget::finish;
    use crate::puzzle::{Position, Puzzle};

    fn tried(givens: &str) -> Option<Deduction> {
        let board = Board::new(&Position::of(&Puzzle::plain(givens.parse().unwrap())));
        let (mut trial, mut steps) = (Trial::new(&board), Steps::all());
        finish(|| trial.advance(&board, &mut steps, &mut Budget::slice()));
        steps.take().pop()
    }

    #[test]
    fn it_places_the_only_candidate_that_leads_to_a_solution() {
        let step = tried("1.....2..3.....4").unwrap();
        assert_eq!(
            step.text().to_string(),
            "No pattern helps here, so try 4 at row 1, col 2. A search of every way to go on from \
             there finds that each breaks a rule. So that cell is 2."
        );
        assert_eq!(
            Vec::from_iter(
                step.place
                    .iter()
                    .chain(&step.remove)
                    .map(|it| it.digit.get())
            ),
            [2, 4]
        );
    }

    #[test]
    fn it_finds_nothing_if_every_candidate_has_a_solution_or_none_has() {
        assert_eq!(tried("................"), None);
        assert_eq!(tried("12.....3...4...."), None);
    }
}
