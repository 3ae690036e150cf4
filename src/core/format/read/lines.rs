//! Turns a stream of bytes into numbered lines of text.

use std::io::{ErrorKind, Read};

use encoding_rs::{Decoder, UTF_8};

use super::error::ReadError;
use super::file_kind::{self, SIGNATURE_BYTES};
use crate::message;

const READ_BYTES: usize = 128 << 10;
/// A longer line comes in pieces, if it has a comma to be cut at.
const PIECE_BYTES: usize = 8 << 10;
/// The longest string, word or run of text in XML that is kept. The rest of one is passed over.
pub const MAX_STRING_BYTES: usize = 64 << 10;
/// The longest that is even passed over, and the longest tag.
pub const MAX_RUN_BYTES: usize = 16 << 20;

/// A line, or part of a long one.
#[derive(Clone, Copy)]
pub struct Piece<'a> {
    /// From 1.
    pub line: u64,
    pub text: &'a str,
    pub starts_line: bool,
    pub ends_line: bool,
}

impl<'a> Piece<'a> {
    pub fn whole(line: u64, text: &'a str) -> Self {
        Self {
            line,
            text,
            starts_line: true,
            ends_line: true,
        }
    }
}

pub enum Next<'a> {
    Piece(Piece<'a>),
    /// Nothing until [`Lines::fill`] has been called.
    Starved,
    /// With the limit that it came to, if it came to one.
    End(Option<ReadError>),
}

pub struct Lines<R> {
    input: R,
    /// Where each read lands, and how much the last one brought.
    block: Box<[u8]>,
    last_read: Option<usize>,
    bytes_read: u64,
    signature: Vec<u8>,
    decoder: Decoder,
    text: String,
    /// Where the next piece starts in `text`, and how many of its bytes are known to end no line.
    start: usize,
    searched: usize,
    /// Whether the last line ended in CR, so that an LF now is part of the same ending.
    is_after_cr: bool,
    /// How many lines have ended, and whether part of the next has been taken.
    count: u64,
    is_in_line: bool,
    /// How long the word is that the last piece ended in.
    run: usize,
}

impl<R: Read> Lines<R> {
    pub fn new(input: R) -> Self {
        Self {
            input,
            block: vec![0; READ_BYTES].into(),
            last_read: None,
            bytes_read: 0,
            signature: Vec::new(),
            decoder: UTF_8.new_decoder(),
            text: String::new(),
            start: 0,
            searched: 0,
            is_after_cr: false,
            count: 0,
            is_in_line: false,
            run: 0,
        }
    }

    /// The text that has been read and not taken, if it starts a line.
    #[inline]
    pub fn waiting(&self) -> &[u8] {
        if self.is_in_line {
            &[]
        } else {
            &self.text.as_bytes()[self.start..]
        }
    }

    /// Whether all that the input had to give has been taken, so that to ask for more might block.
    pub fn is_paused(&self) -> bool {
        self.start == self.text.len() && self.last_read != Some(READ_BYTES)
    }

    /// Passes over `length` bytes and the line's ending.
    #[inline]
    pub fn skip(&mut self, length: usize) {
        let end = self.start + length;
        self.is_after_cr = self.text.as_bytes().get(end) == Some(&b'\r');
        self.start = self.text.len().min(end + 1);
        (self.searched, self.count, self.is_in_line) = (0, self.count + 1, false);
        self.finish_crlf();
    }

    #[inline]
    fn finish_crlf(&mut self) {
        if self.is_after_cr
            && let Some(&next) = self.text.as_bytes().get(self.start)
        {
            self.start += usize::from(next == b'\n');
            self.is_after_cr = false;
        }
    }

    pub fn next(&mut self) -> Next<'_> {
        let (start, line, starts_line) = (self.start, self.count + 1, !self.is_in_line);
        let rest = &self.text[start..];
        let fresh = &rest.as_bytes()[self.searched..rest.len().min(MAX_STRING_BYTES + 1)];
        let ending = fresh.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
        self.searched += ending.unwrap_or(fresh.len());
        let length = self.searched;
        let cut = cut(&rest[..rest.floor_char_boundary(length)]);
        if let Some(cut) = cut {
            let ends_word = rest[..cut].ends_with([',', ' ', '>']);
            self.run = if ends_word { 0 } else { self.run + cut };
            (self.start, self.searched, self.is_in_line) = (start + cut, length - cut, true);
        } else if ending.is_none() && self.last_read != Some(0) {
            return Next::Starved;
        } else if rest.is_empty() && starts_line {
            return Next::End(None);
        } else {
            self.skip(length);
            self.run = 0;
        }
        if self.run > MAX_RUN_BYTES {
            return Next::End(Some(too_long(line)));
        }
        // Files that were joined have a byte-order mark in the middle too.
        let text = self.text[start..start + cut.unwrap_or(length)].trim_start_matches('\u{feff}');
        Next::Piece(Piece {
            line,
            text,
            starts_line,
            ends_line: cut.is_none(),
        })
    }

    /// How much of the input has been taken, or about as much where it is not UTF-8.
    pub fn bytes_taken(&self) -> u64 {
        (self.bytes_read).saturating_sub((self.text.len() - self.start) as u64)
    }

    /// Reads once, which may block.
    pub fn fill(&mut self) -> Result<(), ReadError> {
        self.text.drain(..std::mem::take(&mut self.start));
        let bytes = match self.input.read(&mut self.block) {
            Ok(length) => &self.block[..length],
            Err(error) if error.kind() == ErrorKind::Interrupted => return Ok(()),
            Err(error) => {
                let message = message!("read-failed", cause = error.to_string());
                return Err(ReadError::fatal(self.count + 1, message));
            }
        };
        self.last_read = Some(bytes.len());
        self.bytes_read += bytes.len() as u64;
        (self.signature).extend(bytes.iter().take(SIGNATURE_BYTES - self.signature.len()));
        if let Some(kind) = file_kind::of(&self.signature) {
            return Err(file_kind::refusal(1, kind));
        }
        let room = self.decoder.max_utf8_buffer_length(bytes.len());
        self.text.reserve(room.unwrap_or(0));
        let _ = (self.decoder).decode_to_string(bytes, &mut self.text, bytes.is_empty());
        self.finish_crlf();
        Ok(())
    }
}

/// Where to cut `line` if it is too long for one piece: best after a list, and then between words.
fn cut(line: &str) -> Option<usize> {
    let after = |most: usize, mark: &str| {
        let head = &line[..line.floor_char_boundary(most)];
        Some((line.len() > most).then(|| head.rfind(mark))?? + mark.len())
    };
    let is_over = line.len() > MAX_STRING_BYTES - 4;
    (["],", ",", ">"]
        .into_iter()
        .find_map(|mark| after(PIECE_BYTES, mark)))
    .or_else(|| after(MAX_STRING_BYTES - 4, " "))
    .or(is_over.then(|| line.floor_char_boundary(MAX_STRING_BYTES - 4)))
}

pub fn count_breaks(text: &str) -> u64 {
    text.matches('\n').count() as u64
}

/// As much of a string as is kept.
pub fn kept(text: &str) -> &str {
    &text[..text.floor_char_boundary(MAX_STRING_BYTES)]
}

pub fn too_long(line: u64) -> ReadError {
    let megabytes = MAX_RUN_BYTES >> 20;
    ReadError::fatal(line, message!("read-line-too-long", line, megabytes))
}
