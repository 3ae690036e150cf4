//! Nested forcing chains: where an assumption stalls, try a second inside it, and so on.
//!
//! With no limit on trials this refutes every false candidate, so a puzzle with one solution
//! always has a step. The limit starts low and grows, so that short refutations are found first.

use std::task::Poll;

use super::Tier;
use super::argument::offer_contradiction;
use super::net::{Net, State};
use super::trail::{Cause, Claim, Contradiction, FactId};
use crate::logic::families::prelude::*;

struct Search {
    start: State,
    /// The candidates still to try in this round, and those that ran out of trials in it.
    waiting: Vec<Candidate>,
    undecided: Vec<Candidate>,
    /// The candidates that have led to a full grid, which nothing can refute.
    viable: CandidateSet,
    trial_limit: usize,
    refuted_any: bool,
    attempt: Option<Attempt>,
}

/// An effort to refute one candidate.
struct Attempt {
    candidate: Candidate,
    net: Net,
    /// The trials now open, outermost first, each with the state before it.
    open: Vec<(FactId, State)>,
    trials: usize,
}

enum Outcome {
    Refuted(Contradiction),
    Filled,
    OutOfTrials,
}

pub fn task(board: &Board) -> Task {
    let mut search = Search {
        start: State::new(board, Tier::Nested),
        waiting: board.select(board.empty(), DigitSet::ALL),
        undecided: Vec::new(),
        viable: CandidateSet::default(),
        trial_limit: 4,
        refuted_any: false,
        attempt: None,
    };
    Box::new(move |board, steps, budget| search.advance(board, steps, budget))
}

impl Search {
    fn advance(&mut self, board: &Board, steps: &mut Steps, budget: &mut Budget) -> Poll<()> {
        let Some(attempt) = &mut self.attempt else {
            return self.begin_attempt();
        };
        match std::task::ready!(attempt.advance(board, self.trial_limit, budget)) {
            Outcome::Refuted(contradiction) => {
                offer_contradiction(
                    board,
                    Tier::Nested,
                    &attempt.net.trail,
                    contradiction,
                    steps,
                );
                budget.spend(attempt.net.trail.len() / 32);
                self.refuted_any = true;
            }
            Outcome::Filled => {
                let filled = attempt.net.state.board.select(board.empty(), DigitSet::ALL);
                filled.into_iter().for_each(|it| self.viable.insert(it));
            }
            Outcome::OutOfTrials => self.undecided.push(attempt.candidate),
        }
        self.attempt = None;
        Poll::Pending
    }

    fn begin_attempt(&mut self) -> Poll<()> {
        match self.waiting.pop() {
            Some(candidate) if self.viable.contains(candidate) => {}
            Some(candidate) => {
                let net = Net::new(&self.start, Tier::Nested, Claim::yes(candidate));
                self.attempt = Some(Attempt {
                    candidate,
                    net,
                    open: Vec::new(),
                    trials: 0,
                });
            }
            None if self.refuted_any || self.undecided.is_empty() => return Poll::Ready(()),
            None => {
                self.waiting = std::mem::take(&mut self.undecided);
                self.trial_limit = self.trial_limit.saturating_mul(3);
            }
        }
        Poll::Pending
    }
}

impl Attempt {
    /// Follows the latest trial, and then opens another or closes one.
    fn advance(&mut self, board: &Board, trial_limit: usize, budget: &mut Budget) -> Poll<Outcome> {
        if let Err(contradiction) = self.net.follow(board, budget) {
            budget.spend(2 + self.net.trail.len() / 128);
            return self.close_trial(contradiction);
        }
        budget.spend(6);
        let Some(candidate) = most_telling(&self.net.state) else {
            return Poll::Ready(Outcome::Filled);
        };
        if self.trials == trial_limit {
            return Poll::Ready(Outcome::OutOfTrials);
        }
        self.trials += 1;
        let before = self.net.state.clone();
        let trial = self.net.record(Claim::yes(candidate), Cause::Assumed, []);
        self.open.push((trial, before));
        Poll::Pending
    }

    /// Rejects the innermost trial that the contradiction rests on. Those inside it played no part.
    fn close_trial(&mut self, contradiction: Contradiction) -> Poll<Outcome> {
        let support = self.net.trail.support(&contradiction);
        while let Some((trial, before)) = self.open.pop() {
            if support.binary_search(&trial).is_ok() {
                self.net.restore(before);
                let rejected = self.net.trail[trial].claim.opposite();
                self.net
                    .record(rejected, Cause::Refuted(trial), contradiction);
                return Poll::Pending;
            }
        }
        Poll::Ready(Outcome::Refuted(contradiction))
    }
}

/// An undecided candidate that forces much if it is true, and something if it is false.
fn most_telling(state: &State) -> Option<Candidate> {
    let board = &state.board;
    let is_undecided = |&cell: &Cell| board.candidates(cell).single().is_none();
    let undecided: CellSet = board.empty().iter().filter(is_undecided).collect();
    // The pairs of candidates of which one is true.
    let mut pairs = Vec::with_capacity(Cell::COUNT);
    for cell in board.bivalue() {
        let digits = board.candidates(cell);
        pairs.push([digits.first()?, digits.last()?].map(|it| Candidate::new(cell, it)));
    }
    for house in board.houses() {
        for digit in board
            .digits()
            .filter(|&it| state.place_count(house, it) == 2)
        {
            let mut places = board.places_in(digit, *house).iter();
            pairs.push([places.next()?, places.next()?].map(|it| Candidate::new(it, digit)));
        }
    }
    let mut in_cell = [DigitSet::EMPTY; Cell::COUNT];
    let mut of_digit = [CellSet::EMPTY; Digit::COUNT];
    for &Candidate { cell, digit } in pairs.as_flattened() {
        in_cell[cell.index()].insert(digit);
        of_digit[digit.index()].insert(cell);
    }
    let reach = |Candidate { cell, digit }| {
        count_bits(in_cell[cell.index()].bits())
            + (of_digit[digit.index()] & board.peers(cell)).len()
    };
    let scored = pairs.iter().flat_map(|&[one, other]| {
        let score = reach(one) * reach(other);
        [(score, one), (score, other)]
    });
    let any = || board.select(undecided, DigitSet::ALL).pop();
    scored.max().map(|it| it.1).or_else(any)
}
