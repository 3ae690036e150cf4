//! A puzzle that is being set, with its undo.

use std::mem;

use serde::{Deserialize, Serialize};
use sudoku_lab::format::Entry;
use sudoku_lab::generate::Symmetry;
use sudoku_lab::puzzle::{Cell, Puzzle};

use super::patch::StoredSheet;
use super::text_form::{self, is_default};
use super::{Credits, Id, Moves};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Draft {
    pub id: Id,
    /// The draft that was open last has the highest.
    pub order: u64,
    /// The one that was open when this was begun, which is where its undo ends.
    #[serde(default, skip_serializing_if = "is_default")]
    pub follows: Option<Id>,
    /// In its stored form, which is what a move changes.
    puzzle: String,
    #[serde(default, skip_serializing_if = "is_default")]
    credits: Credits,
    /// The pattern of givens that the editor keeps.
    #[serde(default, skip_serializing_if = "is_default")]
    pub symmetry: Option<Symmetry>,
    pub cursor: Cell,
    /// Progress that came with it. It is not shown, but playing takes it up.
    #[serde(default, skip_serializing_if = "is_default")]
    sheet: StoredSheet,
    moves: Moves<Revision>,
}

/// What a move replaced. A killer takes kilobytes, so only the stretch that changed is kept.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Revision {
    /// `text` stood where the puzzle now has the bytes from `start` to `end`.
    start: usize,
    end: usize,
    text: String,
    cursor: Cell,
    #[serde(default, skip_serializing_if = "is_default")]
    credits: Option<Credits>,
}

pub fn is_blank(puzzle: &Puzzle) -> bool {
    puzzle.givens().filled().is_empty() && puzzle.rules().is_plain()
}

impl Draft {
    pub fn new(id: Id, entry: &Entry) -> Self {
        Self {
            id,
            order: 0,
            follows: None,
            puzzle: entry.puzzle.to_string(),
            credits: Credits::of(entry),
            symmetry: None,
            cursor: Cell::FIRST,
            sheet: StoredSheet(entry.marks.clone()),
            moves: Moves::default(),
        }
    }

    /// `None` only if its file is damaged.
    pub fn puzzle(&self) -> Option<Puzzle> {
        text_form::parse::<Puzzle>(&self.puzzle)
            .filter(|it| it.size().cells().contains(self.cursor))
    }

    pub fn credits(&self) -> &Credits {
        &self.credits
    }

    /// With the progress in those cells that are still blank.
    pub fn entry(&self) -> Option<Entry> {
        let mut entry = self.credits.entry(&self.puzzle()?);
        let givens = *entry.puzzle.givens();
        for mut patch in self.sheet.patches().filter(|it| it.fits(&givens)) {
            patch.swap(&mut entry.marks);
        }
        Some(entry)
    }

    /// Whether there is nothing in it, and nothing to undo or redo.
    pub fn is_empty(&self) -> bool {
        is_default(&self.credits)
            && is_default(&self.moves)
            && self.puzzle().is_some_and(|it| is_blank(&it))
    }

    /// Whether it has the puzzle of `other`, and any words and progress that `other` has.
    pub fn covers(&self, other: &Self) -> bool {
        self.puzzle == other.puzzle
            && (is_default(&other.credits) || self.credits == other.credits)
            && (is_default(&other.sheet) || self.sheet == other.sheet)
    }

    /// Whether it is `earlier`, or undoing would make it so.
    pub fn continues(&self, earlier: &Self) -> bool {
        let mut rewound = self.clone();
        rewound.take_back_to(earlier.moves_made());
        rewound.covers(earlier)
    }

    pub fn moves_made(&self) -> usize {
        self.moves.behind().len()
    }

    pub fn can_redo(&self) -> bool {
        !self.moves.ahead().is_empty()
    }

    /// Makes the change one move, unless nothing changes. Undo returns to the present cursor.
    pub fn revise(&mut self, puzzle: &Puzzle, credits: Credits) {
        let (old, new) = (self.puzzle.as_bytes(), puzzle.to_string());
        let alike = |pair: &(&u8, u8)| *pair.0 == pair.1;
        let start = old.iter().zip(new.bytes()).take_while(alike).count();
        let rests = old[start..].iter().rev().zip(new.bytes().skip(start).rev());
        let tail = rests.take_while(alike).count();
        let mut revision = Revision {
            start,
            end: old.len() - tail,
            text: new.get(start..new.len() - tail).unwrap_or_default().into(),
            cursor: self.cursor,
            credits: Some(credits).filter(|it| *it != self.credits),
        };
        if new != self.puzzle || revision.credits.is_some() {
            revision.swap(&mut self.puzzle, &mut self.credits, &mut self.cursor);
            self.moves.record(revision);
        }
    }

    /// Returns whether there was a move to undo.
    pub fn undo(&mut self) -> bool {
        let revision = self.moves.undo();
        revision
            .map(|it| it.swap(&mut self.puzzle, &mut self.credits, &mut self.cursor))
            .is_some()
    }

    /// Returns whether there was a move to redo.
    pub fn redo(&mut self) -> bool {
        let revision = self.moves.redo();
        revision
            .map(|it| it.swap(&mut self.puzzle, &mut self.credits, &mut self.cursor))
            .is_some()
    }

    /// Undoes all moves but the first `count`, for good, so that one move can take their place.
    pub fn take_back_to(&mut self, count: usize) {
        while self.moves_made() > count && self.undo() {
            self.moves.forget_undone();
        }
    }
}

impl Revision {
    fn swap(&mut self, puzzle: &mut String, credits: &mut Credits, cursor: &mut Cell) {
        if let Some(replaced) = puzzle.get(self.start..self.end).map(str::to_owned) {
            puzzle.replace_range(self.start..self.end, &self.text);
            (self.end, self.text) = (self.start + self.text.len(), replaced);
        }
        self.credits
            .iter_mut()
            .for_each(|it| mem::swap(it, credits));
        mem::swap(&mut self.cursor, cursor);
    }
}
