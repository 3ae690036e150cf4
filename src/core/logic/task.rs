//! Searches that run a piece at a time.

use std::task::Poll;

use super::board::Board;
use super::steps::Steps;
use crate::budget::Budget;
use crate::puzzle::Digit;

pub type FindDigit = fn(&Board, Digit, &mut Steps);

/// A long search. Each call does one small piece of it, and charges that to the budget.
pub type Task = Box<dyn FnMut(&Board, &mut Steps, &mut Budget) -> Poll<()> + Send + Sync>;

/// The task whose pieces are a visit to each item.
pub fn for_each<I: Iterator + Send + Sync + 'static>(
    mut items: I,
    mut visit: impl FnMut(I::Item, &Board, &mut Steps, &mut Budget) + Send + Sync + 'static,
) -> Task {
    Box::new(move |board, steps, budget| match items.next() {
        Some(item) => {
            visit(item, board, steps, budget);
            Poll::Pending
        }
        None => Poll::Ready(()),
    })
}

/// `find` must look at nothing but its digit's places. No other search has the same `rung`.
pub fn by_digit(board: &Board, rung: usize, cost: usize, find: FindDigit) -> Task {
    for_each(board.digits(), move |digit, board, steps, budget| {
        let places = board.places(digit);
        if steps.memory.barren.get(&(rung, digit)) != Some(&places) {
            budget.spend(scaled(cost, board));
            find(board, digit, steps);
            if !steps.is_list() && steps.best().is_none() {
                steps.memory.barren.insert((rung, digit), places);
            }
        }
    })
}

/// What costs `cost` on a classic board costs on this one.
pub fn scaled(cost: usize, board: &Board) -> usize {
    if board.is_classic() {
        cost
    } else {
        ((cost + 1) * board.size().area() * board.houses().len()).div_ceil(1500)
    }
}
