//! The questions that dealing asks of the solver and the rater. Each pauses when a slice is spent.
//! The solver's answers are exact, so that what a seed deals does not depend on how it searches.

use std::future::poll_fn;
use std::sync::Arc;
use std::task::Poll;

use crate::budget::Budget;
use crate::logic::{Options, Rater, Rating, Walker};
use crate::puzzle::{Candidates, Cell, CellSet, DigitSet, Grid, Position, Puzzle, Rules};
use crate::solve::{Engine, count_solutions};

/// Most questions are over before implied checks could repay the work of finding them. One that
/// takes more guesses than this is begun again with them.
const HASTY_GUESSES: u64 = 60;
/// About how many microseconds it takes to prepare a solver, and to add those checks.
const SETUP_COST: usize = 50;
const IMPLYING_COST: usize = 150;

pub(super) struct Judge {
    budget: Budget,
    /// The solver for the latest rules, as questions about the same ones come in runs.
    ready: Option<Engine>,
}

impl Judge {
    pub fn new() -> Self {
        Self {
            budget: Budget::slice(),
            ready: None,
        }
    }

    /// Accounts for other work, of about so many microseconds.
    pub async fn spend(&mut self, microseconds: usize) {
        self.budget.spend(microseconds);
        let pause = |budget: &mut Budget| {
            if budget.is_spent() {
                Poll::Pending
            } else {
                Poll::Ready(())
            }
        };
        sliced(&mut self.budget, pause).await;
    }

    /// Whether the puzzle has a solution other than `solution`.
    pub async fn has_rival(&mut self, puzzle: &Puzzle, solution: &Grid) -> bool {
        // Unless a rule is about values, two digits that are never given can trade places.
        let (size, givens) = (puzzle.size(), puzzle.givens());
        let unused = size.digits() - givens.digits_in(size.cells());
        if unused.len() >= 2 && puzzle.rules().scopes().is_empty() {
            return true;
        }
        if puzzle.classic().is_some() {
            return count_solutions(puzzle, 2) > 1;
        }
        let candidates = Candidates::of(givens);
        (self.rival(puzzle.rules(), &candidates, solution).await).is_some()
    }

    /// Whether one within `known` differs from it in the `doubted` cells.
    pub async fn has_rival_at(
        &mut self,
        rules: &Arc<Rules>,
        mut known: Candidates,
        solution: &Grid,
        doubted: CellSet,
    ) -> bool {
        for cell in doubted {
            if self.can_differ(rules, &mut known, solution, cell).await {
                return true;
            }
        }
        false
    }

    /// The first of `cells` in which some solution differs from `solution`.
    pub async fn first_in_doubt(
        &mut self,
        puzzle: &Puzzle,
        solution: &Grid,
        cells: &[Cell],
    ) -> Option<Cell> {
        let rules = puzzle.rules();
        let other = (self.rival(rules, &Candidates::of(puzzle.givens()), solution)).await?;
        let mut known = self.ready.as_ref()?.root().clone();
        for &cell in cells {
            if other[cell] != solution[cell]
                || self.can_differ(rules, &mut known, solution, cell).await
            {
                return Some(cell);
            }
        }
        None
    }

    /// The rating of a puzzle with one solution, if that is at most `ceiling`. If not, the cells
    /// that are empty where the techniques run out.
    pub async fn rate(&mut self, puzzle: &Puzzle, ceiling: Rating) -> Result<Rating, CellSet> {
        self.spend(puzzle.size().area() / 2).await;
        let mut rater = Rater::up_to(puzzle, ceiling);
        let grade = sliced(&mut self.budget, |budget| rater.advance(budget)).await;
        grade.map(|it| it.rating).ok_or_else(|| rater.unsolved())
    }

    /// The first digit that steps up to `ceiling` place in `position`, which they are made in.
    pub async fn next_digit(&mut self, position: &mut Position, ceiling: Rating) -> Option<Cell> {
        self.spend(position.digits().size().area()).await;
        let mut walker = Walker::up_to(position, Options::default(), ceiling);
        loop {
            let step = sliced(&mut self.budget, |budget| walker.advance(budget)).await?;
            step.apply(position);
            if let Some(placed) = step.place.first() {
                return Some(placed.cell);
            }
        }
    }

    /// Whether a solution within `known` differs from `solution` in `cell`. If none does, the
    /// cell's digit joins what is known.
    async fn can_differ(
        &mut self,
        rules: &Arc<Rules>,
        known: &mut Candidates,
        solution: &Grid,
        cell: Cell,
    ) -> bool {
        let own = digit_in(solution, cell);
        let can = known.keep(cell, !own) && self.rival(rules, known, solution).await.is_some();
        known[cell] = own;
        can
    }

    /// Another solution. It is sought near `solution`, where one is likeliest.
    async fn rival(
        &mut self,
        rules: &Arc<Rules>,
        candidates: &Candidates,
        solution: &Grid,
    ) -> Option<Grid> {
        (self.ready).take_if(|engine| !Arc::ptr_eq(engine.rules(), rules));
        if self.ready.is_none() {
            self.spend(SETUP_COST).await;
        }
        let engine = self.ready.get_or_insert_with(|| Engine::hasty(rules));
        engine.start(candidates);
        let search = |budget: &mut Budget| {
            while !budget.is_spent() {
                if engine.is_hasty() && engine.guesses() > HASTY_GUESSES {
                    engine.add_implied_checks();
                    engine.start(candidates);
                    budget.spend(IMPLYING_COST);
                }
                match engine.step(budget, &mut |cell, _| digit_in(solution, cell)) {
                    Poll::Ready(found) if found.as_ref() != Some(solution) => {
                        return Poll::Ready(found);
                    }
                    _ => {}
                }
            }
            Poll::Pending
        };
        sliced(&mut self.budget, search).await
    }
}

fn digit_in(grid: &Grid, cell: Cell) -> DigitSet {
    grid[cell].into_iter().collect()
}

/// Awaits resumable `work`, which has a new slice after each pause.
fn sliced<T>(
    budget: &mut Budget,
    mut work: impl FnMut(&mut Budget) -> Poll<T>,
) -> impl Future<Output = T> {
    poll_fn(move |_| {
        let result = work(budget);
        if result.is_pending() {
            *budget = Budget::slice();
        }
        result
    })
}
