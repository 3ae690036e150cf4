//! The 9 x 9 interface: each item hands its work to its namesake in [`any`].

mod step;
mod strategy;

use std::iter::FusedIterator;

pub use step::Step;
pub use strategy::{ParseStrategyError, Strategy};

use super::{Counters, View, any};
use crate::{Cell, Digit, DigitSet, Grid, House};

/// A backtracking search that runs only when asked, and ends at the first solution.
///
/// As an iterator it gives every step. [`Search::advance`] is far faster for skipping them.
#[derive(Clone, Debug)]
pub struct Search(any::Search);

impl Search {
    /// A search of `givens` that has taken no step.
    pub fn new(givens: Grid, strategy: Strategy) -> Self {
        Self(any::Search::new(&givens.into(), strategy.into()))
    }

    /// A search that carries on from `snapshot` just as the one that it was taken from.
    pub fn resume(snapshot: Snapshot) -> Self {
        Self(any::Search::resume(snapshot.0))
    }

    /// Runs until `view` has shown `shown_steps` more. Returns how many it did: fewer at the end.
    pub fn advance(&mut self, view: View, shown_steps: u64) -> u64 {
        self.0.advance(view, shown_steps)
    }

    /// Its state now.
    pub fn snapshot(&self) -> Snapshot {
        Snapshot(self.0.snapshot())
    }

    /// The steps taken so far, by kind.
    pub fn counters(&self) -> Counters {
        self.0.counters()
    }

    /// Whether the last step has been taken.
    pub fn is_finished(&self) -> bool {
        self.0.is_finished()
    }
}

impl Iterator for Search {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        Step::narrowed(self.0.next()?)
    }
}

impl FusedIterator for Search {}

/// What a cell shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum CellState {
    /// Nothing has been written in it yet.
    Empty,
    /// One of the puzzle's own digits.
    Given(Digit),
    /// A guess.
    Placed(Digit),
    /// A naked or hidden single.
    Forced(Digit),
    /// It is empty, and this is the last digit erased from it.
    Backtracked(Digit),
}

/// The state of a search after some number of steps.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snapshot(any::Snapshot);

impl Snapshot {
    /// The step just taken, or `None` before the first.
    pub fn step(&self) -> Option<Step> {
        Step::narrowed(self.0.step()?)
    }

    /// The steps taken so far, by kind.
    pub fn counters(&self) -> Counters {
        self.0.counters()
    }

    /// The depth of the recursion: how many guesses stand on the board.
    pub fn depth(&self) -> usize {
        self.0.depth()
    }

    /// What `cell` shows. A digit that is only being tried is in [`Snapshot::step`].
    pub fn cell(&self, cell: Cell) -> CellState {
        let state = match self.0.cell(cell.into()) {
            any::CellState::Empty => None,
            any::CellState::Given(digit) => digit.classic().map(CellState::Given),
            any::CellState::Placed(digit) => digit.classic().map(CellState::Placed),
            any::CellState::Forced(digit) => digit.classic().map(CellState::Forced),
            any::CellState::Backtracked(digit) => digit.classic().map(CellState::Backtracked),
        };
        state.unwrap_or(CellState::Empty)
    }

    /// The givens and the digits that stand on the board.
    pub fn grid(&self) -> Grid {
        self.0.grid().classic().unwrap_or(Grid::EMPTY)
    }

    /// The digits that could go in `cell` without a clash. A filled cell has none.
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        self.0.candidates(cell.into()).classic()
    }

    /// The house's mask: the digits that it holds.
    pub fn used(&self, house: House) -> DigitSet {
        self.0.used(house.into()).classic()
    }

    /// How many times the search has written a digit in `cell`.
    pub fn effort(&self, cell: Cell) -> u64 {
        self.0.effort(cell.into())
    }

    /// Whether the last step has been taken.
    pub fn is_finished(&self) -> bool {
        self.0.is_finished()
    }
}

/// A search with a playhead that can go to any step, in bounded memory. [`any::Timeline`] says more
/// of each method.
#[derive(Clone, Debug)]
pub struct Timeline(any::Timeline);

impl Timeline {
    /// A timeline at step 0, with nothing counted.
    pub fn new(givens: Grid, strategy: Strategy) -> Self {
        Self(any::Timeline::new(&givens.into(), strategy.into()))
    }

    /// Counts up to `fuel_steps` more steps. The playhead stays where it is.
    pub fn count_ahead(&mut self, fuel_steps: u64) {
        self.0.count_ahead(fuel_steps);
    }

    /// The steps counted so far, which are never fewer than the playhead's.
    pub fn counted(&self) -> Counters {
        self.0.counted()
    }

    /// Whether [`Timeline::counted`] is the total.
    pub fn is_counted(&self) -> bool {
        self.0.is_counted()
    }

    /// The state at the playhead.
    pub fn snapshot(&self) -> Snapshot {
        Snapshot(self.0.snapshot())
    }

    /// Moves on by `shown_steps` of `view`. Returns how many it moved: fewer at the end.
    pub fn advance(&mut self, view: View, shown_steps: u64) -> u64 {
        self.0.advance(view, shown_steps)
    }

    /// Goes to the previous step that `view` shows, or to step 0 if there is none.
    pub fn step_back(&mut self, view: View) {
        self.0.step_back(view);
    }

    /// Goes to the next backtrack, or to the end if there is none.
    pub fn next_backtrack(&mut self) {
        self.0.next_backtrack();
    }

    /// Goes to `step`, or to the last one counted if that is earlier.
    pub fn seek(&mut self, step: u64) {
        self.0.seek(step);
    }

    /// [`Timeline::seek`] in slices: replays at most `fuel_steps`, and says whether it arrived.
    pub fn seek_towards(&mut self, step: u64, fuel_steps: u64) -> bool {
        self.0.seek_towards(step, fuel_steps)
    }

    /// The lowest and highest depth in each of `columns` equal shares of the counted steps.
    pub fn depth_profile(&self, columns: usize) -> Vec<(u8, u8)> {
        let depths = self.0.depth_profile(columns).into_iter();
        depths.map(|(low, high)| (low as u8, high as u8)).collect()
    }

    /// The memory held by the checkpoints and the depth profile.
    pub fn memory_bytes(&self) -> usize {
        self.0.memory_bytes()
    }
}
