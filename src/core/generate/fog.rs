//! Fog over a dealt puzzle, with enough light for it to be solved from what is in sight.

use rand::seq::IteratorRandom;

use super::Random;
use super::judge::Judge;
use crate::logic::Rating;
use crate::puzzle::{Cell, CellSet, Fog, Grid, Position, Puzzle};

/// How many cells in a hundred may be lit at the start, and how many more after each puzzle that
/// needed too many.
const MOST_LIT: (usize, usize) = (34, 4);
/// How many places to start from are tried.
const STARTS: usize = 4;

/// `puzzle` under fog, unless steps up to `hardest` would need too much of it lit.
pub(super) async fn cover(
    puzzle: &Puzzle,
    solution: &Grid,
    hardest: Rating,
    failures: usize,
    judge: &mut Judge,
    random: &mut Random,
) -> Option<Puzzle> {
    let (size, board) = (puzzle.size(), puzzle.size().cells());
    let most = size.area() * (MOST_LIT.0 + MOST_LIT.1 * failures) / 100;
    let under = |lit| puzzle.under(puzzle.rules().with_fog(Some(Fog::new(lit))));
    for _ in 0..STARTS {
        let first = board.iter().choose(random)?;
        let (mut lit, mut right) = (Fog::round(first, board), CellSet::EMPTY);
        // More light never spoils a step, so those that are made need not be made again.
        while lit.len() <= most {
            let seen = under(lit).in_sight(right);
            let mut position = Position::of(&seen);
            (solution.iter().filter(|it| right.contains(it.0)))
                .for_each(|it| position.place(it.0, it.1));
            if position.digits().is_full() {
                return Some(under(lit));
            }
            match judge.next_digit(&mut position, hardest).await {
                Some(cell) => right.insert(cell),
                None if seen.rules().lit() == board => break,
                None => lit |= nearest_clue(puzzle, seen.rules().lit(), first),
            }
        }
    }
    None
}

/// The cells to light for the given or the rule that takes fewest, and is nearest to `first`.
fn nearest_clue(puzzle: &Puzzle, seen: CellSet, first: Cell) -> CellSet {
    let givens = puzzle.givens().filled().iter().map(CellSet::only);
    let clues = givens.chain(puzzle.rules().stated().iter().map(|it| it.cells()));
    let distance = |cell: Cell| {
        cell.row()
            .abs_diff(first.row())
            .max(cell.column().abs_diff(first.column()))
    };
    let hidden = clues.map(|it| it - seen).filter(|it| !it.is_empty());
    let cost = |cells: &CellSet| cells.len() + cells.iter().map(distance).min().unwrap_or(0);
    hidden
        .min_by_key(cost)
        .unwrap_or(puzzle.size().cells() - seen)
}
