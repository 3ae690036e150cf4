//! The depth-first search: deduce, guess, and at a dead end take the guess back. It knows no rule.

use std::mem;
use std::sync::Arc;
use std::task::Poll;

use super::blame::Blame;
use super::board::{Board, is_settled};
use super::model::Model;
use crate::logic::Budget;
use crate::puzzle::{Candidates, Cell, CellSet, DigitSet, Grid, Rules};

/// About how many checks run in a microsecond.
const CHECKS_PER_MICROSECOND: usize = 12;
/// Guesses before the first restart.
const FIRST_PATIENCE: u64 = 300;

/// Gives each solution once.
#[derive(Debug)]
pub(crate) struct Engine {
    model: Model,
    blame: Blame,
    board: Board,
    /// The branches still to search, the next one last.
    branches: Vec<Branch>,
    /// Where the search can begin again, with what it has learnt, and meet no solution twice.
    anchor: Option<Anchor>,
    /// How many guesses it makes from the anchor before it does so.
    patience: u64,
    guesses: u64,
    /// A bit for each check that has yet to see a change.
    awake: Vec<u64>,
    scratch: Vec<DigitSet>,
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
    candidates: Candidates,
    /// The one cell that has changed since all was deduced, unless this is the root.
    guessed: Option<Cell>,
}

impl Engine {
    pub fn new(rules: &Arc<Rules>) -> Self {
        let model = Model::new(rules);
        Self {
            blame: Blame::new(&model),
            board: Board {
                candidates: Candidates::of(&Grid::empty(rules.size())),
                changed: CellSet::EMPTY,
                settled: Vec::new(),
            },
            branches: Vec::new(),
            anchor: None,
            patience: 0,
            guesses: 0,
            awake: vec![0; model.words],
            scratch: Vec::new(),
            model,
        }
    }

    /// Turns to the solutions within `candidates`.
    pub fn start(&mut self, candidates: &Candidates) {
        let candidates = Candidates::from_fn(self.model.rules.size(), |cell| candidates[cell]);
        self.branches.clear();
        self.branches.push(Branch {
            candidates,
            guessed: None,
        });
        (self.anchor, self.guesses, self.patience) = (None, 0, FIRST_PATIENCE);
    }

    pub fn guesses(&self) -> u64 {
        self.guesses
    }

    /// The next solution, if there is one. At each guess, `favourites` gets the cell and its
    /// candidates, and names the digits that it would rather have there.
    pub fn next(
        &mut self,
        budget: &mut Budget,
        mut favourites: impl FnMut(Cell, DigitSet) -> DigitSet,
    ) -> Poll<Option<Grid>> {
        while !budget.is_spent() {
            let Some(branch) = self.next_branch() else {
                return Poll::Ready(None);
            };
            if !self.deduce(branch, budget) {
                continue;
            }
            let candidates = &self.board.candidates;
            let Some((cell, digits)) = self.blame.best_guess(&self.model, candidates) else {
                self.anchor = None;
                let solution = Grid::from_fn(candidates.size(), |cell| candidates[cell].first());
                return Poll::Ready(Some(solution));
            };
            debug_assert!(!is_settled(candidates[cell]));
            let liked = favourites(cell, candidates[cell]) & candidates[cell];
            let is_liked = !(liked & digits).is_empty();
            let digit = if is_liked { liked & digits } else { digits }.first();
            let digit: DigitSet = digit.into_iter().collect();
            // A guess about a digit's place may be of a digit that is not wanted there.
            let first = if is_liked || liked.is_empty() {
                digit
            } else {
                !digit
            };
            for kept in [!first, first] {
                let (mut candidates, guessed) = (candidates.clone(), Some(cell));
                candidates[cell] &= kept;
                self.branches.push(Branch {
                    candidates,
                    guessed,
                });
            }
            self.guesses += 1;
        }
        Poll::Pending
    }

    /// Early guesses are made in ignorance, and a bad one can cost more than all the rest. So a
    /// search that drags on goes back to its anchor, with more patience each time.
    fn next_branch(&mut self) -> Option<Branch> {
        let branch = self.branches.pop()?;
        let (waiting, guesses) = (self.branches.len(), self.guesses);
        match self
            .anchor
            .as_mut()
            .filter(|anchor| anchor.waiting < waiting)
        {
            Some(anchor) if guesses - anchor.guesses > self.patience => {
                (anchor.guesses, self.patience) = (guesses, self.patience * 6);
                self.branches.truncate(anchor.waiting);
                return Some(anchor.branch.clone());
            }
            Some(_) => {}
            None => {
                let branch = branch.clone();
                self.anchor = Some(Anchor {
                    branch,
                    waiting,
                    guesses,
                });
            }
        }
        Some(branch)
    }

    /// Puts `branch` on the board and strikes all that the checks can. False at a dead end.
    fn deduce(&mut self, branch: Branch, budget: &mut Budget) -> bool {
        let Self {
            model,
            board,
            awake,
            ..
        } = self;
        board.candidates = branch.candidates;
        board.changed = (branch.guessed).map_or(model.rules.size().cells(), CellSet::only);
        board.settled.clear();
        let settled = board
            .changed
            .iter()
            .filter(|&cell| is_settled(board.candidates[cell]));
        board.settled.extend(settled);
        awake.fill(0);
        if (board.settled.iter()).any(|&cell| board.candidates[cell].is_empty()) {
            return false;
        }

        let mut runs = 0;
        let culprits = 'deducing: loop {
            while let Some(cell) = board.settled.pop() {
                runs += 1;
                let others = !board.candidates[cell];
                for peer in model.peers(cell) {
                    if board.keep(*peer, others).is_err() {
                        break 'deducing Some(std::slice::from_ref(peer));
                    }
                }
            }
            for cell in mem::take(&mut board.changed) {
                (awake.iter_mut().zip(model.watchers(cell))).for_each(|(word, more)| *word |= more);
            }
            let Some(at) = take_first(awake) else {
                break None;
            };
            runs += 1;
            let check = &model.checks[at];
            if check.run(&model.rules, board, &mut self.scratch).is_err() {
                break Some(&check.cells[..]);
            }
        };
        budget.spend(1 + runs / CHECKS_PER_MICROSECOND);
        if let Some(cells) = culprits {
            self.blame.note_dead_end(branch.guessed, cells);
        }
        culprits.is_none()
    }
}

/// Clears the first set bit, and returns its place.
#[inline]
fn take_first(bits: &mut [u64]) -> Option<usize> {
    let (at, word) = bits.iter_mut().enumerate().find(|(_, word)| **word != 0)?;
    let bit = word.trailing_zeros() as usize;
    *word &= *word - 1;
    Some(at * 64 + bit)
}
