//! A link to SudokuPad that is only an id.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC
    .remove(b'-')
    .remove(b'_')
    .remove(b'.')
    .remove(b'/');
const LONGEST_ID: usize = 200;

/// A puzzle that only sudokupad.app can supply. The library never fetches one itself:
/// [`read_fetched`](super::read_fetched) reads the answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ShortLink(Box<str>);

impl ShortLink {
    /// The most bytes of an answer that are read.
    pub const MAX_BYTES: usize = 1 << 20;

    pub(super) fn new(id: &str) -> Option<Self> {
        // A sentence may end right after a link.
        let id = id.trim_end_matches(['/', '.', ',', ';', '!']);
        let is_part = |part: &str| !part.trim_matches('.').is_empty();
        (id.len() <= LONGEST_ID && id.split('/').all(is_part)).then(|| Self(id.into()))
    }

    /// Where its puzzle is, as text. It is always at sudokupad.app, over HTTPS.
    pub fn address(&self) -> String {
        let id = utf8_percent_encode(&self.0, ESCAPED);
        format!("https://sudokupad.app/api/puzzle/{id}")
    }
}
