//! The long work that the player waits for: reading, checking or making a puzzle. It is done a
//! slice at a time, and can be cancelled.

use std::sync::Arc;
use std::task::{Poll, ready};
use std::time::Duration;

use chrono::NaiveDate;
use sudoku_lab::format::{Entry, ShortLink};
use sudoku_lab::generate::Generator;
use sudoku_lab::logic::{Level, Rating, Technique};
use sudoku_lab::scan::Scan;
use sudoku_lab::search::Replay;
use sudoku_lab::solve::{Solutions, Solver};
use sudoku_lab::text::Message;

use super::{Budget, Import, Intake, Notice, Session};
use crate::game::{Kind, Playable, Round, SavedGame};

pub(super) enum Task {
    /// With the file's name.
    Reading(Option<String>, Intake),
    /// Only the platform works on these two.
    Fetching(ShortLink),
    Scanning(u64, Arc<[u8]>),
    Checking(Box<Solver>, Box<Entry>, Origin),
    Dealing(Box<Generator>, Option<NaiveDate>),
}

impl Task {
    fn checking(entry: Entry, origin: Origin) -> Self {
        Self::Checking(
            Box::new(Solver::new(&entry.puzzle)),
            Box::new(entry),
            origin,
        )
    }
}

/// Where a puzzle comes from.
pub(super) enum Origin {
    Player,
    Practice(Technique),
    /// A pack's key, and an index in it.
    Pack(String, usize),
    /// It was made here, with this rating, and perhaps for this day.
    Dealt(Rating, Option<NaiveDate>),
}

/// Where a task leads.
#[derive(Debug)]
pub enum Arrival {
    /// One puzzle has been read, and nothing done with it yet.
    Read(Box<Entry>),
    /// It is the current round, whether new or begun before.
    Playing,
    /// The same, but it has several solutions. With a likely reason, if its file gives one.
    Ambiguous(Option<Message>),
    /// A backup has been merged in, with this to say.
    Restored(Notice),
    /// Another program's solving, to be watched.
    Replay(Replay),
    /// It is now the pack at this index.
    Pack(usize),
    /// It is only a link, and the player is to be asked whether to fetch it.
    Offer,
    /// It is a picture, which is now being scanned.
    Scanning,
    /// A picture's file, and what was found in it.
    Scanned(Arc<[u8]>, Box<Scan>),
    Failed(Notice),
    /// A link gave no puzzle. With the address, if opening it by hand might.
    Unfetched(Notice, Option<String>),
    /// It cannot be played as it is, but the editor can show why.
    Flawed(Box<Entry>),
}

/// What is being waited for.
pub struct Wait {
    pub title: &'static str,
    /// From 0 to 1, where that is known.
    pub progress: Option<f32>,
    pub lasted: Duration,
}

impl Session {
    pub fn wait(&self) -> Option<Wait> {
        let (task, since) = self.task.as_ref()?;
        let (title, progress) = match task {
            Task::Reading(_, intake) => (say!("notice-reading"), Some(intake.progress())),
            Task::Fetching(_) => (say!("fetch-waiting"), None),
            Task::Scanning(..) => (say!("check-reading"), None),
            Task::Checking(..) => (say!("notice-checking-the-puzzle"), None),
            Task::Dealing(..) => (say!("notice-making-a-puzzle"), None),
        };
        Some(Wait {
            title,
            progress,
            lasted: self.time.running.saturating_sub(*since),
        })
    }

    pub(super) fn begin(&mut self, task: Task) {
        self.task = Some((task, self.time.running));
    }

    pub fn cancel(&mut self) {
        self.task = None;
    }

    pub(super) fn begin_dealing(
        &mut self,
        seed: u64,
        kind: Kind,
        level: Level,
        daily: Option<NaiveDate>,
    ) {
        match kind.dealer(seed, level) {
            Ok(dealer) => self.begin(Task::Dealing(Box::new(dealer), daily)),
            Err(error) => self.tell(Notice::of_failed_deal(&error)),
        }
    }

    /// Reads pasted text or a file. What cannot be read changes nothing.
    pub fn read(&mut self, name: Option<String>, bytes: Vec<u8>) {
        self.begin(Task::Reading(name.clone(), Intake::new(name, bytes)));
    }

    /// The same, where only a backup will do.
    pub fn read_backup(&mut self, name: Option<String>, bytes: Vec<u8>) {
        self.begin(Task::Reading(name, Intake::Backup(bytes)));
    }

    /// Starts a puzzle that the player has brought, with any marks that come with it.
    pub fn bring(&mut self, entry: Entry) {
        self.check(entry, Origin::Player);
    }

    pub fn practise(&mut self, entry: Entry, technique: Technique) {
        self.check(entry, Origin::Practice(technique));
    }

    /// Starts a puzzle of the player's whose `solutions` are known. Returns whether there was anything to play.
    pub fn play_solved(&mut self, entry: &Entry, solutions: Solutions) -> bool {
        let playable = Playable::new(entry, solutions);
        playable
            .map(|it| self.start(it, entry, &Origin::Player))
            .is_some()
    }

    pub(super) fn check(&mut self, entry: Entry, origin: Origin) {
        self.begin(Task::checking(entry, origin));
    }

    pub fn receive(&mut self, import: Import) -> Arrival {
        match import {
            Import::One(entry) => Arrival::Read(entry),
            Import::Link(link) => {
                self.offered = Some(link);
                Arrival::Offer
            }
            Import::Picture(file) => {
                self.scan(file, None);
                Arrival::Scanning
            }
            Import::Replay(replay) => Arrival::Replay(self.replay.insert(replay).clone()),
            Import::Backup(backup) => Arrival::Restored(self.restore(*backup)),
            Import::Many {
                name,
                puzzles,
                skipped,
                guesses,
            } => {
                self.tell_of_reading(&skipped, &guesses);
                Arrival::Pack(
                    self.library
                        .add_pack(self.time.today, name.as_deref(), puzzles),
                )
            }
        }
    }

    /// Works on the task, if there is one, until it leads somewhere or the time is up.
    pub fn keep_working(&mut self, has_time: Budget) -> Option<Arrival> {
        while let Some((mut task, since)) = self.task.take() {
            match self.work_on(&mut task) {
                Poll::Ready(arrival) => return arrival,
                Poll::Pending => self.task = Some((task, since)),
            }
            if matches!(self.task, Some((Task::Fetching(_) | Task::Scanning(..), _))) || !has_time()
            {
                break;
            }
        }
        None
    }

    fn work_on(&mut self, task: &mut Task) -> Poll<Option<Arrival>> {
        Poll::Ready(Some(match task {
            Task::Reading(name, intake) => match ready!(intake.work()) {
                Ok(import) => self.receive(import),
                Err(error) => {
                    self.refuse(name.as_deref(), &error);
                    return Poll::Ready(None);
                }
            },
            Task::Fetching(_) | Task::Scanning(..) => return Poll::Pending,
            Task::Checking(solver, entry, origin) => {
                // A drawn puzzle's rules say nothing of its answer.
                let solutions = match entry.puzzle.rules().is_drawn() {
                    true => Solutions::None,
                    false => ready!(solver.work()),
                };
                match Playable::new(entry, solutions) {
                    Some(playable) => self.start(playable, entry, origin),
                    None => Arrival::Flawed(Box::new(Entry::clone(entry))),
                }
            }
            Task::Dealing(generator, daily) => {
                match ready!(generator.work()) {
                    Ok(dealt) => {
                        *task = Task::checking(
                            Entry::new(dealt.puzzle),
                            Origin::Dealt(dealt.rating, *daily),
                        );
                        return Poll::Pending;
                    }
                    Err(error) => self.tell(Notice::of_failed_deal(&error)),
                }
                return Poll::Ready(None);
            }
        }))
    }

    fn start(&mut self, mut playable: Playable, entry: &Entry, origin: &Origin) -> Arrival {
        match origin {
            Origin::Player => playable.brought = true,
            &Origin::Practice(technique) => {
                (playable.brought, playable.practises) = (true, Some(technique))
            }
            Origin::Pack(key, index) => playable.place = Some((key.clone(), *index)),
            &Origin::Dealt(rating, daily) => {
                (playable.rating, playable.daily) = (Some(rating), daily);
                playable.late = daily.is_some_and(|day| day < self.time.today);
            }
        }
        let arrival = if playable.unique || playable.is_unchecked() {
            Arrival::Playing
        } else {
            Arrival::Ambiguous(entry.caveat())
        };
        let mut round = Round::new(self.library.new_id(), playable);
        round.import(&entry.marks);
        self.switch_to(SavedGame::new(round), true);
        self.tell_of_reading(&[], &entry.warnings);
        arrival
    }
}
