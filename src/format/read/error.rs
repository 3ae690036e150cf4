use std::fmt;

use super::{MAX_LINE_BYTES, MAX_NESTING};
use crate::{Clash, Grid};

/// Why some of the input is not a puzzle. `Display` gives the line and the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct ReadError {
    line: u64,
    cause: Cause,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Cause {
    Clash(Clash, Box<Grid>),
    RowLength(usize),
    /// One of several rows on a line.
    InnerRowLength(usize),
    PuzzleLength(usize),
    RowCount(usize),
    /// A grid with this many rows and columns.
    OtherSize(usize),
    NotACell(String),
    NotAPuzzle,
    /// The value of an object's `puzzle` member is something else.
    NotAGrid,
    ControlCharacters,
    UnclearMargins,
    UnclearColumns,
    BadMove(String),
    Markup(String),
    CutShort,
    /// What the data is instead, such as "a PNG picture".
    NotText(&'static str),
    LineTooLong,
    TooDeep,
    Io(String),
}

impl Cause {
    pub(super) const BINARY: Self = Self::NotText("binary data");

    pub(super) fn at(self, line: u64) -> ReadError {
        ReadError { line, cause: self }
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

    /// The givens, if their only fault is that they clash.
    pub fn grid(&self) -> Option<Grid> {
        match &self.cause {
            Cause::Clash(_, grid) => Some(**grid),
            _ => None,
        }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line = format_args!("line {}", self.line);
        let count = |n: &usize, noun| format!("{n} {noun}{}", if *n == 1 { "" } else { "s" });
        match &self.cause {
            Cause::Clash(clash, _) => write!(f, "the puzzle at {line} has {clash}"),
            Cause::RowLength(n) => write!(f, "{line} has {}; a row needs 9", count(n, "cell")),
            Cause::InnerRowLength(n) => {
                write!(f, "{line} has a row of {}; a row needs 9", count(n, "cell"))
            }
            Cause::PuzzleLength(n) => {
                write!(f, "{line} has {}; a puzzle needs 81", count(n, "cell"))
            }
            Cause::RowCount(n) => {
                let rows = count(n, "row");
                write!(f, "the grid at {line} has {rows}; a puzzle needs 9")
            }
            Cause::OtherSize(n) => {
                write!(f, "the grid at {line} is {n} x {n}; only 9 x 9 can be read")
            }
            Cause::NotACell(text) => {
                write!(f, "{line} has {text:?}, which is not 1 to 9 or a blank")
            }
            Cause::NotAPuzzle => write!(f, "{line} is not a puzzle; start a comment with #"),
            Cause::NotAGrid => write!(f, "{line} has a puzzle that is not a grid of 81 cells"),
            Cause::ControlCharacters => write!(f, "{line} has control characters in it"),
            Cause::UnclearMargins => write!(
                f,
                "the grid at {line} has empty cells on both sides, so its edges are unclear; \
                 remove the spare ones or write 0 for a blank"
            ),
            Cause::UnclearColumns => write!(
                f,
                "the grid at {line} does not line up in 9 columns; write . or 0 for a blank"
            ),
            Cause::BadMove(text) => write!(f, "{line} has {text:?}, which fits no empty cell"),
            Cause::Markup(cause) => write!(f, "{line} is broken XML or HTML: {cause}"),
            Cause::CutShort => write!(f, "the list that opens at {line} is cut short"),
            Cause::NotText(kind) if self.line > 1 => write!(f, "{line} is {kind}, not text"),
            Cause::NotText(kind) => write!(f, "this is {kind}, not a puzzle written as text"),
            Cause::LineTooLong => write!(f, "{line} is longer than {} MB", MAX_LINE_BYTES >> 20),
            Cause::TooDeep => write!(f, "{line} nests more than {MAX_NESTING} brackets"),
            Cause::Io(cause) => f.write_str(cause),
        }
    }
}
