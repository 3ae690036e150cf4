//! What the page tells the game.

use serde::Deserialize;
use sudoku_lab::format::ShortLink;
use sudoku_lab::message;
use sudoku_lab::scan::Scan;

use super::keys::KeyDown;
use crate::input::Event;
use crate::language::Language;
use crate::session::{Notice, System};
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
    Secondary(f32, f32),
    Leave,
    Wheel(f32),
    /// Where two fingers are, how much they have spread, and how far they have moved.
    Pinch(f32, f32, f32, f32, f32),
    FocusLost,
    FocusGained,
    /// A file's name, or none for pasted text.
    Opened(Option<String>),
    /// An address, and how asking it went.
    Fetched(String, Fetch),
    /// A ticket. No bytes come with it if the scanner could not be fetched.
    Scanned(u64),
    Link(String),
    /// The browser's own Back.
    Back,
    /// Another tab has changed the storage.
    Stored,
    FullScreen(bool),
    Mirror(Touch),
    /// Whether it is dark, and whether it reduces motion.
    System(bool, bool),
    /// A code, and the lengths of the files that come with it: its words, and then any fonts.
    Language(String, Vec<usize>),
    NoLanguage,
    Failed(Failure),
}

/// What a screen reader did to the node with this key.
#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Touch {
    Focus(String),
    Click(String),
    /// To a share of the track.
    Slide(String, f32),
    /// A field's whole text.
    Fill(String, String),
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Fetch {
    Done,
    Status(u16),
    TooSlow,
    TooLarge,
    Unreachable,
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
    /// One has been loaded, and the next frame will find it.
    Language,
    Stored,
    Mirror(Touch),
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
            Self::Secondary(x, y) => Event::Secondary(point(x, y)),
            Self::Leave => Event::Leave,
            Self::Wheel(points) => Event::Wheel(points),
            Self::Pinch(x, y, factor, right, down) => Event::Pinch {
                at: point(x, y),
                factor,
                shift: point(right, down),
            },
            Self::FocusLost => Event::FocusLost,
            Self::FocusGained => Event::FocusGained,
            Self::NoLanguage => Event::NoLanguage,
            Self::Opened(name) => Event::Opened { name, bytes },
            Self::Fetched(address, how) => Event::Fetched(
                address,
                match how {
                    Fetch::Done => Ok(bytes),
                    Fetch::Status(status) => Err(message!("fetch-status", status)),
                    Fetch::TooSlow => Err(message!("fetch-too-slow")),
                    Fetch::TooLarge => Err(message!(
                        "fetch-too-large",
                        most = ShortLink::MAX_BYTES >> 20
                    )),
                    Fetch::Unreachable => Err(message!("fetch-unreachable")),
                },
            ),
            Self::Scanned(ticket) => Event::Scanned(ticket, Scan::from_bytes(&bytes).map(Box::new)),
            Self::Link(fragment) => Event::Link(fragment),
            Self::Back => Event::Back,
            Self::Stored => return Some(Arrival::Stored),
            Self::FullScreen(on) => return Some(Arrival::FullScreen(on)),
            Self::Mirror(touch) => return Some(Arrival::Mirror(touch)),
            Self::System(is_dark, reduces_motion) => Event::System(System {
                is_dark,
                reduces_motion,
            }),
            Self::Language(code, lengths) => {
                let mut rest = &bytes[..];
                let files: Option<Vec<_>> =
                    lengths.iter().map(|&it| rest.split_off(..it)).collect();
                let (words, typeface) = files.as_ref()?.split_first()?;
                Language::of_tag(&code)?.load(&[str::from_utf8(words).ok()?], typeface);
                return Some(Arrival::Language);
            }
            Self::Failed(failure) => Event::Report(failure.notice()),
        }))
    }
}

impl Failure {
    fn notice(self) -> Notice {
        let (title, text) = match self {
            Self::Copy => (
                say!("system-nothing-was-copied"),
                say!("system-browser-keeps-page-from"),
            ),
            Self::Paste => (
                say!("system-nothing-was-pasted"),
                say!("system-browser-keeps-button-from"),
            ),
            Self::NoText => (
                say!("system-nothing-was-pasted"),
                say!("system-clipboard-holds-no-text"),
            ),
            Self::Open => (
                say!("system-file-was-not-opened"),
                say!("system-browser-could-not-read"),
            ),
            Self::FullScreen => (
                say!("system-no-full-screen-here"),
                say!("system-browser-does-not-let"),
            ),
        };
        Notice::trouble(title, text)
    }
}
