//! The solver's screen with its large board, and the header and the menu that the lab shares.

use super::Watch;
use super::watched::Watched;
use crate::game::{Panel, Solver};
use crate::input::{Action, Page};
use crate::lab::{language_buttons, panel_name};
use crate::screens::shared::{solver_title, solvers};
use crate::screens::{Screen, menu};
use crate::session::Session;
use crate::ui::{Button, CONTROL, Icon, Rect, Ui};

impl Watch {
    pub(super) fn draw(&self, session: &Session, ui: &mut Ui) {
        if let Some(lab) = self.track.lab().filter(|_| self.is_in_lab(session)) {
            return self.draw_lab(lab, session, ui);
        }
        let mut area = ui.frame();
        let (stage, transport) = if !ui.viewport.compact {
            // The timeline is worth more than a margin.
            area.h += 20.0;
            let mut transport = area.cut_bottom(116.0, 12.0);
            let mut stage = ui.stage(area, 0.0);
            let Rect { x, w, .. } = area.narrowed(stage.header.w.max(1056.0));
            (transport.x, transport.w, stage.header.x, stage.header.w) = (x, w, x, w);
            (stage, transport)
        } else {
            let mut stage = ui.stage(area, 296.0);
            let transport = stage
                .panel
                .cut_bottom(3.0 * CONTROL + 2.0 * ui.gap(), ui.gap());
            (stage, transport)
        };
        let board = match &self.track {
            Watched::Search(lab) => lab.board(self.look(session), ui.theme),
            Watched::Person(walk) => walk.board(&self.givens, ui.theme),
        };
        ui.playable_board(stage.board, &board);
        self.transport(session, ui, transport);
        self.panel(ui, stage.panel, session);
        self.header(ui, stage.header, session);
    }

    fn solver_buttons(&self) -> Vec<Button> {
        let suits = |solver: &Solver| !matches!(solver, Solver::Search(it) if !it.suits(self.givens.start.rules()));
        let choice = |solver| {
            Button::new(solver_title(solver), Action::Solver(solver)).active(solver == self.solver)
        };
        solvers().filter(suits).map(choice).collect()
    }

    pub(super) fn header(&self, ui: &mut Ui, mut row: Rect, session: &Session) {
        let (choices, compact) = (self.solver_buttons(), ui.viewport.compact);
        let lab = Button::new(say!("lab-lab"), Action::Lab).enabled(self.track.lab().is_some());
        let mut extras = vec![
            lab.active(self.is_in_lab(session)),
            Button::new(say!("watch-race"), Action::Race),
        ];
        if !compact {
            extras.push(Button::new(say!("watch-guide"), Action::Open(Page::Guide)));
            extras.push(Button::icon(Icon::More, say!("watch-menu"), Action::Menu));
        }
        ui.buttons_right(&mut row, &extras);
        let label = if self.own {
            say!("watch-back-to-my-game")
        } else {
            say!("watch-back")
        };
        let worded = [
            Button::new(label, Action::Back).with_key(),
            Button::new(label, Action::Back),
        ];
        let has_room = |it: &Button| {
            !compact && ui.button_width(it) + ui.buttons_width(&choices) - 30.0 <= row.w
        };
        let back = worded.into_iter().find(has_room).unwrap_or(Button::icon(
            Icon::Left,
            label,
            Action::Back,
        ));
        if !self.is_embedded {
            ui.buttons_left(&mut row, &[back]);
        }
        if compact {
            return ui.button(
                row,
                &Button::new(solver_title(self.solver), Action::Menu).with_icon(Icon::More),
            );
        }
        row.cut_right(0.0, 10.0);
        ui.button_strip(row, &choices);
    }

    pub(super) fn menu(&self, session: &Session) -> Box<dyn Screen> {
        let (shown, is_in_lab) = (self.panels(session), self.is_in_lab(session));
        let strategy = self.track.lab().map(|lab| lab.strategy());
        let suits = |panel: &Panel| is_in_lab && strategy.is_some_and(|it| panel.suits(it));
        let toggle =
            |panel| Button::new(panel_name(panel), Action::Show(panel)).active(shown.has(panel));
        let mut views = Vec::from(self.view_buttons());
        views.extend(language_buttons(self.setup(session).language));
        let mut classroom = self.classroom_buttons();
        classroom.extend([
            Button::new(
                say!("menu-guide-to-backtracking"),
                Action::Open(Page::Guide),
            ),
            Button::new(say!("watch-finish-in-30-seconds"), Action::FinishSoon),
            Button::new(say!("menu-copy-position"), Action::Copy),
            Button::new(say!("menu-copy-link"), Action::CopyLink),
        ]);
        menu::solver(vec![
            (say!("menu-strategy"), self.solver_buttons()),
            (
                say!("lab-panels"),
                Panel::ALL.into_iter().filter(suits).map(toggle).collect(),
            ),
            (say!("menu-show"), views),
            (say!("lab-teach-and-share"), classroom),
        ])
    }
}
