use std::fmt;

use super::{MAX_NESTING, MAX_RUN_BYTES, MAX_STRING_BYTES};
use crate::format::words::{first_chars, printable, quoted};
use crate::message;
use crate::puzzle::{Digit, DigitSet, House, Puzzle, Size};
use crate::text::Message;

/// Why some of the input is not a puzzle. `Display` gives the line and the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct ReadError {
    line: u64,
    cause: Cause,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Cause {
    Clash(Box<(Puzzle, Digit, House)>),
    RowLength(usize),
    /// One of several rows on a line.
    InnerRowLength(usize),
    PuzzleLength(usize),
    RowCount(usize),
    /// A grid with this many rows and columns, which is too large or has a bad cell.
    OtherSize(usize),
    /// So many rows, each of so many cells, which are too few for a grid of that other size.
    FewRows(usize, usize),
    /// The fault that one of the strict readers found.
    Refused(Message),
    /// It starts as this program's format does, and does not keep to it.
    Damaged(&'static str),
    LongWord,
    NotACell(String),
    NotAPuzzle,
    /// The value of an object's `puzzle` member is something else.
    NotAGrid,
    ControlCharacters,
    UnclearMargins,
    UnclearColumns,
    BadMove(String),
    Markup(String),
    OpenTag,
    CutShort,
    /// What the data is instead, as the catalogue names it.
    NotText(&'static str),
    LineTooLong,
    TooDeep,
    Io(String),
}

impl Cause {
    pub(super) const BINARY: Self = Self::NotText("binary");

    pub(super) fn at(self, line: u64) -> ReadError {
        ReadError { line, cause: self }
    }

    /// The first digit that `puzzle` has twice in a house, if there is one.
    pub(super) fn clash(puzzle: &Puzzle) -> Option<Self> {
        let (digit, house) = puzzle.rules().houses().iter().find_map(|&house| {
            let mut digits = house
                .cells()
                .iter()
                .filter_map(|cell| puzzle.givens()[cell]);
            let mut seen = DigitSet::EMPTY;
            let repeats = |&digit: &Digit| {
                let is_repeat = seen.contains(digit);
                seen.insert(digit);
                is_repeat
            };
            Some((digits.find(repeats)?, house))
        })?;
        Some(Self::Clash(Box::new((puzzle.clone(), digit, house))))
    }

    /// For a line of `cells` cells that was meant as a whole puzzle.
    pub(super) fn puzzle_length(cells: usize) -> Self {
        match cells {
            144 | 256 | 625 => Self::OtherSize(cells.isqrt()),
            _ => Self::PuzzleLength(cells),
        }
    }
}

impl ReadError {
    /// The line of the input at fault, from 1.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// Whether reading stopped here: at binary data, at a limit, or because the input failed.
    /// Any other error stands for one bad entry, and the entries after it are still read.
    pub fn is_fatal(&self) -> bool {
        use Cause::{Io, LineTooLong, NotText, TooDeep};
        matches!(self.cause, NotText(_) | LineTooLong | TooDeep | Io(_))
    }

    /// The puzzle, if its only fault is that its givens clash.
    pub fn puzzle(&self) -> Option<&Puzzle> {
        match &self.cause {
            Cause::Clash(clash) => Some(&clash.0),
            _ => None,
        }
    }

    /// `two 5s in row 1`, if that is the fault.
    pub fn clash(&self) -> Option<Message> {
        match &self.cause {
            Cause::Clash(clash) => Some(message!("read-two", digit = clash.1, house = clash.2)),
            _ => None,
        }
    }

    /// The line and the cause, as a clause that can follow a colon.
    pub fn message(&self) -> Message {
        let line = self.line;
        match self.cause.clone() {
            Cause::Clash(clash) => message!("read-clash", line, digit = clash.1, house = clash.2),
            Cause::RowLength(count) => message!("read-row-length", line, count),
            Cause::InnerRowLength(count) => message!("read-inner-row-length", line, count),
            Cause::PuzzleLength(count) => message!("read-puzzle-length", line, count),
            Cause::RowCount(count) => message!("read-row-count", line, count),
            Cause::OtherSize(side) => match Size::new(side) {
                Some(size) => message!("read-sized", line, size, last = size.last_digit()),
                None => message!("read-too-large", line, size = side),
            },
            Cause::FewRows(count, size) => message!("read-few-rows", line, count, size),
            Cause::Refused(cause) => message!("read-refused", line, cause),
            Cause::NotACell(text) => message!("read-not-a-cell", line, text = quoted(&text)),
            Cause::Damaged(program) => message!("read-damaged", line, program),
            Cause::LongWord => message!("read-long-word", line, kilobytes = MAX_STRING_BYTES >> 10),
            Cause::NotAPuzzle => message!("read-not-a-puzzle", line),
            Cause::NotAGrid => message!("read-not-a-grid", line),
            Cause::ControlCharacters => message!("read-control-characters", line),
            Cause::UnclearMargins => message!("read-unclear-margins", line),
            Cause::UnclearColumns => message!("read-unclear-columns", line),
            Cause::BadMove(text) => message!("read-bad-move", line, text = quoted(&text)),
            Cause::Markup(cause) => message!(
                "read-markup",
                line,
                cause = &*printable(first_chars(&cause, 200))
            ),
            Cause::OpenTag => message!("read-open-tag", line),
            Cause::CutShort => message!("read-cut-short", line),
            Cause::NotText(kind) => message!("read-not-text", line, kind),
            Cause::LineTooLong => {
                message!("read-line-too-long", line, megabytes = MAX_RUN_BYTES >> 20)
            }
            Cause::TooDeep => message!("read-too-deep", line, most = MAX_NESTING),
            Cause::Io(cause) => message!("read-failed", cause),
        }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.message())
    }
}
