//! Two common slips in copying a puzzle, which no one given is to blame for.

use std::cmp::Ordering;

use sudoku_lab::puzzle::{Cell, CellSet, Grid, Puzzle, Rule};
use sudoku_lab::solve::{Solutions, solve};

/// What went wrong in a puzzle with no solution, if it is one of them.
pub fn slip(puzzle: &Puzzle) -> Option<String> {
    let skipped = || skipped_blank(puzzle).map(|cell| say!("editor-skipped-blank", cell));
    wrong_total(puzzle).or_else(skipped)
}

/// The smallest part of the board that cages fill exactly, with sums that come to the wrong total.
fn wrong_total(puzzle: &Puzzle) -> Option<String> {
    let (rules, size) = (puzzle.rules(), puzzle.size());
    let total_in = |area: CellSet| {
        let cages = rules.stated().iter().filter_map(|rule| match rule {
            Rule::Cage(cage) if cage.cells.is_subset(area) => Some((cage.cells, cage.sum?)),
            _ => None,
        });
        let covered: CellSet = cages.clone().map(|it| it.0).collect();
        let is_exact =
            covered == area && cages.clone().map(|it| it.0.len()).sum::<usize>() == area.len();
        let total: usize = cages.map(|it| usize::from(it.1)).sum();
        let wanted = size.digits().sum() as usize * area.len() / size.get();
        (is_exact && total != wanted).then_some((total, wanted))
    };
    let in_house = rules.houses().iter().find_map(|&house| {
        let (total, wanted) = total_in(house.cells())?;
        Some(say!("editor-house-total", house, total, wanted))
    });
    in_house.or_else(|| {
        total_in(size.cells()).map(|(total, wanted)| say!("editor-board-total", total, wanted))
    })
}

/// The cell before which one more blank would give a classic a solution: best of all, just one.
fn skipped_blank(puzzle: &Puzzle) -> Option<Cell> {
    let givens = puzzle.classic()?;
    let size = givens.size();
    size.cells()
        .iter()
        .last()
        .filter(|&it| givens[it].is_none())?;
    let shifted = |gap: Cell| {
        let moved = Grid::from_fn(size, |cell| match cell.cmp(&gap) {
            Ordering::Less => givens[cell],
            Ordering::Equal => None,
            Ordering::Greater => givens[size.nth_cell(size.place_of(cell) - 1)?],
        });
        (gap, solve(&moved))
    };
    let mended = givens
        .filled()
        .iter()
        .map(shifted)
        .filter(|it| it.1 != Solutions::None);
    let (cell, solutions) = mended.max_by_key(|it| it.1.unique().is_some())?;
    // One clash is as likely a wrong digit.
    let is_likely =
        solutions.unique().is_some() || puzzle.rules().breaches(givens).nth(1).is_some();
    is_likely.then_some(cell)
}
