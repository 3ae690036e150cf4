//! Joins a puzzle with what follows it: its solution, the player's progress, candidates or moves.

use std::collections::VecDeque;

use super::draft::{Draft, Form, Found, extends};
use super::error::Cause;
use crate::format::text_board::{self, TextBoard};
use crate::puzzle::{DigitSet, Grid, Size};

/// No puzzle with one solution has fewer givens. A grid with fewer may be part of the next by chance.
const MIN_GIVENS: usize = 17;

/// Whether a title or a key says that what it names is a solution.
pub fn names_solution(name: &str) -> bool {
    let name = name.to_lowercase();
    ["solution", "solved", "answer"]
        .iter()
        .any(|word| name.contains(word))
        && !name.contains("unsolved")
}

#[derive(Default)]
pub struct Sequels {
    pub ready: VecDeque<Found>,
    /// The last grid, to which more may be added.
    held: Option<Draft>,
    /// A grid that repeats the held one with as many digits or more.
    second: Option<Draft>,
    /// The last puzzle that had a line of its own.
    pub last_record: Option<[u8; 81]>,
}

impl Sequels {
    pub fn is_idle(&self) -> bool {
        self.held.is_none()
    }

    pub fn push(&mut self, found: Found) {
        let draft = match found {
            Ok(draft) if self.is_solution(&draft) => return,
            Ok(draft) => draft,
            Err(error) => {
                self.finish();
                return self.ready.push_back(Err(error));
            }
        };
        if let Some(held) = &mut self.held
            && continues(&draft, held)
        {
            if draft.entry.notes.is_some() {
                add_candidates(&mut held.entry, self.second.take(), &draft.entry);
                return;
            }
            if self.second.is_none() {
                self.second = Some(draft);
                return;
            }
        }
        // A second grid that is not progress may have sequels of its own.
        if let Some(second) = self.release_first() {
            self.held = Some(second);
            return self.push(Ok(draft));
        }
        match draft.form {
            Form::Grid => self.held = Some(draft),
            Form::Record => {
                self.last_record = Some(draft.entry.givens.to_line());
                self.ready.push_back(draft.check());
            }
        }
    }

    /// In a batch of lines a full grid is an entry like any other, unless it is named a solution.
    fn is_solution(&self, draft: &Draft) -> bool {
        let TextBoard { givens, title, .. } = &*draft.entry;
        if !givens.is_full() {
            return false;
        }
        let is_named = title.as_deref().is_some_and(names_solution);
        let (puzzle, follows) = match (&self.held, &self.last_record) {
            (Some(held), _) => (held.entry.givens, continues(draft, held)),
            (None, Some(line)) => (Grid::from_line(line), draft.form == Form::Grid),
            (None, None) => return false,
        };
        let is_puzzle = (MIN_GIVENS..81).contains(&puzzle.filled().len());
        is_puzzle && (is_named || follows) && extends(givens, &puzzle)
    }

    /// Applies a move of Simple Sudoku's, if `text` is one and follows a grid: `I388` puts 8 in
    /// cell 38, and `E78007` strikes 7 from cell 78.
    pub fn apply_move(&mut self, line: u64, text: &str) -> bool {
        let (Some(held), Some((kind, figures))) = (&mut self.held, text.split_at_checked(1)) else {
            return false;
        };
        let is_move = matches!((kind, figures.len()), ("I", 3) | ("E", 5));
        if !is_move || !figures.bytes().all(|byte| byte.is_ascii_digit()) {
            return false;
        }
        let entry = &mut held.entry;
        let cell = figures[..2]
            .parse()
            .ok()
            .and_then(|place| Size::CLASSIC.nth_cell(place));
        let mut digits = figures[2..].chars().filter_map(text_board::figure);
        match cell {
            Some(cell) if kind == "E" => digits.for_each(|digit| held.strike(cell, digit)),
            Some(cell) if entry.givens[cell].is_none() => entry.place(cell, digits.next()),
            Some(cell) if entry.givens[cell] == digits.next() => {}
            _ => {
                self.held = None;
                self.push(Err(Cause::BadMove(text.into()).at(line)));
            }
        }
        true
    }

    pub fn finish(&mut self) {
        self.held = self.release_first();
        self.release_first();
    }

    /// Lets the held grid go. Returns the second, if that was a puzzle of its own.
    fn release_first(&mut self) -> Option<Draft> {
        let mut second = self.second.take();
        if let Some(mut held) = self.held.take() {
            let givens = held.entry.givens;
            let is_progress = |second: &mut Draft| {
                second.entry.givens != givens && givens.filled().len() >= MIN_GIVENS
            };
            if let Some(progress) = second.take_if(is_progress) {
                held.entry.add_progress(&progress.entry.givens);
            }
            self.last_record = None;
            self.ready.push_back(held.check());
        }
        second
    }
}

/// Each cell's digit, or its candidate if it has just one.
fn lone_digits(entry: &TextBoard) -> Grid {
    Grid::from_fn(Size::CLASSIC, |cell| {
        entry.givens[cell]
            .or(entry.progress[cell])
            .or(entry.notes_at(cell).single())
    })
}

/// Whether `next` shows the puzzle of `held` at a later stage.
fn continues(next: &Draft, held: &Draft) -> bool {
    let series = |draft: &Draft| Some(draft.entry.title.as_ref()?.replace(char::is_numeric, ""));
    let is_next_in_series = series(next).is_some() && series(next) == series(held);
    let is_finished = held.entry.notes.is_some() && !next.entry.givens.is_full();
    next.form == Form::Grid
        && !is_next_in_series
        && !is_finished
        && extends(&lone_digits(&next.entry), &held.entry.givens)
}

/// Adds a grid of pencil marks. Where there was a grid of progress, only its digits are placed.
fn add_candidates(entry: &mut TextBoard, progress: Option<Draft>, marks: &TextBoard) {
    match progress {
        Some(progress) => entry.add_progress(&progress.entry.givens),
        None => [marks.givens, marks.progress]
            .iter()
            .for_each(|digits| entry.add_progress(digits)),
    }
    let lone = lone_digits(marks);
    for cell in entry.givens.blanks() - entry.progress.filled() {
        *entry.notes_mut(cell) = lone[cell].map_or(marks.notes_at(cell), DigitSet::only);
    }
}
