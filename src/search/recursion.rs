//! The one recursion that all four strategies share.

use std::cell::RefCell;
use std::pin::Pin;
use std::rc::Rc;

use super::any::Strategy;
use super::run::{Run, Shared};
use super::state::Ending;
use crate::puzzle::Cell;

pub(super) type Coroutine<'a, T> = Pin<Box<dyn Future<Output = T> + 'a>>;

/// The cell that ran out of digits.
struct DeadEnd(Cell);

type Outcome = Result<(), DeadEnd>;

/// Fills the rest of the grid. `recurse` is this same function: see [`solve_boxed`].
async fn solve<'a, const S: usize, F: Future<Output = Outcome>>(
    run: Run<'a, S>,
    recurse: impl Fn(Run<'a, S>) -> F,
) -> Outcome {
    while let Some(single) = run.next_single() {
        run.force(single).await;
    }
    let Some((cell, digits)) = run.next_cell() else {
        return Ok(());
    };
    for digit in digits {
        run.place(digit).await;
        match recurse(run).await {
            Ok(()) => return Ok(()),
            Err(DeadEnd(dead_end)) => run.erase(digit, dead_end).await,
        }
    }
    Err(DeadEnd(cell))
}

/// [`solve`], calling itself.
///
/// A future cannot contain itself, so the recursion has to go through a box. Allocating one costs
/// about as much as the rest of a call, so six levels share each.
fn solve_boxed<const S: usize>(run: Run<'_, S>) -> Coroutine<'_, Outcome> {
    let sixth = |run| solve(run, solve_boxed);
    let fifth = move |run| solve(run, sixth);
    let fourth = move |run| solve(run, fifth);
    let third = move |run| solve(run, fourth);
    let second = move |run| solve(run, third);
    Box::pin(solve(run, second))
}

/// A whole search, from wherever its state stands to the last step.
///
/// The guesses on the board are the path to that state, and each stands for a call of [`solve`]
/// that is under way. They are re-entered from the deepest: when the search below one fails, its
/// guess is erased and `solve` goes on with that cell's untried digits.
async fn search<const S: usize>(shared: Rc<RefCell<Shared>>) {
    let run = Run::<S>(&shared);
    if run.starts_with_clash() {
        return run.finish(Ending::NoSolution).await;
    }
    while let Err(DeadEnd(dead_end)) = solve_boxed(run).await {
        let Some(digit) = shared.borrow().state.last_guess() else {
            return run.give_up().await;
        };
        run.erase(digit, dead_end).await;
    }
    run.finish(Ending::Solved).await;
}

/// The coroutine that carries on from the shared state.
pub(super) fn start(shared: &Rc<RefCell<Shared>>) -> Coroutine<'static, ()> {
    let own = Rc::clone(shared);
    match shared.borrow().state.strategy {
        Strategy::Plain => Box::pin(search::<{ Strategy::Plain as usize }>(own)),
        Strategy::Bitmask => Box::pin(search::<{ Strategy::Bitmask as usize }>(own)),
        Strategy::Fewest => Box::pin(search::<{ Strategy::Fewest as usize }>(own)),
        Strategy::Singles => Box::pin(search::<{ Strategy::Singles as usize }>(own)),
    }
}
