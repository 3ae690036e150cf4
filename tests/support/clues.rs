//! What the rules with no type of their own mean, written plainly and apart from the library.

use sudoku_lab::puzzle::{Cell, CellSet, Digit, Grid, Rule, Rules};

/// Whether the digits keep `rule`. It says yes until the cells concerned are full.
pub fn keeps(rules: &Rules, rule: &Rule, grid: &Grid) -> bool {
    if !rule.span().is_subset(grid.filled()) {
        return true;
    }
    let (site, size) = (rule.site(), rules.size());
    let value = |cell: Cell| i32::from(grid[cell].map_or(0, Digit::get));
    let values: Vec<_> = site.cells.iter().map(|&cell| value(cell)).collect();
    let (side, count, number) = (size.get() as i32, values.len(), site.value.map(i32::from));
    let (cell, first, last) = (site.cells[0], values[0], values[count - 1]);
    let (low, high) = (first.min(last), first.max(last));
    let inner = values.get(1..count - 1).unwrap_or_default();
    let sum = |values: &[i32]| values.iter().sum::<i32>();
    let are_equal = |sums: Vec<i32>| sums.iter().all(|&it| it == sums[0]);
    let region = |cell| rules.regions().iter().copied().find(|it| it.contains(cell));
    let all_pairs = |reach: usize, fit: &dyn Fn(i32, i32) -> bool| {
        (0..count)
            .all(|at| (at + 1..count.min(at + 1 + reach)).all(|it| fit(values[at], values[it])))
    };
    let unlike = || {
        let alike = rules.stated().iter().filter(|it| it.kind() == rule.kind());
        ((size.neighbours(cell) & grid.filled()) - alike.map(Rule::cells).collect())
            .iter()
            .map(value)
    };
    let line = |holds: &dyn Fn(Cell) -> bool| size.cells().iter().filter(|&it| holds(it)).collect();
    let indexes = |house: CellSet| {
        let own = house.iter().position(|it| it == cell).unwrap() as i32 + 1;
        [0, own].contains(&value(house.iter().nth(first as usize - 1).unwrap()))
    };
    match rule.kind().id() {
        "little-killer" => number == Some(sum(&values)),
        "x-sum" => number == Some(sum(&values[..first as usize])),
        "sandwich" => {
            let parts: Vec<_> = values.split(|&it| it == 1 || it == side).collect();
            parts.len() == 3 && number == Some(sum(parts[1]))
        }
        "skyscraper" => {
            let seen = (0..count).filter(|&at| values[..at].iter().all(|&it| it < values[at]));
            number == Some(seen.count() as i32)
        }
        "quadruple" => site.digits.iter().all(|digit| {
            let held = site.cells.iter().filter(|&&it| grid[it] == Some(*digit));
            held.count() >= site.digits.iter().filter(|&it| it == digit).count()
        }),
        "palindrome" => values.iter().eq(values.iter().rev()),
        "clone" => site
            .others
            .iter()
            .map(|&it| value(it))
            .eq(values.iter().copied()),
        "between" => inner.iter().all(|&it| low < it && it < high),
        "lockout" => high - low >= side / 2 && inner.iter().all(|&it| it < low || it > high),
        "double-arrow" => sum(inner) == first + last,
        "slow-thermometer" => values.is_sorted(),
        "nabner" => all_pairs(count, &|a, b| (a - b).abs() > 1),
        "modular" => all_pairs(2, &|a, b| a % 3 != b % 3),
        "entropic" => {
            let band = |it| (it > (side + 1) / 3, it > side - (side + 1) / 3);
            all_pairs(2, &|a, b| band(a) != band(b))
        }
        "zipper" => {
            let pair =
                |at: usize| values[at] + values[count - 1 - at] * i32::from(2 * at + 1 < count);
            are_equal((0..count.div_ceil(2)).map(pair).collect())
        }
        "region-sum" => {
            let cells: Vec<_> = site
                .cells
                .iter()
                .filter(|&&it| region(it).is_some())
                .collect();
            let runs = cells.chunk_by(|&&a, &&b| region(a) == region(b));
            are_equal(
                runs.map(|run| run.iter().map(|&&it| value(it)).sum())
                    .collect(),
            )
        }
        "minimum" => unlike().all(|it| first < it),
        "maximum" => unlike().all(|it| first > it),
        "row-indexer" => indexes(line(&|it| it.column() == cell.column())),
        "column-indexer" => indexes(line(&|it| it.row() == cell.row())),
        "box-indexer" => region(cell).is_none_or(indexes),
        other => panic!("{other} has no meaning here yet"),
    }
}
