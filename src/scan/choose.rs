//! The likeliest reading of the givens that has one solution, and what is left in doubt.
//!
//! A cost is the logarithm of how much less likely something is than the likeliest.

use std::task::Poll;

use sudoku_lab_core::solve::Solver;
use sudoku_lab_core::{Cell, CellSet, Digit, Grid, Puzzle, Size};

use crate::net::Look;
use crate::owner::Division;
use crate::pause::pause;
use crate::statistics::{best, chance};

/// No reading that costs more is tried.
const DEAREST: f32 = 9.0;
/// A rival that costs less than this more leaves a doubt. So does a change that costs more.
const DOUBT: f32 = 3.0;
/// The cost of passing over a division for the next.
const NEXT_DIVISION: f32 = 3.0;
/// The solver's slices for one reading, and for all those of a division.
const SLICES: usize = 300;
const ALL_SLICES: usize = 600;

pub struct Choice {
    pub givens: Grid,
    pub solution: Option<Grid>,
    pub unsure: CellSet,
    cost: f32,
}

/// Another reading of one cell: a given, or none.
#[derive(Clone, Copy)]
struct Change {
    cell: Cell,
    given: Option<Digit>,
    cost: f32,
}

pub async fn choose(size: Size, looks: &[Look], divisions: &[Division]) -> Option<Choice> {
    let mut chosen: Option<Choice> = None;
    for (rank, division) in divisions.iter().enumerate() {
        let handicap = rank as f32 * NEXT_DIVISION;
        if chosen.as_ref().is_some_and(|it| it.cost <= handicap) {
            break;
        }
        let mut choice = search(size, looks, division).await;
        choice.cost += handicap + division.guessed.len() as f32;
        choice.unsure |= division.guessed;
        if chosen.as_ref().is_none_or(|it| choice.cost < it.cost) {
            chosen = Some(choice);
        }
    }
    chosen
}

/// Each cell's likeliest reading, and the changes to those, cheapest first.
fn options(size: Size, looks: &[Look], division: &Division) -> (Grid, Vec<Change>) {
    let (mut likeliest, mut changes) = (Grid::empty(size), Vec::new());
    for ((cell, look), &odds) in size.cells().iter().zip(looks).zip(&division.players) {
        let chance_of = |given: &Option<Digit>| match given {
            Some(_) => look.chance_of(*given) * chance(-odds),
            None => look.chance_of(None) + (1.0 - look.chance_of(None)) * chance(odds),
        };
        let all = || size.digits().into_iter().map(Some).chain([None]);
        let first = best(all(), chance_of).flatten();
        likeliest[cell] = first;
        changes.extend(all().filter(|&it| it != first).map(|given| Change {
            cell,
            given,
            cost: (chance_of(&first) / chance_of(&given)).ln(),
        }));
    }
    changes.retain(|it| it.cost < DEAREST);
    changes.sort_by(|a, b| a.cost.total_cmp(&b.cost));
    (likeliest, changes)
}

/// Tries sets of changes in order of cost, until the rest are too dear to rival the first that
/// gives one solution.
async fn search(size: Size, looks: &[Look], division: &Division) -> Choice {
    let (likeliest, changes) = options(size, looks, division);
    let cost_of = |set: &[usize]| set.iter().map(|&at| changes[at].cost).sum::<f32>();
    let mut waiting: Vec<(f32, Vec<usize>)> = vec![(0.0, Vec::new())];
    let mut found: Option<Choice> = None;
    let mut slices = 0;
    while let Some((cost, set)) = waiting.pop() {
        if cost > found.as_ref().map_or(DEAREST, |it| it.cost + DOUBT) {
            break;
        }
        if slices > ALL_SLICES {
            if let Some(found) = &mut found {
                found.unsure |= close_calls(&changes);
            }
            break;
        }
        // Every set follows from just one other: by adding the next change, or moving on to it.
        let next = set.last().map_or(0, |last| last + 1);
        if next < changes.len() {
            for kept in [Some(&set[..]), set.split_last().map(|it| it.1)]
                .into_iter()
                .flatten()
            {
                let set = [kept, &[next]].concat();
                let cost = cost_of(&set);
                waiting.insert(waiting.partition_point(|it| it.0 > cost), (cost, set));
            }
        }
        let mut givens = likeliest;
        let picked = || set.iter().map(|&at| changes[at]);
        picked().for_each(|it| givens[it.cell] = it.given);
        let Some(solution) = only_solution(givens, &mut slices).await else {
            continue;
        };
        if let Some(found) = &mut found {
            let differs = |&cell: &Cell| givens[cell] != found.givens[cell];
            found.unsure |= size.cells().iter().filter(differs).collect::<CellSet>();
        } else {
            let is_bold = |it: &Change| it.cost > DOUBT || cost > 2.0 * DOUBT;
            found = Some(Choice {
                givens,
                solution: Some(solution),
                unsure: picked().filter(is_bold).map(|it| it.cell).collect(),
                cost,
            });
        }
    }
    found.unwrap_or_else(|| Choice {
        givens: likeliest,
        solution: None,
        unsure: close_calls(&changes) | clashes(&likeliest),
        cost: f32::INFINITY,
    })
}

fn close_calls(changes: &[Change]) -> CellSet {
    changes
        .iter()
        .filter(|it| it.cost < DOUBT)
        .map(|it| it.cell)
        .collect()
}

fn clashes(givens: &Grid) -> CellSet {
    let boxes: Vec<CellSet> = givens.size().boxes().collect();
    let clashes = |&(cell, digit): &(Cell, Digit)| {
        givens.cells_with(digit).without(cell).iter().any(|other| {
            let share_a_box = boxes
                .iter()
                .any(|it| it.contains(cell) && it.contains(other));
            cell.row() == other.row() || cell.column() == other.column() || share_a_box
        })
    };
    givens.iter().filter(clashes).map(|it| it.0).collect()
}

async fn only_solution(givens: Grid, slices: &mut usize) -> Option<Grid> {
    let mut solver = Solver::new(&Puzzle::plain(givens));
    for _ in 0..SLICES {
        let answer = solver.work();
        *slices += 1;
        pause().await;
        if let Poll::Ready(solutions) = answer {
            return solutions.unique();
        }
    }
    None
}
