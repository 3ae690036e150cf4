use std::mem;

use super::document::{
    self, GAME_PREFIX, OWN, PACK_PREFIX, PAST_PREFIX, SETTINGS, STATISTICS, file_name,
};
use super::{Listing, News, Problem, Saved, SavedGame, Shelf};
use crate::game::{Id, OwnChange, OwnPuzzles, Pack, Past, Settings, Statistics};

/// One change to the saved files.
#[derive(Clone, Debug, PartialEq)]
pub enum Job {
    /// Only what differs is written, so that another window's changes stand.
    Settings {
        before: Box<Settings>,
        after: Box<Settings>,
    },
    /// Merged with what is there, which another window may have added to.
    Statistics(Statistics),
    Game(Box<SavedGame>),
    /// A game in which only time has passed. If another window has taken it, this does nothing.
    Clock(Box<SavedGame>),
    /// Removes a game's file, unless another window has played on in it.
    DropGame(Box<SavedGame>),
    Pack(Id, Pack),
    DropPack(Id),
    Own(OwnChange),
    Past(Box<Past>),
    DropPast(Id),
}

impl Job {
    fn file(&self) -> String {
        match self {
            Self::Settings { .. } => SETTINGS.to_owned(),
            Self::Statistics(_) => STATISTICS.to_owned(),
            Self::Game(game) | Self::Clock(game) | Self::DropGame(game) => {
                file_name(GAME_PREFIX, game.file)
            }
            Self::Pack(id, _) | Self::DropPack(id) => file_name(PACK_PREFIX, *id),
            Self::Own(_) => OWN.to_owned(),
            Self::Past(past) => file_name(PAST_PREFIX, past.id),
            Self::DropPast(id) => file_name(PAST_PREFIX, *id),
        }
    }

    fn run(
        &self,
        shelf: &impl Shelf,
        listing: &Listing,
        problems: &mut Vec<Problem>,
    ) -> Result<(), Problem> {
        let name = &self.file();
        match self {
            Self::Settings { before, after } => {
                let stored: Option<Settings> = document::read(shelf, name, problems)?;
                let merged = stored.and_then(|stored| stored.with_changes(before, after));
                document::write(shelf, name, merged.as_ref().unwrap_or(after))?;
            }
            Self::Statistics(ours) => {
                let mut all: Statistics =
                    document::read(shelf, name, problems)?.unwrap_or_default();
                all.merge(ours.clone());
                document::write(shelf, name, &all)?;
            }
            Self::Clock(_) if !listing.contains_key(name) => {}
            Self::Game(game) | Self::Clock(game) => document::write(shelf, name, game.as_ref())?,
            Self::DropGame(game) => {
                let stored = document::read::<SavedGame>(shelf, name, problems)?;
                if stored.is_none_or(|stored| game.round.continues(&stored.round)) {
                    document::remove(shelf, name)?;
                }
            }
            Self::Pack(_, pack) => document::write(shelf, name, pack)?,
            Self::Own(change) => {
                let mut own: OwnPuzzles =
                    document::read(shelf, name, problems)?.unwrap_or_default();
                own.apply(change);
                document::write(shelf, name, &own)?;
            }
            Self::Past(past) => document::write(shelf, name, past.as_ref())?,
            Self::DropPack(_) | Self::DropPast(_) => document::remove(shelf, name)?,
        }
        Ok(())
    }
}

/// What the game should know after a visit to the shelf.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Report {
    /// Those that the player has not been told of.
    pub problems: Vec<Problem>,
    /// Why some changes are not saved yet, for as long as that is so.
    pub failure: Option<Problem>,
    pub news: News,
}

/// Carries out jobs in order, keeps those that fail for another try, and notices other windows.
#[derive(Debug)]
pub struct Writer<S> {
    shelf: S,
    waiting: Vec<Job>,
    /// The files as this window last knew them.
    listing: Listing,
    reported: Vec<Problem>,
    failure: Option<Problem>,
}

impl<S: Shelf> Writer<S> {
    /// A writer for the shelf that `saved` was loaded from.
    pub fn new(shelf: S, saved: &Saved) -> Self {
        Self {
            shelf,
            waiting: Vec::new(),
            listing: saved.listing.clone(),
            reported: saved.problems.clone(),
            failure: None,
        }
    }

    pub fn push(&mut self, job: Job) {
        // A later job on a file makes an earlier write pointless.
        let is_replaced = |it: &&mut Job| {
            it.file() == job.file() && !matches!(it, Job::DropGame(_) | Job::Own(_))
        };
        match (self.waiting.iter_mut().find(is_replaced), job) {
            (Some(Job::Settings { after, .. }), Job::Settings { after: latest, .. }) => {
                *after = latest
            }
            (Some(Job::Game(game)), Job::Clock(latest)) => *game = latest,
            // The file may go only after the one that takes its place is written.
            (None, job) | (_, job @ Job::DropGame(_)) => self.waiting.push(job),
            (Some(waiting), job) => *waiting = job,
        }
    }

    /// Does the jobs that wait, and looks for news. `None` if there is nothing new to tell.
    pub fn flush(&mut self) -> Option<Report> {
        if self.waiting.is_empty() && self.shelf.list().unwrap_or_default() == self.listing {
            return None;
        }
        let mut report = Report::default();
        self.shelf.exclusively(|| {
            let mut listing = self.shelf.list().unwrap_or_else(|_| self.listing.clone());
            let touched: Vec<String> = self.waiting.iter().map(Job::file).collect();
            report.news = News::between(&self.shelf, &self.listing, &listing);
            report.run(&mut self.waiting, &self.shelf, &listing);

            // This window's own writes are no news. A browser has no lock, so others' still are.
            let is_own = |name: &String| touched.iter().any(|file| name.starts_with(file));
            if let Ok(after) = self.shelf.list() {
                listing.retain(|name, _| !is_own(name));
                listing.extend(after.into_iter().filter(|(name, _)| is_own(name)));
            }
            let is_back = |id: &Id| listing.contains_key(&file_name(GAME_PREFIX, *id));
            report.news.gone.retain(|id| !is_back(id));
            // They were read before this window's changes went in.
            report
                .news
                .settings
                .take_if(|_| is_own(&SETTINGS.to_owned()));
            if is_own(&OWN.to_owned()) {
                let is_written = !self.waiting.iter().any(|job| matches!(job, Job::Own(_)));
                report.news.own = is_written
                    .then(|| document::peek(&self.shelf, OWN))
                    .flatten();
            }
            self.listing = listing;
        });
        report.problems.retain(|it| !self.reported.contains(it));
        self.reported.extend(report.problems.iter().cloned());
        let quiet = Report {
            failure: mem::replace(&mut self.failure, report.failure.clone()),
            ..Report::default()
        };
        (report != quiet).then_some(report)
    }
}

impl Report {
    /// Leaves in `jobs` those that must be tried again.
    fn run(&mut self, jobs: &mut Vec<Job>, shelf: &impl Shelf, listing: &Listing) {
        let mut game_unwritten = false;
        jobs.retain(|job| {
            // A game's old file must outlive every failure to write its new one.
            if game_unwritten && matches!(job, Job::DropGame(_)) {
                return true;
            }
            match job.run(shelf, listing, &mut self.problems) {
                Err(failure @ Problem::Unwritable(_)) => {
                    game_unwritten |= matches!(job, Job::Game(_));
                    self.failure = Some(failure);
                    true
                }
                result => {
                    self.problems.extend(result.err());
                    false
                }
            }
        });
    }
}
