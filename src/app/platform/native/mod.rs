//! The desktop: files, clipboard and dialogs. `desktop` is the window, under X11, Windows or macOS.

mod clipboard;
#[cfg_attr(target_os = "linux", path = "x11/mod.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
#[cfg_attr(windows, path = "windows/mod.rs")]
pub mod desktop;
mod dialogs;
mod folder;
mod launch;
pub mod reading;
mod saver;
mod size;

use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use chrono::{DateTime, Local, Utc};
use sudoku_lab::scan::Scanner;

use crate::fetch::fetch;
use crate::game::Id;
use crate::input::Event;
use crate::session::{ADDRESS, Effect, Notice, Time};
use crate::shell::App;
use crate::store::Saved;

pub use launch::start;

use clipboard::Clipboard;
use dialogs::Dialogs;
use saver::Saver;

/// Where the screen does not set the pace, frames come no faster than this.
const SHORTEST_FRAME: Duration = Duration::from_millis(8);
/// How often to look in on a file dialog.
const POLL: Duration = Duration::from_millis(100);
/// The points that one notch of a wheel scrolls.
#[cfg(not(target_os = "macos"))]
pub const WHEEL_NOTCH: f32 = 56.0;

pub struct Host {
    launched: Instant,
    last_frame: Instant,
    saver: Saver,
    dialogs: Dialogs,
    clipboard: Clipboard,
    outbox: Sender<Event>,
    inbox: Receiver<Event>,
}

impl Host {
    fn open(folder: Option<PathBuf>, window: Id) -> (Self, Saved) {
        let (outbox, inbox) = mpsc::channel();
        let (saver, saved) = Saver::open(folder, window, outbox.clone());
        let host = Self {
            launched: Instant::now(),
            last_frame: Instant::now(),
            saver,
            dialogs: Dialogs::new(outbox.clone()),
            clipboard: Clipboard::default(),
            outbox,
            inbox,
        };
        (host, saved)
    }

    pub fn running(&self) -> Duration {
        self.launched.elapsed()
    }

    pub fn time(&self) -> Time {
        let now = Utc::now().timestamp_millis().max(0) as u64;
        Time::new(self.running(), now, |epoch| {
            let moment = DateTime::from_timestamp_millis(epoch as i64).unwrap_or_default();
            moment.with_timezone(&Local).date_naive()
        })
    }

    /// The answers to earlier effects.
    pub fn events(&mut self) -> Vec<Event> {
        self.inbox.try_iter().collect()
    }

    /// Makes this the window in use, and gives what the game must know of that.
    pub fn take_turn(&mut self) -> Vec<Event> {
        self.saver.take_turn();
        self.events()
    }

    /// Waits until `wanted` after the last frame, or until there is input.
    pub fn rest(&mut self, wanted: Duration) {
        let wanted = if self.dialogs.is_open() {
            wanted.min(POLL)
        } else {
            wanted
        };
        desktop::wait(
            wanted
                .max(SHORTEST_FRAME)
                .saturating_sub(self.last_frame.elapsed()),
        );
        self.last_frame = Instant::now();
    }

    pub fn frame_drawn(&mut self, _app: &App) {}

    fn copy(&mut self, text: String) {
        if let Err(error) = self.clipboard.copy(text) {
            let notice = Notice::trouble(say!("system-nothing-was-copied"), error.to_string());
            self.answer(Event::Report(notice));
        }
    }

    pub fn perform(&mut self, effect: Effect) {
        match effect {
            Effect::Store(job) => self.saver.send(job),
            Effect::Copy(text) => self.copy(text),
            Effect::Paste => {
                let event = match self.clipboard.paste() {
                    Ok(bytes) => Event::Opened { name: None, bytes },
                    Err(_) => Event::Report(Notice::trouble(
                        say!("system-nothing-was-pasted"),
                        say!("system-clipboard-holds-no-text"),
                    )),
                };
                self.answer(event);
            }
            Effect::Fetch(address) => {
                self.answer_later(move || {
                    let answer = fetch(&address);
                    Event::Fetched(address, answer)
                });
            }
            Effect::Scan {
                ticket,
                file,
                corners,
            } => self.answer_later(move || {
                Event::Scanned(ticket, Some(Box::new(Scanner::new(file, corners).finish())))
            }),
            Effect::OpenFile => self.dialogs.open(false),
            Effect::OpenPicture => self.dialogs.open(true),
            Effect::SaveFile { name, bytes } => self.dialogs.save(name, bytes),
            Effect::Resize(size) => desktop::resize(size),
            Effect::CopyLink { preface, fragment } => {
                self.copy(preface + ADDRESS.unwrap_or_default() + &fragment)
            }
            Effect::Sound(..) | Effect::FullScreen(_) | Effect::FetchLanguage(_) => {}
        }
    }

    /// Waits for the last saves to be written.
    pub fn close(self) {
        self.saver.finish();
    }

    fn answer_later(&self, work: impl FnOnce() -> Event + Send + 'static) {
        let outbox = self.outbox.clone();
        thread::spawn(move || outbox.send(work()).ok());
    }

    fn answer(&self, event: Event) {
        // The inbox lives as long as this host.
        self.outbox.send(event).ok();
    }
}
