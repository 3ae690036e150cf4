//! Cuts a stream of bytes into numbered lines.

use std::borrow::Cow;
use std::io::{ErrorKind, Read};

use super::encoding::{self, Encoding, SIGNATURE_BYTES};
use super::error::{Cause, ReadError};

const READ_BYTES: usize = 128 * 1024;
/// A longer line comes in pieces of this length.
pub const PIECE_BYTES: usize = 8 * 1024;

/// What the input has next.
pub enum Next<'a> {
    /// A line or a piece of one, with its number from 1, and whether the line ends there.
    Line(u64, Cow<'a, str>, bool),
    /// Nothing until [`Lines::fill`] has been called.
    Starved,
    End,
}

pub struct Lines<R> {
    input: R,
    /// Where each read lands.
    block: Box<[u8]>,
    /// Unknown until the first bytes have come.
    encoding: Option<Encoding>,
    /// Bytes that are not yet decoded.
    raw: Vec<u8>,
    text: Vec<u8>,
    /// Where the next line starts in `text`.
    start: usize,
    /// How many bytes of that line are known not to end it.
    searched: usize,
    /// Whether the last line ended in CR, so that an LF now is part of the same ending.
    after_cr: bool,
    count: u64,
    bytes_read: u64,
    ended: bool,
}

impl<R: Read> Lines<R> {
    pub fn new(input: R) -> Self {
        Self {
            input,
            block: vec![0; READ_BYTES].into(),
            encoding: None,
            raw: Vec::new(),
            text: Vec::new(),
            start: 0,
            searched: 0,
            after_cr: false,
            count: 0,
            bytes_read: 0,
            ended: false,
        }
    }

    /// The next line's bytes if it may be `N` long, for a caller that knows no line break to be
    /// among those that it accepts. [`Lines::skip`] then takes the line.
    #[inline]
    pub fn peek<const N: usize>(&mut self) -> Option<&[u8; N]> {
        self.finish_crlf();
        let (line, rest) = self.text[self.start..].split_first_chunk()?;
        matches!(rest.first()?, b'\n' | b'\r').then_some(line)
    }

    /// Passes over a line of `length` bytes and its ending.
    #[inline]
    pub fn skip(&mut self, length: usize) {
        let end = self.start + length;
        self.after_cr = self.text.get(end) == Some(&b'\r');
        self.start = self.text.len().min(end + 1);
        self.searched = 0;
        self.count += 1;
    }

    #[inline]
    fn finish_crlf(&mut self) {
        if self.after_cr && self.start < self.text.len() {
            self.start += usize::from(self.text[self.start] == b'\n');
            self.after_cr = false;
        }
    }

    pub fn next(&mut self) -> Next<'_> {
        self.finish_crlf();
        let (start, number) = (self.start, self.count + 1);
        let rest = &self.text[start..];
        let fresh = &rest[self.searched..rest.len().min(PIECE_BYTES + 1)];
        let ending = fresh.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
        let mut length = self.searched + ending.unwrap_or(fresh.len());
        let ends_line = length <= PIECE_BYTES;
        if !ends_line {
            let is_boundary = |&at: &usize| rest[at] & 0xc0 != 0x80;
            length = (PIECE_BYTES - 3..=PIECE_BYTES)
                .rfind(is_boundary)
                .unwrap_or(PIECE_BYTES);
            (self.start, self.searched) = (start + length, 0);
        } else if ending.is_none() && !self.ended {
            self.searched = length;
            return Next::Starved;
        } else if rest.is_empty() {
            return Next::End;
        } else {
            self.skip(length);
        }
        // Files that were joined have a byte-order mark in the middle too.
        let line = &self.text[start..start + length];
        let line = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line);
        Next::Line(number, encoding::to_text(line), ends_line)
    }

    /// How much of the input has been taken, or a little less where it is not UTF-8.
    pub fn bytes_taken(&self) -> u64 {
        let waiting = self.raw.len() + self.text.len() - self.start;
        self.bytes_read.saturating_sub(waiting as u64)
    }

    /// Reads once, which may block.
    pub fn fill(&mut self) -> Result<(), ReadError> {
        self.text.drain(..self.start);
        self.start = 0;
        let bytes = match self.input.read(&mut self.block) {
            Ok(length) => &self.block[..length],
            Err(error) if error.kind() == ErrorKind::Interrupted => return Ok(()),
            Err(error) => return Err(Cause::Io(error.to_string()).at(self.count + 1)),
        };
        self.ended = bytes.is_empty();
        self.bytes_read += bytes.len() as u64;
        if self.encoding == Some(Encoding::UTF_8) {
            self.text.extend_from_slice(bytes);
            return Ok(());
        }
        self.raw.extend_from_slice(bytes);
        if self.encoding.is_none() && (self.ended || self.raw.len() >= SIGNATURE_BYTES) {
            if let Some(kind) = encoding::file_kind(&self.raw) {
                return Err(Cause::NotText(kind).at(1));
            }
            self.encoding = Some(Encoding::detect(&self.raw));
        }
        match self.encoding {
            Some(Encoding::UTF_8) => self.text.append(&mut self.raw),
            Some(wide) => wide.decode(&mut self.raw, &mut self.text),
            None => {}
        }
        Ok(())
    }
}
