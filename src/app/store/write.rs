use std::mem;

use super::document::{self, GAME_PREFIX, PACK_PREFIX, SETTINGS, STATISTICS, file_name};
use super::{Problem, SavedGame, Shelf};
use crate::game::{Id, Pack, Settings, Statistics};

/// One change to the saved files.
#[derive(Clone, Debug, PartialEq)]
pub enum Job {
    /// Only what differs is written, so that another window's changes stand.
    Settings {
        before: Settings,
        after: Settings,
    },
    /// Merged with what is there, which another window may have added to.
    Statistics(Statistics),
    Game(Box<SavedGame>),
    /// Removes a game's file, unless another window has played on in it.
    DropGame(Box<SavedGame>),
    Pack(Id, Pack),
    DropPack(Id),
}

impl Job {
    fn file(&self) -> String {
        match self {
            Self::Settings { .. } => SETTINGS.to_owned(),
            Self::Statistics(_) => STATISTICS.to_owned(),
            Self::Game(game) | Self::DropGame(game) => file_name(GAME_PREFIX, game.file),
            Self::Pack(id, _) | Self::DropPack(id) => file_name(PACK_PREFIX, *id),
        }
    }

    fn run(&self, shelf: &impl Shelf, problems: &mut Vec<Problem>) -> Result<(), Problem> {
        let name = &self.file();
        match self {
            Self::Settings { before, after } => {
                let stored = document::read(shelf, name, problems)?;
                let merged = stored.and_then(|stored| with_changes(&stored, before, after));
                document::write(shelf, name, merged.as_ref().unwrap_or(after))?;
            }
            Self::Statistics(ours) => {
                let mut all: Statistics =
                    document::read(shelf, name, problems)?.unwrap_or_default();
                all.merge(ours.clone());
                document::write(shelf, name, &all)?;
            }
            Self::Game(game) => document::write(shelf, name, game.as_ref())?,
            Self::DropGame(game) => {
                let stored = document::read::<SavedGame>(shelf, name, problems)?;
                if stored.is_none_or(|stored| game.round.continues(&stored.round)) {
                    document::remove(shelf, name)?;
                }
            }
            Self::Pack(_, pack) => document::write(shelf, name, pack)?,
            Self::DropPack(_) => document::remove(shelf, name)?,
        }
        Ok(())
    }
}

/// `stored`, with each field that differs between `before` and `after` taken from `after`.
fn with_changes(stored: &Settings, before: &Settings, after: &Settings) -> Option<Settings> {
    let [mut stored, before, after] =
        [stored, before, after].map(|settings| serde_json::json!(settings));
    for (field, value) in after.as_object()? {
        if before[field] != *value {
            stored[field] = value.clone();
        }
    }
    serde_json::from_value(stored).ok()
}

/// Carries out jobs in order, keeps those that fail for another try, and says each problem once.
#[derive(Debug)]
pub struct Writer<S> {
    shelf: S,
    waiting: Vec<Job>,
    reported: Vec<Problem>,
}

impl<S: Shelf> Writer<S> {
    /// `reported` are the problems that the player has already been told of.
    pub fn new(shelf: S, reported: Vec<Problem>) -> Self {
        Self {
            shelf,
            waiting: Vec::new(),
            reported,
        }
    }

    pub fn push(&mut self, job: Job) {
        // A later write of a file makes an earlier one pointless.
        let same_write = |waiting: &&mut Job| {
            mem::discriminant(&**waiting) == mem::discriminant(&job) && waiting.file() == job.file()
        };
        match (self.waiting.iter_mut().find(same_write), job) {
            (Some(Job::Settings { after, .. }), Job::Settings { after: latest, .. }) => {
                *after = latest
            }
            (Some(waiting), job) => *waiting = job,
            (None, job) => self.waiting.push(job),
        }
    }

    /// Returns the problems that are news.
    pub fn flush(&mut self) -> Vec<Problem> {
        let mut problems = Vec::new();
        let mut failed = false;
        self.shelf.exclusively(|| {
            self.waiting.retain(|job| {
                // A game's old file must outlive every failure to write its new one.
                if failed && matches!(job, Job::DropGame(_) | Job::DropPack(_)) {
                    return true;
                }
                let problem = job.run(&self.shelf, &mut problems).err();
                let try_again = matches!(problem, Some(Problem::Unwritable(_)));
                failed |= try_again;
                problems.extend(problem);
                try_again
            });
        });
        if !failed {
            // Saving works again, so another failure would be news.
            self.reported
                .retain(|problem| !matches!(problem, Problem::Unwritable(_)));
        }
        problems.retain(|problem| self.is_news(problem));
        problems
    }

    fn is_news(&mut self, problem: &Problem) -> bool {
        let same = |known: &Problem| match (known, problem) {
            (Problem::Unwritable(_), Problem::Unwritable(_)) => true,
            _ => known == problem,
        };
        let news = !self.reported.iter().any(same);
        if news {
            self.reported.push(problem.clone());
        }
        news
    }
}
