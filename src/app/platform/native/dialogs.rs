//! The platform's file dialogs. Each waits on a thread, so that the window keeps answering.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::Sender;
use std::thread::{self, JoinHandle};

use rfd::FileDialog;

use super::reading::{name_of, opened};
use crate::cli::Destination;
use crate::input::Event;
use crate::session::{Mood, Notice};

/// rfd answers a desktop that has no dialogs as it does a cancel. Only its log tells them apart.
struct Listener {
    heard_failure: AtomicBool,
}

static LISTENER: Listener = Listener {
    heard_failure: AtomicBool::new(false),
};

impl log::Log for Listener {
    fn enabled(&self, _: &log::Metadata) -> bool {
        true
    }

    fn log(&self, record: &log::Record) {
        // zenity is the last thing that it tries.
        if record.target().starts_with("rfd") && record.args().to_string().contains("with zenity") {
            self.heard_failure.store(true, Ordering::Relaxed);
        }
    }

    fn flush(&self) {}
}

enum Answer {
    Chosen(PathBuf),
    /// By the player, or by the dialog's own failure.
    Closed,
    NoDialog,
}

impl Answer {
    fn of(path: Option<PathBuf>) -> Self {
        match (path, LISTENER.heard_failure.swap(false, Ordering::Relaxed)) {
            (Some(path), _) => Self::Chosen(path),
            (None, false) => Self::Closed,
            (None, true) => Self::NoDialog,
        }
    }
}

pub struct Dialogs {
    outbox: Sender<Event>,
    waiting: Option<JoinHandle<()>>,
}

impl Dialogs {
    pub fn new(outbox: Sender<Event>) -> Self {
        log::set_logger(&LISTENER).ok();
        log::set_max_level(log::LevelFilter::Error);
        Self {
            outbox,
            waiting: None,
        }
    }

    pub fn is_open(&self) -> bool {
        self.waiting
            .as_ref()
            .is_some_and(|thread| !thread.is_finished())
    }

    pub fn open(&mut self, is_picture: bool) {
        self.ask(move || {
            let mut dialog = FileDialog::new().set_title(say!("system-open-a-puzzle"));
            if is_picture {
                let endings = ["jpg", "jpeg", "png", "webp", "JPG", "JPEG", "PNG"];
                dialog = dialog.add_filter("JPEG, PNG, WebP", &endings);
            }
            Event::Report(match Answer::of(dialog.pick_file()) {
                Answer::Chosen(path) => return opened(&path),
                Answer::Closed => Notice::info(
                    say!("system-nothing-was-opened"),
                    say!("system-no-file-chosen"),
                ),
                Answer::NoDialog => no_dialog(),
            })
        });
    }

    pub fn save(&mut self, name: String, bytes: Vec<u8>) {
        self.ask(move || {
            let dialog = FileDialog::new().set_file_name(&name);
            Event::Report(match Answer::of(dialog.save_file()) {
                Answer::Chosen(path) => write(&path, &bytes),
                Answer::Closed => Notice::info(
                    say!("system-nothing-was-saved"),
                    say!("system-no-file-chosen"),
                ),
                Answer::NoDialog => {
                    free_download_path(&name).map_or_else(no_dialog, |it| write(&it, &bytes))
                }
            })
        });
    }

    fn ask(&mut self, dialog: impl FnOnce() -> Event + Send + 'static) {
        let outbox = self.outbox.clone();
        if self.is_open() {
            let (title, text) = (say!("system-dialog-is-open"), say!("system-close-it-first"));
            outbox
                .send(Event::Report(Notice::trouble(title, text)))
                .ok();
        } else {
            self.waiting = Some(thread::spawn(move || drop(outbox.send(show(dialog)))));
        }
    }
}

fn no_dialog() -> Notice {
    let text = say!("system-install-zenity-xdg-desktop");
    Notice::trouble(say!("system-no-file-dialog-here"), text)
}

fn write(path: &Path, bytes: &[u8]) -> Notice {
    match Destination::check(path).and_then(|it| it.write(bytes)) {
        Ok(()) => Notice::new(Mood::Good, say!("system-saved"), path.display().to_string()),
        Err(error) => Notice::trouble(
            say!("system-was-not-saved", name = name_of(path)),
            say!("system-try-another-folder", cause = error.to_string()),
        ),
    }
}

/// AppKit shows a dialog only on the main thread. rfd would go there itself, but panics unless
/// `NSApplication` is running, and the engine runs a loop of its own in place of that one.
#[cfg(target_os = "macos")]
fn show(dialog: impl FnOnce() -> Event + Send) -> Event {
    dispatch2::run_on_main(|_| dialog())
}

/// Any thread will do: on Windows, rfd sets up COM for the one that calls it.
#[cfg(not(target_os = "macos"))]
fn show(dialog: impl FnOnce() -> Event) -> Event {
    dialog()
}

/// Where a file goes on a desktop that has no file dialog.
fn free_download_path(name: &str) -> Option<PathBuf> {
    let user = directories::UserDirs::new()?;
    let folder = user.download_dir().unwrap_or(user.home_dir());
    let numbered = (2..1000).map(|number| name.replacen('.', &format!("-{number}."), 1));
    [name.to_owned()]
        .into_iter()
        .chain(numbered)
        .map(|name| folder.join(name))
        .find(|path| !path.exists())
}
