//! A replay's text, read as it comes.

use std::task::Poll;
use std::{fmt, mem};

use encoding_rs::{Decoder, UTF_8};

use super::examiner::Examiner;
use crate::format::{printable, read_all};
use crate::message;
use crate::puzzle::{Digit, Puzzle, PuzzleError};
use crate::search::tape::Replay;
use crate::solve::Solver;
use crate::text::Message;

/// Room for a puzzle with every rule. The rest of a longer line is passed over.
const LONGEST_LINE: usize = 1 << 20;
/// How many characters of a line a finding quotes, and of a program's last words.
const QUOTED: [usize; 2] = [30, 300];
/// How many other lines a program may print before its puzzle, and again before its first move.
const OPENING_LINES: usize = 30;
/// Some seconds' worth. Past it, nothing is said of whether the puzzle has a solution.
const MOST_SLICES: u32 = 5_000;

/// Why text is no replay at all.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ReplayError(Message);

impl ReplayError {
    /// A clause that can follow a colon.
    pub fn message(&self) -> Message {
        self.0.clone()
    }
}

/// Reads a [`Replay`] from pieces of any length.
///
/// The first line is the puzzle, and each later one is `ROW COLUMN DIGIT`, with 0 to erase. Empty
/// lines and those that start with `#` are passed over, but `# stopped: WHY` ends the replay.
///
/// ```
/// use sudoku_lab::search::{Flaw, ReplayReader, Search};
///
/// let replay = ReplayReader::read_all(b"1...............\n1 2 2\n1 2 1\n")?;
/// assert_eq!(Search::replaying(&replay).nth(1).unwrap().sentence(), "Erase 2 from row 1, col 2.");
/// let first = &replay.findings()[0];
/// assert_eq!((first.flaw, first.line), (Flaw::Breach, 3));
/// # Ok::<(), sudoku_lab::search::ReplayError>(())
/// ```
pub struct ReplayReader {
    decoder: Decoder,
    /// The start of a line that has not ended.
    partial: String,
    lines: u64,
    examiner: Option<Examiner>,
    /// The first line before the puzzle, and why it is not one.
    stray: Option<(u64, String, ReplayError)>,
    /// It looks for the solution that the program did not find, and has had so many slices.
    solver: Option<(Solver, u32)>,
}

impl Default for ReplayReader {
    fn default() -> Self {
        Self {
            decoder: UTF_8.new_decoder(),
            partial: String::new(),
            lines: 0,
            examiner: None,
            stray: None,
            solver: None,
        }
    }
}

impl ReplayReader {
    /// Whether `bytes` start as a replay does: with a puzzle on one line, and soon a move.
    pub fn recognises(bytes: &[u8]) -> bool {
        let text = UTF_8.decode(&bytes[..bytes.len().min(LONGEST_LINE)]).0;
        let mut lines = text.lines().map(str::trim);
        let mut opening = (lines.by_ref().filter(|it| !is_passed_over(it))).take(OPENING_LINES);
        let has_puzzle = opening.any(|it| puzzle(it).is_ok());
        let is_move = |line: &str| {
            let is_short = line.split_whitespace().all(|it| it.len() <= 2);
            (is_short && numbers(line).is_some()) || last_words(line).is_some()
        };
        let later = lines.filter(|it| !is_passed_over(it) || is_move(it));
        has_puzzle && later.take(OPENING_LINES).any(is_move)
    }

    /// The whole of a replay, at once.
    pub fn read_all(bytes: &[u8]) -> Result<Replay, ReplayError> {
        let mut reader = Self::default();
        bytes.chunks(1 << 16).try_for_each(|it| reader.read(it))?;
        crate::budget::finish(|| reader.finish())
    }

    /// The replay, once its first line has been read.
    pub fn replay(&self) -> Option<&Replay> {
        self.examiner.as_ref().map(|it| &it.replay)
    }

    /// Whether it has come to a limit or a last line, and would pass over any more.
    pub fn has_stopped(&self) -> bool {
        self.examiner.as_ref().is_some_and(Examiner::has_ended)
    }

    /// Takes the next piece. It fails only if no puzzle comes before the moves: all else that is wrong is
    /// among the replay's [findings](Replay::findings).
    pub fn read(&mut self, bytes: &[u8]) -> Result<(), ReplayError> {
        let room = self.decoder.max_utf8_buffer_length(bytes.len());
        let mut text = String::with_capacity(room.unwrap_or_default());
        _ = self.decoder.decode_to_string(bytes, &mut text, false);
        for piece in text.split_inclusive('\n') {
            if self.partial.is_empty() && piece.ends_with('\n') {
                self.take_line(piece)?;
                continue;
            }
            if self.partial.len() < LONGEST_LINE {
                self.partial.push_str(piece);
            }
            // A first line that long may never end.
            let is_hopeless = self.examiner.is_none() && self.partial.len() >= LONGEST_LINE;
            if piece.ends_with('\n') || is_hopeless {
                self.end_line()?;
            }
        }
        self.examiner.iter_mut().for_each(Examiner::publish);
        Ok(())
    }

    /// Ends the replay at the last whole line, as no more of it can be had. `why` is a sentence.
    pub fn stop(&mut self, why: Message) {
        self.partial.clear();
        if let Some(examiner) = self.examiner.as_mut().filter(|it| !it.has_ended()) {
            examiner.stop(why);
            examiner.publish();
        }
    }

    /// Ends the replay, and judges its result. That may mean solving the puzzle, a slice at each call.
    pub fn finish(&mut self) -> Poll<Result<Replay, ReplayError>> {
        if !self.partial.is_empty() {
            self.end_line()?;
        }
        let Some(examiner) = &mut self.examiner else {
            let empty = || ReplayError(message!("replay-empty"));
            return Poll::Ready(Err(self.stray.take().map_or_else(empty, |it| it.2)));
        };
        if !examiner.has_ended() && examiner.is_full() {
            examiner.end(None);
        } else if !examiner.has_ended() {
            let start = || (Solver::new(examiner.replay.puzzle()), 0);
            let (solver, slices) = self.solver.get_or_insert_with(start);
            *slices += 1;
            match solver.work() {
                Poll::Ready(solutions) => examiner.end(Some(solutions)),
                Poll::Pending if *slices == MOST_SLICES => examiner.end(None),
                Poll::Pending => return Poll::Pending,
            }
        }
        examiner.publish();
        Poll::Ready(Ok(examiner.replay.clone()))
    }

    fn end_line(&mut self) -> Result<(), ReplayError> {
        let line = mem::take(&mut self.partial);
        self.take_line(&line)
    }

    fn take_line(&mut self, text: &str) -> Result<(), ReplayError> {
        self.lines += 1;
        let (line, text) = (self.lines, text.trim());
        match &mut self.examiner {
            Some(examiner) if examiner.has_ended() => {}
            Some(examiner) if let Some(why) = last_words(text) => {
                examiner.line = line;
                examiner.stop(message!("replay-stopped", why = quoted(why, QUOTED[1])));
            }
            _ if is_passed_over(text) => {}
            Some(examiner) => {
                examiner.line = line;
                take_move(examiner, text);
            }
            None => return self.take_opening_line(text),
        }
        Ok(())
    }

    fn take_opening_line(&mut self, whole: &str) -> Result<(), ReplayError> {
        let (line, text) = (self.lines, quoted(whole, QUOTED[0]));
        match puzzle(whole) {
            Ok(puzzle) => {
                let examiner = self.examiner.insert(Examiner::new(puzzle, line));
                if let Some((earlier, text, _)) = self.stray.take() {
                    examiner.line = earlier;
                    examiner.pass_over(message!("replay-no-move", text));
                    examiner.line = line;
                }
            }
            Err(cause) => {
                let error = message!("replay-no-puzzle", line, text = text.clone(), cause);
                let (first, _, error) = self.stray.get_or_insert((line, text, ReplayError(error)));
                let is_too_late = line - *first >= OPENING_LINES as u64;
                if is_too_late || numbers(whole).is_some() || whole.len() >= LONGEST_LINE {
                    return Err(error.clone());
                }
            }
        }
        Ok(())
    }
}

impl fmt::Debug for ReplayReader {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("ReplayReader").field(&self.lines).finish()
    }
}

fn take_move(examiner: &mut Examiner, text: &str) {
    let size = examiner.replay.puzzle().size();
    // Numbers that are far off the board are something else, such as a program's totals.
    let is_near = |number: &i32| (-1..=size.get() as i32 + 1).contains(number);
    let Some([row, column, digit]) = numbers(text).filter(|it| it.iter().all(is_near)) else {
        let text = quoted(text, QUOTED[0]);
        return examiner.pass_over(message!("replay-no-move", text));
    };
    let index = |number: i32| usize::try_from(number).ok()?.checked_sub(1);
    let cell = (index(row).zip(index(column))).and_then(|(row, column)| size.cell(row, column));
    match cell.filter(|_| (0..=size.get() as i32).contains(&digit)) {
        _ if examiner.steps >= Replay::MOST_MOVES => {
            examiner.stop(message!("replay-too-long", most = Replay::MOST_MOVES));
        }
        Some(cell) => examiner.write(cell, Digit::new(digit as u8)),
        // A program that counts from 0 has every move wrong, so there is no use in reading on.
        None => {
            let (text, last) = (quoted(text, QUOTED[0]), size.get());
            examiner.stop(message!("replay-out-of-range", text, last));
        }
    }
}

fn is_passed_over(line: &str) -> bool {
    line.is_empty() || line.starts_with('#')
}

fn last_words(line: &str) -> Option<&str> {
    line.strip_prefix("# stopped: ")
}

fn numbers(line: &str) -> Option<[i32; 3]> {
    let mut words = line.split_ascii_whitespace();
    let mut next = || words.next()?.parse().ok();
    let numbers = [next()?, next()?, next()?];
    words.next().is_none().then_some(numbers)
}

fn quoted(text: &str, most: usize) -> String {
    let end = text.char_indices().nth(most).map(|it| it.0);
    let start = printable(&text[..end.unwrap_or(text.len())]);
    format!("{start}{}", if end.is_some() { "…" } else { "" })
}

/// In any form that fits on a line, even if its givens clash. Fails with a clause.
fn puzzle(line: &str) -> Result<Puzzle, Message> {
    line.parse().or_else(
        |strict: PuzzleError| match read_all(line.as_bytes()).into_iter().next() {
            Some(Ok(entry)) => Ok(entry.puzzle),
            refused => {
                let clashing = refused.and_then(|it| it.err()?.puzzle().cloned());
                clashing.ok_or_else(|| strict.message().clone())
            }
        },
    )
}
