use std::ops::ControlFlow;

use rand::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;
use sudoku::Sudoku;

use super::Squares;
use super::engine::{Goal, search_with};
use super::goals::search;
use super::portable::Portable;
use crate::generate::{Symmetry, minimal};
use crate::puzzle::{Cell, CellSet, Digit, DigitSet, Grid, Rules, Size};
use crate::solve::{Solutions, count_solutions, diagnose, solve, solve_line, undetermined_cells};

const EMPTY: Grid = Grid::empty(Size::CLASSIC);
const CELLS: CellSet = Size::CLASSIC.cells();

const SIX_SOLUTIONS: &str =
    "92..8.65.6..2.43..3..5.9.72.7.953.......7.......6..5....142..3.....31..6.6.7..1..";

/// Sparse grids in which plain guessing meets the same hidden contradiction without end, and
/// whether each has a solution. The first is Peter Norvig's; the others were found by hill climbing.
const TRAPS: [(&str, bool); 8] = [
    (
        ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4",
        false,
    ),
    (
        "14...6......3..2...2....5....3......................3....4.....2....3...41......5",
        false,
    ),
    (
        ".7...............2.4....1.....4.....2.....31..31...2.4.......2",
        false,
    ),
    (
        "...5..9.7..2...................3.........4...43...8.9......3.......8....7.5.4",
        false,
    ),
    (
        "..9...8...5...3..2..1.7....26..3.....1...7.........2.8...9.......8",
        false,
    ),
    (
        "........2......5............582.......1..........4.3.....1....5...86..71.......98",
        false,
    ),
    (
        "2.3..8..48.............62.3...........4..7...9.........4............3....1..5",
        true,
    ),
    (
        "..1......2..........3......4.......5..5...6..6......4...71.3...8..........9.2",
        true,
    ),
];

/// The grid that starts with `text` and is blank from there on.
fn grid(text: &str) -> Grid {
    format!("{text:.<81}").parse().unwrap()
}

/// The first `limit` solutions, and the guesses made on the way to them.
#[derive(Debug, Default, PartialEq)]
struct Record {
    limit: usize,
    solutions: Vec<Grid>,
    guesses: Vec<Cell>,
}

impl Record {
    fn of(grid: &Grid, limit: usize, search: fn(&Squares, &mut dyn Goal)) -> Self {
        let mut record = Self {
            limit,
            ..Self::default()
        };
        search(&Squares::of(grid), &mut record);
        record
    }
}

impl Goal for Record {
    fn accept(&mut self, solution: &Squares) -> ControlFlow<()> {
        self.solutions.push(solution.into());
        if self.solutions.len() < self.limit {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    }

    fn has_favourites(&self) -> bool {
        true
    }

    fn pick(&mut self, cell: Cell, digits: DigitSet) -> DigitSet {
        self.guesses.push(cell);
        assert!(self.guesses.len() < 5_000, "the search is stuck");
        digits.lowest()
    }
}

/// Minimal puzzles with up to three cells blanked or overwritten: these have no solution, one or
/// several, and some clash.
fn damaged_puzzles(count: u64) -> impl Iterator<Item = Grid> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    (0..count).map(move |seed| {
        let mut puzzle = minimal(seed, Symmetry::None);
        for _ in 0..seed % 4 {
            let cell = CELLS.iter().choose(&mut rng).unwrap();
            puzzle[cell] = puzzle[cell].xor(Size::CLASSIC.digits().iter().choose(&mut rng));
        }
        puzzle
    })
}

/// Grids of a few givens that do not clash. Those with few different digits hide the most traps.
fn sparse_grids(count: usize) -> impl Iterator<Item = Grid> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(2);
    (0..count).map(move |_| {
        let (mut grid, digits) = (EMPTY, rng.random_range(4..=9));
        for _ in 0..rng.random_range(8..30) {
            let cell = CELLS.iter().choose(&mut rng).unwrap();
            grid[cell] = Digit::new(rng.random_range(1..=digits)).filter(|&digit| {
                !grid
                    .digits_in(Rules::plain(Size::CLASSIC).peers(cell))
                    .contains(digit)
            });
        }
        grid
    })
}

/// Up to `limit` solutions, as the `sudoku` crate finds them.
fn oracle(grid: &Grid, limit: usize) -> Vec<Grid> {
    let sudoku = Sudoku::from_str_line(&grid.to_string()).unwrap();
    let solutions = sudoku.solutions_up_to(limit).into_iter();
    solutions
        .map(|solution| solution.to_str_line().parse().unwrap())
        .collect()
}

fn completes(solution: &Grid, puzzle: &Grid) -> bool {
    let keeps = |(cell, digit)| solution[cell] == Some(digit);
    Rules::plain(Size::CLASSIC).is_solved_by(solution) && puzzle.iter().all(keeps)
}

#[test]
fn answers_the_edge_cases() {
    let full = solve(&EMPTY).any().unwrap();
    assert_eq!(solve(&EMPTY), Solutions::Several(full));
    assert_eq!(solve(&full), Solutions::One(full));
    assert_eq!(solve(&grid("11")), Solutions::None);
    assert_eq!(solve(&grid(&"1".repeat(81))), Solutions::None);
    // Every box is right, but no row or column is.
    let bands = ["123", "456", "789"].map(|triad| triad.repeat(3)).concat();
    assert_eq!(solve(&grid(&bands.repeat(3))), Solutions::None);
}

#[test]
fn counting_stops_at_the_limit() {
    let counts = [0, 1, 6, 100].map(|limit| count_solutions(&grid(SIX_SOLUTIONS), limit));
    assert_eq!(counts, [0, 1, 6, 6]);
    assert_eq!(count_solutions(&EMPTY, 1_000), 1_000);
}

#[test]
fn agrees_with_the_oracle() {
    let mut seen = [0; 3];
    for puzzle in damaged_puzzles(2_000) {
        let expected = oracle(&puzzle, 50);
        assert_eq!(count_solutions(&puzzle, 50), expected.len(), "{puzzle}");
        match solve(&puzzle) {
            Solutions::None => assert_eq!(expected, [], "{puzzle}"),
            Solutions::One(solution) => assert_eq!(expected, [solution], "{puzzle}"),
            Solutions::Several(one) => assert!(expected.len() > 1 && completes(&one, &puzzle)),
        }
        let found = solve_line(&puzzle.to_line());
        assert_eq!(found.any(), solve(&puzzle).any().map(Grid::to_line));
        assert_eq!(found.unique().is_some(), expected.len() == 1);
        seen[expected.len().min(2)] += 1;
    }
    assert!(seen.iter().all(|&count| count > 100), "{seen:?}");
}

/// `search` takes the best path that the processor has, and plain AVX2 is tried beside it.
#[test]
fn the_portable_path_makes_the_same_guesses_and_finds_the_same_solutions() {
    let traps = TRAPS.map(|(text, _)| grid(text));
    for puzzle in damaged_puzzles(500).chain(sparse_grids(500)).chain(traps) {
        let portable = Record::of(&puzzle, 10, search_with::<Portable>);
        assert_eq!(portable, Record::of(&puzzle, 10, search), "{puzzle}");
        #[cfg(target_arch = "x86_64")]
        {
            let avx2 = Record::of(&puzzle, 10, |start, goal| {
                if !super::avx2::try_search::<false>(start, goal) {
                    search(start, goal);
                }
            });
            assert_eq!(portable, avx2, "{puzzle}");
        }
    }
}

#[test]
fn sparse_grids_take_few_guesses() {
    for (text, solvable) in TRAPS {
        let solutions = Record::of(&grid(text), 2, search).solutions;
        assert_eq!(solutions.len(), if solvable { 2 } else { 0 }, "{text}");
    }
    for puzzle in sparse_grids(20_000) {
        let solutions = Record::of(&puzzle, 2, search).solutions;
        assert!(solutions.iter().all(|found| completes(found, &puzzle)));
    }
}

#[test]
fn undetermined_cells_are_those_where_solutions_differ() {
    for puzzle in damaged_puzzles(300).chain([grid(SIX_SOLUTIONS)]) {
        let all = oracle(&puzzle, usize::MAX);
        let differs = |&cell: &Cell| all.iter().any(|other| other[cell] != all[0][cell]);
        let expected: CellSet = CELLS.iter().filter(differs).collect();
        assert_eq!(undetermined_cells(&puzzle), expected, "{puzzle}");
    }
    assert_eq!(undetermined_cells(&EMPTY), CELLS);
}

#[test]
fn mending_givens_are_all_those_without_which_there_is_a_solution() {
    let mending_givens =
        |grid: &Grid| -> CellSet { diagnose(grid).suspects.iter().map(|it| it.cell).collect() };
    let puzzle =
        grid("53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..39");
    let mends = |&cell: &Cell| {
        let rest = Grid::from_fn(Size::CLASSIC, |it| puzzle[it].filter(|_| it != cell));
        solve(&rest) != Solutions::None
    };
    assert_eq!(
        mending_givens(&puzzle),
        puzzle.filled().iter().filter(mends).collect()
    );
    assert!(mending_givens(&puzzle).contains(Cell::at(8, 7).unwrap()));
    assert_eq!(mending_givens(&grid("11")), grid("11").filled());
    assert_eq!(mending_givens(&grid("1122")), CellSet::EMPTY);
}
