//! An entry for other programs, which get its rules in words, its solution and drawings too.

use std::task::Poll;

use super::{decoration, rules, write};
use crate::format::entry::Entry;
use crate::message;
use crate::puzzle::{Puzzle, Size};
use crate::solve::{Solutions, Solver};
use crate::text::Message;

/// The solver's slices for an export, which are some seconds' work, and for saying what one loses.
const PATIENCE: usize = 10_000;
const GLANCE: usize = 20;

fn solve_within(puzzle: &Puzzle, slices: usize) -> Option<Solutions> {
    let mut solver = Solver::new(puzzle);
    (0..slices).find_map(|_| match solver.work() {
        Poll::Ready(solutions) => Some(solutions),
        Poll::Pending => None,
    })
}

/// The object, on one line.
pub fn export(entry: &Entry) -> String {
    let (puzzle, mut worded) = (&entry.puzzle, entry.clone());
    worded.ruleset = Some(rules::worded(entry.ruleset.as_deref(), puzzle.rules()));
    let shown = (puzzle.rules().stated().iter()).flat_map(|it| decoration::of(it, puzzle.size()));
    let mut object = write::object(&worded, shown);
    let solution = solve_within(puzzle, PATIENCE).and_then(Solutions::unique);
    object.add_some(
        "solution",
        solution.map(|it| Vec::from_iter(it.iter().map(|it| it.1.get()))),
    );
    object.to_string()
}

/// The check that SudokuPad cannot make of an export, as a phrase. It judges further rules only by
/// the solution, and that only up to 9.
pub fn lost_check(puzzle: &Puzzle) -> Option<Message> {
    let cause = match puzzle.rules().stated() {
        [] => return None,
        _ => match solve_within(puzzle, GLANCE) {
            Some(Solutions::One(_)) if puzzle.size() <= Size::CLASSIC => return None,
            Some(Solutions::One(_)) => "large",
            Some(_) => "improper",
            None => "slow",
        },
    };
    Some(message!("part-check", cause))
}
