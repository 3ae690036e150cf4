//! The questions that dealing asks of the solver and the rater. Each pauses when a slice is spent.

use std::future::poll_fn;
use std::sync::Arc;
use std::task::Poll;

use rand::seq::IteratorRandom;

use super::Random;
use crate::logic::any::Rater;
use crate::logic::{Budget, Rating};
use crate::puzzle::{Candidates, Cell, CellSet, DigitSet, Grid, Puzzle, Rules};
use crate::solve::any::Engine;

/// A puzzle that takes the solver more guesses than this is beyond the named techniques, or as good
/// as, and a layout that takes more to fill is best drawn again.
const MAX_GUESSES: u64 = 1_500;
/// About how many microseconds it takes to prepare a solver, for each cell.
const SETUP_COST: usize = 3;

pub(super) struct Judge {
    budget: Budget,
    /// The latest rules, as questions about the same ones come in runs.
    ready: Option<(Arc<Rules>, Engine)>,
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

    /// Any grid that keeps `rules`, if one is soon found.
    pub async fn fill(&mut self, rules: &Arc<Rules>, random: &mut Random) -> Option<Grid> {
        self.start(rules, &Grid::empty(rules.size())).await;
        let any_of = |_, digits: DigitSet| digits.iter().choose(random).into_iter().collect();
        self.next(any_of).await?
    }

    /// Whether the puzzle has a solution other than `solution`, if that is soon known. One that is
    /// much like it is preferred, as that shows best where the two could be told apart.
    pub async fn rival(&mut self, puzzle: &Puzzle, solution: &Grid) -> Option<Option<Grid>> {
        self.start(puzzle.rules(), puzzle.givens()).await;
        loop {
            let found = self
                .next(|cell, _| solution[cell].into_iter().collect())
                .await?;
            if found.as_ref() != Some(solution) {
                return Some(found);
            }
        }
    }

    /// The rating of a puzzle that has `solution`, if it has no other and rates at most `ceiling`.
    /// If not, some cells where the trouble lies.
    pub async fn rate(
        &mut self,
        puzzle: &Puzzle,
        solution: &Grid,
        ceiling: Rating,
    ) -> Result<Rating, CellSet> {
        let blanks = puzzle.givens().blanks();
        if let Some(other) = self.rival(puzzle, solution).await.ok_or(blanks)? {
            return Err(blanks
                .iter()
                .filter(|&it| other[it] != solution[it])
                .collect());
        }
        self.spend(puzzle.size().area() / 2).await;
        let mut rater = Rater::up_to(puzzle, ceiling);
        let grade = sliced(&mut self.budget, |budget| rater.advance(budget)).await;
        grade.map(|it| it.rating).ok_or_else(|| rater.unsolved())
    }

    async fn start(&mut self, rules: &Arc<Rules>, givens: &Grid) {
        self.ready.take_if(|(last, _)| !Arc::ptr_eq(last, rules));
        if self.ready.is_none() {
            self.spend(SETUP_COST * rules.size().area()).await;
        }
        let (_, engine) =
            (self.ready).get_or_insert_with(|| (Arc::clone(rules), Engine::new(rules)));
        engine.start(&Candidates::of(givens));
    }

    /// What [`Engine::next`] says, unless that takes too many guesses.
    async fn next(
        &mut self,
        mut favourites: impl FnMut(Cell, DigitSet) -> DigitSet,
    ) -> Option<Option<Grid>> {
        let (_, engine) = self.ready.as_mut()?;
        let bounded = |budget: &mut Budget| match engine.guesses() {
            ..=MAX_GUESSES => engine.next(budget, &mut favourites).map(Some),
            _ => Poll::Ready(None),
        };
        sliced(&mut self.budget, bounded).await
    }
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
