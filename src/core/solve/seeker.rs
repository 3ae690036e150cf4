//! One face on the vector solver and the general one.

use std::sync::Arc;
use std::task::{Poll, ready};

use super::vector::{self, Squares};
use super::{Engine, Solutions};
use crate::budget::Budget;
use crate::puzzle::{Candidates, Cell, DigitSet, Grid, Rules, Size};

/// About how many microseconds the vector solver takes over a question.
const CLASSIC_COST: usize = 8;

/// Answers one question after another about the same rules. Each begins with [`Seeker::start`].
#[derive(Debug)]
pub(crate) struct Seeker(Way);

#[derive(Debug)]
enum Way {
    Classic(Box<Squares>),
    General(Box<General>),
}

#[derive(Debug)]
struct General {
    engine: Engine,
    found: Solutions,
}

impl Seeker {
    pub fn new(rules: &Arc<Rules>) -> Self {
        Self(if rules.is_plain() && rules.size() == Size::CLASSIC {
            Way::Classic(Box::new(Squares::ALL))
        } else {
            let (engine, found) = (Engine::new(rules), Solutions::None);
            Way::General(Box::new(General { engine, found }))
        })
    }

    /// Drops the last question, and turns to the solutions within `candidates`.
    pub fn start(&mut self, candidates: &Candidates) {
        match &mut self.0 {
            Way::Classic(start) => **start = Squares::within(candidates),
            Way::General(general) => {
                general.engine.start(candidates);
                general.found = Solutions::None;
            }
        }
    }

    /// A solution. `favourites` is as for [`Engine::next`].
    pub fn first(
        &mut self,
        budget: &mut Budget,
        mut favourites: impl FnMut(Cell, DigitSet) -> DigitSet,
    ) -> Poll<Option<Grid>> {
        match &mut self.0 {
            Way::Classic(_) if budget.is_spent() => Poll::Pending,
            Way::Classic(start) => {
                budget.spend(CLASSIC_COST);
                let found = vector::first_solution(start, favourites);
                Poll::Ready(found.as_ref().map(Grid::from))
            }
            Way::General(general) => general.engine.next(budget, &mut favourites),
        }
    }

    /// The first solution, and whether there is a second.
    pub fn solutions(&mut self, budget: &mut Budget) -> Poll<Solutions> {
        let General { engine, found } = match &mut self.0 {
            Way::Classic(_) if budget.is_spent() => return Poll::Pending,
            Way::Classic(start) => {
                budget.spend(CLASSIC_COST);
                return Poll::Ready(vector::solutions(start));
            }
            Way::General(general) => &mut **general,
        };
        while !matches!(found, Solutions::Several(_)) {
            let Some(solution) = ready!(engine.next(budget, &mut |_, digits| digits)) else {
                break;
            };
            *found = (found.any()).map_or(Solutions::One(solution), Solutions::Several);
        }
        Poll::Ready(*found)
    }

    /// The general solver's guesses since the start.
    pub fn guesses(&self) -> u64 {
        match &self.0 {
            Way::Classic(_) => 0,
            Way::General(general) => general.engine.guesses(),
        }
    }
}
