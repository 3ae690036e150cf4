//! The browser. The page in assets/web gathers the input, calls for each frame, and does what the
//! game requests; the engine only draws.

mod address;
mod bridge;
mod keys;
mod launch;
mod message;
mod mirror;
mod narrator;
mod storage;

use std::mem;
use std::time::Duration;

use chrono::DateTime;
use sudoku_lab::format::ShortLink;

use crate::input::{Chord, Event, Key};
use crate::session::{Effect, Mood, Notice, Session, Time};
use crate::shell::App;
use crate::store::{Keeper, Report};
use crate::ui::Colour;

pub use bridge::Request;
pub use launch::start;

use address::Address;
use message::Arrival;
use mirror::Mirror;
use narrator::Narrator;
use storage::Storage;

const TOGGLE_FULL_SCREEN: Event = Event::Key {
    chord: Chord::of(Key::Function(11)),
    repeat: false,
};

/// How often a save that has failed is tried again.
const RETRY: Duration = Duration::from_secs(1);

pub fn screen_scale() -> f32 {
    bridge::screen_scale()
}

/// The most that happened in a frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Activity {
    Nothing,
    /// Something came that the player should hear of.
    News,
    /// The player pressed something, or brought a puzzle.
    Input,
}

impl Activity {
    fn of(event: &Event) -> Self {
        match event {
            Event::Key { .. }
            | Event::Press { .. }
            | Event::Secondary(_)
            | Event::Back
            | Event::Use(_)
            | Event::Filled(..)
            | Event::Opened { .. } => Self::Input,
            Event::Release(_)
            | Event::Focus(_)
            | Event::Link(_)
            | Event::Report(_)
            | Event::Fetched(..)
            | Event::Scanned(..)
            | Event::NoLanguage => Self::News,
            Event::Stored(Report::Failure(Some(_)) | Report::Shed(_)) => Self::News,
            _ => Self::Nothing,
        }
    }
}

pub struct Host {
    /// The page's clock at the launch.
    launched: f64,
    keeper: Keeper<Storage>,
    address: Address,
    narrator: Narrator,
    mirror: Mirror,
    /// For the next frame.
    answers: Vec<Event>,
    /// When the keeper is next to visit the storage, if it has jobs.
    visit_due: Duration,
    /// How many screens the page takes to be open.
    depth: Option<usize>,
    activity: Activity,
    full_screen: bool,
    margins: Option<Colour>,
    /// The player's choice, once the page has been told it.
    language: Option<Option<&'static str>>,
    has_protected_saves: bool,
}

impl Host {
    fn new(keeper: Keeper<Storage>) -> Self {
        Self {
            launched: bridge::running(),
            keeper,
            address: Address::Bare,
            narrator: Narrator::default(),
            mirror: Mirror::default(),
            answers: Vec::new(),
            visit_due: Duration::ZERO,
            depth: None,
            activity: Activity::Nothing,
            full_screen: false,
            margins: None,
            language: None,
            has_protected_saves: false,
        }
    }

    pub fn running(&self) -> Duration {
        Duration::from_micros(((bridge::running() - self.launched) * 1000.0) as u64)
    }

    pub fn time(&self) -> Time {
        Time::new(self.running(), bridge::epoch() as u64, |epoch| {
            let local = DateTime::from_timestamp_millis(bridge::to_local(epoch as f64) as i64);
            local.unwrap_or_default().date_naive()
        })
    }

    /// The player's input, and the answers to earlier effects.
    pub fn events(&mut self) -> Vec<Event> {
        let mut events = mem::take(&mut self.answers);
        let mut has_changed = false;
        for arrival in bridge::arrivals() {
            match arrival {
                Arrival::Event(event) => {
                    match &event {
                        Event::Link(fragment) => self.address = Address::of(fragment),
                        // The page has counted a screen as closed, which it may not be.
                        Event::Back => self.depth = self.depth.map(|it| it.saturating_sub(1)),
                        _ => {}
                    }
                    events.push(event);
                }
                Arrival::Language => {}
                Arrival::Stored => has_changed = true,
                Arrival::Mirror(touch) => events.extend(self.mirror.events(&touch)),
                // The browser leaves full screen by itself on Esc, and the setting has to follow.
                Arrival::FullScreen(on) => {
                    if on != mem::replace(&mut self.full_screen, on) {
                        events.push(TOGGLE_FULL_SCREEN);
                    }
                }
            }
        }
        if has_changed {
            events.extend(self.visit_storage());
        }
        let activities = events.iter().map(Activity::of);
        self.activity = activities.max().unwrap_or(Activity::Nothing);
        events
    }

    /// Makes this the tab in use, and gives what the game must know of that.
    pub fn take_turn(&mut self) -> Vec<Event> {
        let reports = self.keeper.take_turn();
        reports.into_iter().map(Event::Stored).collect()
    }

    /// A page cannot wait. It has rested already, as [`Self::frame_drawn`] asked it to.
    pub fn rest(&mut self, _wanted: Duration) {}

    pub fn frame_drawn(&mut self, app: &App) {
        if self.keeper.is_behind() && self.running() >= self.visit_due {
            let report = self.visit_storage();
            self.answers.extend(report);
        }
        self.protect_saves(app.session());
        let depth = app.depth();
        if self.depth.replace(depth) != Some(depth) {
            Request::SetDepth { depth }.send();
        }
        self.full_screen = app.session().prefs.settings.full_screen;
        if app.session().wait().is_none() {
            (self.address).update(app.session().round(), self.activity == Activity::Input);
        }
        let prompted = self.activity >= Activity::News;
        self.narrator.update(app, prompted);
        let mirror_rest = self.mirror.update(app, prompted);

        let code = app.session().prefs.chosen_language().map(|it| it.code);
        if self.language.replace(code) != Some(code) {
            Request::SetLanguage { code }.send();
        }
        let background = app.scene().background;
        if self.margins.replace(background) != Some(background) {
            let rgb = &background.0[..3];
            Request::PaintMargins { rgb }.send();
        }
        let rest = if self.answers.is_empty() {
            app.rest().min(mirror_rest)
        } else {
            Duration::ZERO
        };
        let milliseconds = rest.as_secs_f32() * 1000.0;
        Request::Rest { milliseconds }.send();
    }

    pub fn perform(&mut self, effect: Effect) {
        match effect {
            Effect::Store(job) => {
                self.keeper.push(job);
                self.visit_due = Duration::ZERO;
            }
            Effect::Copy(text) => Request::Copy { text: &text }.send(),
            Effect::CopyLink {
                ref preface,
                ref fragment,
            } => Request::CopyLink { preface, fragment }.send(),
            Effect::FetchLanguage(code) => Request::FetchLanguage { code }.send(),
            Effect::Paste => Request::Paste.send(),
            Effect::Fetch(ref address) => {
                let most = ShortLink::MAX_BYTES;
                Request::FetchPuzzle { address, most }.send();
            }
            Effect::OpenFile => Request::PickFile { accept: "" }.send(),
            Effect::OpenPicture => Request::PickFile { accept: "image/*" }.send(),
            Effect::Scan {
                ticket,
                file,
                corners,
            } => {
                let corners = corners.as_ref().map(|it| it.0.as_flattened());
                Request::Scan { ticket, corners }.send_with(&file);
            }
            Effect::SaveFile { name, bytes } => {
                Request::Download { name: &name }.send_with(&bytes);
                let text = say!("system-look-browsers-downloads", name);
                self.answers.push(Event::Report(Notice::new(
                    Mood::Good,
                    say!("system-saved"),
                    text,
                )));
            }
            Effect::Resize(_) | Effect::Sound(..) | Effect::FullScreen(_) => {}
        }
    }

    pub fn close(mut self) {
        self.keeper.visit();
    }

    /// The browser may put a question, and the page give advice. So this waits until there is
    /// something to lose, and for a moment when the player is not in the middle of a game.
    fn protect_saves(&mut self, session: &Session) {
        let is_first_frame = self.depth.is_none();
        let is_back = is_first_frame
            && (session.round().has_progress()
                || session.library.statistics().finished().next().is_some());
        if (is_back || session.round().is_over())
            && !mem::replace(&mut self.has_protected_saves, true)
        {
            Request::ProtectSaves.send();
        }
    }

    fn visit_storage(&mut self) -> Vec<Event> {
        self.visit_due = self.running() + RETRY;
        self.keeper.visit().into_iter().map(Event::Stored).collect()
    }
}
