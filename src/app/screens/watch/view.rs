//! The solver screen's layout.

use sudoku_lab::search::any::{Strategy, View};

use super::board::{search_board, show_heat};
use super::{Track, Watch};
use crate::game::Solver;
use crate::input::{Action, Page};
use crate::screens::shared::{solver_title, solvers};
use crate::session::Session;
use crate::ui::board::Board;
use crate::ui::{Button, CONTROL, Icon, Rect, Theme, Ui};

impl Watch {
    pub(super) fn draw(&self, session: &Session, ui: &mut Ui) {
        let mut area = ui.frame();
        let (stage, transport) = if !ui.viewport.compact {
            // The timeline is worth more than a margin.
            area.h += 20.0;
            let mut transport = area.cut_bottom(116.0, 12.0);
            let stage = ui.stage(area, 0.0);
            (transport.x, transport.w) = (stage.header.x, stage.header.w);
            (stage, transport)
        } else {
            let mut stage = ui.stage(area, 296.0);
            let transport = stage
                .panel
                .cut_bottom(3.0 * CONTROL + 2.0 * ui.gap(), ui.gap());
            (stage, transport)
        };
        ui.playable_board(stage.board, &self.board(ui.theme));
        self.transport(session, ui, transport);
        self.panel(ui, stage.panel);
        self.header(ui, stage.header);
    }

    fn header(&self, ui: &mut Ui, mut row: Rect) {
        ui.back_button(
            &mut row,
            if self.own {
                say!("watch-back-to-my-game")
            } else {
                say!("watch-back")
            },
        );
        let mut extras = vec![
            Button::new(say!("watch-race"), Action::Race),
            Button::new(say!("watch-guide"), Action::Open(Page::Guide)),
        ];
        if ui.viewport.compact {
            ui.buttons_right(&mut row, &extras);
            return ui.button(
                row,
                &Button::new(solver_title(self.solver), Action::Menu).with_icon(Icon::More),
            );
        }
        if cfg!(target_arch = "wasm32") {
            extras.push(Button::icon(Icon::More, say!("watch-menu"), Action::Menu));
        }
        let choice = |solver: Solver| {
            Button::new(solver_title(solver), Action::Solver(solver)).active(solver == self.solver)
        };
        let choices: Vec<Button> = solvers().map(choice).collect();
        ui.buttons_right(&mut row, &extras);
        row.cut_right(0.0, 10.0);
        if choices
            .iter()
            .map(|button| ui.button_width(button) + ui.gap())
            .sum::<f32>()
            <= row.w
        {
            ui.buttons_right(&mut row, &choices);
        } else {
            ui.button_row(row, &choices);
        }
    }

    fn board(&self, theme: &Theme) -> Board<'_> {
        let snapshot = match &self.track {
            Track::Search(timeline, _) => timeline.snapshot(),
            Track::Person(walk) => {
                let mut board = match walk.deduction() {
                    Some(step) => Board::of_step(walk.position(), step, theme),
                    None => Board::of_position(walk.position(), theme),
                };
                for cell in walk.position().digits().filled() - self.givens.puzzle.givens().filled()
                {
                    let own = self.givens.start.givens()[cell].is_some();
                    (board[cell].bold, board[cell].ink) =
                        (false, if own { theme.player } else { theme.good.ink });
                }
                board.numbered = true;
                return board;
            }
        };
        let mut board = search_board(&self.givens, &snapshot, self.view == View::EveryTry, theme);
        board.numbered = true;
        self.glow.apply(&mut board, theme);
        if self.heat_map {
            show_heat(&mut board, &snapshot, theme);
        }
        if matches!(
            self.solver,
            Solver::Search(Strategy::Fewest | Strategy::Singles)
        ) {
            for cell in snapshot.grid().blanks() {
                board[cell].count = Some(snapshot.candidates(cell).len());
            }
        }
        board
    }
}
