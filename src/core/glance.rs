use std::task::Poll;

use crate::puzzle::Puzzle;
use crate::solve::{Solutions, Solver};

/// [`solve`](crate::solve::solve), unless that takes more than so many of a [`Solver`]'s slices.
pub fn solve_within(puzzle: &Puzzle, slices: usize) -> Option<Solutions> {
    let mut solver = Solver::new(puzzle);
    (0..slices).find_map(|_| match solver.work() {
        Poll::Ready(solutions) => Some(solutions),
        Poll::Pending => None,
    })
}
