//! A colour for each cage, and another for each that it touches.

use sudoku_lab::puzzle::{CellSet, Rule};

use super::{Board, Geometry};
use crate::ui::{Theme, Ui};

/// Of the theme's paints. Red is left out, as it means a wrong digit.
const PAINTS: [usize; 6] = [5, 1, 4, 6, 7, 3];

impl Ui<'_> {
    pub(super) fn cage_tints(&mut self, geometry: &Geometry, board: &Board) {
        let cages = board.rules.stated().iter().filter_map(|rule| match rule {
            Rule::Cage(cage) if board.tints_cages => Some(cage.cells),
            _ => None,
        });
        let mut painted = [CellSet::EMPTY; PAINTS.len()];
        for (index, cells) in cages.enumerate() {
            let round: CellSet = cells.iter().map(|it| board.size().neighbours(it)).collect();
            let mut choices = (index..index + PAINTS.len()).map(|it| it % PAINTS.len());
            let choice = choices.find(|&it| !painted[it].meets(round)).unwrap_or(0);
            painted[choice] |= cells;
            let colour = self.theme.paints[PAINTS[choice]].faded(Theme::SHADE);
            // A cell that is picked out keeps that colour.
            for cell in cells {
                if [self.theme.card, self.theme.peer].contains(&board[cell].fill) {
                    self.fill(geometry.cell(cell), 0.0, colour);
                }
            }
        }
    }
}
