//! The packed form of an f-puzzles object, which links carry.

use percent_encoding::percent_decode_str;

use super::json::{MAX_BYTES, too_large};
use super::lz::{self, Fault};
use super::read::read;
use crate::format::entry::Entry;
use crate::message;
use crate::text::Message;

pub fn write(json: &str) -> String {
    let packed = lz_str::compress_to_base64(json);
    format!("https://sudokupad.app/fpuzzles{packed}")
}

/// The entry in the packed object that `text` starts with.
pub fn unpack(text: &str) -> Result<Entry, Message> {
    match lz::unpack(percent_decode_str(text).map_while(lz::sextet), MAX_BYTES) {
        Ok(json) => read(&json),
        Err(Fault::Damaged) => Err(message!("link-damaged")),
        Err(Fault::TooLarge) => Err(too_large()),
    }
}
