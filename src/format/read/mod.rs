use std::io::{BufRead, BufReader, Read};

use super::Entry;
use crate::Grid;

/// Why some of the input is not a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct ReadError {
    line: u64,
    cause: String,
    fatal: bool,
    grid: Option<Box<Grid>>,
}

impl ReadError {
    /// Whether reading stopped here.
    pub fn is_fatal(&self) -> bool {
        self.fatal
    }

    /// The givens, if their only fault is that they clash.
    pub fn grid(&self) -> Option<Grid> {
        self.grid.as_deref().copied()
    }
}

/// The puzzles in a stream, one at a time.
pub struct Reader<R> {
    input: BufReader<R>,
    line: u64,
    ended: bool,
}

impl<R: Read> Reader<R> {
    /// A reader of `input`, which needs no buffer of its own.
    pub fn new(input: R) -> Self {
        let input = BufReader::with_capacity(1 << 18, input);
        Self {
            input,
            line: 0,
            ended: false,
        }
    }

    /// The next item, if it can be had without waiting for more input.
    pub fn next_ready(&mut self) -> Option<Result<Entry, ReadError>> {
        self.input.buffer().contains(&b'\n').then(|| self.next())?
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Entry, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut text = String::new();
        while !self.ended {
            text.clear();
            self.line += 1;
            let line = self.line;
            let error = |cause, fatal, grid| {
                Err(ReadError {
                    line,
                    cause,
                    fatal,
                    grid,
                })
            };
            let read = self.input.read_line(&mut text);
            self.ended = !matches!(read, Ok(1..));
            if let Err(cause) = read {
                return Some(error(cause.to_string(), true, None));
            }
            let Some(word) = text.split_whitespace().next() else {
                continue;
            };
            return Some(match word.parse::<Grid>() {
                Ok(grid) => match grid.clash() {
                    None => Ok(Entry::new(grid)),
                    Some(clash) => error(clash.to_string(), false, Some(Box::new(grid))),
                },
                Err(cause) => error(cause.to_string(), false, None),
            });
        }
        None
    }
}

/// Every puzzle in `bytes`, or the reason that it is none.
pub fn read_all(bytes: &[u8]) -> Vec<Result<Entry, ReadError>> {
    Reader::new(bytes).collect()
}
