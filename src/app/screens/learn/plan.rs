//! What a sitting consists of, and what it leaves on record.

use std::collections::BTreeMap;

use chrono::NaiveDate;
use sudoku_lab::levels::{Role, Stage, course};
use sudoku_lab::logic::Technique;

use super::question::Help;
use crate::game::Statistics;

/// The help in each of a stage's drills.
pub const DRILLS: [Help; 5] = [
    Help::Pattern,
    Help::Digit,
    Help::Place,
    Help::Band,
    Help::None,
];
/// The number of a stage's whole puzzle among its parts.
pub const WHOLE: usize = DRILLS.len() + 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    Example,
    Drill(Help),
    Whole,
}

pub enum Plan {
    /// A stage, or the test of a chapter.
    Stage(&'static Stage),
    Practice(&'static Stage),
    Review(Vec<&'static Stage>),
    /// A drill from each chapter, until one is missed.
    Placement,
}

/// Whether each drill that has been tried was found at the first go, by its number in the plan.
pub type Tally = BTreeMap<usize, bool>;

pub fn key_stages() -> impl Iterator<Item = &'static Stage> {
    course().iter().filter(|it| it.role == Role::Key)
}

pub fn found(tally: &Tally) -> usize {
    tally.values().filter(|&&it| it).count()
}

impl Plan {
    pub fn task(&self, number: usize) -> Option<(&'static Stage, Task)> {
        Some(match *self {
            Self::Stage(stage) if stage.role == Role::Test => {
                (number == 0).then_some((stage, Task::Whole))?
            }
            Self::Stage(stage) => match number {
                0 => (stage, Task::Example),
                WHOLE => (stage, Task::Whole),
                _ => (stage, Task::Drill(*DRILLS.get(number - 1)?)),
            },
            Self::Practice(stage) => (stage, Task::Drill(Help::None)),
            Self::Review(ref stages) => (*stages.get(number)?, Task::Drill(Help::None)),
            Self::Placement => (key_stages().nth(number)?, Task::Drill(Help::Place)),
        })
    }

    /// Records the first thing that the player did with a drill.
    pub fn count(
        &self,
        number: usize,
        technique: Technique,
        was_found: bool,
        statistics: &mut Statistics,
        today: NaiveDate,
    ) {
        let Some((stage, task)) = self.task(number) else {
            return;
        };
        if task == Task::Drill(Help::None) {
            statistics.skills.add_practice(technique, was_found);
        }
        match self {
            Self::Review(_) => statistics.course.review(stage, today, was_found),
            Self::Stage(_) | Self::Practice(_) if !was_found => {
                statistics.course.miss(stage, today)
            }
            _ => {}
        }
    }
}

/// The first stage of the chapter whose drill was missed, or else of the last.
pub fn placed_at(tally: &Tally) -> &'static Stage {
    let chapter = key_stages()
        .take(found(tally) + 1)
        .last()
        .map(|it| it.chapter);
    course()
        .iter()
        .find(|it| Some(it.chapter) == chapter)
        .unwrap_or(&course()[0])
}
