//! The rules and a backtracker, written as plainly as can be and sharing no logic with the library.

// Each test uses a different part.
#![allow(dead_code)]

use sudoku_lab::puzzle::{
    Allowed, Cell, ChessMove, Diagonal, Digit, Grid, Puzzle, Relation, Rule, RuleKind, Rules,
    Unmarked,
};

/// Whether some rule forbids the same digit in these two cells.
pub fn must_differ(rules: &Rules, a: Cell, b: Cell) -> bool {
    let apart = (a.row().abs_diff(b.row()), a.column().abs_diff(b.column()));
    let both = |holds: &dyn Fn(Cell) -> bool| holds(a) && holds(b);
    let place = |cell| (rules.regions().iter()).find_map(|it| it.iter().position(|it| it == cell));
    let forbids = |rule: &Rule| match rule {
        Rule::Diagonal(Diagonal::Falling) => both(&|it| it.row() == it.column()),
        Rule::Diagonal(_) => both(&|it| it.row() + it.column() + 1 == rules.size().get()),
        Rule::DisjointGroups(_) => place(a).is_some() && place(a) == place(b),
        Rule::ChessMove(ChessMove::Knight) => apart.0 * apart.1 == 2,
        Rule::ChessMove(_) => apart == (1, 1),
        Rule::Window(_) | Rule::Cage(_) | Rule::Renban(_) => both(&|it| rule.cells().contains(it)),
        _ => rule.kind() == RuleKind::NABNER && both(&|it| rule.cells().contains(it)),
    };
    let in_region = (rules.regions().iter()).any(|region| both(&|it| region.contains(it)));
    a != b && (apart.0 == 0 || apart.1 == 0 || in_region || rules.stated().iter().any(forbids))
}

fn relates(relation: Relation, a: i32, b: i32) -> bool {
    match relation {
        Relation::Difference(by) => (a - b).abs() == i32::from(by),
        Relation::Ratio(times) => a == b * i32::from(times) || b == a * i32::from(times),
        Relation::X => a + b == 10,
        _ => a + b == 5,
    }
}

/// Whether the values keep `rule`, repeats aside. It says yes until the cells concerned are full.
pub fn keeps(rules: &Rules, rule: &Rule, grid: &Grid) -> bool {
    if rule.cells().iter().any(|cell| grid[cell].is_none()) {
        return true;
    }
    let value = |cell: Cell| i32::from(grid[cell].map_or(0, Digit::get));
    let values = || rule.cells().iter().map(value);
    match rule {
        Rule::Cage(cage) => cage
            .sum
            .is_none_or(|sum| values().sum::<i32>() == i32::from(sum)),
        Rule::Thermometer(line) => line.path.windows(2).all(|it| value(it[0]) < value(it[1])),
        Rule::Arrow(arrow) => {
            let number = (arrow.bulb.iter()).fold(0, |number, cell| number * 10 + value(cell));
            arrow.path[1..].iter().map(|&cell| value(cell)).sum::<i32>() == number
        }
        Rule::Renban(line) => values().all(|a| values().all(|b| a - b < line.path.len() as i32)),
        Rule::Whisper(line) => {
            (line.path.windows(2)).all(|it| (value(it[0]) - value(it[1])).abs() >= line.gap.into())
        }
        Rule::Pair(pair) => relates(pair.relation, value(pair.cells[0]), value(pair.cells[1])),
        Rule::Allowed(Allowed::Odd(cell)) => value(*cell) % 2 == 1,
        Rule::Allowed(Allowed::Even(cell)) => value(*cell) % 2 == 0,
        Rule::Allowed(Allowed::Listed(cell, digits)) => digits.contains(grid[*cell].unwrap()),
        Rule::Unmarked(sort) => grid.filled().iter().all(|a| {
            let beside = rules.size().neighbours(a).iter();
            let mut filled = beside.filter(|&b| a < b && grid[b].is_some());
            filled.all(|b| may_touch(rules, *sort, [a, b], [value(a), value(b)]))
        }),
        Rule::Clue(_) => crate::puzzles::clues::keeps(rules, rule, grid),
        _ => true,
    }
}

fn may_touch(rules: &Rules, sort: Unmarked, cells: [Cell; 2], [a, b]: [i32; 2]) -> bool {
    let is_barred = match sort {
        Unmarked::Consecutive => relates(Relation::Difference(1), a, b),
        Unmarked::Double => {
            let dots = rules.stated().iter().filter_map(|rule| match rule {
                Rule::Pair(pair) if matches!(pair.relation, Relation::Ratio(_)) => {
                    Some(pair.relation)
                }
                _ => None,
            });
            let usual = dots.clone().next().is_none().then_some(Relation::Ratio(2));
            dots.chain(usual).any(|ratio| relates(ratio, a, b))
        }
        _ => a + b == 5 || a + b == 10,
    };
    let excuses = |rule: &Rule| {
        matches!(rule, Rule::Pair(pair) if pair.cells == cells
            && matches!(pair.relation, Relation::X | Relation::V) == (sort == Unmarked::Sum))
    };
    !is_barred || rules.stated().iter().any(excuses)
}

fn is_alone(rules: &Rules, grid: &Grid, cell: Cell) -> bool {
    (grid.iter())
        .all(|(other, digit)| grid[cell] != Some(digit) || !must_differ(rules, cell, other))
}

fn keeps_all(rules: &Rules, grid: &Grid) -> bool {
    rules.stated().iter().all(|rule| keeps(rules, rule, grid))
}

/// Whether no digit repeats where it may not, and no rule whose cells are full is broken.
pub fn is_lawful(rules: &Rules, grid: &Grid) -> bool {
    grid.filled().iter().all(|cell| is_alone(rules, grid, cell)) && keeps_all(rules, grid)
}

/// The solutions, or the first `limit` of them.
pub fn solutions(puzzle: &Puzzle, limit: usize) -> Vec<Grid> {
    fn fill(rules: &Rules, mut grid: Grid, limit: usize, found: &mut Vec<Grid>) {
        let Some(cell) = grid.blanks().first() else {
            return found.push(grid);
        };
        for digit in rules.size().digits() {
            grid[cell] = Some(digit);
            if found.len() < limit && is_alone(rules, &grid, cell) && keeps_all(rules, &grid) {
                fill(rules, grid, limit, found);
            }
        }
    }
    let mut found = Vec::new();
    if is_lawful(puzzle.rules(), puzzle.givens()) {
        fill(puzzle.rules(), *puzzle.givens(), limit, &mut found);
    }
    found
}
