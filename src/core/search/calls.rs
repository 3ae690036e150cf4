//! The call stack, which follows from the order of the digits on the board.

use super::board::{Origin, Square};
use super::state::Ending;
use super::{Need, Snapshot, Step, Strategy};
use crate::puzzle::{Candidate, Grid};

/// What has become of one of a call's guesses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Fate {
    /// It breaks a rule, so it was never placed.
    Clashed,
    /// It was placed, and the search below it failed.
    Failed,
    /// It is being considered.
    Trying,
    /// It is on the board.
    Placed,
    /// Its turn has not come. In `plain` it may yet clash.
    Untried,
}

/// One call of the recursion.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Call {
    /// What it guesses for. A call that is still filling in singles has not chosen yet.
    pub need: Option<Need>,
    /// Every guess for that, in order.
    pub guesses: Vec<(Candidate, Fate)>,
    /// How many singles it filled in first.
    pub forced: usize,
    /// It has just run out of guesses, and is no longer on the stack.
    pub has_failed: bool,
}

impl Call {
    /// Its guesses that have this fate.
    pub fn with_fate(&self, fate: Fate) -> impl Iterator<Item = Candidate> {
        let guesses = self.guesses.iter();
        guesses.filter(move |it| it.1 == fate).map(|it| it.0)
    }
}

/// The board and the calls so far, as the digits are written again in their order.
struct Replay<'a> {
    snapshot: &'a Snapshot,
    grid: Grid,
    forced: usize,
    calls: Vec<Call>,
}

impl Snapshot {
    /// The calls under way, oldest first, and then any that this step has seen fail. A call is
    /// listed from its first step on.
    pub fn calls(&self) -> Vec<Call> {
        let state = &self.state;
        let mut replay = Replay {
            snapshot: self,
            grid: Grid::empty(self.rules().size()),
            forced: 0,
            calls: Vec::new(),
        };
        (state.board.filled().iter()).for_each(|square| replay.write(square, Fate::Placed));
        let Some(step) = self.step() else {
            return Vec::new();
        };
        match step {
            Step::Try { cell, digit } | Step::Conflict { cell, digit, .. } => {
                let need = (state.trying).map_or(Need::Cell(cell), |it| it.1.need(self.rules()));
                let is_try = matches!(step, Step::Try { .. });
                let fate = if is_try { Fate::Trying } else { Fate::Clashed };
                replay.call(need, Some((Candidate::new(cell, digit), fate)));
            }
            Step::Backtrack { dead_end, .. } => {
                (state.erased_squares().iter()).for_each(|it| replay.write(it, Fate::Failed));
                replay.call(dead_end, None);
            }
            Step::NoSolution if state.ending == Some(Ending::Exhausted) => {
                replay.call(state.dead_end.need(self.rules()), None);
            }
            _ if replay.forced > 0 => replay.calls.push(Call {
                need: None,
                guesses: Vec::new(),
                forced: replay.forced,
                has_failed: false,
            }),
            _ => {}
        }
        replay.calls
    }
}

impl Replay<'_> {
    fn write(&mut self, square: &Square, fate: Fate) {
        match (square.origin, square.guess()) {
            (Origin::Guessed(house), Some(guess)) => {
                let need = Need::of(guess, self.snapshot.state.house(house));
                self.call(need, Some((guess, fate)));
            }
            (Origin::Forced(_), _) => self.forced += 1,
            _ => {}
        }
        self.grid[square.cell] = square.digit;
    }

    /// Adds a call that has come to its `current` guess, or else is through with them all.
    fn call(&mut self, need: Need, current: Option<(Candidate, Fate)>) {
        let (rules, grid) = (self.snapshot.rules(), &self.grid);
        let digits = need.cell().map(|cell| rules.fitting(grid, cell));
        let fits = |Candidate { cell, digit }| {
            grid[cell].is_none()
                && (digits.unwrap_or_else(|| rules.fitting(grid, cell))).contains(digit)
        };
        let looks_ahead = self.snapshot.strategy() != Strategy::Plain;
        let fate = |guess| match current {
            Some((it, fate)) if it == guess => fate,
            Some((it, _)) if it < guess && (!looks_ahead || fits(guess)) => Fate::Untried,
            _ if fits(guess) => Fate::Failed,
            _ => Fate::Clashed,
        };
        let guesses = need
            .guesses(rules)
            .into_iter()
            .map(|it| (it, fate(it)))
            .collect();
        self.calls.push(Call {
            need: Some(need),
            guesses,
            forced: std::mem::take(&mut self.forced),
            has_failed: current.is_none(),
        });
    }
}
