//! One game of one puzzle. This file answers questions about it; `moves` changes it.

mod aids;
mod annotations;
mod moves;
mod sight;
#[cfg(test)]
mod tests;

use std::time::Duration;

use serde::{Deserialize, Serialize};
use sudoku_lab::format::{Entry, Ink, Marks, Sheet};
use sudoku_lab::puzzle::{Cell, CellSet, Digit, Grid, Puzzle, Rules, Size};

use super::history::History;
use super::log::Log;
use super::patch::{Patch, StoredSheet};
use super::sheet::cells_where;
use super::text_form::{self, is_default};
use super::{Checking, Filter, Id, Playable};

pub use moves::Placement;

use sight::Sight;

/// How a round ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Outcome {
    Won,
    SolvedBySolver,
    /// The player has filled a board that nothing could check.
    Unchecked,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round {
    pub id: Id,
    #[serde(rename = "puzzle")]
    pub playable: Playable,
    #[serde(rename = "elapsed_ms", with = "text_form::milliseconds")]
    elapsed: Duration,
    wrong_attempts: u32,
    hints: u32,
    /// A digest of the sheet on which the last of them was asked for.
    #[serde(default, skip_serializing_if = "is_default")]
    hinted: Option<Id>,
    /// The solver has been watched on this puzzle.
    pub watched: bool,
    /// It came part-solved, or the player had finished this puzzle before.
    #[serde(default, skip_serializing_if = "is_default")]
    pub head_start: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub paused: bool,
    /// Where a wrong digit was entered and, with checking off, not counted.
    #[serde(default, skip_serializing_if = "is_default")]
    unjudged: CellSet,
    #[serde(default, skip_serializing_if = "is_default")]
    outcome: Option<Outcome>,
    #[serde(default, skip_serializing_if = "is_default")]
    bookmark: Option<StoredSheet>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub filter: Filter,
    history: History,
    /// A game of version 1 has none, and nor has an endless one.
    #[serde(default, skip_serializing_if = "is_default")]
    log: Option<Log>,
    #[serde(skip)]
    sight: Sight,
}

impl Round {
    pub fn new(id: Id, playable: Playable) -> Self {
        Self {
            id,
            playable,
            elapsed: Duration::ZERO,
            wrong_attempts: 0,
            hints: 0,
            hinted: None,
            watched: false,
            head_start: false,
            paused: false,
            unjudged: CellSet::EMPTY,
            outcome: None,
            bookmark: None,
            filter: Filter::default(),
            history: History::default(),
            log: Some(Log::default()),
            sight: Sight::default(),
        }
    }

    /// All of it, whatever its fog hides.
    pub fn puzzle(&self) -> &Puzzle {
        &self.playable.puzzle
    }

    /// The puzzle as far as the player can see it. No help may use more.
    pub fn seen(&self) -> &Puzzle {
        self.sight
            .of(&self.playable, self.history.sheet(), self.is_over())
    }

    /// Those in sight.
    pub fn givens(&self) -> &Grid {
        self.seen().givens()
    }

    /// Those in sight.
    pub fn rules(&self) -> &Rules {
        self.seen().rules()
    }

    pub fn size(&self) -> Size {
        self.puzzle().size()
    }

    pub fn elapsed(&self) -> Duration {
        self.elapsed
    }

    pub fn wrong_attempts(&self) -> u32 {
        self.wrong_attempts
    }

    pub fn hints(&self) -> u32 {
        self.hints
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    pub fn is_over(&self) -> bool {
        self.outcome.is_some()
    }

    pub fn can_undo(&self) -> bool {
        !self.is_over() && self.history.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        !self.is_over() && self.history.can_redo()
    }

    pub(super) fn log(&self) -> Option<&Log> {
        self.log.as_ref()
    }

    pub fn has_bookmark(&self) -> bool {
        self.bookmark.is_some()
    }

    /// Whether the player has done anything that leaving would lose.
    pub fn has_progress(&self) -> bool {
        self.can_undo() || self.can_redo()
    }

    /// Whether the player could want to come back to it, and could not simply have it again.
    pub fn is_unfinished(&self) -> bool {
        let is_begun = self.hints > 0 || self.playable.brought || self.playable.daily.is_some();
        self.has_progress() || (is_begun && !self.is_over())
    }

    /// The same, or its puzzle can be had again from a pack and its clock must not start afresh.
    pub fn is_worth_keeping(&self) -> bool {
        let was_studied = (self.playable.title.is_some() || self.playable.place.is_some())
            && !self.elapsed.is_zero();
        self.is_unfinished() || (was_studied && !self.is_over())
    }

    /// The cells whose digits are the puzzle's own or a hint's, and so cannot be changed.
    pub fn fixed_cells(&self) -> CellSet {
        let is_revealed = |square: &Marks| square.ink == Ink::Hint;
        self.givens().filled() | cells_where(self.history.sheet(), is_revealed)
    }

    /// Whether checking against the solution would show a wrong digit that has not been counted.
    pub fn has_unjudged_mistake(&self) -> bool {
        !self.unjudged.is_empty() && !(self.unjudged & self.wrong_cells()).is_empty()
    }

    /// Whether every move of `other` was made in this round too, if only to be undone.
    pub fn continues(&self, other: &Self) -> bool {
        let logs = self.log.as_ref().zip(other.log.as_ref());
        self.id == other.id
            && match logs.map(|(log, earlier)| log.beyond(earlier)) {
                Some(None) => false,
                Some(Some(Some(went_on))) if went_on.as_millis() >= other.elapsed.as_millis() => {
                    true
                }
                _ => self.history.continues(&other.history),
            }
    }

    /// Whether starting `entry` would only copy this round: it is the same puzzle, with no marks or
    /// with these.
    pub fn holds(&self, entry: &Entry) -> bool {
        let shown = |sheet: &Sheet, cell: Cell| {
            (
                sheet[cell].placed(),
                sheet[cell].corner | sheet[cell].centre,
            )
        };
        let is_alike = |cell| shown(&entry.marks, cell) == shown(self.history.sheet(), cell);
        *self.puzzle() == entry.puzzle
            && (entry.marks.is_empty() || self.size().cells().iter().all(is_alike))
    }

    /// Whether the two would be drawn alike, but for their clocks and counts.
    pub fn looks_like(&self, other: &Self) -> bool {
        (self.history.sheet(), self.outcome) == (other.history.sheet(), other.outcome)
    }

    pub fn square(&self, cell: Cell) -> &Marks {
        &self.history.sheet()[cell]
    }

    pub fn drafts(&self) -> CellSet {
        cells_where(self.history.sheet(), |square| square.ink == Ink::Draft)
    }

    /// The givens and every entry, right or wrong. Drafts are left out.
    pub fn grid(&self) -> Grid {
        self.grid_of(self.history.sheet())
    }

    fn grid_of(&self, sheet: &Sheet) -> Grid {
        Grid::from_fn(self.size(), |cell| {
            self.givens()[cell].or(sheet[cell].placed())
        })
    }

    /// The givens and the entries that are right: what the solver and the hints start from.
    pub fn correct_grid(&self) -> Grid {
        self.playable.agreeing(&self.grid())
    }

    /// The entries that are known to be wrong.
    pub fn wrong_cells(&self) -> CellSet {
        self.playable.wrong_among(&self.grid())
    }

    /// The entries to show as wrong.
    pub fn flagged_cells(&self, checking: Checking) -> CellSet {
        match checking {
            Checking::Off => CellSet::EMPTY,
            _ => self.doubtful_cells(&self.grid(), checking),
        }
    }

    /// The entries that must not clear or limit notes. Unless the player checks against the
    /// solution, only a broken rule may count, or the notes would give the answer away.
    fn doubtful_cells(&self, grid: &Grid, checking: Checking) -> CellSet {
        match checking {
            Checking::Solution if !self.playable.is_unchecked() => self.playable.wrong_among(grid),
            _ => {
                let broken: CellSet = self.rules().breaches(grid).map(|it| it.cells).collect();
                broken - self.givens().filled()
            }
        }
    }

    /// How many of each digit are still to be placed, as far as the player may know.
    pub fn remaining(&self, checking: Checking) -> impl Fn(Digit) -> usize + use<> {
        let (grid, flagged) = (self.grid(), self.flagged_cells(checking));
        move |digit| {
            grid.size()
                .get()
                .saturating_sub((grid.cells_with(digit) - flagged).len())
        }
    }

    /// The puzzle and all that is written on it, for a file or the clipboard.
    pub fn to_entry(&self) -> Entry {
        let mut entry = self.playable.entry();
        entry.marks = self.history.sheet().clone();
        entry
    }

    /// Whether a round read from a file keeps the promises that the moves keep.
    pub fn is_sound(&self) -> bool {
        let start = self.puzzle().in_sight(CellSet::EMPTY);
        self.playable.is_sound()
            && self.history.starts_blank()
            && self.patches().all(|it| it.fits(start.givens()))
    }

    fn patches(&self) -> impl Iterator<Item = Patch> {
        self.history
            .patches()
            .chain(self.bookmark.iter().flat_map(StoredSheet::patches))
    }
}
