//! Deals a stage's positions: fresh ones while there is time, and disguised ones from its stock.

use std::task::{Poll, ready};

use super::course::{Role, Stage};
use crate::generate::{DealError, Generator, Order, Seeker, Variant, disguised, series_seed};
use crate::logic::{Deduction, Level, Walker};
use crate::puzzle::{Grid, Position, Puzzle};
use crate::solve::solve;

/// After this many slices, which is about half a second's work, it turns to the stock.
const PATIENCE: u32 = 2_000;
/// Most steps take microseconds, so a slice has room for several.
const STEPS_A_SLICE: usize = 8;
/// How often it tries each stocked puzzle. Ties between steps fall differently in each disguise.
const ROUNDS: usize = 8;

/// A position whose easiest known step is a stage's own, in a puzzle that needs nothing later.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Drill {
    /// The position, whose [puzzle](Position::puzzle) serves as the stage's whole puzzle.
    pub position: Position,
    /// That step.
    pub step: Deduction,
    /// The puzzle's one solution.
    pub solution: Grid,
}

/// A resumable search for a [`Drill`]. Drop it to cancel.
#[derive(Debug)]
pub struct Dealer {
    stage: &'static Stage,
    seed: u64,
    draws: u64,
    stock: Vec<Puzzle>,
    /// How many stocked puzzles it has tried.
    tried: usize,
    /// The slices that are left for a fresh puzzle.
    patience: u32,
    is_example: bool,
    state: State,
}

#[derive(Debug)]
enum State {
    Choosing,
    Seeking(Box<Seeker>),
    Dealing(Box<Generator>),
    Walking(Box<Trail>),
}

#[derive(Debug)]
struct Trail {
    walker: Walker,
    position: Position,
    found: Vec<(Position, Deduction)>,
}

impl Dealer {
    /// Seeds that follow one another fall back on different puzzles of the stock.
    pub fn new(stage: &'static Stage, seed: u64) -> Self {
        Self {
            stock: stage.stock(),
            ..Self::fresh(stage, seed)
        }
    }

    /// One that does without the stock, however long that takes.
    pub fn fresh(stage: &'static Stage, seed: u64) -> Self {
        Self {
            stage,
            seed,
            draws: 0,
            stock: Vec::new(),
            tried: 0,
            patience: PATIENCE,
            is_example: false,
            state: State::Choosing,
        }
    }

    /// One that gives the stage's worked example, which is always the same.
    pub fn example(stage: &'static Stage) -> Self {
        Self {
            patience: 0,
            is_example: true,
            ..Self::new(stage, 0)
        }
    }

    /// Somebody is waiting, so it gives up any search for a fresh puzzle.
    pub fn hurry(&mut self) {
        if self.patience > 0 && self.has_stock() && !matches!(self.state, State::Walking(_)) {
            self.state = State::Choosing;
        }
        self.patience = 0;
    }

    /// Works for about a millisecond. The result is given once.
    pub fn work(&mut self) -> Poll<Result<Drill, DealError>> {
        match self.patience {
            0 | 1 => self.hurry(),
            _ => self.patience -= 1,
        }
        let stage = self.stage;
        self.state = match &mut self.state {
            State::Choosing => self.choose()?,
            State::Seeking(seeker) => {
                State::walking(stage, ready!(seeker.work())?.position.puzzle())
            }
            State::Dealing(generator) => State::walking(stage, &ready!(generator.work())?.puzzle),
            State::Walking(trail) => {
                ready!(trail.advance(stage));
                let (end, found) = (trail.position.clone(), std::mem::take(&mut trail.found));
                if end.digits().is_full() && !found.is_empty() {
                    self.state = State::Choosing;
                    return Poll::Ready(Ok(self.pick(found, *end.digits())));
                }
                // A test would lose its level.
                let eased = (stage.role != Role::Test).then(|| self.eased(&end));
                eased
                    .flatten()
                    .map_or(State::Choosing, |it| State::walking(stage, &it))
            }
        };
        Poll::Pending
    }

    /// Works until it has a result.
    pub fn finish(mut self) -> Result<Drill, DealError> {
        loop {
            if let Poll::Ready(drill) = self.work() {
                return drill;
            }
        }
    }

    fn has_stock(&self) -> bool {
        self.tried < ROUNDS * self.stock.len()
    }

    fn draw(&mut self) -> u64 {
        self.draws += 1;
        series_seed(self.seed, None, self.draws)
    }

    fn draw_below(&mut self, count: usize) -> usize {
        (self.draw() % count.max(1) as u64) as usize
    }

    fn choose(&mut self) -> Result<State, DealError> {
        let (stage, seed) = (self.stage, self.draw());
        if self.patience == 0 && self.has_stock() {
            let first = (self.seed % self.stock.len() as u64) as usize;
            let puzzle = &self.stock[(first + self.tried) % self.stock.len()];
            self.tried += 1;
            return Ok(match puzzle.classic().filter(|_| !self.is_example) {
                Some(givens) => State::walking(stage, &disguised(givens, seed).into()),
                None => State::walking(stage, puzzle),
            });
        }
        let variant = stage.kind.map_or(Variant::CLASSIC, Variant::from);
        let level = match stage.role {
            Role::Side => stage.chapter.level.max(stage.technique.rating().level()),
            _ => stage.chapter.level,
        };
        let order = Order::new(stage.size, variant, Some(level));
        let is_easy = !stage.has_notes && stage.technique.rating().level() == Level::Easy;
        Ok(match stage.kind {
            _ if is_easy || stage.role == Role::Test => {
                State::Dealing(Box::new(Generator::new(seed, order?)))
            }
            Some(_) => State::Seeking(Box::new(Seeker::to_order(seed, stage.technique, order?))),
            None => State::Seeking(Box::new(Seeker::new(seed, stage.technique))),
        })
    }

    /// The puzzle with one more given, in a cell that the known techniques could not fill.
    fn eased(&mut self, stuck: &Position) -> Option<Puzzle> {
        let (puzzle, blanks) = (stuck.puzzle(), stuck.digits().blanks());
        let gift = blanks.iter().nth(self.draw_below(blanks.len()))?;
        let solution = solve(puzzle).unique()?;
        Some(puzzle.with_givens(|cell| {
            if cell == gift {
                solution[cell]
            } else {
                puzzle.givens()[cell]
            }
        }))
    }

    /// Late steps are passed over, as a board that is nearly full hides nothing.
    fn pick(&mut self, mut found: Vec<(Position, Deduction)>, solution: Grid) -> Drill {
        let choice = if self.is_example {
            1
        } else {
            found.len().div_ceil(2)
        };
        let (position, step) = found.swap_remove(self.draw_below(choice));
        Drill {
            position,
            step,
            solution,
        }
    }
}

impl State {
    fn walking(stage: &Stage, puzzle: &Puzzle) -> Self {
        let position = Position::of(puzzle);
        let walker = Walker::new(&position, stage.options());
        Self::Walking(Box::new(Trail {
            walker,
            position,
            found: Vec::new(),
        }))
    }
}

impl Trail {
    fn advance(&mut self, stage: &Stage) -> Poll<()> {
        for _ in 0..STEPS_A_SLICE {
            let Some(step) = ready!(self.walker.work()) else {
                return Poll::Ready(());
            };
            if stage.own.contains(step.technique) {
                self.found.push((self.position.clone(), step.clone()));
            }
            step.apply(&mut self.position);
        }
        Poll::Pending
    }
}
