//! The platform's file dialogs. Each waits on a thread, so that the window keeps answering.

use std::path::PathBuf;
use std::sync::mpsc::Sender;
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use rfd::FileDialog;

use super::reading::{name_of, opened};
use crate::cli::files::Destination;
use crate::input::Event;
use crate::session::{Mood, Notice};

/// A dialog that is gone sooner than a person could close it never opened.
const QUICKEST_CANCEL: Duration = Duration::from_millis(400);

pub struct Dialogs {
    outbox: Sender<Event>,
    waiting: Option<JoinHandle<()>>,
}

impl Dialogs {
    pub fn new(outbox: Sender<Event>) -> Self {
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

    pub fn open(&mut self) {
        self.ask(|| {
            let asked = Instant::now();
            let Some(path) = FileDialog::new()
                .set_title(say!("system-open-a-puzzle"))
                .pick_file()
            else {
                let text = say!("system-install-zenity-xdg-desktop");
                return (asked.elapsed() < QUICKEST_CANCEL).then(|| {
                    Event::Report(Notice::trouble(say!("system-no-file-dialog-here"), text))
                });
            };
            Some(opened(&path))
        });
    }

    pub fn save(&mut self, name: String, bytes: Vec<u8>) {
        self.ask(move || {
            let asked = Instant::now();
            let chosen = FileDialog::new().set_file_name(&name).save_file();
            let path = chosen.or_else(|| {
                free_download_path(&name).filter(|_| asked.elapsed() < QUICKEST_CANCEL)
            })?;
            Some(Event::Report(
                match Destination::check(&path).and_then(|it| it.write(&bytes)) {
                    Ok(()) => {
                        Notice::new(Mood::Good, say!("system-saved"), path.display().to_string())
                    }
                    Err(error) => Notice::trouble(
                        say!("system-was-not-saved", name = name_of(&path)),
                        say!("system-try-another-folder", cause = error.to_string()),
                    ),
                },
            ))
        });
    }

    fn ask(&mut self, dialog: impl FnOnce() -> Option<Event> + Send + 'static) {
        let outbox = self.outbox.clone();
        if self.is_open() {
            let (title, text) = (say!("system-dialog-is-open"), say!("system-close-it-first"));
            outbox
                .send(Event::Report(Notice::trouble(title, text)))
                .ok();
        } else {
            self.waiting = Some(thread::spawn(move || {
                drop(show(dialog).map(|event| outbox.send(event)))
            }));
        }
    }
}

/// AppKit shows a dialog only on the main thread. rfd would go there itself, but panics unless
/// `NSApplication` is running, and the engine runs a loop of its own in place of that one.
#[cfg(target_os = "macos")]
fn show(dialog: impl FnOnce() -> Option<Event> + Send) -> Option<Event> {
    dispatch2::run_on_main(|_| dialog())
}

/// Any thread will do: on Windows, rfd sets up COM for the one that calls it.
#[cfg(not(target_os = "macos"))]
fn show(dialog: impl FnOnce() -> Option<Event>) -> Option<Event> {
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
