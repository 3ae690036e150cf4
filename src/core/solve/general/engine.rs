//! The depth-first search: deduce, guess, and at a dead end take the guess back. It knows no rule.

use std::slice;
use std::sync::Arc;
use std::task::Poll;

use super::blame::Blame;
use super::board::State;
use super::deducer::Deducer;
use super::model::Model;
use crate::budget::Budget;
use crate::puzzle::{Candidates, Cell, DigitSet, Grid, Rules};

/// Guesses before the first restart, and how many times as many before each next one.
const FIRST_PATIENCE: u64 = 300;
const PATIENCE_GROWTH: u64 = 3;
/// A search that has less than this share of its anchor still to do is left to finish.
const BARELY_BEGUN: f32 = 0.97;
/// One that has done less than this share of everything is not expected to finish.
const HOPELESS: f64 = 1e-5;
/// After so many guesses, a search has earned the time that it takes to blend its sums.
const BLENDING_GUESSES: u64 = 400;

/// Gives each solution once.
#[derive(Debug)]
pub(crate) struct Engine {
    model: Model,
    is_hasty: bool,
    blame: Blame,
    deducer: Deducer,
    /// What is known without a guess.
    root: Candidates,
    /// The share of the branch on the board, if it met no dead end and has yet to be searched.
    open: Option<f32>,
    /// The branches still to search, the next one last.
    branches: Vec<Branch>,
    /// Where the search can begin again, with what it has learnt, and meet no solution twice.
    anchor: Option<Anchor>,
    /// How many guesses it makes from the anchor before it does so.
    patience: u64,
    guesses: u64,
    solutions: u64,
    /// Sets of cells that are each guessed at as one.
    tied: Vec<Vec<Cell>>,
}

/// A branch that was taken up, and has yet to give a solution.
#[derive(Debug)]
struct Anchor {
    branch: Branch,
    /// How many branches were waiting then, and how many guesses had been made.
    waiting: usize,
    guesses: u64,
}

#[derive(Clone, Debug)]
struct Branch {
    state: State,
    /// The cell and the digits to keep there, unless this is the root.
    guess: Option<(Cell, DigitSet)>,
    /// Its part of the whole search, were each guess to halve that.
    share: f32,
    /// How many solutions had been found when it was put aside.
    solutions: u64,
}

impl Engine {
    pub fn new(rules: &Arc<Rules>) -> Self {
        let mut engine = Self::hasty(rules);
        engine.add_implied_checks();
        engine
    }

    /// One that is quicker to make, and may need far more guesses.
    pub fn hasty(rules: &Arc<Rules>) -> Self {
        let model = Model::new(rules);
        Self {
            blame: Blame::new(&model),
            deducer: Deducer::new(rules.size()),
            root: Candidates::of(&Grid::empty(rules.size())),
            open: None,
            branches: Vec::new(),
            anchor: None,
            patience: 0,
            guesses: 0,
            solutions: 0,
            tied: Vec::new(),
            model,
            is_hasty: true,
        }
    }

    /// Whether it has yet to be given its implied checks.
    pub fn is_hasty(&self) -> bool {
        self.is_hasty
    }

    /// They have their full effect from the next start.
    pub fn add_implied_checks(&mut self) {
        self.model.add_implied();
        (self.blame, self.is_hasty) = (Blame::new(&self.model), false);
    }

    pub fn rules(&self) -> &Arc<Rules> {
        &self.model.rules
    }

    /// Turns to the solutions within `candidates`.
    pub fn start(&mut self, candidates: &Candidates) {
        let candidates = Candidates::from_fn(self.model.rules.size(), |cell| candidates[cell]);
        self.branches.clear();
        self.tied.clear();
        self.branches.push(Branch {
            state: State::new(candidates),
            guess: None,
            share: 1.0,
            solutions: self.solutions,
        });
        (self.open, self.anchor) = (None, None);
        (self.guesses, self.patience) = (0, FIRST_PATIENCE);
    }

    /// Until the next start, what it guesses of a cell holds for all of its set. It then misses
    /// solutions.
    pub(super) fn tie(&mut self, sets: Vec<Vec<Cell>>) {
        self.tied = sets;
    }

    /// Candidates that hold every solution since the start, once one has been found.
    pub fn root(&self) -> &Candidates {
        &self.root
    }

    pub fn guesses(&self) -> u64 {
        self.guesses
    }

    /// The next solution, if there is one. At each guess, `favourites` gets the cell and its
    /// candidates, and names the digits that it would rather have there.
    pub fn next(
        &mut self,
        budget: &mut Budget,
        favourites: &mut dyn FnMut(Cell, DigitSet) -> DigitSet,
    ) -> Poll<Option<Grid>> {
        while !budget.is_spent() {
            if let found @ Poll::Ready(_) = self.step(budget, favourites) {
                return found;
            }
        }
        Poll::Pending
    }

    /// One step of [`Engine::next`]: it makes a guess, or takes one back.
    #[inline]
    pub fn step(
        &mut self,
        budget: &mut Budget,
        favourites: &mut dyn FnMut(Cell, DigitSet) -> DigitSet,
    ) -> Poll<Option<Grid>> {
        if self.guesses >= BLENDING_GUESSES && !self.model.is_blended() {
            self.model.blend(budget);
            return Poll::Pending;
        }
        let board = &self.deducer.board;
        if let Some(share) = self.open.take() {
            let Some((cell, digits)) = self.blame.best_guess(&self.model, board) else {
                (self.anchor, self.solutions) = (None, self.solutions + 1);
                let size = self.model.rules.size();
                return Poll::Ready(Some(Grid::from_fn(size, |it| board.get(it).first())));
            };
            let liked = favourites(cell, board.get(cell)) & board.get(cell);
            let has_no_wish = liked.is_empty() || liked == board.get(cell);
            self.guess(cell, if has_no_wish { digits } else { liked }, share / 2.0);
        } else if self.take_up_branch().is_none() {
            return Poll::Ready(None);
        }
        budget.spend(self.deducer.take_cost());
        Poll::Pending
    }

    /// Whether the board is open, and what it has done is so small a part of its search that it will
    /// never finish. Where sums cover the board, a deep search is usual.
    pub fn is_lost(&self) -> bool {
        let left: f64 = self.branches.iter().map(|it| f64::from(it.share)).sum();
        1.0 - left - self.open.map_or(0.0, f64::from) < HOPELESS
            && 2 * self.model.summed.len() < self.model.cells.len()
    }

    /// Goes on with `digits` in `cell`, and leaves its other candidates for later.
    fn guess(&mut self, cell: Cell, digits: DigitSet, share: f32) {
        self.branches.push(Branch {
            state: self.deducer.board.state.clone(),
            guess: Some((cell, !digits)),
            share,
            solutions: self.solutions,
        });
        self.guesses += 1;
        self.deduce(Some((cell, digits)), share);
    }

    /// Early guesses are made in ignorance, and a bad one can cost more than all the rest. So a
    /// search that drags on and gets nowhere goes back to its anchor, with more patience each time.
    fn take_up_branch(&mut self) -> Option<()> {
        let (mut branch, mut waiting) = (self.branches.last()?, self.branches.len() - 1);
        self.anchor.take_if(|anchor| anchor.waiting >= waiting);
        let anchor = self.anchor.get_or_insert_with(|| Anchor {
            branch: branch.clone(),
            waiting,
            guesses: self.guesses,
        });
        let left = self.branches[anchor.waiting..].iter().map(|it| it.share);
        if self.guesses - anchor.guesses > self.patience
            && left.sum::<f32>() >= anchor.branch.share * BARELY_BEGUN
        {
            anchor.guesses = self.guesses;
            self.patience = self.patience.saturating_mul(PATIENCE_GROWTH);
            (branch, waiting) = (&anchor.branch, anchor.waiting);
        }
        let (mut guess, share) = (branch.guess, branch.share);
        // Where no rule tells digits apart, those with the same places fail alike.
        if let Some((_, digits)) = &mut guess
            && branch.solutions == self.solutions
            && self.model.rules.scopes().is_empty()
        {
            *digits -= branch.state.alike(!*digits);
        }
        self.deducer.board.state.clone_from(&branch.state);
        self.branches.truncate(waiting);
        self.deduce(guess, share);
        Some(())
    }

    fn deduce(&mut self, guess: Option<(Cell, DigitSet)>, share: f32) {
        let Self { model, deducer, .. } = self;
        let deduced = match guess {
            None => {
                let deduced = deducer.deduce(model, &model.cells);
                self.root.clone_from(&deducer.board.state.candidates);
                deduced
            }
            Some((cell, digits)) => {
                let (candidates, blame) = (&mut deducer.board.state.candidates, &mut self.blame);
                let tied = self.tied.iter().find(|it| it.contains(&cell));
                let cells = tied.map_or(slice::from_ref(&cell), Vec::as_slice);
                let shared = (cells.iter()).fold(digits, |left, &it| left & candidates[it]);
                cells.iter().for_each(|&it| candidates[it] = shared);
                let deduced = deducer.deduce(model, cells);
                deduced.inspect_err(|it| blame.note_dead_end(cell, deducer.settled, it.cells()))
            }
        };
        self.open = deduced.is_ok().then_some(share);
    }
}
