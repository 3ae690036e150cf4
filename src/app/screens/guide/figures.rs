//! The guide's still pictures. Their figures come from real runs.

use sudoku_lab::puzzle::{Cell, Puzzle};
use sudoku_lab::search::{Search, Strategy};

use crate::game::Solver;
use crate::screens::shared::{chart_row, solver_title};
use crate::ui::board::Board;
use crate::ui::{Icon, Rect, Ui};
use crate::wording::grouped;

pub const SEVENTEEN_CLUES: &str =
    "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9";

#[derive(Clone, Copy, Debug)]
pub enum Figure {
    Constraints,
    Queens,
    SpeedUps,
    SeventeenClues,
}

pub struct Figures {
    example: Puzzle,
    /// The steps that each strategy takes over the example.
    totals: Vec<(Strategy, u64)>,
}

impl Figures {
    pub fn new(example: Puzzle) -> Self {
        let total = |&strategy| (strategy, Search::of(&example, strategy).count() as u64);
        Self {
            totals: Strategy::ALL.iter().map(total).collect(),
            example,
        }
    }

    pub fn draw(&self, ui: &mut Ui, column: &mut Rect, figure: Figure) {
        let theme = ui.theme;
        let side = column
            .w
            .min(if ui.viewport.compact { 250.0 } else { f32::MAX });
        let rect = match figure {
            Figure::SpeedUps => column.cut_top(170.0, 10.0),
            _ => column.cut_top(side, 10.0).narrowed(side),
        };
        let caption = match figure {
            Figure::Constraints => {
                let (mut board, cell) = (Board::new(&self.example, theme), Cell::FIRST);
                board.tint(self.example.rules().peers(cell), theme.same_digit);
                board[cell].corner = self.example.rules().fitting(self.example.givens(), cell);
                board.selection.insert(cell);
                ui.board(rect, &board);
                say!("guide-first-cells-row-column")
            }
            Figure::Queens => {
                queens(ui, rect);
                say!("guide-four-queens-crosses-mark")
            }
            Figure::SpeedUps => {
                let most = self
                    .totals
                    .iter()
                    .map(|&(_, steps)| steps)
                    .max()
                    .unwrap_or(1);
                for (row, &(strategy, steps)) in
                    rect.grid(1, self.totals.len(), 0.0).zip(&self.totals)
                {
                    let name = solver_title(Solver::Search(strategy));
                    chart_row(
                        ui,
                        row,
                        name,
                        steps as f32 / most as f32,
                        &grouped(steps),
                        theme.accent,
                    );
                }
                say!("guide-steps-each-strategy-takes")
            }
            Figure::SeventeenClues => {
                ui.board(rect, &Board::new(&super::classic(SEVENTEEN_CLUES), theme));
                say!("guide-seventeen-clues-one-solution")
            }
        };
        ui.paragraph(column, caption, ui.body().sized(13.0), 0.0);
    }
}

/// Four moments in the search for four queens, each as the queens' columns row by row.
fn queens(ui: &mut Ui, rect: Rect) {
    let theme = ui.theme;
    let moments: [(&str, &[usize]); 4] = [
        (say!("guide-1-guess"), &[0]),
        (say!("guide-2-a-dead-end"), &[0, 2]),
        (say!("guide-3-undo-try-next"), &[0, 3]),
        (say!("guide-4-in-the-end"), &[1, 3, 0, 2]),
    ];
    for (mut panel, (caption, queens)) in rect.grid(2, 2, 10.0).zip(moments) {
        ui.label(
            panel.cut_bottom(18.0, 2.0),
            caption,
            ui.caption().coloured(theme.text).centred(),
        );
        for (index, square) in panel.narrowed(panel.h).grid(4, 4, 0.0).enumerate() {
            let (row, column) = (index / 4, index % 4);
            ui.fill(
                square,
                0.0,
                if (row + column) % 2 == 0 {
                    theme.peer
                } else {
                    theme.same_digit
                },
            );
            let attacks =
                |(from, &at): (usize, &usize)| at == column || at.abs_diff(column) == row - from;
            if queens.get(row) == Some(&column) {
                ui.disc(square.centre(), square.w * 0.38, theme.good.ink);
                ui.stamp(
                    say!("guide-queen"),
                    square.centre(),
                    ui.strong()
                        .sized((square.w * 0.42).round())
                        .coloured(theme.card),
                    1.0,
                );
            } else if row == queens.len() && queens.iter().enumerate().any(attacks) {
                ui.icon(Icon::Close, square.centre(), square.w * 0.7, theme.bad.ink);
            }
        }
    }
}
