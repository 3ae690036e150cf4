//! The packed form of an f-puzzles object, which links carry.

use percent_encoding::percent_decode_str;

use super::json::{MAX_BYTES, too_large};
use super::lz::{self, Fault};
use super::read::read;
use crate::format::entry::Entry;
use crate::message;
use crate::text::Message;

/// `prefix` says what kind of object it is.
pub fn write(prefix: &str, json: &str) -> String {
    let packed = lz_str::compress_to_base64(json);
    format!("https://sudokupad.app/{prefix}{packed}")
}

/// The text that `packed` starts with the packing of.
pub fn unpacked(packed: &str) -> Result<String, Message> {
    lz::unpack(percent_decode_str(packed).map_while(lz::sextet), MAX_BYTES).map_err(|fault| {
        match fault {
            Fault::Damaged => message!("link-damaged"),
            Fault::TooLarge => too_large(),
        }
    })
}

/// The entry in the packed object that `text` starts with.
pub fn unpack(text: &str) -> Result<Entry, Message> {
    read(&unpacked(text)?)
}
