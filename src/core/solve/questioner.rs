//! One face on the vector solver and the general one.

use std::sync::Arc;
use std::task::{Poll, ready};

use super::general::Scout;
use super::vector::{self, Squares};
use super::{Engine, Solutions};
use crate::budget::Budget;
use crate::puzzle::{Candidates, Cell, Digit, DigitSet, Grid, Rules, Size};

/// About how many microseconds the vector solver takes over a question.
const CLASSIC_COST: usize = 8;

/// Answers one question after another about the same rules. Each begins with [`Questioner::start`].
#[derive(Debug)]
pub(crate) struct Questioner(Way);

#[derive(Debug)]
enum Way {
    Classic(Box<Squares>),
    General(Box<General>),
}

#[derive(Debug)]
struct General {
    engine: Engine,
    found: Solutions,
    start: Candidates,
    steps: u64,
    /// Whether the scout has the present turn.
    is_scouting: bool,
    scout: Option<Scout>,
}

/// The engine and the scout take turns of so many steps, for as long as the engine is lost.
const TURN: u64 = 1_000;

impl General {
    /// Whether it is a solution too with its digits counted down from the top, as it is under many
    /// rules if nothing is given.
    fn allows_mirror_of(&self, solution: &Grid) -> bool {
        let size = solution.size();
        let mirrored = |digit: Digit| Digit::new(size.get() as u8 + 1 - digit.get());
        let mirror = Grid::from_fn(size, |cell| solution[cell].and_then(mirrored));
        mirror
            .iter()
            .all(|(cell, digit)| self.start[cell].contains(digit))
            && self.engine.rules().is_solved_by(&mirror)
    }

    /// The engine's next solution, or any that the scout comes upon first.
    fn next(
        &mut self,
        budget: &mut Budget,
        favourites: &mut dyn FnMut(Cell, DigitSet) -> DigitSet,
    ) -> Poll<Option<Grid>> {
        while !budget.is_spent() {
            self.steps += 1;
            if self.steps.is_multiple_of(TURN) {
                self.is_scouting = !self.is_scouting && self.engine.is_lost();
            }
            if self.is_scouting {
                let rules = self.engine.rules();
                let scout = (self.scout).get_or_insert_with(|| Scout::new(rules, &self.start));
                if let found @ Some(_) = scout.step(budget) {
                    return Poll::Ready(found);
                }
            } else if let found @ Poll::Ready(_) = self.engine.step(budget, favourites) {
                return found;
            }
        }
        Poll::Pending
    }
}

impl Questioner {
    pub fn new(rules: &Arc<Rules>) -> Self {
        Self(if rules.is_plain() && rules.size() == Size::CLASSIC {
            Way::Classic(Box::new(Squares::ALL))
        } else {
            Way::General(Box::new(General {
                engine: Engine::new(rules),
                found: Solutions::None,
                start: Candidates::of(&Grid::empty(rules.size())),
                steps: 0,
                is_scouting: false,
                scout: None,
            }))
        })
    }

    /// Drops the last question, and turns to the solutions within `candidates`.
    pub fn start(&mut self, candidates: &Candidates) {
        match &mut self.0 {
            Way::Classic(start) => **start = Squares::within(candidates),
            Way::General(general) => {
                general.engine.start(candidates);
                general.start.clone_from(candidates);
                (general.found, general.scout) = (Solutions::None, None);
                (general.steps, general.is_scouting) = (0, false);
            }
        }
    }

    /// A solution, which may have been given before. `favourites` is as for [`Engine::next`].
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
            Way::General(general) => general.next(budget, &mut favourites),
        }
    }

    /// The first solution, and whether there is a second.
    pub fn solutions(&mut self, budget: &mut Budget) -> Poll<Solutions> {
        let general = match &mut self.0 {
            Way::Classic(_) if budget.is_spent() => return Poll::Pending,
            Way::Classic(start) => {
                budget.spend(CLASSIC_COST);
                return Poll::Ready(vector::solutions(start));
            }
            Way::General(general) => &mut **general,
        };
        while !matches!(general.found, Solutions::Several(_)) {
            let Some(solution) = ready!(general.next(budget, &mut |_, digits| digits)) else {
                break;
            };
            general.found = match general.found.any() {
                Some(first) if first != solution => Solutions::Several(first),
                _ if general.allows_mirror_of(&solution) => Solutions::Several(solution),
                _ => Solutions::One(solution),
            };
        }
        Poll::Ready(general.found)
    }

    /// The general solver's guesses since the start.
    pub fn guesses(&self) -> u64 {
        match &self.0 {
            Way::Classic(_) => 0,
            Way::General(general) => general.engine.guesses(),
        }
    }
}
