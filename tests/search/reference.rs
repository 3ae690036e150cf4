//! The four strategies as an ordinary recursion, sharing no code with the coroutine.

use sudoku_lab::puzzle::{Cause, Cell, Digit, Grid, House, Puzzle, Rules};
use sudoku_lab::search::any::{Obstacle, Step, Strategy};

/// The first `limit` steps, or all of them if there are fewer.
pub fn steps(puzzle: &Puzzle, strategy: Strategy, limit: usize) -> Vec<Step> {
    let (rules, grid) = (&**puzzle.rules(), *puzzle.givens());
    let mut search = Reference {
        rules,
        strategy,
        limit,
        steps: Vec::new(),
    };
    let solved = rules.breaches(&grid).next().is_none() && search.solve(grid).is_ok();
    search.steps.push(if solved {
        Step::Solved
    } else {
        Step::NoSolution
    });
    search.steps.truncate(limit);
    search.steps
}

struct Reference<'a> {
    rules: &'a Rules,
    strategy: Strategy,
    limit: usize,
    steps: Vec<Step>,
}

impl Reference<'_> {
    /// Fails with the cell that ran out of digits and the number of digits that were forced.
    fn solve(&mut self, mut grid: Grid) -> Result<(), (Cell, u16)> {
        if self.steps.len() >= self.limit {
            return Ok(());
        }
        let mut forced = 0;
        while self.strategy == Strategy::Singles
            && let Some((cell, digit, house)) = self.single(&grid)
        {
            self.steps.push(Step::Force { cell, digit, house });
            grid[cell] = Some(digit);
            forced += 1;
        }
        let cell = match self.strategy {
            Strategy::Plain | Strategy::Bitmask => grid.blanks().first(),
            _ => self.fewest(&grid),
        };
        let Some(cell) = cell else { return Ok(()) };
        for digit in grid.size().digits() {
            if let Some(conflict) = self.conflict(&grid, cell, digit) {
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

    fn conflict(&self, grid: &Grid, cell: Cell, digit: Digit) -> Option<Step> {
        let breach = self.rules.objection(grid, cell, digit)?;
        let place = |rule| {
            self.rules
                .stated()
                .iter()
                .position(|it| it == rule)
                .unwrap()
        };
        let obstacle = match breach.cause {
            Cause::House(house, _) => Obstacle::House(house),
            Cause::Repeat(rule, _) => Obstacle::Repeat(place(rule)),
            Cause::Fault(rule, fault) => Obstacle::Fault(place(rule), fault),
            other => panic!("{other:?}"),
        };
        let with = breach.cells.without(cell);
        Some(Step::Conflict {
            cell,
            digit,
            obstacle,
            with,
        })
    }

    fn fewest(&self, grid: &Grid) -> Option<Cell> {
        (grid.blanks().iter()).min_by_key(|&cell| self.rules.fitting(grid, cell).len())
    }

    fn single(&self, grid: &Grid) -> Option<(Cell, Digit, Option<House>)> {
        let cell = self.fewest(grid)?;
        if self.rules.fitting(grid, cell).len() < 2 {
            return Some((cell, self.rules.fitting(grid, cell).first()?, None));
        }
        self.rules.houses().iter().find_map(|&house| {
            let blanks = (house.cells() & grid.blanks()).iter();
            let open: Vec<_> = blanks
                .map(|it| (it, self.rules.fitting(grid, it)))
                .collect();
            grid.size().digits().iter().find_map(|digit| {
                let places: Vec<_> = open.iter().filter(|it| it.1.contains(digit)).collect();
                (places.len() == 1).then(|| (places[0].0, digit, Some(house)))
            })
        })
    }
}
