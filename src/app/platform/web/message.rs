//! What the page tells the game.

use serde::Deserialize;

use super::keys::KeyDown;
use crate::input::Event;
use crate::session::Notice;
use crate::ui::point;

/// Positions are in the canvas's pixels. assets/web/types.d.ts has the same list.
#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Message {
    Key(KeyDown),
    /// With whether Shift, Ctrl or Command is down.
    Press(f32, f32, bool),
    Move(f32, f32),
    Release(f32, f32),
    Leave,
    Wheel(f32),
    FocusLost,
    /// A file's name, or none for pasted text.
    Opened(Option<String>),
    Link(String),
    /// The browser's own Back.
    Back,
    /// Another tab has changed the storage.
    Stored,
    FullScreen(bool),
    Failed(Failure),
}

/// Something that the browser would not do.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Failure {
    Copy,
    Paste,
    NoText,
    Open,
    FullScreen,
}

/// A message, in the game's terms.
#[derive(Debug)]
pub enum Arrival {
    Event(Event),
    /// Whether the page now fills the screen.
    FullScreen(bool),
    Stored,
}

impl Message {
    /// `None` for a key that is the browser's.
    pub fn arrival(self, bytes: Vec<u8>) -> Option<Arrival> {
        Some(Arrival::Event(match self {
            Self::Key(key) => key.event()?,
            Self::Press(x, y, extend) => Event::Press {
                at: point(x, y),
                extend,
            },
            Self::Move(x, y) => Event::Move(point(x, y)),
            Self::Release(x, y) => Event::Release(point(x, y)),
            Self::Leave => Event::Leave,
            Self::Wheel(points) => Event::Wheel(points),
            Self::FocusLost => Event::FocusLost,
            Self::Opened(name) => Event::Opened { name, bytes },
            Self::Link(fragment) => Event::Link(fragment),
            Self::Back => Event::Back,
            Self::Stored => return Some(Arrival::Stored),
            Self::FullScreen(on) => return Some(Arrival::FullScreen(on)),
            Self::Failed(failure) => Event::Report(failure.notice()),
        }))
    }
}

impl Failure {
    fn notice(self) -> Notice {
        let (title, text) = match self {
            Self::Copy => (
                "Nothing was copied",
                "The browser keeps this page from the clipboard. Allow it in the site's settings.",
            ),
            Self::Paste => (
                "Nothing was pasted",
                "The browser keeps this button from the clipboard. Use the browser's own Paste, or open a file.",
            ),
            Self::NoText => (
                "Nothing was pasted",
                "The clipboard holds no text. Copy a puzzle as text first; a picture cannot be read.",
            ),
            Self::Open => (
                "The file was not opened",
                "The browser could not read it. Your game is as it was.",
            ),
            Self::FullScreen => (
                "No full screen here",
                "This browser does not let the page fill the screen.",
            ),
        };
        Notice::trouble(title, text)
    }
}
