//! What is drawn on a position to go with a sentence.

use sudoku_lab::logic::Deduction;
use sudoku_lab::puzzle::{Candidate, Cell, CellSet, DigitSet, House, Position};

use crate::ui::Theme;
use crate::ui::board::Board;

#[derive(Clone, Default)]
pub struct Marks {
    /// The cells whose candidates are shown.
    pub notes: CellSet,
    /// Where to look, and what to look at there.
    pub area: CellSet,
    pub cells: CellSet,
    pub digits: DigitSet,
    /// Each digit on the board that is followed, with the cells that it rules out.
    pub beams: Vec<(Cell, CellSet)>,
    pub written: Vec<Candidate>,
    /// The cell of a wrong answer.
    pub wrong: Option<Cell>,
    /// A step, or as much of it as has been told.
    pub step: Option<Deduction>,
    /// Dims what that has not come to yet.
    pub is_focused: bool,
}

impl Marks {
    /// Nothing but any notes.
    pub fn bare(position: &Position, has_notes: bool) -> Self {
        let notes = if has_notes {
            position.digits().blanks()
        } else {
            CellSet::EMPTY
        };
        Self {
            notes,
            ..Self::default()
        }
    }

    pub fn board(&self, position: &Position, theme: &Theme) -> Board<'_> {
        let mut position = position.clone();
        self.written
            .iter()
            .for_each(|it| position.place(it.cell, it.digit));
        let mut board = match &self.step {
            Some(step) if !step.place.is_empty() || !step.remove.is_empty() => {
                return Board::of_step(&position, step, theme);
            }
            Some(step) => Board::of_step_among_all(&position, step, theme),
            None => Board::of_position(&position, theme),
        };
        for cell in board.size().cells() {
            board[cell].corner = if self.notes.contains(cell) {
                position.candidates(cell)
            } else {
                DigitSet::EMPTY
            };
        }
        board.tint(self.area, theme.peer.mix(theme.same_digit, 0.5));
        board.tint(self.cells, theme.trying.fill);
        self.beams
            .iter()
            .for_each(|&(from, cells)| board.rule_out(from, cells));
        if let [placed] = self.written[..] {
            board.tint(CellSet::only(placed.cell), theme.good.fill);
        }
        if let Some(cell) = self.wrong {
            board.ring(CellSet::only(cell), theme.bad.ink);
        }
        if let Some(step) = self.step.as_ref().filter(|_| self.is_focused) {
            board.dim_all_but(told(step));
        }
        (board.numbered, board.regions_numbered, board.chosen) = (true, true, self.digits);
        board
    }
}

fn told(step: &Deduction) -> CellSet {
    let houses = step.houses.iter().map(House::cells);
    let sets: CellSet = houses
        .chain(step.rules.iter().map(|it| it.cells()))
        .chain(step.groups.clone())
        .collect();
    sets | step.cells | step.candidates.iter().map(|it| it.cell).collect()
}
