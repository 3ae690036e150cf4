//! The recursion: one that every recipe shares, and Algorithm X.
//!
//! There is no executor: a search sets the last step that may be taken, and polls once. It yields
//! only there, as a poll walks down the whole chain of calls. Conflicts are counted from the masks,
//! not looped over, and a snapshot works out which one is on show.

use std::cell::RefCell;
use std::pin::Pin;
use std::rc::Rc;

use super::need::Column;
use super::run::{ANY_RECIPE, EVERY_DIGIT, EXACT_COVER, IN_ORDER, Run, Shared};
use super::tape::Ending;
use super::{Recipe, Strategy};

pub(super) type Coroutine<'a, T> = Pin<Box<dyn Future<Output = T> + 'a>>;

/// What ran out of guesses.
struct DeadEnd(Column);

type Outcome = Result<(), DeadEnd>;

/// Fills the rest of the grid. `recurse` is this same function: see [`solve_boxed`].
async fn solve<'a, const S: u8, F: Future<Output = Outcome>>(
    run: Run<'a, S>,
    recurse: impl Fn(Run<'a, S>) -> F,
) -> Outcome {
    while let Some(single) = run.next_single() {
        run.force(single).await;
    }
    let Some((cell, mut digits)) = run.next_cell() else {
        return Ok(());
    };
    while let Some(digit) = run.next_digit(&mut digits) {
        run.place(digit).await;
        match recurse(run).await {
            Ok(()) => return Ok(()),
            Err(DeadEnd(dead_end)) => run.erase(digit, dead_end).await,
        }
    }
    Err(DeadEnd(Column::of_cell(cell)))
}

/// The same for an exact cover: a column stands for the cell, and its rows for the digits.
async fn cover<const S: u8>(run: Run<'_, S>) -> Outcome {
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
fn solve_boxed<const S: u8>(run: Run<'_, S>) -> Coroutine<'_, Outcome> {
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
async fn search<const S: u8>(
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
        Strategy::Plain => Box::pin(search::<EVERY_DIGIT>(own, solve_boxed)),
        Strategy::Dlx => Box::pin(search::<EXACT_COVER>(own, |run| Box::pin(cover(run)))),
        other if other.recipe() == Some(Recipe::default()) => {
            Box::pin(search::<IN_ORDER>(own, solve_boxed))
        }
        _ => Box::pin(search::<ANY_RECIPE>(own, solve_boxed)),
    }
}
