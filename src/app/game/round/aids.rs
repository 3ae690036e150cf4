//! What spares the player routine work: live candidates, a lone note, and the last singles.

use sudoku_lab::format::Ink;
use sudoku_lab::logic::Level;
use sudoku_lab::puzzle::{Cell, Digit, DigitSet, Grid};

use super::{Outcome, Placement, Round};
use crate::game::{Checking, Settings};

impl Round {
    /// Each cell's corner notes as they are shown. Live candidates are worked out and never stored,
    /// so no erasing or undo can leave them stale. Centre notes take their place.
    pub fn corner_notes(&self, settings: &Settings) -> impl Fn(Cell) -> DigitSet {
        let trusted =
            (settings.live_candidates).then(|| self.trusted(&self.grid(), settings.checking));
        move |cell| match (self.square(cell), &trusted) {
            (square, Some(trusted)) if square.centre.is_empty() => {
                self.rules().fitting(trusted, cell) & square.open_digits()
            }
            (square, _) => square.corner,
        }
    }

    /// The note in `cell`, if it shows just one.
    pub fn lone_note(&self, cell: Cell, settings: &Settings) -> Option<Digit> {
        let square = self.square(cell);
        let is_empty = self.givens()[cell].is_none() && square.digit.is_none();
        (self.corner_notes(settings)(cell) | square.centre)
            .single()
            .filter(|_| is_empty)
    }

    /// The finished grid, if the end is near and each cell in turn has only one candidate. It follows
    /// from the board alone, so it gives nothing away.
    pub fn formality(&self) -> Option<Grid> {
        // In an easy puzzle, singles are the game itself.
        let is_easy = (self.playable.rating).is_none_or(|it| it.level() == Level::Easy);
        let most_left = self.size().area() / if is_easy { 8 } else { 3 };
        let mut grid = self.grid();
        if self.playable.is_unchecked() {
            return self.rules().is_solved_by(&grid).then_some(grid);
        }
        if !(2..=most_left).contains(&grid.blanks().len()) || !self.drafts().is_empty() {
            return None;
        }
        while !grid.is_full() {
            let blanks = grid.blanks();
            for cell in blanks {
                grid[cell] =
                    (self.rules().fitting(&grid, cell) & self.square(cell).open_digits()).single();
            }
            if grid.blanks() == blanks {
                return None;
            }
        }
        self.playable.is_won_by(&grid).then_some(grid)
    }

    /// Writes the [formality](Self::formality) as the player's own. That ends an unchecked puzzle too.
    pub fn finish(&mut self, checking: Checking) -> Placement {
        self.formality().map_or_else(Placement::default, |grid| {
            let placement = self.place(&grid, Ink::Player, checking);
            if self.playable.is_unchecked() {
                self.end(Outcome::Unchecked);
            }
            placement
        })
    }
}
