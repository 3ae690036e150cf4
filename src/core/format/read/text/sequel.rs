//! Joins a puzzle with what follows it: its regions, its solution, progress, candidates or moves.

use std::collections::VecDeque;

use crate::format::read::draft::{Draft, Found};
use crate::format::read::error::{ReadError, fault};
use crate::format::words::{names_solution, quoted};
use crate::puzzle::{Digit, DigitSet, Grid, Size};

#[derive(Default)]
pub struct Sequels {
    pub ready: VecDeque<Found>,
    /// Whether the last puzzle had its regions after it, so that the next will too.
    pub expects_regions: bool,
    /// The last puzzle, to which more may be added.
    held: Option<Draft>,
    /// A grid that repeats the held one with as many digits or more.
    second: Option<Draft>,
    /// The last puzzle that had a line of its own, which may have left before its solution came.
    last_record: Option<Grid>,
    /// The refusal that takes the place of the held puzzle, or else of the next.
    unread_rule: Option<ReadError>,
    /// Whether this file states rules before the givens that they go with.
    rules_lead: bool,
}

impl Sequels {
    #[inline]
    pub fn is_idle(&self) -> bool {
        self.held.is_none() && self.ready.is_empty() && self.unread_rule.is_none()
    }

    pub fn holds_record(&self) -> bool {
        self.held.as_ref().is_some_and(|it| it.is_record)
    }

    pub fn note_rule(&mut self, refusal: ReadError) {
        self.rules_lead |= self.held.is_none() && self.last_record.is_none();
        if self.rules_lead {
            self.release();
        }
        self.unread_rule.get_or_insert(refusal);
    }

    pub fn push(&mut self, found: Found) {
        let draft = match found {
            Ok(draft) if self.is_solution(&draft) => return,
            Ok(draft) => draft,
            Err(error) => {
                self.release();
                return self.ready.push_back(Err(error));
            }
        };
        if !draft.map.is_empty()
            && let Some(held) = self.held.take_if(|it| it.map.is_empty())
        {
            (self.expects_regions, self.unread_rule) = (true, None);
            return match held.with_regions(draft.map) {
                Ok(jigsaw) => self.held = Some(jigsaw),
                error => self.ready.push_back(error),
            };
        }
        // A solution may come before its puzzle.
        let is_answer = |it: &mut Draft| !it.is_record && solves(it.givens(), draft.givens());
        self.held.take_if(is_answer);
        if let Some(held) = self.held.as_mut().filter(|held| continues(&draft, held)) {
            if draft.notes.is_some() {
                return add_candidates(held, self.second.take(), &draft);
            } else if self.second.is_none() {
                self.second = Some(draft);
                return;
            }
        }
        // A second grid that is not progress may have sequels of its own.
        match self.release_first() {
            Some(second) => {
                self.held = Some(second);
                self.push(Ok(draft));
            }
            None => self.held = Some(draft),
        }
    }

    /// In a batch of lines a full grid is an entry like any other, unless it is named a solution.
    fn is_solution(&self, draft: &Draft) -> bool {
        let held = self.held.as_ref();
        let puzzle = held.map(Draft::givens).or(self.last_record.as_ref());
        let is_named = || draft.entry.title.as_deref().is_some_and(names_solution);
        let grid = held.filter(|it| !it.is_record);
        let follows = || grid.map_or(!draft.is_record, |it| continues(draft, it));
        puzzle.is_some_and(|it| solves(draft.givens(), it)) && (is_named() || follows())
    }

    /// Applies a move of Simple Sudoku's, if `text` is one and follows a grid: `I388` puts 8 in
    /// cell 38, and `E78007` strikes 7 from cell 78.
    pub fn apply_move(&mut self, line: u64, text: &str) -> bool {
        let is_grid = |it: &&mut Draft| !it.is_record && it.size() == Size::CLASSIC;
        let is_move = |it: &&str| it.len() <= 5 && it.bytes().all(|it| it.is_ascii_digit());
        let figures = text.strip_prefix(['I', 'E']).filter(is_move);
        let Some((held, figures)) = self.held.as_mut().filter(is_grid).zip(figures) else {
            return false;
        };
        let (place, digits) = figures.split_at(figures.len().min(2));
        let mut digits = digits.chars().filter_map(Digit::from_char);
        let cell = place.parse().ok().and_then(|it| Size::CLASSIC.nth_cell(it));
        match (cell, &text[..1], figures.len()) {
            (Some(cell), "E", 5) => digits.for_each(|digit| held.strike(cell, digit)),
            (Some(cell), "I", 3) if held.givens()[cell].is_none() => {
                held.place(cell, digits.next())
            }
            (Some(cell), "I", 3) if held.givens()[cell] == digits.next() => {}
            _ => {
                self.held = None;
                self.push(Err(fault!("read-bad-move", line, text = quoted(text))));
            }
        }
        true
    }

    /// Lets go of all that is held.
    pub fn release(&mut self) {
        self.held = self.release_first();
        self.release_first();
    }

    pub fn finish(&mut self) {
        self.release();
        self.ready.extend(self.unread_rule.take().map(Err));
    }

    /// Lets the held puzzle go. Returns the second grid, if that was a puzzle of its own.
    fn release_first(&mut self) -> Option<Draft> {
        let mut second = self.second.take();
        if let Some(mut held) = self.held.take() {
            let givens = *held.givens();
            let adds_digits = |it: &mut Draft| *it.givens() != givens && is_enough(&givens);
            if let Some(progress) = second.take_if(adds_digits) {
                held.add_progress(progress.givens());
            }
            self.last_record = held.is_record.then_some(givens);
            self.expects_regions &= !held.entry.puzzle.rules().is_plain();
            let found = self.unread_rule.take().map_or(Ok(held), Err);
            self.ready.push_back(found);
        }
        second
    }
}

/// Whether there are too many `givens` to be part of another grid by chance: 17 on 9 x 9.
fn is_enough(givens: &Grid) -> bool {
    givens.filled().len() * 5 > givens.size().area()
}

fn solves(full: &Grid, puzzle: &Grid) -> bool {
    let is_pair = full.is_full() && !puzzle.is_full() && is_enough(puzzle);
    is_pair && Draft::new(*puzzle).leads_to(full)
}

/// Each cell's digit, or its candidate if it has just one.
fn lone_digits(draft: &Draft) -> Grid {
    let placed = |cell| draft.givens()[cell].or(draft.entry.marks[cell].digit);
    let digit = |cell| placed(cell).or(draft.notes_at(cell).single());
    Grid::from_fn(draft.size(), digit)
}

/// Whether `next` shows the puzzle of `held` at a later stage.
fn continues(next: &Draft, held: &Draft) -> bool {
    let series = |draft: &Draft| Some(draft.entry.title.as_ref()?.replace(char::is_numeric, ""));
    let is_next_in_series = || series(next).is_some() && series(next) == series(held);
    let is_finished = held.notes.is_some() && !next.is_full();
    let are_grids = !next.is_record && !held.is_record;
    are_grids && !is_finished && held.leads_to(&lone_digits(next)) && !is_next_in_series()
}

/// Adds a grid of pencil marks. Where there was a grid of progress, only its digits are placed.
fn add_candidates(held: &mut Draft, progress: Option<Draft>, marks: &Draft) {
    let (position, lone) = (marks.entry.position(), lone_digits(marks));
    held.add_progress(progress.as_ref().map_or(position.digits(), Draft::givens));
    for cell in held.entry.position().digits().blanks() {
        let notes = lone[cell].map_or(marks.notes_at(cell), DigitSet::only);
        held.note(cell, notes);
    }
}
