//! Short, random attempts at a solution, for boards so open that a thorough search loses its way
//! under one bad guess. A scout can find solutions, but never shows that there are no more.

use std::sync::Arc;
use std::task::Poll;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;

use super::engine::Engine;
use super::pattern::shifted_rows;
use crate::budget::Budget;
use crate::puzzle::{Candidates, DigitSet, Grid, Rules};

/// About how many microseconds it takes to begin an attempt.
const START_COST: usize = 20;
/// The steps of the shortest attempt.
const LEAST_PATIENCE: u64 = 200;
/// How often it draws shifts for a pattern before it does without.
const DRAWS: usize = 8;

#[derive(Debug)]
pub(crate) struct Scout {
    engine: Engine,
    start: Candidates,
    random: Xoshiro256PlusPlus,
    attempts: u64,
    /// The steps left to the attempt in hand.
    patience: u64,
}

impl Scout {
    pub fn new(rules: &Arc<Rules>, start: &Candidates) -> Self {
        Self {
            engine: Engine::new(rules),
            start: start.clone(),
            random: Xoshiro256PlusPlus::seed_from_u64(0),
            attempts: 0,
            patience: 0,
        }
    }

    /// Makes a guess or takes one back. A solution may be given more than once.
    pub fn step(&mut self, budget: &mut Budget) -> Option<Grid> {
        if self.patience == 0 {
            self.begin_attempt();
            budget.spend(START_COST);
        }
        self.patience -= 1;
        let random = &mut self.random;
        let mut any = |_, digits: DigitSet| digits.iter().choose(random).into_iter().collect();
        match self.engine.step(budget, &mut any) {
            Poll::Ready(None) => self.patience = 0,
            Poll::Ready(found) => return found,
            Poll::Pending => {}
        }
        None
    }

    /// Attempts with a pattern and without take turns. Of those that are twice as long, there are
    /// half as many.
    fn begin_attempt(&mut self) {
        self.attempts += 1;
        self.engine.start(&self.start);
        self.patience = LEAST_PATIENCE << self.attempts.div_ceil(2).trailing_zeros();
        if self.attempts % 2 == 1 {
            let rules = self.engine.rules();
            let classes = (0..DRAWS).find_map(|_| shifted_rows(rules, &mut self.random));
            let listed = classes.into_iter().flatten().map(Vec::from_iter);
            self.engine.tie(listed.collect());
        }
    }
}
