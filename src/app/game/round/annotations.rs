//! The expert's moves: striking, tinting and linking candidates. Each is one step of undo.

use sudoku_lab::format::{Ink, MAX_LINKS, Sheet, Tints};
use sudoku_lab::logic::{Deduction, Link};
use sudoku_lab::puzzle::{Candidate, Cell, CellSet, Digit, DigitSet, Grid, Position};

use super::{Outcome, Placement, Round};
use crate::game::sheet::{Pencil, unlink};
use crate::game::{Checking, Settings};

impl Round {
    pub fn links(&self) -> &[Link] {
        &self.history.sheet().links
    }

    /// The position as the player has it, mistakes and all, so that it gives nothing away.
    pub fn own_position(&self) -> Position {
        let mut entry = self.to_entry();
        entry.puzzle = self.seen().clone();
        let (mut position, grid) = (entry.position(), self.grid());
        for cell in grid
            .blanks()
            .iter()
            .filter(|_| !self.rules().stated().is_empty())
        {
            let broken = position.candidates(cell) - self.rules().fitting(&grid, cell);
            broken
                .iter()
                .for_each(|digit| position.strike(Candidate::new(cell, digit)));
        }
        position
    }

    /// The cells that hold what `cell` does: its digit, or else its notes, or else its colours.
    pub fn cells_like(&self, cell: Cell, settings: &Settings) -> CellSet {
        let (grid, own) = (self.grid(), self.square(cell));
        let corner = self.corner_notes(settings);
        let notes =
            |cell| Some(corner(cell) | self.square(cell).centre).filter(|_| grid[cell].is_none());
        let is_like = |&other: &Cell| match grid[cell] {
            Some(digit) => grid[other] == Some(digit),
            None if notes(cell) != Some(DigitSet::EMPTY) => notes(other) == notes(cell),
            None => {
                other == cell
                    || (!own.colours.is_empty() && self.square(other).colours == own.colours)
            }
        };
        self.size().cells().iter().filter(is_like).collect()
    }

    /// Rules `digit` out of the empty `cells`, or lets it back in when it is out of them all.
    pub fn toggle_struck(&mut self, cells: CellSet, digit: Digit, checking: Checking) {
        let (grid, mut sheet) = (self.grid(), self.history.sheet().clone());
        let trusted = self.trusted(&grid, checking);
        let fitting = |cell| self.rules().fitting(&trusted, cell);
        let is_open = |&cell: &Cell| {
            (fitting(cell) | sheet[cell].corner | sheet[cell].centre).contains(digit)
        };
        let cells: CellSet = (cells & grid.blanks()).iter().filter(is_open).collect();
        let are_all_out = cells
            .iter()
            .all(|cell| !sheet[cell].open_digits().contains(digit));
        for cell in cells {
            let (kind, all) = (sheet[cell].kind_in_use(), self.size().digits());
            match are_all_out {
                true => sheet[cell].add_note(kind, digit),
                false => sheet[cell].strike(digit, fitting(cell), all),
            }
        }
        self.edit(|current| *current = sheet);
    }

    /// Gives `digit` this colour in those of `cells` that can hold it, or none when it has it in them
    /// all. Returns whether there are any such cells.
    pub fn toggle_tint(&mut self, cells: CellSet, digit: Digit, colour: u8) -> bool {
        let position = self.own_position();
        let is_meant = |&cell: &Cell| position.candidates(cell).contains(digit);
        let cells: CellSet = (cells & self.grid().blanks())
            .iter()
            .filter(is_meant)
            .collect();
        let all_have_it = cells
            .iter()
            .all(|cell| self.square(cell).tints.get(digit) == Some(colour));
        self.edit(|sheet| {
            cells.iter().for_each(|cell| {
                sheet[cell]
                    .tints
                    .set(digit, Some(colour).filter(|_| !all_have_it))
            })
        });
        !cells.is_empty()
    }

    pub fn erase_tints(&mut self, cells: CellSet) {
        self.edit(|sheet| {
            cells
                .iter()
                .for_each(|cell| sheet[cell].tints = Tints::NONE)
        });
    }

    /// Draws `link` in place of any between its ends, or rubs it out if it is there already.
    /// Returns whether it is there now.
    pub fn toggle_link(&mut self, link: Link) -> bool {
        let [from, to] = link.ends();
        let has_its_ends = |other: &Link| [[from, to], [to, from]].contains(&other.ends());
        let is_new = !self
            .links()
            .iter()
            .any(|it| has_its_ends(it) && it.strong == link.strong);
        self.edit(|sheet| {
            sheet.links.retain(|it| !has_its_ends(it));
            sheet
                .links
                .extend((is_new && sheet.links.len() < MAX_LINKS).then_some(link));
        });
        self.links().contains(&link)
    }

    pub fn erase_links(&mut self, cells: CellSet) {
        self.edit(|sheet| unlink(sheet, cells));
    }

    /// Carries out what the player's own links prove, and rubs them out.
    pub fn conclude(&mut self, step: &Deduction, checking: Checking) -> Placement {
        let before = self.own_position();
        let mut after = before.clone();
        step.apply(&mut after);
        let mut sheet = self.history.sheet().clone();
        sheet.links.clear();
        self.reach(sheet, &before, &after, Ink::Player, checking)
    }

    /// Plays so many `steps` of the solution's path, which lead to `later`, as one move. The first
    /// was counted when the path was opened. To be led all the way is not to win.
    pub fn play_to(&mut self, later: &Position, steps: u32, checking: Checking) {
        self.catch_up(later, checking);
        if steps > 1 {
            self.hints = self.hints.saturating_add(steps - 1);
            self.outcome = self.outcome.map(|_| Outcome::SolvedBySolver);
        }
    }

    fn catch_up(&mut self, later: &Position, checking: Checking) -> Placement {
        self.reach(
            self.history.sheet().clone(),
            &self.position(),
            later,
            Ink::Hint,
            checking,
        )
    }

    /// Makes the changes from `before` to `after`. A cell that loses a candidate for no reason that
    /// the digits show gets notes, so that a player who keeps none sees what changed.
    fn reach(
        &mut self,
        mut sheet: Sheet,
        before: &Position,
        after: &Position,
        ink: Ink,
        checking: Checking,
    ) -> Placement {
        let (all, filled) = (self.size().digits(), after.digits());
        for cell in filled.blanks() {
            let unseen = all - filled.digits_in(self.rules().peers(cell));
            for digit in (before.candidates(cell) & unseen) - after.candidates(cell) {
                sheet[cell].strike(digit, after.candidates(cell), all);
            }
        }
        let placed = Grid::from_fn(self.size(), |cell| {
            filled[cell].filter(|_| before.digits()[cell].is_none())
        });
        self.place_on(sheet, &placed, ink, checking)
    }

    /// Carries out an explained step.
    pub fn apply(&mut self, step: &Deduction, checking: Checking) -> Placement {
        let mut after = self.position();
        step.apply(&mut after);
        self.catch_up(&after, checking)
    }
}
