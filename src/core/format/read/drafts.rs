//! Drives the stages.

use std::io::Read;
use std::task::Poll;

use super::draft::Found;
use super::error::ReadError;
use super::parser::Parser;
use super::plain;
use super::stream::{Lines, Next};
use crate::budget::Budget;

/// What the dearest kind of line costs, in microseconds, and how many more bytes cost one more.
const LINE_COST: usize = 8;
const BYTES_PER_MICROSECOND: usize = 16;

pub struct Drafts<R> {
    lines: Lines<R>,
    parser: Parser,
    ended: bool,
}

/// What has been read. It is small, so that the fast path moves little.
pub enum Item {
    /// A line of 81 digits and blanks with no clash.
    Plain([u8; 81]),
    Other(Box<Found>),
}

/// How far one line got.
enum Step {
    Item(Item),
    /// This many bytes were parsed.
    Parsed(usize),
    Starved,
    End,
}

impl<R: Read> Drafts<R> {
    pub fn new(input: R) -> Self {
        Self {
            lines: Lines::new(input),
            parser: Parser::default(),
            ended: false,
        }
    }

    pub fn bytes_taken(&self) -> u64 {
        self.lines.bytes_taken()
    }

    #[inline]
    pub fn next_ready(&mut self) -> Option<Item> {
        loop {
            match self.step() {
                Step::Item(item) => return Some(item),
                Step::Parsed(_) => {}
                Step::Starved | Step::End => return None,
            }
        }
    }

    #[inline]
    pub fn next(&mut self) -> Option<Item> {
        loop {
            let item = self.next_ready();
            if item.is_some() || self.ended {
                return item;
            }
            self.fill();
        }
    }

    pub fn work(&mut self) -> Poll<Option<Item>> {
        let mut budget = Budget::slice();
        while !budget.is_spent() {
            match self.step() {
                Step::Item(item) => return Poll::Ready(Some(item)),
                Step::Parsed(bytes) => budget.spend(LINE_COST + bytes / BYTES_PER_MICROSECOND),
                Step::Starved => {
                    self.fill();
                    break;
                }
                Step::End => return Poll::Ready(None),
            }
        }
        Poll::Pending
    }

    #[inline]
    fn step(&mut self) -> Step {
        if let Some(found) = self.parser.assembler.sequels.ready.pop_front() {
            return Step::Item(Item::Other(Box::new(found)));
        }
        if self.ended {
            return Step::End;
        }
        match self.next_plain() {
            Some(givens) => Step::Item(Item::Plain(givens)),
            None => self.parse_line().map_or(Step::Starved, Step::Parsed),
        }
    }

    /// The next item, if it is a plain line that has been read from the input already.
    #[inline]
    pub fn next_plain(&mut self) -> Option<[u8; 81]> {
        let is_queued = !self.parser.assembler.sequels.ready.is_empty();
        if self.ended || is_queued || !self.parser.is_idle() {
            return None;
        }
        let givens = *self.lines.peek().filter(|line| plain::is_sound(line))?;
        self.lines.skip(81);
        self.parser.assembler.passed(&givens);
        Some(givens)
    }

    /// Returns the length of what it parsed, if there was a line or the end.
    fn parse_line(&mut self) -> Option<usize> {
        let mut length = 0;
        match self.lines.next() {
            Next::Starved => return None,
            Next::Line(number, text, ends_line) => {
                length = text.len();
                if let Err(error) = self.parser.line(number, &text, ends_line) {
                    self.end(Some(error));
                }
            }
            Next::End => self.end(None),
        }
        Some(length)
    }

    fn fill(&mut self) {
        if let Err(error) = self.lines.fill() {
            self.end(Some(error));
        }
    }

    fn end(&mut self, error: Option<ReadError>) {
        self.ended = true;
        match error {
            Some(error) => self.parser.assembler.abort(error),
            None => self.parser.finish(),
        }
    }
}
