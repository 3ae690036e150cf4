//! One window's dealings with the shelf.
//!
//! Only the window that was last used writes. It puts its name in a file when its turn begins, and
//! looks at that file before every write. Any other window only reads.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, ErrorKind};
use std::mem;

use super::room::Room;
use super::saved::load;
use super::shelf::ReadOnly;
use super::{File, Job, Listing, Problem, Saved, Shelf, document};
use crate::game::{Id, SavedGame};

/// The file that names the window in use.
const TURN: &str = "window";

/// What the game should know after a visit to the shelf.
#[derive(Clone, Debug, PartialEq)]
pub enum Report {
    /// Why some changes are not saved yet. `None` once they all are.
    Failure(Option<Problem>),
    /// These finished games had to make room.
    Shed(Vec<Id>),
    /// Another window is in use, and this is what it has stored.
    Elsewhere(Box<Saved>),
    /// It has gone on with this game, and changed nothing else.
    Played(Box<SavedGame>),
    /// Another window came into use before this one had saved all its work.
    Stranded,
    /// This window is in use again, and this is what it finds.
    Here(Box<Saved>),
}

#[derive(Debug, PartialEq)]
enum Role {
    Writer,
    /// With the files as it last read them.
    Onlooker(Option<Listing>),
    /// It reads nothing, which would replace its unsaved work.
    Stranded,
}

/// Carries out jobs, keeps those that fail for another try, and follows the window in use.
#[derive(Debug)]
pub struct Keeper<S> {
    shelf: S,
    desk: Desk,
}

/// All but the shelf, which is borrowed for as long as it is locked.
#[derive(Debug)]
struct Desk {
    window: Id,
    role: Role,
    /// What the turn's file holds, which is another name only while this one cannot be written.
    turn: Option<Vec<u8>>,
    waiting: BTreeMap<File, Job>,
    off_limits: BTreeSet<File>,
    /// The problems that the player has been told of.
    told: Vec<Problem>,
    failure: Option<Problem>,
}

/// A look that needs no lock and no keeper.
#[cfg(not(target_arch = "wasm32"))]
pub fn is_turn_of(window: Id, shelf: &impl Shelf) -> bool {
    shelf.read(TURN).ok().flatten() == Some(signature(window))
}

fn signature(window: Id) -> Vec<u8> {
    window.to_string().into_bytes()
}

impl<S: Shelf> Keeper<S> {
    /// Reads the shelf for a new `window`, whose turn it then is.
    pub fn open(shelf: S, window: Id) -> (Self, Saved) {
        let mut desk = Desk {
            window,
            role: Role::Writer,
            turn: None,
            waiting: BTreeMap::new(),
            off_limits: BTreeSet::new(),
            told: Vec::new(),
            failure: None,
        };
        let saved = shelf.exclusively(|| desk.begin_turn(&shelf));
        (Self { shelf, desk }, saved)
    }

    pub fn push(&mut self, job: Job) {
        self.desk.push(job);
    }

    /// Whether there are jobs to do, or to try again.
    pub fn is_behind(&self) -> bool {
        !self.desk.waiting.is_empty()
    }

    /// Does the jobs that wait or, if another window is in use, looks at what it has done.
    pub fn visit(&mut self) -> Vec<Report> {
        let is_behind = self.is_behind();
        let (shelf, desk) = (&self.shelf, &mut self.desk);
        let mut reports = Vec::new();
        if is_behind {
            shelf.exclusively(|| {
                reports.extend(desk.check_turn(shelf));
                reports.extend(desk.write(shelf));
            });
        } else {
            reports.extend(desk.check_turn(shelf));
        }
        reports.extend(desk.look_on(shelf));
        reports
    }

    /// To be called when the player uses this window, before anything is changed.
    pub fn take_turn(&mut self) -> Vec<Report> {
        let (shelf, desk) = (&self.shelf, &mut self.desk);
        let mut reports = Vec::from_iter(desk.check_turn(shelf));
        if desk.role != Role::Writer {
            let saved = shelf.exclusively(|| desk.begin_turn(shelf));
            reports.push(Report::Here(Box::new(saved)));
        }
        reports
    }
}

impl Desk {
    fn begin_turn(&mut self, shelf: &impl Shelf) -> Saved {
        (self.role, self.turn) = (Role::Writer, shelf.read(TURN).unwrap_or_default());
        // The first job that fails in the same way will say why.
        self.sign(shelf).ok();
        let mut saved = load(shelf);
        saved.problems.retain(|it| !self.told.contains(it));
        self.told.extend(saved.problems.iter().cloned());
        self.off_limits.clone_from(&saved.off_limits);
        if saved.has_slots {
            for draft in &saved.drafts {
                self.push(Job::Draft(Box::new(draft.clone())));
            }
            self.push(Job::Settings(Box::new(saved.settings.clone())));
        }
        saved
    }

    fn sign(&mut self, shelf: &impl Shelf) -> io::Result<()> {
        let name = signature(self.window);
        if self.turn.as_ref() != Some(&name) {
            shelf.write(TURN, &name)?;
            self.turn = Some(name);
        }
        Ok(())
    }

    /// Gives up writing if another window has signed since, or the shelf has been emptied.
    fn check_turn(&mut self, shelf: &impl Shelf) -> Option<Report> {
        if self.role != Role::Writer || shelf.read(TURN).ok()? == self.turn {
            return None;
        }
        let unsaved = mem::take(&mut self.waiting);
        if unsaved.values().all(|job| matches!(job, Job::Clock(_))) {
            self.role = Role::Onlooker(None);
            return self.failure.take().map(|_| Report::Failure(None));
        }
        self.role = Role::Stranded;
        Some(Report::Stranded)
    }

    fn push(&mut self, job: Job) {
        let file = job.file();
        if self.role == Role::Writer && !self.off_limits.contains(&file) {
            let job = match (self.waiting.get(&file), job) {
                (Some(Job::Game(_)), Job::Clock(game)) => Job::Game(game),
                (_, job) => job,
            };
            self.waiting.insert(file, job);
        }
    }

    fn write(&mut self, shelf: &impl Shelf) -> Vec<Report> {
        if self.role != Role::Writer {
            return Vec::new();
        }
        let mut jobs = Vec::from_iter(mem::take(&mut self.waiting).into_values());
        jobs.sort_by_key(|job| matches!(job, Job::Remove(_)));
        let (mut room, mut shed) = (None, Vec::new());
        let mut failure = None;
        for job in jobs {
            let must_wait = self.waiting.keys().any(|&file| job.waits_for(file));
            let result = (!must_wait).then(|| run(&job, shelf, &mut room, &mut shed));
            if !matches!(result, Some(Ok(()))) {
                failure = result.and_then(Result::err).map(Problem::from).or(failure);
                self.waiting.insert(job.file(), job);
            }
        }
        self.sign(shelf).ok();
        let has_changed = mem::replace(&mut self.failure, failure.clone()) != failure;
        let failure = has_changed.then_some(Report::Failure(failure));
        let shed = (!shed.is_empty()).then_some(Report::Shed(shed));
        failure.into_iter().chain(shed).collect()
    }

    fn look_on(&mut self, shelf: &impl Shelf) -> Option<Report> {
        let Role::Onlooker(known) = &mut self.role else {
            return None;
        };
        let (shelf, listing) = (ReadOnly(shelf), shelf.list().unwrap_or_default());
        let changed = known.as_ref().map(|known| changes(known, &listing));
        *known = Some(listing);
        // The clock is saved every second, which is too often to read everything.
        let played = match changed.as_deref() {
            Some([]) => return None,
            Some(&[file @ File::Game(id)]) => document::read(&shelf, file, &mut Vec::new())
                .unwrap_or_default()
                .map(|game| Report::Played(Box::new(SavedGame { file: id, ..game }))),
            _ => None,
        };
        played.or_else(|| Some(Report::Elsewhere(Box::new(load(&shelf)))))
    }
}

/// On a small shelf, reviews give way to it, and are added to `shed`.
fn run(
    job: &Job,
    shelf: &impl Shelf,
    room: &mut Option<Room>,
    shed: &mut Vec<Id>,
) -> io::Result<()> {
    let Some(bytes) = job.contents()? else {
        return document::remove(shelf, job.file());
    };
    match document::write(shelf, job.file(), &bytes) {
        Err(error) if error.kind() == ErrorKind::StorageFull && shelf.is_small() => {}
        result => return result,
    }
    let room = room.get_or_insert_with(|| Room::on(shelf));
    shed.extend(room.make(shelf, job, bytes.len()));
    document::write(shelf, job.file(), &bytes).or_else(|error| {
        let File::Past(id) = job.file() else {
            return Err(error);
        };
        shed.push(id);
        Ok(())
    })
}

/// The files that are new, changed or gone.
fn changes(before: &Listing, now: &Listing) -> Vec<File> {
    let names = before.keys().chain(now.keys());
    let changed = names.filter(|&name| before.get(name) != now.get(name));
    let files: BTreeSet<_> = changed.filter_map(|name| File::named(name)).collect();
    files.into_iter().collect()
}
