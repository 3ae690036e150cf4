use std::sync::Arc;

use sudoku_lab::scan::Corners;

use crate::store::Job;

/// Something for the platform to do. Any answer comes back as an event.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// With a volume from 0 to 1.
    Sound(Cue, f32),
    Store(Job),
    Copy(String),
    /// Copies any words, and then a link. The platform knows what comes before its `#`.
    CopyLink {
        preface: String,
        fragment: String,
    },
    Paste,
    /// A short link's address.
    Fetch(String),
    OpenFile,
    OpenPicture,
    /// The ticket comes back with the answer.
    Scan {
        ticket: u64,
        file: Arc<[u8]>,
        corners: Option<Corners>,
    },
    SaveFile {
        name: String,
        bytes: Vec<u8>,
    },
    /// The files of the language with this code, which a browser does not start with.
    FetchLanguage(&'static str),
    FullScreen(bool),
    /// Width and height, before the screen's scale.
    Resize([u16; 2]),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Entry,
    Mistake,
    Hint,
    Placement,
    Backtrack,
    Win,
    Star,
}

impl Cue {
    #[cfg_attr(no_alsa, expect(dead_code))]
    pub const ALL: [Self; 7] = [
        Self::Entry,
        Self::Mistake,
        Self::Hint,
        Self::Placement,
        Self::Backtrack,
        Self::Win,
        Self::Star,
    ];
}
