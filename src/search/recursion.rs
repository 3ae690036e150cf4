use std::rc::Rc;

use super::board::Single;
use super::run::Run;
use super::{Step, Strategy};
use crate::Cell;

struct DeadEnd(Cell);

fn single(run: &Run) -> Option<Single> {
    let state = run.state.borrow();
    (state.strategy == Strategy::Singles).then(|| state.board.single())?
}

async fn solve(run: &Run) -> Result<(), DeadEnd> {
    while let Some(single) = single(run) {
        run.force(single).await;
    }
    let Some(cell) = run.state.borrow().next_cell() else {
        return Ok(());
    };
    let digits = run.state.borrow().untried() & run.state.borrow().board.allowed(cell);
    for digit in digits {
        run.place(cell, digit).await;
        match Box::pin(solve(run)).await {
            Ok(()) => return Ok(()),
            Err(DeadEnd(dead_end)) => run.erase(cell, digit, dead_end).await,
        }
    }
    Err(DeadEnd(cell))
}

pub(super) async fn search(run: Rc<Run>) {
    if run.state.borrow().moves == 0 && run.state.borrow().grid().clash().is_some() {
        return run.finish(Step::NoSolution).await;
    }
    while let Err(DeadEnd(dead_end)) = solve(&run).await {
        let Some(guess) = run.state.borrow().last_guess() else {
            return run.give_up().await;
        };
        run.erase(guess.cell, guess.digit, dead_end).await;
    }
    run.finish(Step::Solved).await;
}
