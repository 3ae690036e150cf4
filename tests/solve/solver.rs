use std::task::Poll;

use proptest::prelude::*;
use sudoku_lab::generate::{Symmetry, minimal};
use sudoku_lab::puzzle::{
    Arrow, Cage, Candidates, Cell, CellSet, Digit, DigitSet, Grid, Puzzle, Rule, Rules, Size,
    Unmarked, Window,
};
use sudoku_lab::solve::{Solutions, Solver, count_solutions, solve};

use crate::{cell, cells, naive, puzzles};

fn agrees_with_the_backtracker(puzzle: &Puzzle) {
    let expected = naive::solutions(puzzle, 30);
    assert_eq!(count_solutions(puzzle, 30), expected.len());
    match solve(puzzle) {
        Solutions::None => assert_eq!(expected, []),
        Solutions::One(solution) => assert_eq!(expected, [solution]),
        Solutions::Several(one) => {
            assert!(expected.len() > 1 && one.is_full() && naive::is_lawful(puzzle.rules(), &one));
            assert!(
                puzzle
                    .givens()
                    .iter()
                    .all(|(cell, digit)| one[cell] == Some(digit))
            );
        }
    }
}

crate::properties! {
    cases: 400;

    #[test]
    fn small_sparse_puzzles_agree_with_a_backtracker(puzzle in puzzles::arbitrary(4..=6, 26)) {
        agrees_with_the_backtracker(&puzzle);
    }

    #[test]
    fn puzzles_of_every_size_agree_with_a_backtracker(puzzle in puzzles::arbitrary(4..=16, 32)) {
        agrees_with_the_backtracker(&puzzle);
    }

    /// An unsound deduction would lose the solution that the puzzle was made from.
    #[test]
    fn a_planted_solution_survives((puzzle, solution) in puzzles::solvable(7..=16, 256), noise: u64) {
        let mut noise = noise;
        let candidates = Candidates::from_fn(puzzle.size(), |cell| {
            noise = noise.rotate_left(7).wrapping_mul(0x9e37_79b9_7f4a_7c15);
            let extra = DigitSet::from_bits((noise >> 16 & noise >> 32 & noise >> 48) as u16);
            extra.with(solution[cell].unwrap())
        });
        let found = finish(Solver::within(puzzle.rules(), &candidates)).any().unwrap();
        prop_assert!(naive::is_lawful(puzzle.rules(), &found));
        prop_assert!(found.iter().all(|(cell, digit)| candidates[cell].contains(digit)));
    }
}

fn finish(mut solver: Solver) -> Solutions {
    loop {
        if let Poll::Ready(found) = solver.work() {
            assert_eq!(solver.work(), Poll::Ready(found));
            return found;
        }
    }
}

fn blank(size: Size, rules: impl IntoIterator<Item = Rule>) -> Puzzle {
    Puzzle::new(Rules::plain(size).with(rules).unwrap(), Grid::empty(size)).unwrap()
}

#[test]
fn classic_puzzles_agree_with_the_fast_solver() {
    // A rule that says nothing keeps the puzzle from the fast solver.
    let general = blank(Size::CLASSIC, [Window::new(cells("11")).into()]);
    for seed in 0..300 {
        let mut givens = minimal(seed, Symmetry::None);
        let first = givens.filled().first().unwrap();
        match seed % 3 {
            0 => givens[first] = None,
            1 => givens[first] = Digit::new(seed as u8 % 8 + 1),
            _ => {}
        }
        let expected = solve(&givens);
        assert_eq!(finish(Solver::new(&givens.into())), expected);

        let puzzle = general.with_givens(|cell| givens[cell]);
        assert_eq!(solve(&puzzle).unique(), expected.unique());
        let count = count_solutions(&givens, 500);
        assert_eq!(count_solutions(&puzzle, 500), count, "{givens}");
    }
}

#[test]
fn known_counts_come_out() {
    assert_eq!(count_solutions(&blank(Size::MIN, []), 1_000), 288);
    assert_eq!(count_solutions(&blank(Size::MIN, []), 0), 0);
    // The Latin squares of order 5 with a fixed first row.
    let latin = Puzzle::plain(format!("12345{}", ".".repeat(20)).parse().unwrap());
    assert_eq!(count_solutions(&latin, 10_000), 1_344);
    // The grids of the Miracle Sudoku. Finding them all takes restarts, which must repeat none.
    let miracle = [
        Rule::ANTI_KNIGHT,
        Rule::ANTI_KING,
        Unmarked::Consecutive.into(),
    ];
    assert_eq!(count_solutions(&blank(Size::CLASSIC, miracle), 1_000), 72);
}

#[test]
fn an_empty_board_of_any_size_has_several_solutions() {
    for size in Size::all() {
        let puzzle = blank(size, []);
        let found = solve(&puzzle);
        assert!(matches!(found, Solutions::Several(it) if puzzle.rules().is_solved_by(&it)));
    }
}

#[test]
fn cages_that_miss_a_rows_total_need_no_guess() {
    let cage = |text, sum| Cage::new(cells(text), Some(sum)).into();
    let row = [cage("11 12 13 14", 20), cage("15 16 17 18 19", 26)];
    let mut solver = Solver::new(&blank(Size::CLASSIC, row));
    assert_eq!(
        (solver.work(), solver.guesses()),
        (Poll::Ready(Solutions::None), 0)
    );
}

/// Windows imply further houses, whose cells are not peers by any stated rule.
#[test]
fn sparse_windokus_are_counted_as_if_their_windows_were_cages() {
    let square = |top, left| {
        let is_in = |it: &Cell| {
            (top..top + 3).contains(&it.row()) && (left..left + 3).contains(&it.column())
        };
        Size::CLASSIC.cells().iter().filter(is_in).collect()
    };
    let squares = [square(1, 1), square(1, 5), square(5, 1), square(5, 5)];
    let windoku = blank(Size::CLASSIC, squares.map(|it| Window::new(it).into()));
    let caged = blank(Size::CLASSIC, squares.map(|it| Cage::new(it, None).into()));
    let solution = solve(&windoku).any().unwrap();
    for offset in 0..7 {
        let given = |cell: Cell| solution[cell].filter(|_| (cell.index() + offset) % 11 < 2);
        let count = |puzzle: &Puzzle| count_solutions(&puzzle.with_givens(given), 3_000);
        assert_eq!(count(&windoku), count(&caged));
    }
}

#[test]
fn an_arrow_may_cross_itself_and_its_bulb() {
    for path in ["11 22 23 22", "11 22 11", "11 12 23 34 23"] {
        let arrow = Arrow::new(cells("11"), cells(path));
        agrees_with_the_backtracker(&blank(Size::MIN, [arrow.into()]));
    }
}

#[test]
fn a_cell_with_no_candidate_leaves_no_solution() {
    for size in [Size::MIN, Size::CLASSIC] {
        let mut candidates = Candidates::of(&Grid::empty(size));
        candidates[cell("23")] = DigitSet::EMPTY;
        assert_eq!(
            finish(Solver::within(&Rules::plain(size), &candidates)),
            Solutions::None
        );
    }
}

#[test]
fn an_arrow_through_every_cell_has_no_solution() {
    let arrow = Arrow::new(cells("11"), Size::MAX.cells().iter().collect());
    assert_eq!(solve(&blank(Size::MAX, [arrow.into()])), Solutions::None);
}

/// The solver has room for only so many houses and checks of their own.
#[test]
fn the_last_of_hundreds_of_rules_is_kept() {
    let size = Size::MAX;
    let solution = solve(&blank(size, [])).any().unwrap();
    let cage = |row, column| {
        let cells: CellSet = (0..3).filter_map(|it| Cell::at(row, column + it)).collect();
        Cage::new(cells, Some(solution.digits_in(cells).sum() as u16))
    };
    let cages: Vec<_> = (0..16 * 14).map(|at| cage(at / 14, at % 14)).collect();
    // Each is the top row, with two cells exchanged for others that hold the same digits.
    let window = |at: usize| {
        let (row, columns) = (1 + at / 4, [at % 4, 4 + at % 4]);
        let top = |column| Cell::at(0, column).unwrap();
        let twin = |column| (solution.cells_with(solution[top(column)].unwrap()).iter()).nth(row);
        let cell = |it| {
            if columns.contains(&it) {
                twin(it).unwrap()
            } else {
                top(it)
            }
        };
        Rule::from(Window::new((0..16).map(cell).collect()))
    };
    let puzzle = |cages: &[Cage]| {
        let rules = cages.iter().map(|&it| it.into()).chain((0..40).map(window));
        blank(size, rules).with_givens(|cell| solution[cell].filter(|_| cell.column() < 2))
    };
    assert!(puzzle(&cages).rules().houses().len() > 80);
    assert_eq!(solve(&puzzle(&cages)), Solutions::One(solution));
    for at in (0..cages.len()).step_by(17) {
        let mut spoilt = cages.clone();
        spoilt[at].sum = spoilt[at].sum.map(|sum| sum + 1);
        let puzzle = puzzle(&spoilt).with_givens(|cell| solution[cell]);
        assert_eq!(solve(&puzzle), Solutions::None);
    }
}

/// .ci/package runs this unoptimised too, as a program that uses the library is at first.
#[test]
fn the_deepest_search_fits_a_small_stack() {
    let empty = Grid::empty(Size::CLASSIC);
    let thread = std::thread::Builder::new().stack_size(1 << 20);
    let count = thread.spawn(move || count_solutions(&empty, 2));
    assert_eq!(count.unwrap().join().unwrap(), 2);
}
