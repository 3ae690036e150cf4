//! Joins a puzzle with what follows it: its regions, its solution, progress, candidates or moves.

use std::collections::VecDeque;

use crate::format::read::draft::{Draft, Found, placed};
use crate::format::read::error::ReadError;
use crate::format::words::{names_solution, quoted};
use crate::message;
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
        if let Some(held) = self
            .held
            .take_if(|it| it.map.is_empty() && !draft.map.is_empty())
        {
            (self.expects_regions, self.unread_rule) = (true, None);
            return match placed(held.line, held.with_rules(Some(draft.map), Vec::new())) {
                Ok(jigsaw) => self.held = Some(jigsaw),
                error => self.ready.push_back(error),
            };
        }
        // A solution may come before its puzzle.
        let solves =
            |it: &mut Draft| !it.is_record && it.givens().is_full() && draft.leads_to(it.givens());
        self.held
            .take_if(|it| solves(it) && is_enough(draft.givens()) && !draft.givens().is_full());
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
        let Some(puzzle) = self
            .held
            .as_ref()
            .map(Draft::givens)
            .or(self.last_record.as_ref())
        else {
            return false;
        };
        let is_named = || draft.entry.title.as_deref().is_some_and(names_solution);
        let follows = || match self.held.as_ref().filter(|it| !it.is_record) {
            Some(held) => continues(draft, held),
            None => !draft.is_record,
        };
        draft.givens().is_full()
            && is_enough(puzzle)
            && !puzzle.is_full()
            && (is_named() || follows())
            && Draft::new(*puzzle).leads_to(draft.givens())
    }

    /// Applies a move of Simple Sudoku's, if `text` is one and follows a grid: `I388` puts 8 in
    /// cell 38, and `E78007` strikes 7 from cell 78.
    pub fn apply_move(&mut self, line: u64, text: &str) -> bool {
        let held = self
            .held
            .as_mut()
            .filter(|it| !it.is_record && it.givens().size() == Size::CLASSIC);
        let (Some(held), Some(figures)) = (held, text.strip_prefix(['I', 'E'])) else {
            return false;
        };
        if figures.len() > 5 || !figures.bytes().all(|byte| byte.is_ascii_digit()) {
            return false;
        }
        let (place, digits) = figures.split_at(figures.len().min(2));
        let mut digits = digits.chars().filter_map(Digit::from_char);
        match (
            place.parse().ok().and_then(|it| Size::CLASSIC.nth_cell(it)),
            &text[..1],
            figures.len(),
        ) {
            (Some(cell), "E", 5) => digits.for_each(|digit| held.strike(cell, digit)),
            (Some(cell), "I", 3) if held.givens()[cell].is_none() => {
                held.place(cell, digits.next())
            }
            (Some(cell), "I", 3) if held.givens()[cell] == digits.next() => {}
            _ => {
                self.held = None;
                self.push(Err(ReadError::new(
                    line,
                    message!("read-bad-move", line, text = quoted(text)),
                )));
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
            if let Some(progress) =
                second.take_if(|it| *it.givens() != givens && is_enough(&givens))
            {
                held.add_progress(progress.givens());
            }
            self.last_record = held.is_record.then_some(givens);
            self.expects_regions &= !held.entry.puzzle.rules().is_plain();
            self.ready
                .push_back(self.unread_rule.take().map_or(Ok(held), Err));
        }
        second
    }
}

/// Whether there are too many `givens` to be part of another grid by chance: 17 on 9 x 9.
fn is_enough(givens: &Grid) -> bool {
    givens.filled().len() * 5 > givens.size().area()
}

/// Each cell's digit, or its candidate if it has just one.
fn lone_digits(draft: &Draft) -> Grid {
    let digit = |cell| {
        draft.givens()[cell]
            .or(draft.entry.marks[cell].digit)
            .or(draft.notes_at(cell).single())
    };
    Grid::from_fn(draft.givens().size(), digit)
}

/// Whether `next` shows the puzzle of `held` at a later stage.
fn continues(next: &Draft, held: &Draft) -> bool {
    let series = |draft: &Draft| Some(draft.entry.title.as_ref()?.replace(char::is_numeric, ""));
    let is_next_in_series = || series(next).is_some() && series(next) == series(held);
    let is_finished = held.notes.is_some() && !next.givens().is_full();
    !next.is_record
        && !held.is_record
        && !is_finished
        && held.leads_to(&lone_digits(next))
        && !is_next_in_series()
}

/// Adds a grid of pencil marks. Where there was a grid of progress, only its digits are placed.
fn add_candidates(held: &mut Draft, progress: Option<Draft>, marks: &Draft) {
    held.add_progress(
        &progress.map_or_else(|| *marks.entry.position().digits(), |it| *it.givens()),
    );
    let lone = lone_digits(marks);
    for cell in held.entry.position().digits().blanks() {
        held.note(
            cell,
            lone[cell].map_or(marks.notes_at(cell), DigitSet::only),
        );
    }
}
