//! Goes through a plan, and deals each part while the player is on the one before.

use std::task::Poll;

use rand::Rng as _;
use sudoku_lab::generate::DealError;
use sudoku_lab::levels::{Dealer, Drill, Stage};
use sudoku_lab::puzzle::Position;

use super::beats::{Beat, worked_example};
use super::drill::Exercise;
use super::outcome::Outcome;
use super::plan::{Plan, Tally, Task, placed_at};
use super::question::Question;
use super::whole::WholePuzzle;
use crate::session::{Cue, Notice, Session};

pub enum Phase {
    Waiting,
    Failed(Notice),
    /// With the beat that is on the board.
    Example(Box<Position>, Vec<Beat>, usize),
    Drill(Box<Exercise>),
    Whole(Box<WholePuzzle>),
    /// With the last position.
    Over(Outcome, Option<Box<Position>>),
}

enum Supply {
    Dealing(Box<Dealer>),
    Dealt(Box<Result<Drill, DealError>>),
}

pub struct Sitting {
    pub plan: Plan,
    /// Of the part in hand.
    pub number: usize,
    pub phase: Phase,
    tally: Tally,
    seed: u64,
    /// For the part with this number.
    supply: Option<(usize, Supply)>,
}

impl Sitting {
    pub fn new(plan: Plan, session: &mut Session) -> Self {
        let seed = session.rng.next_u64();
        let mut sitting = Self {
            plan,
            number: 0,
            phase: Phase::Waiting,
            tally: Tally::new(),
            seed,
            supply: None,
        };
        sitting.go_to(0, session);
        sitting
    }

    pub fn stage(&self) -> Option<&'static Stage> {
        Some(self.plan.task(self.number)?.0)
    }

    pub fn question(&self) -> Option<&Question> {
        match &self.phase {
            Phase::Drill(exercise) => Some(&exercise.question),
            Phase::Whole(puzzle) => Some(&puzzle.question),
            _ => None,
        }
    }

    pub fn position(&self) -> Option<&Position> {
        match &self.phase {
            Phase::Example(position, ..) | Phase::Over(_, Some(position)) => Some(position),
            _ => Some(&self.question()?.position),
        }
    }

    fn order(&mut self, number: usize) {
        self.seed = self.seed.wrapping_add(1);
        self.supply = self.plan.task(number).map(|(stage, task)| {
            let dealer = if task == Task::Example {
                Dealer::example(stage)
            } else {
                Dealer::new(stage, self.seed)
            };
            (number, Supply::Dealing(Box::new(dealer)))
        });
    }

    pub fn go_to(&mut self, number: usize, session: &mut Session) {
        if self.supply.as_ref().is_none_or(|it| it.0 != number) {
            self.order(number);
        }
        self.tally.remove(&number);
        (self.number, self.phase) = (number, Phase::Waiting);
        self.work(session);
    }

    pub fn go_on(&mut self, session: &mut Session) {
        let (number, is_last) = (self.number, self.plan.task(self.number + 1).is_none());
        match &self.plan {
            Plan::Placement if is_last || self.tally.get(&number) != Some(&true) => {
                let start = placed_at(&self.tally);
                session
                    .library
                    .change_statistics(|it| it.course.start_at(start));
                self.end(Outcome::of_placement(start));
            }
            Plan::Review(stages) if is_last => {
                self.end(Outcome::of_review(&self.tally, stages.len()))
            }
            _ if is_last => {}
            _ => self.go_to(number + 1, session),
        }
    }

    fn end(&mut self, outcome: Outcome) {
        (self.phase, self.supply) = (
            Phase::Over(outcome, self.position().cloned().map(Box::new)),
            None,
        );
    }

    /// Only the first thing that the player does with a drill counts.
    pub fn count(&mut self, was_found: bool, session: &mut Session) {
        let Phase::Drill(exercise) = &self.phase else {
            return;
        };
        if !self.tally.contains_key(&self.number) {
            self.tally.insert(self.number, was_found);
            let (technique, today) = (exercise.question.step.technique, session.time.today);
            session.library.change_statistics(|it| {
                self.plan
                    .count(self.number, technique, was_found, it, today)
            });
        }
    }

    /// Ends the stage if its puzzle is solved.
    pub fn notice_the_end(&mut self, session: &mut Session) {
        if let Phase::Whole(puzzle) = &self.phase
            && puzzle.is_solved()
        {
            let outcome = Outcome::of_stage(&puzzle.question, &self.tally);
            session
                .library
                .change_statistics(|it| it.course.award(puzzle.question.stage, outcome.stars()));
            session.play(Cue::Win);
            self.end(outcome);
        }
    }

    pub fn is_busy(&self) -> bool {
        match &self.phase {
            Phase::Waiting => self.supply.is_some(),
            Phase::Drill(exercise) if exercise.is_busy() => true,
            Phase::Whole(puzzle) if puzzle.is_busy() => true,
            _ => matches!(self.supply, Some((_, Supply::Dealing(_)))),
        }
    }

    /// One slice, of whatever is most pressing.
    pub fn work(&mut self, session: &mut Session) {
        match (&mut self.phase, &mut self.supply) {
            (Phase::Drill(exercise), _) if exercise.is_busy() => exercise.work(),
            (Phase::Whole(puzzle), _) if puzzle.is_busy() => puzzle.work(),
            (phase, Some((_, supply))) => {
                let is_awaited = matches!(phase, Phase::Waiting);
                if let Supply::Dealing(dealer) = supply {
                    if is_awaited {
                        dealer.hurry();
                    }
                    if let Poll::Ready(dealt) = dealer.work() {
                        *supply = Supply::Dealt(Box::new(dealt));
                    }
                }
                if is_awaited && matches!(supply, Supply::Dealt(_)) {
                    self.begin();
                }
            }
            (_, None) => {}
        }
        self.notice_the_end(session);
    }

    fn begin(&mut self) {
        let (Some((_, Supply::Dealt(dealt))), Some((stage, task))) =
            (self.supply.take(), self.plan.task(self.number))
        else {
            return;
        };
        self.phase = match (*dealt, task) {
            (Err(error), _) => Phase::Failed(Notice::of_failed_deal(&error)),
            (Ok(drill), Task::Example) => Phase::Example(
                Box::new(drill.position.clone()),
                worked_example(stage, &drill),
                0,
            ),
            (Ok(drill), Task::Drill(help)) => {
                Phase::Drill(Box::new(Exercise::new(stage, drill, help)))
            }
            (Ok(drill), Task::Whole) => Phase::Whole(Box::new(WholePuzzle::new(stage, drill))),
        };
        self.order(self.number + 1);
    }
}
