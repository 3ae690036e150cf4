//! The one reader, which goes by content. Whatever could be part of a puzzle is either understood
//! or refused by name.
//!
//! | stage | from | to |
//! |---|---|---|
//! | `lines` | bytes | lines of text, a long one in pieces |
//! | `plain` | a line of 81 digits and dots | a grid, at once |
//! | `markup` | XML or HTML | lines of text |
//! | `router` | any other line | the stage that can read it |
//! | `json` | arrays and objects | drafts |
//! | `text` | lines, with their titles, solutions and progress | drafts |
//! | `grid` | cells, in rows or on one line, at any size | a draft |
//! | `programs` | a link, an id or an object that one program writes | a draft |
//! | `draft` | a draft | an entry whose givens do not clash |

mod draft;
mod error;
mod file_kind;
mod grid;
mod json;
mod lines;
mod markup;
mod plain;
mod programs;
mod regions;
mod router;
mod text;

use std::io::Read;
use std::task::Poll;
use std::{fmt, mem};

use self::draft::Draft;
pub use self::error::ReadError;
use self::error::fault;
use self::lines::{Lines, Next};
use self::markup::Markup;
use self::router::Router;
use super::entry::Entry;
use crate::budget::Budget;
use crate::puzzle::{Grid, Puzzle};
use crate::text::Message;

/// What the dearest kind of line costs, in microseconds, and how many more bytes cost one more.
const LINE_COST: usize = 8;
const BYTES_PER_MICROSECOND: usize = 16;

/// The puzzles in a stream, one at a time, in constant memory.
///
/// A bad entry gives an error in its place and reading goes on, unless the error
/// [is fatal](ReadError::is_fatal). Input that holds no puzzle gives nothing.
pub struct Reader<R> {
    lines: Lines<R>,
    markup: Option<Markup>,
    router: Router,
    is_after_binary: bool,
    /// Whether the next line has been found to be plain already.
    is_next_plain: bool,
    has_ended: bool,
}

/// How far one line got.
#[expect(
    clippy::large_enum_variant,
    reason = "to box each entry would slow a batch"
)]
enum Step {
    Ready(Result<Entry, ReadError>),
    /// This many bytes were parsed.
    Parsed(usize),
    Starved,
    End,
}

impl<R: Read> Reader<R> {
    /// A reader of `input`, which needs no buffer of its own.
    pub fn new(input: R) -> Self {
        Self {
            lines: Lines::new(input),
            markup: None,
            router: Router::default(),
            is_after_binary: false,
            is_next_plain: false,
            has_ended: false,
        }
    }

    /// The next item, if it can be had without reading more input, which might block.
    #[inline]
    pub fn next_ready(&mut self) -> Option<Result<Entry, ReadError>> {
        loop {
            match self.step() {
                Step::Ready(item) => return Some(item),
                Step::Parsed(_) => {}
                Step::Starved | Step::End => return None,
            }
        }
    }

    /// Takes the next item as it was written, if it is ready and is one of a run of lines of just 81
    /// digits and dots that do not clash.
    /// Such a puzzle is solved so quickly that making an [`Entry`] of it would show.
    #[inline]
    pub fn next_plain(&mut self) -> Option<[u8; 81]> {
        let is_busy = self.is_after_binary || self.markup.is_some() || !self.router.is_idle();
        if is_busy || self.has_ended {
            return None;
        }
        let (line, rest) = plain::split(self.lines.waiting())?;
        // Any other line after it might be its regions or its solution.
        let is_plain = mem::take(&mut self.is_next_plain) || plain::is_sound(line);
        self.is_next_plain = is_plain && plain::opens(rest);
        let line = self.is_next_plain.then_some(*line)?;
        self.lines.skip(81);
        self.router.assembler.note_plain_line();
        Some(line)
    }

    /// Like `next`, but `Pending` if a slice of work has found nothing, however the input is laid
    /// out. It reads from the input at most once.
    pub fn work(&mut self) -> Poll<Option<Result<Entry, ReadError>>> {
        let mut budget = Budget::slice();
        while !budget.is_spent() {
            match self.step() {
                Step::Ready(item) => return Poll::Ready(Some(item)),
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

    /// How many bytes of the input it has got through, for a progress bar.
    pub fn bytes_read(&self) -> u64 {
        self.lines.bytes_taken()
    }

    #[inline]
    fn step(&mut self) -> Step {
        match self.next_plain() {
            Some(line) => Step::Ready(Ok(Entry::new(Puzzle::plain(Grid::from_line(&line))))),
            None => self.parse(),
        }
    }

    fn parse(&mut self) -> Step {
        let sequels = &mut self.router.assembler.sequels;
        // A program that feeds a pipe waits for each answer before it sends the next line.
        let is_paused = self.lines.is_paused() && !sequels.expects_regions;
        if sequels.holds_record() && (is_paused || plain::opens(self.lines.waiting())) {
            sequels.release();
        }
        if let Some(found) = sequels.ready.pop_front() {
            if found.as_ref().is_err_and(ReadError::is_fatal) {
                (self.has_ended, *sequels) = (true, Default::default());
            }
            return Step::Ready(found.and_then(Draft::finish));
        } else if self.has_ended {
            return Step::End;
        }
        let piece = match self.lines.next() {
            Next::Starved => return Step::Starved,
            Next::Piece(piece) => piece,
            Next::End(error) => {
                self.end(error);
                return Step::Parsed(0);
            }
        };
        let (line, is_binary) = (piece.line, file_kind::is_binary(piece.text));
        let was_binary = mem::replace(&mut self.is_after_binary, is_binary);
        if self.markup.is_none() && piece.starts_line && markup::starts_document(piece.text) {
            self.markup = Some(Markup::default());
        }
        let assembler = &mut self.router.assembler;
        match &mut self.markup {
            // One spoilt line does not make a batch binary.
            _ if is_binary && assembler.is_in_batch() && !was_binary => {
                assembler.add(Err(fault!("read-control-characters", line)));
            }
            _ if is_binary => assembler.add(Err(file_kind::refusal(line, "binary"))),
            Some(markup) => markup.piece(piece, &mut self.router),
            None => self.router.piece(piece),
        }
        Step::Parsed(piece.text.len())
    }

    /// Lets go of all that is held, as the input has ended or has failed with `error`.
    fn end(&mut self, error: Option<ReadError>) {
        self.has_ended = true;
        if let Some(error) = error {
            return self.router.assembler.add(Err(error));
        } else if let Some(markup) = self.markup.take() {
            markup.finish(&mut self.router);
        }
        self.router.end_json();
        self.router.assembler.finish();
    }

    fn fill(&mut self) {
        if let Err(error) = self.lines.fill() {
            self.end(Some(error));
        }
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Entry, ReadError>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let item = self.next_ready();
            if item.is_some() || self.has_ended {
                return item;
            }
            self.fill();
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

/// The puzzle in what a [short link](super::ShortLink)'s address answers, or what is wrong with that
/// as a clause that can follow a colon.
pub fn read_fetched(answer: &[u8]) -> Result<Entry, Message> {
    let text = String::from_utf8_lossy(answer);
    let draft = programs::sudoku_pad::in_answer(text.trim())?;
    draft.finish().map_err(|error| error.message())
}
