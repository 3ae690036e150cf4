//! The full lab: which panels are shown, and where.

use sudoku_lab::search::Language;

use super::Watch;
use super::transport::delay_control;
use crate::game::{Panel, Panels, Setup};
use crate::input::{Action, Page};
use crate::lab::{Lab, Look, Plan, panel_name};
use crate::session::Session;
use crate::ui::{Button, CONTROL, Icon, Rect, Ui};

/// With this much height for its panels, a phone shows the board over the one that is chosen.
const ROOM_FOR_TWO: f32 = 610.0;

impl Watch {
    pub(super) fn setup(&self, session: &Session) -> Setup {
        self.setup.unwrap_or(session.settings.lab)
    }

    pub(super) fn is_in_lab(&self, session: &Session) -> bool {
        self.track.lab().is_some() && (self.setup(session).is_lab || self.is_presented)
    }

    /// Those chosen that the strategy has. The large board is presented as itself.
    pub(super) fn panels(&self, session: &Session) -> Panels {
        match (self.setup(session), self.track.lab()) {
            (setup, Some(lab)) if setup.is_lab => setup.panels.suiting(lab.strategy()),
            _ => Panels::only(Panel::Board),
        }
    }

    /// Those to keep up to date, which takes in a phone's tab.
    pub(super) fn derived_panels(&self, session: &Session) -> Option<Panels> {
        self.is_in_lab(session)
            .then(|| self.panels(session).with(self.tab))
    }

    pub(super) fn look(&self, session: &Session) -> Look {
        Look {
            view: self.view,
            heat_map: self.heat_map,
            language: self.setup(session).language,
            has_controls: !self.is_presented,
            switches_charts: false,
        }
    }

    /// Does `action` if it is about the panels, and says whether it was.
    pub(super) fn arrange(&mut self, action: Action, session: &mut Session) -> bool {
        let shown = self.panels(session);
        let (mut setup, strategy) = (self.setup(session), self.track.lab().map(Lab::strategy));
        let suits = |panel: Panel| strategy.is_some_and(|it| panel.suits(it));
        match action {
            Action::Lab if strategy.is_some() => setup.is_lab = !setup.is_lab,
            Action::Present if strategy.is_some() => self.is_presented = !self.is_presented,
            Action::Show(panel) if suits(panel) => {
                (setup.is_lab, setup.panels, self.tab) = (true, shown.toggled(panel), panel);
            }
            Action::Front(panel) if suits(panel) => {
                (setup.panels, self.tab) = (shown.showing(panel), panel)
            }
            Action::SetLanguage(language) => setup.language = language,
            Action::NextLanguage => {
                let mut later = Language::ALL.iter().skip_while(|&&it| it != setup.language);
                setup.language = later.nth(1).copied().unwrap_or_default();
            }
            Action::Steer(panel, gesture) => self
                .track
                .lab_mut()
                .into_iter()
                .for_each(|lab| lab.steer(panel, gesture)),
            Action::Frame(chart, framing) => {
                let charts = chart.map_or(shown.with(self.tab), Panels::only);
                if let Some(lab) = self.track.lab_mut() {
                    charts.iter().for_each(|chart| lab.frame(chart, framing));
                }
            }
            _ => return false,
        }
        match &mut self.setup {
            Some(linked) => *linked = setup,
            None => session.settings.lab = setup,
        }
        true
    }

    pub(super) fn draw_lab(&self, lab: &Lab, session: &Session, ui: &mut Ui) {
        let (gap, compact) = (
            if self.is_presented { 8.0 } else { ui.spacing() },
            ui.viewport.compact,
        );
        let mut area = if compact || self.is_presented {
            ui.viewport.bounds.inset(8.0)
        } else {
            ui.viewport.bounds.pad(20.0, 14.0)
        };
        let header = (!self.is_presented).then(|| area.cut_top(CONTROL, gap));
        let bar = area.cut_bottom(
            if ui.viewport.upright {
                2.0 * CONTROL + gap
            } else {
                CONTROL
            },
            gap,
        );
        let mut plan = if compact {
            self.tabbed(ui, area, session)
        } else {
            Plan::new(area, self.panels(session), gap)
        };
        let first_chart = plan.panels.iter().map(|it| it.0).find(|it| it.is_chart());
        for &(panel, rect) in &plan.panels {
            // Where the panels are tabs, those choose the chart.
            let switches_charts = !compact && first_chart == Some(panel);
            lab.draw(
                ui,
                panel,
                rect,
                Look {
                    switches_charts,
                    ..self.look(session)
                },
            );
        }
        self.caption(ui.theme).card(ui, plan.caption);
        ui.place_announcement(&mut plan.caption);
        self.bar(ui, bar, session);
        header
            .into_iter()
            .for_each(|row| self.header(ui, row, session));
    }

    /// In a small window the panels are tabs, beside or under the board where there is room for it.
    fn tabbed(&self, ui: &mut Ui, mut area: Rect, session: &Session) -> Plan {
        let (gap, chosen, upright) = (ui.spacing(), self.panels(session), ui.viewport.upright);
        let is_fixed = self.is_presented || self.is_embedded;
        let is_offered = |it: &Panel| {
            chosen.has(*it)
                || (!is_fixed && self.track.lab().is_some_and(|lab| it.suits(lab.strategy())))
        };
        let mut tabs: Vec<_> = Panel::ALL.into_iter().filter(is_offered).collect();
        let mut panels = Vec::new();
        if tabs.len() > 1 && tabs[0] == Panel::Board && (!upright || area.h > ROOM_FOR_TWO) {
            let mut board = match upright {
                true => area.cut_top(area.w.min((area.h - 110.0) * 0.46), gap),
                false => area.cut_left(area.h.min(area.w - 400.0), gap),
            };
            board.cut_top(0.0, 12.0);
            board.cut_left(0.0, if upright { 0.0 } else { 12.0 });
            panels.push((tabs.remove(0), board));
        }
        let caption = area.cut_top(if area.h < 300.0 { 44.0 } else { 68.0 }, gap);
        let front = tabs
            .iter()
            .copied()
            .find(|&it| it == self.tab)
            .unwrap_or(tabs[0]);
        if tabs.len() > 1 {
            let tab = |&panel| {
                Button::new(panel_name(panel), Action::Front(panel)).active(panel == front)
            };
            ui.button_row(
                area.cut_top(CONTROL, gap),
                &tabs.iter().map(tab).collect::<Vec<_>>(),
            );
        }
        panels.push((
            front,
            if front == Panel::Board {
                area.inset(10.0)
            } else {
                area
            },
        ));
        Plan { caption, panels }
    }

    /// The transport and whatever else there is room for.
    fn bar(&self, ui: &mut Ui, mut row: Rect, session: &Session) {
        let (mut steps, compact) = (self.transport_buttons(true), ui.viewport.compact);
        steps.pop();
        if ui.viewport.upright {
            ui.button_row(row.cut_top(CONTROL, ui.spacing()), &steps);
        } else {
            ui.buttons_left(&mut row, &steps);
        }
        let mut extras = Vec::new();
        if self.is_presented {
            extras.push(Button::icon(Icon::More, say!("watch-menu"), Action::Menu));
            extras.push(Button::icon(
                Icon::Close,
                say!("lab-stop-presenting"),
                Action::Present,
            ));
        } else if !compact {
            extras.extend(self.classroom_buttons().into_iter().take(3));
        }
        if self.own && self.track.solution().is_some() {
            extras.insert(
                0,
                Button::new(say!("lab-accept"), Action::Confirm).active(true),
            );
        }
        if !extras.is_empty() {
            ui.buttons_right(&mut row, &extras);
        }
        if row.w >= 250.0 || (row.w >= 180.0 && !compact) {
            let width = if row.w < 320.0 {
                row.w.min(190.0)
            } else {
                200.0
            };
            delay_control(ui, row.cut_right(width, 4.0), self.delay(session));
        }
        if row.w >= 60.0 {
            self.scrubber(ui, row, 10.0);
        }
    }

    pub(super) fn classroom_buttons(&self) -> Vec<Button> {
        let is_search = self.track.lab().is_some();
        let goes_on = is_search && !self.track.is_at_end();
        vec![
            Button::new(say!("lab-predict"), Action::Predict).enabled(is_search),
            Button::new(say!("lab-present"), Action::Present)
                .enabled(is_search)
                .active(self.is_presented),
            Button::new(say!("lab-export"), Action::Open(Page::Export)).enabled(is_search),
            Button::new(say!("lab-worksheet"), Action::Print).enabled(goes_on),
            Button::new(say!("lab-examples"), Action::Examples),
            Button::new(say!("lab-copy-program"), Action::CopyProgram).enabled(is_search),
        ]
    }
}
