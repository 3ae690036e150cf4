//! The call stack, which follows from the order of the digits on the board.

use super::board::{Origin, Square};
use super::tape::Ending;
use super::{Need, Snapshot, Step, Strategy, choice};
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
    /// Every guess for that, in the order of their turns.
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
struct Rewriting<'a> {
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
        let mut stack = Rewriting {
            snapshot: self,
            grid: Grid::empty(self.rules().size()),
            forced: 0,
            calls: Vec::new(),
        };
        (state.board.filled().iter()).for_each(|square| stack.write(square, Fate::Placed));
        let Some(step) = self.step() else {
            return Vec::new();
        };
        match step {
            Step::Try { cell, digit } | Step::Conflict { cell, digit, .. } => {
                let need = (state.trying).map_or(Need::Cell(cell), |it| it.1.need(self.rules()));
                let is_try = matches!(step, Step::Try { .. });
                let fate = if is_try { Fate::Trying } else { Fate::Clashed };
                stack.call(need, Some((Candidate::new(cell, digit), fate)));
            }
            Step::Backtrack { cell, digit, .. } if let Some(following) = &state.following => {
                // A given, or a digit that was left behind, is no call's.
                let call = following.written.get(state.depth).filter(|it| it.0 == cell);
                let erased = Some((Candidate::new(cell, digit), Fate::Failed));
                if call.is_some() {
                    stack.call(Need::Cell(cell), erased);
                }
            }
            Step::Backtrack { dead_end, .. } => {
                (state.erased_squares().iter()).for_each(|it| stack.write(it, Fate::Failed));
                stack.call(dead_end, None);
            }
            Step::NoSolution
                if state.ending == Some(Ending::Exhausted) && state.following.is_none() =>
            {
                stack.call(state.dead_end.need(self.rules()), None);
            }
            _ if stack.forced > 0 => stack.calls.push(Call {
                need: None,
                guesses: Vec::new(),
                forced: stack.forced,
                has_failed: false,
            }),
            _ => {}
        }
        stack.calls
    }
}

impl Rewriting<'_> {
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

    fn turns(&self, need: Need) -> Vec<Candidate> {
        let rules = self.snapshot.rules();
        let Some((cell, recipe)) = need.cell().zip(self.snapshot.strategy().recipe()) else {
            return need.guesses(rules);
        };
        let peers = rules
            .peers(cell)
            .iter()
            .filter(|&it| self.grid[it].is_none());
        let peers = peers.map(|it| rules.fitting(&self.grid, it));
        let digits = choice::turns(recipe.digits, rules, cell, peers);
        digits.map(|it| Candidate::new(cell, it)).collect()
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
        let guesses = self.turns(need);
        let turn = guesses
            .iter()
            .position(|&it| Some(it) == current.map(|it| it.0));
        let written = (self.snapshot.state.following.as_ref())
            .and_then(|it| Some(it.written.get(self.calls.len())?.1));
        let fate = |(place, guess): (usize, Candidate)| match (current, written) {
            (Some((it, fate)), _) if it == guess => fate,
            (_, Some(written)) if written.contains(guess.digit) => Fate::Failed,
            (_, Some(_)) if fits(guess) => Fate::Untried,
            _ if turn.is_some_and(|it| it < place) && (!looks_ahead || fits(guess)) => {
                Fate::Untried
            }
            _ if fits(guess) => Fate::Failed,
            _ => Fate::Clashed,
        };
        let guesses = (guesses.into_iter().enumerate())
            .map(|it| (it.1, fate(it)))
            .collect();
        self.calls.push(Call {
            need: Some(need),
            guesses,
            forced: std::mem::take(&mut self.forced),
            has_failed: current.is_none(),
        });
    }
}
