//! The only calls between the game and its page. assets/web/bridge.js is the other end.
//!
//! Requests go out and messages come in as JSON, with a file's bytes beside it.
#![allow(unsafe_code)]

use std::cell::RefCell;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::message::{Arrival, Message};
use crate::ui::Node;

#[link(wasm_import_module = "page")]
unsafe extern "C" {
    /// Milliseconds since the page began to load.
    pub safe fn running() -> f64;
    /// Milliseconds since 1970.
    pub safe fn epoch() -> f64;
    /// Such a moment as the clock on the wall had it.
    pub safe fn to_local(epoch: f64) -> f64;
    /// Pixels to a CSS pixel. Zooming changes it, which the engine does not notice.
    pub safe fn screen_scale() -> f32;
    pub safe fn random() -> u32;

    /// Returns the length of the answer, which the page then holds.
    fn request(json: *const u8, json_len: usize, file: *const u8, file_len: usize) -> usize;
    /// Copies out the first of the byte strings that the page holds, and forgets it.
    fn take(buffer: *mut u8, len: usize);
}

/// Something for the page to do. `type` names one of its services.
#[derive(Debug, Serialize)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Request<'a> {
    ListFiles,
    ReadFile {
        name: &'a str,
    },
    WriteFile {
        name: &'a str,
        text: &'a str,
    },
    RemoveFile {
        name: &'a str,
    },
    Copy {
        text: &'a str,
    },
    CopyLink {
        preface: &'a str,
        fragment: &'a str,
    },
    Paste,
    /// A short link's, of at most so many bytes.
    FetchPuzzle {
        address: &'a str,
        most: usize,
    },
    PickFile {
        accept: &'a str,
    },
    Scan {
        ticket: u64,
        corners: Option<&'a [f32]>,
    },
    Download {
        name: &'a str,
    },
    LoadSound {
        id: usize,
    },
    PlaySound {
        id: usize,
        gain: f32,
    },
    Narrate {
        text: &'a str,
    },
    /// `zoom` is the CSS pixels to a point.
    Describe {
        tree: &'a Node,
        zoom: f32,
    },
    /// Asks the browser never to delete the saves.
    ProtectSaves,
    /// The browser's languages, the likeliest first.
    ListLocales,
    FetchLanguage {
        code: &'a str,
    },
    /// For the page's own words. `None` is the browser's.
    SetLanguage {
        code: Option<&'a str>,
    },
    ClearFragment,
    /// Keeps an entry in the history for each screen that is open over the game.
    SetDepth {
        depth: usize,
    },
    /// Colours the margins that a phone keeps round the canvas.
    PaintMargins {
        rgb: &'a [u8],
    },
    /// Asks for the next frame, if no message comes first.
    Rest {
        milliseconds: f32,
    },
}

impl Request<'_> {
    pub fn send(&self) {
        self.send_with(&[]);
    }

    pub fn send_with(&self, file: &[u8]) {
        self.exchange(file);
    }

    pub fn ask<T: DeserializeOwned>(&self) -> serde_json::Result<T> {
        serde_json::from_slice(&self.exchange(&[]))
    }

    fn exchange(&self, file: &[u8]) -> Vec<u8> {
        let json = serde_json::to_vec(self).expect("a request is plain data");
        // SAFETY: the page reads these two slices, and only during the call.
        take_bytes(unsafe { request(json.as_ptr(), json.len(), file.as_ptr(), file.len()) })
    }
}

fn take_bytes(len: usize) -> Vec<u8> {
    let mut bytes = vec![0; len];
    // SAFETY: the page writes at most `len` bytes.
    unsafe { take(bytes.as_mut_ptr(), len) };
    bytes
}

thread_local! {
    static INBOX: RefCell<Vec<Arrival>> = const { RefCell::new(Vec::new()) };
}

/// What the page has delivered since the last call, in order.
pub fn arrivals() -> Vec<Arrival> {
    INBOX.take()
}

/// Takes a message and its file from the page. Returns whether the game has a use for it; if not,
/// the browser may act on it.
// SAFETY: nothing else that is linked in has this name.
#[unsafe(no_mangle)]
extern "C" fn sudoku_deliver(json_len: usize, file_len: usize) -> bool {
    let (json, file) = (take_bytes(json_len), take_bytes(file_len));
    let message = serde_json::from_slice::<Message>(&json).ok();
    let arrival = message.and_then(|message| message.arrival(file));
    let used = arrival.is_some();
    INBOX.with_borrow_mut(|inbox| inbox.extend(arrival));
    used
}

/// How much of a file is worth reading: just enough past the limit for that to be noticed.
// SAFETY: nothing else that is linked in has this name.
#[unsafe(no_mangle)]
extern "C" fn sudoku_file_limit() -> usize {
    crate::session::MAX_BYTES + 1
}
