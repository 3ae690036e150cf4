//! A puzzle that is still being put together.

use super::error::{ReadError, fault};
use super::{plain, regions};
use crate::format::entry::Entry;
use crate::format::marks::Sheet;
use crate::format::pencil_marks;
use crate::message;
use crate::puzzle::{
    Candidates, Cell, CellSet, Digit, DigitSet, Grid, House, Puzzle, Rule, Rules, Size,
};
use crate::text::Message;

/// What a file's notes are.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Notes {
    /// Candidates, which are part of the puzzle if its givens are not enough.
    Candidates,
    /// Candidates that are surely the player's.
    Players,
    /// Candidates if they all leave the solution open, and otherwise reminders.
    Unsure,
}

#[derive(Clone)]
pub struct Draft {
    pub line: u64,
    /// Whether it had a line or an object of its own. A grid may be followed by its later stages.
    pub is_record: bool,
    /// Whether its format lets givens break the rules.
    pub may_clash: bool,
    pub entry: Entry,
    pub notes: Option<Box<Candidates>>,
    pub notes_are: Notes,
    /// If there are any, it is no puzzle, but the regions of the one beside it.
    pub map: Vec<CellSet>,
}

/// A draft, or what stands in its place.
pub type Found = Result<Draft, ReadError>;

/// What a strict reader made of its text, or the fault as a clause about "it".
pub type Reading = Result<Draft, Message>;

pub fn is_sound(found: &Found) -> bool {
    found.as_ref().is_ok_and(Draft::is_sound)
}

/// `reading` as found at `line`.
pub fn placed(line: u64, reading: Reading) -> Found {
    let draft = reading.map_err(|cause| ReadError::refused(line, cause))?;
    Ok(Draft { line, ..draft })
}

impl Draft {
    pub fn new(givens: Grid) -> Self {
        Self {
            line: 0,
            is_record: true,
            may_clash: false,
            entry: Entry::new(Puzzle::plain(givens)),
            notes: None,
            notes_are: Notes::Candidates,
            map: Vec::new(),
        }
    }

    pub fn givens(&self) -> &Grid {
        self.entry.puzzle.givens()
    }

    pub fn size(&self) -> Size {
        self.givens().size()
    }

    pub fn is_full(&self) -> bool {
        self.givens().is_full()
    }

    /// The same draft with these `regions` in place of its own, and with `more` rules.
    pub fn with_rules(mut self, regions: Option<Vec<CellSet>>, more: Vec<Rule>) -> Reading {
        let (rules, givens) = (self.entry.puzzle.rules(), *self.givens());
        let regions = regions.unwrap_or_else(|| rules.regions().into());
        let stated = rules.stated().iter().cloned().chain(more);
        let puzzle =
            Rules::new(givens.size(), regions, stated).and_then(|it| Puzzle::new(it, givens));
        self.entry.puzzle = puzzle.map_err(|error| error.message().clone())?;
        Ok(self)
    }

    pub fn with_regions(self, regions: Vec<CellSet>) -> Found {
        placed(self.line, self.with_rules(Some(regions), Vec::new()))
    }

    /// The same draft with boxes of this width, if there is one and it divides the side.
    pub fn with_box_width(self, width: Option<usize>) -> Found {
        let size = self.size();
        match width.filter(|&it| size.get().is_multiple_of(it) && it != size.box_shape().1) {
            Some(width) => self.with_regions(regions::boxes(size, width)),
            None => Ok(self),
        }
    }

    /// The same draft, as one that may be followed by its later stages.
    pub fn into_grid(mut self) -> Self {
        self.is_record = false;
        self
    }

    /// Whether `later` has each of its givens in its place.
    pub fn leads_to(&self, later: &Grid) -> bool {
        let mut givens = self.givens().iter();
        later.size() == self.size() && givens.all(|(cell, it)| later[cell] == Some(it))
    }

    /// Takes the digits that stand in no given's cell as the player's.
    pub fn add_progress(&mut self, digits: &Grid) {
        for cell in digits.filled() & self.givens().blanks() {
            self.entry.marks[cell].digit = digits[cell];
        }
    }

    pub fn notes_at(&self, cell: Cell) -> DigitSet {
        self.notes.as_ref().map_or(DigitSet::EMPTY, |it| it[cell])
    }

    pub fn note(&mut self, cell: Cell, digits: DigitSet) {
        let size = self.size();
        if self.notes.is_some() || !digits.is_empty() {
            let none = || Box::new(Candidates::from_fn(size, |_| DigitSet::EMPTY));
            self.notes.get_or_insert_with(none)[cell] = digits & size.digits();
        }
    }

    /// Whether one of the peers of `cell` has `digit` among its notes, so that a lone `digit` in
    /// the cell is a candidate and not yet placed.
    pub fn is_listed_around(&self, cell: Cell, digit: Digit) -> bool {
        let mut peers = self.entry.puzzle.rules().peers(cell).iter();
        peers.any(|peer| self.notes_at(peer).contains(digit))
    }

    /// Enters or erases the player's digit, and keeps any notes up to date.
    pub fn place(&mut self, cell: Cell, digit: Option<Digit>) {
        self.entry.marks[cell].digit = digit;
        if self.notes.is_some() {
            self.note_candidates();
        }
    }

    /// Rules a candidate out. A file that does so means every other candidate to be noted.
    pub fn strike(&mut self, cell: Cell, digit: Digit) {
        if self.notes.is_none() {
            self.notes_are = Notes::Players;
            self.note_candidates();
        }
        self.note(cell, self.notes_at(cell).without(digit));
    }

    fn note_candidates(&mut self) {
        let position = self.entry.position();
        for cell in self.givens().blanks() {
            let noted = Some(self.notes_at(cell)).filter(|it| !it.is_empty());
            let noted = noted.unwrap_or(DigitSet::ALL);
            self.note(cell, position.candidates(cell) & noted);
        }
    }

    /// The first digit that the givens have twice in a house.
    pub fn clash(&self) -> Option<(Digit, House)> {
        let puzzle = &self.entry.puzzle;
        if matches!(puzzle.classic(), Some(it) if plain::is_sound(&it.to_line())) {
            return None;
        }
        puzzle.rules().houses().iter().find_map(|&house| {
            let digits = house.cells().iter().filter_map(|cell| self.givens()[cell]);
            let mut seen = DigitSet::EMPTY;
            for digit in digits {
                if seen.contains(digit) {
                    return Some((digit, house));
                }
                seen.insert(digit);
            }
            None
        })
    }

    /// Whether it has just one solution, and that is found in a moment.
    pub fn is_proper(&self) -> bool {
        pencil_marks::solutions(&self.entry.puzzle).is_some_and(|it| it.unique().is_some())
    }

    /// Whether it is sound, and not a solution.
    pub fn is_puzzle(&self) -> bool {
        self.is_sound() && !self.is_full()
    }

    /// Whether it has givens and not regions, with no clash.
    pub fn is_sound(&self) -> bool {
        self.map.is_empty() && self.clash().is_none()
    }

    pub fn finish(mut self) -> Result<Entry, ReadError> {
        let line = self.line;
        if !self.map.is_empty() {
            return Err(fault!("read-lone-regions", line));
        } else if let Some((digit, house)) = self.clash().filter(|_| !self.may_clash) {
            return Err(ReadError::clashing(line, self.entry.puzzle, digit, house));
        }
        if let Some(notes) = self.notes.take() {
            self.settle(&notes);
        }
        Ok(self.entry.tidied())
    }

    /// Makes rules, candidates or reminders of the notes.
    fn settle(&mut self, notes: &Candidates) {
        let entry = &mut self.entry;
        if self.notes_are == Notes::Candidates
            && entry.marks.is_empty()
            && let Some(puzzle) = pencil_marks::puzzle(&entry.puzzle, |cell| notes[cell])
        {
            entry.puzzle = puzzle;
            return entry.warnings.push(message!("guess-pencil-marks"));
        }
        let position = entry.position();
        let blanks = position.digits().blanks();
        let noted = || blanks.iter().filter(|&it| !notes[it].is_empty());
        let is_open_in = |solution: Grid| {
            noted().all(|it| notes[it].iter().any(|digit| solution[it] == Some(digit)))
        };
        let are_candidates = self.notes_are != Notes::Unsure
            || pencil_marks::solutions(&entry.puzzle)
                .and_then(|it| it.unique())
                .is_some_and(is_open_in);
        if are_candidates {
            let listing = Sheet::listing(&entry.puzzle, position.digits(), |cell| notes[cell]);
            noted().for_each(|cell| entry.marks[cell] = listing[cell]);
        } else {
            noted().for_each(|cell| entry.marks[cell].corner |= notes[cell]);
        }
    }
}
