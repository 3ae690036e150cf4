//! Everything that changes a round. Each move is one step of undo.

use std::time::Duration;

use sudoku_lab::format::{Ink, Sheet};
use sudoku_lab::puzzle::{Candidate, Cell, CellSet, Digit, Grid, House};

use super::{Outcome, Round, Sight};
use crate::game::history::History;
use crate::game::patch::StoredSheet;
use crate::game::sheet::{Layer, Notes, Pencil, cells_where, unlink};
use crate::game::{Checking, Id};

/// What writing digits did, as far as the player may know.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Placement {
    pub written: CellSet,
    /// Those of them to show as wrong.
    pub flagged: CellSet,
    /// The cells of every house that they completed.
    pub completed: CellSet,
}

impl Round {
    pub fn tick(&mut self, time: Duration) {
        if !self.is_over() {
            self.elapsed = self.elapsed.saturating_add(time);
        }
    }

    pub fn count_hint(&mut self) {
        self.hints = self.hints.saturating_add(1);
    }

    /// Asking again on the same board is the same hint. Returns whether it is a new one.
    pub fn count_question(&mut self) -> bool {
        let sheet = Id::of(&StoredSheet(self.history.sheet().clone()));
        let is_new = self.hinted.replace(sheet) != Some(sheet);
        self.hints = self.hints.saturating_add(is_new.into());
        is_new
    }

    /// Counts the wrong digits that checking now shows, and the showing as a hint. Returns how many.
    pub fn judge(&mut self) -> usize {
        let shown = self.unjudged & self.wrong_cells();
        self.count_wrong(shown);
        self.count_hint();
        shown.len()
    }

    fn count_wrong(&mut self, cells: CellSet) {
        self.wrong_attempts = self.wrong_attempts.saturating_add(cells.len() as u32);
        self.unjudged -= cells;
    }

    /// Goes on with the clock and the counts of an earlier look at the same puzzle.
    pub fn carry_over(&mut self, earlier: &Self) {
        self.elapsed = self.elapsed.max(earlier.elapsed);
        self.hints = self.hints.max(earlier.hints);
        self.wrong_attempts = self.wrong_attempts.max(earlier.wrong_attempts);
        self.watched |= earlier.watched;
    }

    /// Writes and judges `digit` in those of `cells` that are not fixed.
    pub fn enter(&mut self, cells: CellSet, digit: Digit, checking: Checking) -> Placement {
        let cells = cells - self.fixed_cells();
        let digits = Grid::from_fn(self.size(), |cell| cells.contains(cell).then_some(digit));
        self.place(&digits, Ink::Player, checking)
    }

    pub fn draft(&mut self, cells: CellSet, digit: Digit) {
        let cells = cells - self.fixed_cells();
        self.edit(|sheet| {
            for cell in cells {
                if sheet[cell].placed() != Some(digit) {
                    sheet[cell].write(digit, Ink::Draft);
                }
            }
        });
    }

    /// Judges the drafts among `cells`, or every draft when those hold none.
    pub fn confirm(&mut self, cells: CellSet, checking: Checking) -> Placement {
        let chosen = Some(self.drafts() & cells).filter(|chosen| !chosen.is_empty());
        let drafts = chosen.unwrap_or(self.drafts());
        let digits = Grid::from_fn(self.size(), |cell| {
            self.square(cell).digit.filter(|_| drafts.contains(cell))
        });
        self.place(&digits, Ink::Player, checking)
    }

    /// Adds the note to every empty cell of `cells`, or removes it when they all have it.
    pub fn toggle_note(&mut self, cells: CellSet, kind: Notes, digit: Digit) {
        let cells = cells - self.grid().filled() - self.drafts();
        let all_have_it = cells
            .iter()
            .all(|cell| { *self.square(cell) }.notes_of(kind).contains(digit));
        self.edit(|sheet| {
            for cell in cells {
                if all_have_it {
                    sheet[cell].remove_note(kind, digit);
                } else {
                    sheet[cell].add_note(kind, digit);
                }
            }
        });
    }

    pub fn toggle_colour(&mut self, cells: CellSet, colour: Digit) {
        let colours = [colour.get()].into_iter().collect();
        if cells
            .iter()
            .all(|cell| self.square(cell).colours == colours)
        {
            return self.erase_colour(cells);
        }
        self.edit(|sheet| cells.iter().for_each(|cell| sheet[cell].colours = colours));
    }

    /// Adds `colour` to those that `cells` have, or takes it away when they all have it.
    pub fn mix_colour(&mut self, cells: CellSet, colour: Digit) {
        let is_lacking = |cell| {
            self.square(cell)
                .colours
                .iter()
                .all(|it| it != colour.get())
        };
        let wanted = cells.iter().any(is_lacking);
        self.edit(|sheet| {
            cells.iter().for_each(|cell| {
                sheet[cell].colours = sheet[cell].colours.setting(colour.get(), wanted)
            })
        });
    }

    /// Erases the topmost layer that any of `cells` has: digits, then notes, then colour.
    pub fn erase(&mut self, cells: CellSet) {
        let fixed = self.fixed_cells();
        let top_layer = |cell| match self.square(cell) {
            square if fixed.contains(cell) => (!square.colours.is_empty()).then_some(Layer::Colour),
            square => square.top_layer(),
        };
        if let Some(layer) = cells.iter().filter_map(top_layer).min() {
            let cells = if layer == Layer::Colour {
                cells
            } else {
                cells - fixed
            };
            self.edit(|sheet| cells.iter().for_each(|cell| sheet[cell].clear(layer)));
        }
    }

    pub fn erase_colour(&mut self, cells: CellSet) {
        self.edit(|sheet| {
            cells
                .iter()
                .for_each(|cell| sheet[cell].clear(Layer::Colour))
        });
    }

    /// Notes every candidate in every empty cell, but for those already ruled out.
    pub fn fill_notes(&mut self, kind: Notes, checking: Checking) {
        let (grid, mut sheet) = (self.grid(), self.history.sheet().clone());
        let trusted = self.trusted(&grid, checking);
        for cell in grid.blanks() {
            let candidates = sheet[cell].open_digits() & self.rules().fitting(&trusted, cell);
            sheet[cell].list(kind, candidates, self.size().digits());
        }
        self.edit(|current| *current = sheet);
    }

    /// The digits of `grid` that may limit notes.
    pub(super) fn trusted(&self, grid: &Grid, checking: Checking) -> Grid {
        let doubtful = self.doubtful_cells(grid, checking);
        Grid::from_fn(self.size(), |cell| {
            grid[cell].filter(|_| !doubtful.contains(cell))
        })
    }

    /// Clears the notes that `digit` in `cell` rules out, by a repeat or by a cage, line or mark.
    fn clear_notes(&self, sheet: &mut Sheet, trusted: &Grid, cell: Cell, digit: Digit) {
        let rules = self.rules();
        rules
            .peers(cell)
            .iter()
            .for_each(|peer| sheet[peer].drop_note(digit));
        if rules.stated().is_empty() {
            return;
        }
        let mut before = *trusted;
        before[cell] = None;
        for other in cells_where(sheet, |it| !(it.corner | it.centre).is_empty()) & trusted.blanks()
        {
            let lost = rules.fitting(&before, other) - rules.fitting(trusted, other);
            lost.iter().for_each(|digit| sheet[other].drop_note(digit));
        }
    }

    /// Reveals the empty cell that a random `roll` picks, among `wanted` if it can. When there is
    /// none, it corrects a wrong one.
    pub fn reveal(&mut self, wanted: CellSet, roll: u32, checking: Checking) -> Placement {
        let blanks = self.grid().blanks();
        let lit = blanks & self.rules().lit();
        let choices = [lit & wanted, lit, self.wrong_cells(), blanks];
        let Some(cells) = choices.into_iter().find(|cells| !cells.is_empty()) else {
            return Placement::default();
        };
        let chosen = cells.iter().nth(roll as usize % cells.len());
        let solution = self.playable.solution;
        let digits = Grid::from_fn(self.size(), |cell| {
            solution[cell].filter(|_| Some(cell) == chosen)
        });
        self.count_hint();
        self.place(&digits, Ink::Hint, checking)
    }

    /// Gives back every true candidate that the notes rule out.
    pub fn restore_candidates(&mut self) {
        let lost: Vec<Candidate> = self.lost_candidates().collect();
        self.edit(|sheet| {
            for Candidate { cell, digit, .. } in lost {
                let kind = sheet[cell].kind_in_use();
                sheet[cell].add_note(kind, digit);
            }
        });
    }

    /// Takes the marks that came with a puzzle, as one move that is not judged.
    pub fn import(&mut self, marks: &Sheet) {
        self.edit(|sheet| sheet.clone_from(marks));
        self.head_start |= self.history.can_undo();
        // Someone else's finished grid is not a win.
        self.outcome = self.outcome.map(|_| Outcome::SolvedBySolver);
    }

    /// Ends the round with the solver's answer.
    pub fn accept(&mut self, solution: &Grid) {
        if !self.is_over() {
            self.playable.solution = *solution;
            self.place(solution, Ink::Solver, Checking::Off);
            self.end(Outcome::SolvedBySolver);
        }
    }

    /// Clears the sheet. The clock and the counts go on: they belong to the attempt.
    pub fn restart(&mut self) {
        self.edit(|sheet| *sheet = Sheet::default());
    }

    pub fn set_bookmark(&mut self) {
        self.bookmark = Some(StoredSheet(self.history.sheet().clone()));
    }

    pub fn return_to_bookmark(&mut self) {
        if let Some(bookmark) = self.bookmark.clone() {
            self.edit(|sheet| *sheet = bookmark.0);
        }
    }

    /// Returns the cells that changed.
    pub fn undo(&mut self) -> CellSet {
        self.travel(History::undo)
    }

    /// Returns the cells that changed.
    pub fn redo(&mut self) -> CellSet {
        self.travel(History::redo)
    }

    fn travel(&mut self, step: fn(&mut History) -> CellSet) -> CellSet {
        if self.is_over() {
            return CellSet::EMPTY;
        }
        let before = self.history.sheet().clone();
        let changed = step(&mut self.history);
        self.settle(&before);
        changed
    }

    /// Undoes moves until no mistake is left, and returns how many. Redo brings them back.
    pub fn undo_mistakes(&mut self) -> usize {
        let mut moves = 0;
        while self.mistake().is_some() {
            let undone = self.undo();
            if undone.is_empty() {
                break;
            }
            moves += 1;
            // The marks that came with the puzzle are one move, of which most is right.
            if self.head_start && !self.can_undo() && undone.len() > 1 {
                self.redo();
                self.erase(self.wrong_cells());
                self.restore_candidates();
                break;
            }
        }
        moves
    }

    pub(super) fn place(&mut self, digits: &Grid, ink: Ink, checking: Checking) -> Placement {
        self.place_on(self.history.sheet().clone(), digits, ink, checking)
    }

    /// Writes `digits` on `sheet`, clears the notes that they rule out, and commits it all.
    pub(super) fn place_on(
        &mut self,
        mut sheet: Sheet,
        digits: &Grid,
        ink: Ink,
        checking: Checking,
    ) -> Placement {
        if self.is_over() {
            return Placement::default();
        }
        let before = self.grid();
        let is_new = |cell: Cell| self.givens()[cell].is_none() && before[cell] != digits[cell];
        let new: Vec<(Cell, Digit)> = digits.iter().filter(|&(cell, _)| is_new(cell)).collect();
        for &(cell, digit) in &new {
            sheet[cell].write(digit, ink);
            unlink(&mut sheet, CellSet::only(cell));
        }

        let grid = self.grid_of(&sheet);
        self.playable.follow(&grid);
        let trusted = self.trusted(&grid, checking);
        for &(cell, digit) in new.iter().filter(|&&(cell, _)| trusted[cell].is_some()) {
            self.clear_notes(&mut sheet, &trusted, cell, digit);
        }
        self.edit(|current| *current = sheet);

        let written: CellSet = new.iter().map(|&(cell, _)| cell).collect();
        let flagged = self.flagged_cells(checking);
        if ink == Ink::Player {
            self.unjudged |= written & self.wrong_cells();
            self.count_wrong(flagged & written);
        }
        let completed = (self.rules().houses().iter())
            .map(House::cells)
            .filter(|&cells| cells.meets(written))
            .filter(|&cells| grid.digits_in(cells - flagged) == self.size().digits())
            .collect();
        Placement {
            written,
            flagged: flagged & written,
            completed,
        }
    }

    pub(super) fn edit(&mut self, change: impl FnOnce(&mut Sheet)) {
        let before = self.history.sheet().clone();
        let mut sheet = before.clone();
        change(&mut sheet);
        if !self.is_over() && self.history.commit(sheet) {
            self.settle(&before);
        }
    }

    /// Brings the log, the solution and the outcome up to date with the sheet.
    fn settle(&mut self, before: &Sheet) {
        self.log =
            (self.log.take()).and_then(|log| log.with(self.elapsed, before, self.history.sheet()));
        self.sight = Sight::default();
        self.playable.follow(&self.grid());
        // The solution may have moved, and with it the digits that give light.
        self.sight = Sight::default();
        if !self.is_over() && self.playable.is_won_by(&self.grid()) {
            self.end(Outcome::Won);
        }
    }

    /// The fog lifts too.
    pub(super) fn end(&mut self, outcome: Outcome) {
        (self.outcome, self.sight) = (Some(outcome), Sight::default());
    }
}
