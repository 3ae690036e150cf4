//! The recursion: one that four strategies share, and Algorithm X.

use std::cell::RefCell;
use std::pin::Pin;
use std::rc::Rc;

use super::Strategy;
use super::need::Column;
use super::run::{Run, Shared};
use super::state::Ending;

pub(super) type Coroutine<'a, T> = Pin<Box<dyn Future<Output = T> + 'a>>;

/// What ran out of guesses.
struct DeadEnd(Column);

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
    Err(DeadEnd(Column::of_cell(cell)))
}

/// The same for an exact cover: a column stands for the cell, and its rows for the digits.
async fn cover<const S: usize>(run: Run<'_, S>) -> Outcome {
    let Some(column) = run.next_column() else {
        return Ok(());
    };
    while let Some((node, row)) = run.next_row(column) {
        run.choose(node, column).await;
        match Box::pin(cover(run)).await {
            Ok(()) => return Ok(()),
            Err(DeadEnd(dead_end)) => run.erase(row.digit, dead_end).await,
        }
    }
    Err(DeadEnd(column))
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
async fn search<const S: usize>(
    shared: Rc<RefCell<Shared>>,
    solve: fn(Run<'_, S>) -> Coroutine<'_, Outcome>,
) {
    let run = Run::<S>(&shared);
    if run.starts_with_clash() {
        return run.finish(Ending::Clash).await;
    }
    while let Err(DeadEnd(dead_end)) = solve(run).await {
        let Some(guess) = shared.borrow().state.last_guess() else {
            return run.give_up(dead_end).await;
        };
        run.erase(guess.digit, dead_end).await;
    }
    run.finish(Ending::Solved).await;
}

/// The coroutine that carries on from the shared state.
pub(super) fn start(shared: &Rc<RefCell<Shared>>) -> Coroutine<'static, ()> {
    let own = Rc::clone(shared);
    match shared.borrow().state.strategy {
        Strategy::Plain => Box::pin(search::<{ Strategy::Plain as usize }>(own, solve_boxed)),
        Strategy::Bitmask => Box::pin(search::<{ Strategy::Bitmask as usize }>(own, solve_boxed)),
        Strategy::Fewest => Box::pin(search::<{ Strategy::Fewest as usize }>(own, solve_boxed)),
        Strategy::Singles => Box::pin(search::<{ Strategy::Singles as usize }>(own, solve_boxed)),
        Strategy::Dlx => Box::pin(search::<{ Strategy::Dlx as usize }>(own, |run| {
            Box::pin(cover(run))
        })),
    }
}
