//! The four strategies as an ordinary recursion, sharing no code with the coroutine.

use sudoku_lab::search::{Step, Strategy};
use sudoku_lab::{Cell, Digit, Grid, House};

/// The first `limit` steps, or all of them if there are fewer.
pub fn steps(grid: Grid, strategy: Strategy, limit: usize) -> Vec<Step> {
    let mut search = Reference {
        strategy,
        limit,
        steps: Vec::new(),
    };
    let solved = grid.clash().is_none() && search.solve(grid).is_ok();
    search.steps.push(if solved {
        Step::Solved
    } else {
        Step::NoSolution
    });
    search.steps.truncate(limit);
    search.steps
}

struct Reference {
    strategy: Strategy,
    limit: usize,
    steps: Vec<Step>,
}

impl Reference {
    /// Fails with the cell that ran out of digits and the number of digits that were forced.
    fn solve(&mut self, mut grid: Grid) -> Result<(), (Cell, u8)> {
        if self.steps.len() >= self.limit {
            return Ok(());
        }
        let mut forced = 0;
        while self.strategy == Strategy::Singles
            && let Some((cell, digit, house)) = single(&grid)
        {
            self.steps.push(Step::Force { cell, digit, house });
            grid[cell] = Some(digit);
            forced += 1;
        }
        let cell = match self.strategy {
            Strategy::Plain | Strategy::Bitmask => (!grid.filled()).first(),
            Strategy::Fewest | Strategy::Singles => fewest(&grid),
        };
        let Some(cell) = cell else { return Ok(()) };
        for digit in Digit::all() {
            let conflict = cell.houses().into_iter().find_map(|house| {
                let with = house.cells().iter().find(|&c| grid[c] == Some(digit))?;
                Some(Step::Conflict {
                    cell,
                    digit,
                    house,
                    with,
                })
            });
            if let Some(conflict) = conflict {
                if self.strategy == Strategy::Plain {
                    self.steps.extend([Step::Try { cell, digit }, conflict]);
                }
                continue;
            }
            self.steps
                .extend([Step::Try { cell, digit }, Step::Place { cell, digit }]);
            let mut guessed = grid;
            guessed[cell] = Some(digit);
            let Err((dead_end, forced)) = self.solve(guessed) else {
                return Ok(());
            };
            self.steps.push(Step::Backtrack {
                cell,
                digit,
                dead_end,
                forced,
            });
        }
        Err((cell, forced))
    }
}

fn fewest(grid: &Grid) -> Option<Cell> {
    (!grid.filled())
        .iter()
        .min_by_key(|&cell| grid.allowed(cell).len())
}

fn single(grid: &Grid) -> Option<(Cell, Digit, Option<House>)> {
    let cell = fewest(grid)?;
    if grid.allowed(cell).len() < 2 {
        return Some((cell, grid.allowed(cell).first()?, None));
    }
    House::all().find_map(|house| {
        Digit::all().find_map(|digit| {
            let fits = |&cell: &Cell| grid[cell].is_none() && grid.allowed(cell).contains(digit);
            let places: Vec<Cell> = house.cells().iter().filter(fits).collect();
            (places.len() == 1).then(|| (places[0], digit, Some(house)))
        })
    })
}
