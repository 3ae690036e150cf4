//! "All black dots given" bars each ratio that a dot states, and 1:2 only where there is no dot.

use sudoku_lab::puzzle::{Digit, Grid, Pair, Puzzle, Relation, Rule, Rules, Size, Unmarked};
use sudoku_lab::solve::count_solutions;

use crate::cell;

/// All black dots given, with one of each of these ratios along the top of the board.
fn dotted(size: Size, ratios: &[u8]) -> Rules {
    let dot = |(&times, (one, other))| Pair::new(cell(one), cell(other), Relation::Ratio(times));
    let dots = ratios.iter().zip([("11", "12"), ("13", "14")]).map(dot);
    let rules = dots.map(Rule::from).chain([Unmarked::Double.into()]);
    Rules::plain(size).with(rules).unwrap()
}

fn with_a_two() -> Grid {
    let mut grid = Grid::empty(Size::CLASSIC);
    grid[cell("55")] = Digit::new(2);
    grid
}

#[test]
fn the_dots_say_which_ratios_are_barred() {
    for (ratios, fitting) in [
        (&[][..], "356789"),
        (&[2], "356789"),
        (&[3], "1345789"),
        (&[3, 4], "134579"),
        (&[3, 2], "35789"),
    ] {
        let found = dotted(Size::CLASSIC, ratios).fitting(&with_a_two(), cell("56"));
        assert_eq!(found.to_string(), fitting, "{ratios:?}");
    }
}

#[test]
fn the_words_name_the_ratios() {
    let rules = dotted(Size::CLASSIC, &[3, 2]);
    assert_eq!(
        rules.statements().last().unwrap().to_string(),
        "Where there is no dot, neither of two side-by-side digits is 2 or 3 times the other."
    );
    let objection = |value| {
        let breach = rules.objection(&with_a_two(), cell("56"), Digit::new(value).unwrap());
        breach.unwrap().objection().to_string()
    };
    assert!(objection(6).ends_with("one neighbour would be 3 times the other."));
    assert!(objection(1).ends_with("one neighbour would be double the other."));
}

#[test]
fn the_solver_finds_the_grids_in_which_1_and_3_touch_only_at_the_dot() {
    let size = Size::new(5).unwrap();
    let rules = dotted(size, &[3]);
    let givens: Grid = format!("{:.<25}", "13245").parse().unwrap();
    let mut grids = vec![givens];
    for cell in givens.blanks() {
        let fill = |grid: &Grid| {
            let free = size.digits() - grid.digits_in(rules.peers(cell));
            let grid = *grid;
            free.iter().map(move |digit| {
                Grid::from_fn(size, |it| if it == cell { Some(digit) } else { grid[it] })
            })
        };
        grids = grids.iter().flat_map(fill).collect();
    }
    let touches = |grid: &Grid| {
        let [ones, threes] = [1, 3].map(|it| grid.cells_with(Digit::new(it).unwrap()));
        ones.iter()
            .map(|it| (size.neighbours(it) & threes).len())
            .sum::<usize>()
    };
    let expected = grids.iter().filter(|grid| touches(grid) == 1).count();
    assert!(expected > 0);
    assert_eq!(
        count_solutions(&Puzzle::new(rules, givens).unwrap(), 2_000),
        expected
    );
}
