//! The strategies as an ordinary recursion, sharing no code with the coroutine.

use sudoku_lab::puzzle::{Candidate, Cause, Cell, Digit, DigitSet, Grid, House, Puzzle, Rules};
use sudoku_lab::search::{
    CellOrder, DigitOrder, Fate, Need, Obstacle, Propagation, Recipe, Step, Strategy,
};

/// A call's need, its guesses, the singles that it filled in, and whether it has failed.
pub type Frame = (Option<Need>, Vec<(Candidate, Fate)>, usize, bool);

/// The first `limit` steps, or all of them if there are fewer.
pub fn steps(puzzle: &Puzzle, strategy: Strategy, limit: usize) -> Vec<Step> {
    run(puzzle, strategy, limit).0
}

/// The same, and the stack at the last of them.
pub fn run(puzzle: &Puzzle, strategy: Strategy, limit: usize) -> (Vec<Step>, Vec<Frame>) {
    let (rules, grid) = (&**puzzle.rules(), *puzzle.givens());
    let mut search = Reference {
        rules,
        strategy,
        limit,
        steps: Vec::new(),
        stack: Vec::new(),
    };
    let solved = rules.breaches(&grid).next().is_none() && search.solve(grid).is_ok();
    if search.steps.len() < limit {
        search.steps.push(if solved {
            Step::Solved
        } else {
            Step::NoSolution
        });
    }
    search
        .stack
        .retain(|frame| frame.0.is_some() || frame.2 > 0);
    (search.steps, search.stack)
}

/// The presets that can search this puzzle, and two recipes, which differ from puzzle to puzzle.
pub fn strategies(puzzle: &Puzzle) -> impl Iterator<Item = Strategy> {
    let seed = puzzle.to_string().bytes().map(usize::from).sum::<usize>();
    let built = Recipe::all().skip(seed % 31).step_by(29).take(2);
    presets(puzzle).chain(built.map(Strategy::Built))
}

pub fn presets(puzzle: &Puzzle) -> impl Iterator<Item = Strategy> {
    (Strategy::ALL.iter().copied()).filter(|it| it.suits(puzzle.rules()))
}

/// The shuffle that docs/search.md states.
fn scramble(number: usize) -> u64 {
    let mixed = (number as u64 + 1) * 2_654_435_761 % (1 << 32);
    (mixed ^ mixed >> 15) * 2_246_822_519 % (1 << 32)
}

struct Reference<'a> {
    rules: &'a Rules,
    strategy: Strategy,
    limit: usize,
    steps: Vec<Step>,
    stack: Vec<Frame>,
}

impl Reference<'_> {
    /// Takes a step, and says whether it was the last one wanted.
    fn take(&mut self, step: Step) -> bool {
        self.steps.push(step);
        self.steps.len() == self.limit
    }

    /// Fails with what ran out of guesses and the number of digits that were forced.
    fn solve(&mut self, mut grid: Grid) -> Result<(), (Need, u16)> {
        let own = self.stack.len();
        self.stack.push((None, Vec::new(), 0, false));
        while self.recipe().propagation != Propagation::None
            && let Some((cell, digit, house)) = self.single(&grid)
        {
            grid[cell] = Some(digit);
            self.stack[own].2 += 1;
            if self.take(Step::Force { cell, digit, house }) {
                return Ok(());
            }
        }
        let need = match self.strategy {
            Strategy::Plain | Strategy::Bitmask => grid.blanks().first().map(Need::Cell),
            Strategy::Dlx => self.tightest_need(&grid),
            _ => self.cell(&grid).map(Need::Cell),
        };
        let Some(need) = need else { return Ok(()) };
        let (mut guesses, house) = self.guesses(need);
        guesses.sort_by_cached_key(|&it| self.turn(&grid, it));
        let is_known = |it| self.strategy != Strategy::Plain && !self.fits(&grid, it);
        let fate = |&it| {
            (
                it,
                if is_known(it) {
                    Fate::Clashed
                } else {
                    Fate::Untried
                },
            )
        };
        (self.stack[own].0, self.stack[own].1) = (Some(need), guesses.iter().map(fate).collect());

        for (index, Candidate { cell, digit, .. }) in guesses.into_iter().enumerate() {
            let take = |search: &mut Self, fate, step| {
                search.stack[own].1[index].1 = fate;
                search.take(step)
            };
            if self.stack[own].1[index].1 == Fate::Clashed {
                continue;
            }
            if take(self, Fate::Trying, Step::Try { cell, digit }) {
                return Ok(());
            }
            if let Some(conflict) = self.conflict(&grid, cell, digit) {
                match take(self, Fate::Clashed, conflict) {
                    true => return Ok(()),
                    false => continue,
                }
            }
            if take(self, Fate::Placed, Step::Place { cell, digit, house }) {
                return Ok(());
            }
            let mut guessed = grid;
            guessed[cell] = Some(digit);
            let Err((dead_end, forced)) = self.solve(guessed) else {
                return Ok(());
            };
            if take(
                self,
                Fate::Failed,
                Step::Backtrack {
                    cell,
                    digit,
                    dead_end,
                    forced,
                },
            ) {
                return Ok(());
            }
            self.stack.pop();
        }
        self.stack[own].3 = true;
        Err((need, self.stack[own].2 as u16))
    }

    fn recipe(&self) -> Recipe {
        let (cells, propagation) = match self.strategy {
            Strategy::Built(recipe) => return recipe,
            Strategy::Fewest => (CellOrder::Fewest, Propagation::None),
            Strategy::Singles => (CellOrder::Fewest, Propagation::Hidden),
            _ => return Recipe::default(),
        };
        Recipe {
            cells,
            digits: DigitOrder::Up,
            propagation,
        }
    }

    fn cell(&self, grid: &Grid) -> Option<Cell> {
        let (blanks, count) = (grid.blanks(), |it: &Cell| {
            self.rules.fitting(grid, *it).len()
        });
        if self.recipe().propagation != Propagation::None
            && let Some(stuck) = blanks.iter().find(|it| count(it) == 0)
        {
            return Some(stuck);
        }
        match self.recipe().cells {
            CellOrder::Reading => blanks.first(),
            CellOrder::Boxes => {
                let regions = self.rules.houses_of(self.rules.region_kind());
                let in_region = regions.flat_map(|it| it.cells() & blanks).next();
                in_region.or(blanks.first())
            }
            CellOrder::Fewest => self.fewest(grid),
            CellOrder::Most => blanks.iter().min_by_key(|it| 16 - count(it)),
            CellOrder::Random => blanks
                .iter()
                .min_by_key(|&it| scramble(grid.size().place_of(it))),
            other => panic!("{other:?}"),
        }
    }

    /// Guesses are tried from the lowest of these.
    fn turn(&self, grid: &Grid, Candidate { cell, digit, .. }: Candidate) -> u64 {
        let size = grid.size();
        match self.recipe().digits {
            DigitOrder::Up => 0,
            DigitOrder::Down => 16 - u64::from(digit.get()),
            DigitOrder::LeastConstraining => {
                let peers = self.rules.peers(cell).iter();
                peers
                    .filter(|&it| self.fits(grid, Candidate::new(it, digit)))
                    .count() as u64
            }
            DigitOrder::Random => {
                scramble(size.area() * usize::from(digit.get()) + size.place_of(cell))
            }
            other => panic!("{other:?}"),
        }
    }

    fn guesses(&self, need: Need) -> (Vec<Candidate>, Option<House>) {
        let (cells, digits, house) = match need {
            Need::Cell(cell) => (
                vec![cell],
                self.rules.size().digits().iter().collect(),
                None,
            ),
            Need::Digit(house, digit) => (house.cells().iter().collect(), vec![digit], Some(house)),
            other => panic!("{other:?}"),
        };
        let of_cell = |cell| digits.iter().map(move |&digit| Candidate::new(cell, digit));
        (cells.into_iter().flat_map(of_cell).collect(), house)
    }

    fn fits(&self, grid: &Grid, guess: Candidate) -> bool {
        grid[guess.cell].is_none() && self.rules.fitting(grid, guess.cell).contains(guess.digit)
    }

    /// Algorithm X's column, by counting.
    fn tightest_need(&self, grid: &Grid) -> Option<Need> {
        let mut fitting = [DigitSet::EMPTY; Cell::COUNT];
        (grid.blanks().iter()).for_each(|it| fitting[it.index()] = self.rules.fitting(grid, it));
        let of_cells = (grid.blanks().iter()).map(|it| (Need::Cell(it), fitting[it.index()].len()));
        let of_house = |&house: &House| {
            let (fitting, missing) = (
                &fitting,
                grid.size().digits() - grid.digits_in(house.cells()),
            );
            missing.iter().map(move |digit| {
                let places = house
                    .cells()
                    .iter()
                    .filter(|it| fitting[it.index()].contains(digit));
                (Need::Digit(house, digit), places.count())
            })
        };
        let needs = of_cells.chain(self.rules.houses().iter().flat_map(of_house));
        needs.min_by_key(|it| it.1).map(|it| it.0)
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
        if self.recipe().propagation == Propagation::Naked {
            return None;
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
