//! The guide's still pictures. Their figures come from real runs.

use sudoku_lab::puzzle::{Cell, Puzzle};
use sudoku_lab::search::{Search, Strategy};

use crate::game::Solver;
use crate::lab::{plain, steps_axis};
use crate::screens::names::solver_title;
use crate::ui::board::Board;
use crate::ui::prelude::*;
use crate::ui::{Rect, Ui};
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

    /// A board is no wider than `side`.
    pub fn view(&self, figure: Figure, side: f32) -> View<'_> {
        let (picture, words) = match figure {
            Figure::Constraints => {
                let board = thumbnail(|theme| {
                    let (mut board, cell) = (Board::new(&self.example, theme), Cell::FIRST);
                    board.tint(self.example.rules().peers(cell), theme.same_digit);
                    board[cell].corner = self.example.rules().fitting(self.example.givens(), cell);
                    board.selection.insert(cell);
                    board
                });
                (
                    board.at_most_wide(side),
                    say!("guide-first-cells-row-column"),
                )
            }
            Figure::Queens => (
                picture(1.0, queens).at_most_wide(side),
                say!("guide-four-queens-crosses-mark"),
            ),
            Figure::SpeedUps => (self.speed_ups(), say!("guide-steps-each-strategy-takes")),
            Figure::SeventeenClues => {
                let board = thumbnail(|theme| Board::new(&plain(SEVENTEEN_CLUES), theme));
                (
                    board.at_most_wide(side),
                    say!("guide-seventeen-clues-one-solution"),
                )
            }
        };
        card(column![picture, caption(words).centred()].gap(Space::Medium))
    }

    fn speed_ups(&self) -> View<'_> {
        let most = self.totals.iter().map(|it| it.1).max().unwrap_or(1);
        let line = |&(strategy, steps): &(Strategy, u64)| {
            bar(
                solver_title(Solver::Search(strategy)),
                steps as f32 / most as f32,
                grouped(steps),
                Hue::Green,
            )
        };
        let title = text(say!("guide-steps-to-solve")).bold();
        column![title, each(self.totals.iter().map(line)), steps_axis(most)]
            .gap(Space::Tight)
            .view()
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
