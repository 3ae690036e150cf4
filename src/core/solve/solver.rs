use std::sync::Arc;
use std::task::Poll;

use super::vector::{self, Squares};
use super::{Engine, Questioner, Solutions};
use crate::budget::{Budget, finish};
use crate::puzzle::{AsPuzzle, Candidates, Puzzle, Rules};

/// A resumable [`solve`]. The answer does not depend on how the work is spread out.
#[derive(Debug)]
pub struct Solver {
    questioner: Questioner,
}

impl Solver {
    /// A solver that has done no work yet.
    pub fn new(puzzle: &Puzzle) -> Self {
        Self::within(puzzle.rules(), &Candidates::of(puzzle.givens()))
    }

    /// A solver for the grids that keep `rules` and take each digit from `candidates`, which are
    /// of the same size.
    pub fn within(rules: &Arc<Rules>, candidates: &Candidates) -> Self {
        let mut questioner = Questioner::new(rules);
        questioner.start(candidates);
        Self { questioner }
    }

    /// Works for up to about a millisecond. Once it has the answer, it gives that every time.
    pub fn work(&mut self) -> Poll<Solutions> {
        self.advance(&mut Budget::slice())
    }

    /// Works until it has the answer or `budget` is spent.
    pub(crate) fn advance(&mut self, budget: &mut Budget) -> Poll<Solutions> {
        self.questioner.solutions(budget)
    }

    /// How many guesses it has made. Those of the vector solver are not counted.
    pub fn guesses(&self) -> u64 {
        self.questioner.guesses()
    }
}

/// Solves `puzzle`, and looks for a second solution. The answer is the same on every platform.
pub fn solve(puzzle: &impl AsPuzzle) -> Solutions {
    let puzzle = puzzle.as_puzzle();
    if let Some(givens) = puzzle.classic() {
        return vector::solutions(&Squares::of(givens));
    }
    let mut solver = Solver::new(&puzzle);
    finish(|| solver.work())
}

/// [`solve`], unless that takes more than so many of a [`Solver`]'s slices.
pub fn solve_within(puzzle: &Puzzle, slices: usize) -> Option<Solutions> {
    let mut solver = Solver::new(puzzle);
    (0..slices).find_map(|_| match solver.work() {
        Poll::Ready(solutions) => Some(solutions),
        Poll::Pending => None,
    })
}

/// [`solve`] from text to text, for large batches of classic puzzles. Any byte but `1` to `9` is a
/// blank. [`Reader::next_plain`](crate::format::Reader::next_plain) gives such lines.
pub fn solve_line(line: &[u8; 81]) -> Solutions<[u8; 81]> {
    vector::solutions(&Squares::of_line(line))
}

/// The number of solutions of `puzzle`, or `limit` if it has more.
///
/// It visits each solution that it counts, at best some millions a second, and a sparse grid has
/// more than could ever be visited: choose `limit` with that in mind.
pub fn count_solutions(puzzle: &impl AsPuzzle, limit: usize) -> usize {
    let puzzle = puzzle.as_puzzle();
    if let Some(givens) = puzzle.classic() {
        return vector::count(&Squares::of(givens), limit);
    }
    if limit <= 2 {
        return limit.min(match solve(&*puzzle) {
            Solutions::None => 0,
            Solutions::One(_) => 1,
            Solutions::Several(_) => 2,
        });
    }
    let mut engine = Engine::new(puzzle.rules());
    engine.start(&Candidates::of(puzzle.givens()));
    let next = || finish(|| engine.next(&mut Budget::slice(), &mut |_, digits| digits));
    std::iter::from_fn(next).take(limit).count()
}
