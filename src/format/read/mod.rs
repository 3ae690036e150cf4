//! The one reader, which goes by content. Input flows through these stages:
//!
//! | stage | from | to |
//! |---|---|---|
//! | `stream`, `encoding` | bytes | lines of text |
//! | `plain` | a line of 81 digits and dots | an entry, at once |
//! | `parser` | any other line | one of the next three |
//! | `markup` | XML or HTML | plain lines |
//! | `literal` | arrays and objects | drafts |
//! | `line` | a plain line | a draft, a row, a rule or text |
//! | `assemble`, `rows` | rows and text | drafts with titles |
//! | `sequel` | drafts | entries, joined with their progress and rid of their solutions |

mod assemble;
mod clean;
mod draft;
mod encoding;
mod error;
mod line;
mod literal;
mod markup;
mod parser;
mod plain;
mod rows;
mod sequel;
mod stream;
mod token;

use std::fmt;
use std::io::Read;

pub use self::error::ReadError;
use self::parser::Parser;
use self::stream::{Lines, Next};
use super::Entry;

/// Room for JSON with over 100,000 puzzles and no line breaks.
const MAX_LINE_BYTES: usize = 16 << 20;
const MAX_NESTING: usize = 64;

/// The puzzles in a stream, one at a time, in constant memory.
///
/// A bad entry gives an error in its place and reading goes on, unless the error
/// [is fatal](ReadError::is_fatal). Input that holds no puzzle gives nothing.
pub struct Reader<R> {
    lines: Lines<R>,
    parser: Parser,
    ended: bool,
}

impl<R: Read> Reader<R> {
    /// A reader of `input`, which needs no buffer of its own.
    pub fn new(input: R) -> Self {
        Self {
            lines: Lines::new(input),
            parser: Parser::default(),
            ended: false,
        }
    }

    /// The next item, if it can be had without reading more input, which might block.
    #[inline]
    pub fn next_ready(&mut self) -> Option<Result<Entry, ReadError>> {
        loop {
            if let Some(item) = self.parser.assembler.sequels.ready.pop_front() {
                return Some(item);
            }
            if self.ended {
                return None;
            }
            if self.parser.is_idle()
                && let Some(line) = self.lines.peek().filter(|line| plain::is_sound(line))
            {
                let givens = plain::grid(line);
                self.lines.skip(81);
                self.parser.assembler.passed(&givens);
                return Some(Ok(Entry::new(givens)));
            }
            if !self.parse_line() {
                return None;
            }
        }
    }

    /// Returns whether there was a line, or the end, to parse.
    fn parse_line(&mut self) -> bool {
        match self.lines.next() {
            Ok(Next::Starved) => return false,
            Ok(Next::Line(number, text)) => {
                if let Err(error) = self.parser.line(number, &text) {
                    self.end(Some(error));
                }
            }
            Ok(Next::End) => self.end(None),
            Err(error) => self.end(Some(error)),
        }
        true
    }

    fn end(&mut self, error: Option<ReadError>) {
        self.ended = true;
        match error {
            Some(error) => self.parser.assembler.abort(error),
            None => self.parser.finish(),
        }
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Entry, ReadError>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let item = self.next_ready();
            if item.is_some() || self.ended {
                return item;
            }
            if let Err(error) = self.lines.fill() {
                self.end(Some(error));
            }
        }
    }
}

impl<R> fmt::Debug for Reader<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader").finish_non_exhaustive()
    }
}

/// Every puzzle in `bytes`, or in its place the reason that it is none.
pub fn read_all(bytes: &[u8]) -> Vec<Result<Entry, ReadError>> {
    Reader::new(bytes).collect()
}
