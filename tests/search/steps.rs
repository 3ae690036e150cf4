//! Running forwards.

use sudoku_lab::search::{
    CellState, Counters, Language, Role, Search, Snapshot, Step, Strategy, View,
};
use sudoku_lab::{Cell, DigitSet, Grid, Rules, Size};

use crate::{BY_CELL, FULL, HARD, WORKED_EXAMPLE, WORST_CASE, grid, grids, reference};

fn finished(puzzle: &str, strategy: Strategy) -> Snapshot {
    let mut search = Search::new(grid(puzzle), strategy);
    search.advance(View::EveryTry, u64::MAX);
    search.snapshot()
}

#[test]
fn plain_has_the_known_totals() {
    let totals = |puzzle| finished(puzzle, Strategy::Plain).counters().to_string();
    assert_eq!(
        totals(WORKED_EXAMPLE),
        "steps=3362 tries=1605 conflicts=1405 placements=200 backtracks=151"
    );
    assert_eq!(
        totals(HARD),
        "steps=941055 tries=445778 conflicts=396220 placements=49558 backtracks=49498"
    );
}

#[test]
#[ignore = "slow"]
fn plain_has_the_known_totals_at_length() {
    assert_eq!(
        finished(WORST_CASE, Strategy::Plain).counters().to_string(),
        "steps=1314330447 tries=622577597 conflicts=553402281 placements=69175316 backtracks=69175252"
    );
}

/// What a snapshot should show, worked out from the steps alone.
struct Replay {
    cells: [CellState; Cell::COUNT],
    effort: [u64; Cell::COUNT],
    counters: Counters,
    /// For each standing guess, its cell and those of the digits that it forced.
    guesses: Vec<Vec<Cell>>,
}

impl Replay {
    fn new(givens: Grid) -> Self {
        let mut cells = [CellState::Empty; Cell::COUNT];
        for (cell, digit) in givens.iter() {
            cells[cell.index()] = CellState::Given(digit);
        }
        Self {
            cells,
            effort: [0; Cell::COUNT],
            counters: Counters::default(),
            guesses: Vec::new(),
        }
    }

    fn apply(&mut self, step: Step) {
        self.counters.steps += 1;
        match step {
            Step::Try { .. } => self.counters.tries += 1,
            Step::Conflict { .. } => self.counters.conflicts += 1,
            Step::Place { cell, digit, .. } => {
                self.guesses.push(Vec::new());
                self.write(cell, CellState::Placed(digit));
            }
            Step::Force { cell, digit, .. } => self.write(cell, CellState::Forced(digit)),
            Step::Backtrack { .. } => {
                self.counters.backtracks += 1;
                let grid = self.grid();
                for cell in self.guesses.pop().unwrap() {
                    self.cells[cell.index()] = CellState::Backtracked(grid[cell].unwrap());
                }
            }
            _ => {}
        }
    }

    fn write(&mut self, cell: Cell, state: CellState) {
        self.counters.placements += 1;
        self.effort[cell.index()] += 1;
        self.cells[cell.index()] = state;
        if let Some(guess) = self.guesses.last_mut() {
            guess.push(cell);
        }
    }

    fn grid(&self) -> Grid {
        Grid::from_fn(Size::CLASSIC, |cell| match self.cells[cell.index()] {
            CellState::Given(digit) | CellState::Placed(digit) | CellState::Forced(digit) => {
                Some(digit)
            }
            _ => None,
        })
    }

    fn assert_matches(&self, snapshot: &Snapshot) {
        let (grid, rules) = (self.grid(), snapshot.rules());
        assert_eq!(snapshot.grid(), grid);
        assert_eq!(snapshot.counters(), self.counters);
        assert_eq!(snapshot.depth(), self.guesses.len());
        for cell in Size::CLASSIC.cells().iter() {
            assert_eq!(snapshot.cell(cell), self.cells[cell.index()]);
            assert_eq!(snapshot.effort(cell), self.effort[cell.index()]);
            let candidates =
                grid[cell].map_or_else(|| rules.fitting(&grid, cell), |_| DigitSet::EMPTY);
            assert_eq!(snapshot.candidates(cell), candidates);
        }
        for &house in rules.houses() {
            assert_eq!(snapshot.used(house), grid.digits_in(house.cells()));
        }
    }
}

#[test]
fn every_step_and_snapshot_is_that_of_the_naive_search() {
    for givens in grids() {
        for strategy in BY_CELL {
            let mut search = Search::new(givens, strategy);
            let mut replay = Replay::new(givens);
            assert_eq!(search.snapshot().step(), None);
            for expected in reference::steps(&givens.into(), strategy, 3_500) {
                replay.assert_matches(&search.snapshot());
                let step = search.next().unwrap();
                assert_eq!(expected, step, "{strategy} on {givens}");
                assert_eq!(search.is_finished(), step.cell().is_none());
                replay.apply(step);
            }
            replay.assert_matches(&search.snapshot());
        }
    }
}

#[test]
fn odd_grids_end_properly() {
    for strategy in BY_CELL {
        let steps = |text: &str| Search::new(grid(text), strategy).collect::<Vec<_>>();
        assert_eq!(steps(FULL), [Step::Solved]);
        assert_eq!(steps("11"), [Step::NoSolution]);
        assert_eq!(steps(&"1".repeat(81)), [Step::NoSolution]);
        let wrong_given = WORKED_EXAMPLE.replacen('.', "5", 1);
        assert_eq!(steps(&wrong_given).last(), Some(&Step::NoSolution));

        let filled = finished("", strategy);
        assert_eq!(filled.step(), Some(Step::Solved));
        assert!(filled.rules().is_solved_by(&filled.grid()));
    }
}

#[test]
fn a_finished_search_stays_finished() {
    let mut search = Search::new(grid(WORKED_EXAMPLE), Strategy::Plain);
    assert_eq!(search.advance(View::Moves, 1_000), 200 + 151 + 1);
    assert_eq!(search.snapshot().grid(), grid(FULL));
    for mut search in [search.clone(), search] {
        assert_eq!(
            (search.advance(View::EveryTry, 1), search.next()),
            (0, None)
        );
        assert_eq!(search.counters().steps, 3_362);
    }
}

fn reason(step: Step) -> String {
    let reason = step.reason(&Rules::plain(Size::CLASSIC));
    reason.map(|it| it.to_string()).unwrap_or_default()
}

/// The line of pseudocode that takes `step`.
fn line_of(strategy: Strategy, step: Step) -> String {
    let role = match step {
        Step::Try { .. } => Role::Loop,
        Step::Conflict { .. } => Role::Check,
        Step::Place { .. } => Role::Place,
        Step::Force { .. } => Role::Force,
        Step::Backtrack { .. } => Role::Erase,
        Step::Solved => Role::Done,
        _ => Role::Fail,
    };
    let code = strategy.listing(&Rules::plain(Size::CLASSIC), Language::Words);
    let line = code.iter().find(|line| line.roles.contains(&role));
    line.unwrap().text.to_string()
}

#[test]
fn steps_explain_themselves() {
    let says = |puzzle, strategy, number: usize| {
        let step = Search::new(grid(puzzle), strategy).nth(number - 1).unwrap();
        format!(
            "{} {} [{}]",
            step.sentence(),
            reason(step),
            line_of(strategy, step)
        )
    };
    let plain = |number| says(WORKED_EXAMPLE, Strategy::Plain, number);
    assert_eq!(plain(1), "Try 1 at row 1, col 1.  [for digit in 1 to 9:]");
    assert_eq!(
        plain(1_263),
        "6 cannot go at row 5, col 4. Its column already has a 6, at row 7, col 4. [if digit clashes: skip it]"
    );
    assert_eq!(
        plain(8),
        "Place 4 at row 1, col 1. Its row, column and box have no 4 yet. [place digit]"
    );
    assert_eq!(
        says("12345678", Strategy::Singles, 1),
        "9 is forced at row 1, col 9. No other digit fits this cell. [while a digit is forced: fill it in]"
    );
    assert_eq!(
        says("1234567..........9", Strategy::Bitmask, 3),
        "Erase 8 from row 1, col 8. Row 1, col 9 ran out of digits. [erase digit, clear its three bits]"
    );
}

#[test]
fn a_backtrack_counts_the_forced_digits_that_go_with_it() {
    let reasons: Vec<String> = Search::new(grid(HARD), Strategy::Singles)
        .map(reason)
        .collect();
    for ending in ["; 1 forced digit goes too.", "; 2 forced digits go too."] {
        assert!(reasons.iter().any(|reason| reason.ends_with(ending)));
    }
}

#[test]
fn pseudocode_fits_its_panel_and_has_a_line_for_every_step() {
    for strategy in BY_CELL {
        let code = strategy.listing(&Rules::plain(Size::CLASSIC), Language::Words);
        assert!(code.len() <= 9 && code.iter().all(|line| line.to_string().len() <= 40));
        let steps = grids()
            .into_iter()
            .flat_map(|givens| Search::new(givens, strategy).take(500));
        for step in steps {
            let word = match step {
                Step::Try { .. } => "for digit",
                Step::Conflict { .. } => "clashes",
                Step::Place { .. } => "place",
                Step::Force { .. } => "forced:",
                Step::Backtrack { .. } => "erase",
                Step::Solved => "or done",
                _ => "dead end",
            };
            assert!(
                line_of(strategy, step).contains(word),
                "{strategy}: {step:?}"
            );
        }
    }
}

#[test]
fn strategies_parse_from_their_names() {
    for &strategy in Strategy::ALL {
        assert_eq!(strategy.to_string().parse(), Ok(strategy));
    }
    assert_eq!(
        "best".parse::<Strategy>().unwrap_err().to_string(),
        "\"best\" is not a strategy; choose plain, bitmask, fewest, singles or dlx, \
         or build one as in cells=fewest,digits=down,propagate=naked"
    );
}
