//! The full lab: which panels are shown, and where.

use sudoku_lab::search::Language;

use super::Watch;
use super::view::menu_button;
use crate::game::{Panel, Panels, Setup};
use crate::input::{Framing, Intent, PanelsMessage, SolverMessage};
use crate::lab::{Lab, Look, Plan, panel_name};
use crate::session::Session;
use crate::ui::prelude::*;
use crate::ui::{Rect, Ui};

/// With this much height for its panels, a phone shows the board over the one that is chosen.
const ROOM_FOR_TWO: f32 = 560.0;

impl Watch {
    pub(super) fn setup(&self, session: &Session) -> Setup {
        self.setup.unwrap_or(session.prefs.settings.lab)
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

    pub(super) fn arrange(&mut self, message: PanelsMessage, session: &mut Session) {
        let Some(strategy) = self.track.lab().map(Lab::strategy) else {
            return;
        };
        let (shown, mut setup) = (self.panels(session), self.setup(session));
        match message {
            PanelsMessage::Toggle => setup.is_lab = !setup.is_lab,
            PanelsMessage::Present => self.is_presented = !self.is_presented,
            PanelsMessage::Show(panel) | PanelsMessage::Front(panel) if !panel.suits(strategy) => {}
            PanelsMessage::Show(panel) => {
                (setup.is_lab, setup.panels, self.tab) = (true, shown.toggled(panel), panel)
            }
            PanelsMessage::Front(panel) => (setup.panels, self.tab) = (shown.showing(panel), panel),
            PanelsMessage::Language(language) => setup.language = language,
            PanelsMessage::NextLanguage => {
                let mut later = Language::ALL.iter().skip_while(|&&it| it != setup.language);
                setup.language = later.nth(1).copied().unwrap_or_default();
            }
        }
        match &mut self.setup {
            Some(linked) => *linked = setup,
            None => session.prefs.settings.lab = setup,
        }
    }

    /// With no `chart`, all that are shown.
    pub(super) fn frame_charts(
        &mut self,
        chart: Option<Panel>,
        framing: Framing,
        session: &Session,
    ) {
        let charts = chart.map_or(self.panels(session).with(self.tab), Panels::only);
        if let Some(lab) = self.track.lab_mut() {
            charts.iter().for_each(|chart| lab.frame(chart, framing));
        }
    }

    pub(super) fn workbench<'a>(
        &'a self,
        lab: &'a Lab,
        session: &'a Session,
        form: Form,
    ) -> Frame<'a> {
        let panels = canvas(move |ui, area| self.draw_panels(ui, area, lab, session));
        let board = SolverMessage::Panels(PanelsMessage::Toggle);
        let predict = (!self.is_replay()).then(|| {
            let button = Button::new(say!("lab-predict"), SolverMessage::Predict);
            button.icon(Icon::Predict).link(Hue::Green)
        });
        let tools = match form {
            Form::Wide => each([
                each([Some(self.strategy_button().link(Hue::Green)), predict]),
                each([
                    Button::new(
                        say!("lab-present"),
                        SolverMessage::Panels(PanelsMessage::Present),
                    )
                    .icon(Icon::Present)
                    .link(Hue::Green),
                    Button::new(say!("lab-export"), Intent::Export)
                        .icon(Icon::Image)
                        .link(Hue::Green),
                    Button::new(say!("lab-large-board"), board)
                        .icon(Icon::Grid)
                        .small(),
                ]),
            ]),
            _ => each([Button::glyph(Icon::Grid, say!("lab-large-board"), board)]),
        };
        let steps_are_in_header = form == Form::Low && !self.is_presented;
        Frame::whole(self.title(form))
            .subtitle(self.progress(form))
            .header(!self.is_presented)
            .tools(steps_are_in_header.then(|| self.debugger()))
            .tools(tools)
            .body(panels.grow())
            .foot(self.bar(session, form))
    }

    /// The playhead's controls and, with no header, the ways out.
    fn bar<'a>(&'a self, session: &Session, form: Form) -> View<'a> {
        let extras = || {
            let stop = SolverMessage::Panels(PanelsMessage::Present);
            let buttons = match form {
                _ if self.is_presented => vec![
                    menu_button(),
                    Button::glyph(Icon::Close, say!("lab-stop-presenting"), stop),
                ],
                Form::Low => Vec::new(),
                Form::Wide | Form::Upright => self.debugger(),
            };
            row![buttons].gap(Space::Hair).unshrinking()
        };
        let timeline = || self.timeline(session).high(CONTROL + 14.0).wide(160.0);
        let (transport, delay) = (|| self.transport().wide(272.0), self.delay_slider(session));
        match form {
            Form::Upright => column![
                timeline(),
                transport().high(CONTROL),
                row![delay.grow(), extras()]
            ]
            .gap(Space::Tight)
            .view(),
            Form::Wide if !self.is_presented => row![
                transport(),
                extras(),
                timeline().grow(),
                delay.wide(220.0),
                self.finish_button()
            ]
            .gap(Space::Medium)
            .view(),
            _ => first_fit(
                row![transport(), timeline().grow(), delay.wide(176.0), extras()],
                row![transport(), timeline().grow(), extras()],
            ),
        }
    }

    fn draw_panels(&self, ui: &mut Ui, area: Rect, lab: &Lab, session: &Session) {
        let is_tabbed = ui.viewport.compact;
        let plan = match is_tabbed {
            true => self.tabbed(ui, area, lab, session),
            false => Plan::new(area, self.panels(session), Space::Medium.points()),
        };
        let first_chart = plan.panels.iter().map(|it| it.0).find(|it| it.is_chart());
        for &(panel, rect) in &plan.panels {
            // Where the panels are tabs, those choose the chart.
            let switches_charts = !is_tabbed && first_chart == Some(panel);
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
        let mut caption = self.caption();
        caption.counter = self.is_presented.then(|| self.progress(ui.viewport.form()));
        let accept = self
            .accept_button(say!("lab-accept"))
            .map(|it| it.small().unshrinking());
        ui.show(
            plan.caption,
            &row![caption.card().high(plan.caption.h).grow(), accept].view(),
        );
    }

    /// In a small window the panels are tabs, beside or under the board where there is room for it.
    fn tabbed(&self, ui: &mut Ui, mut area: Rect, lab: &Lab, session: &Session) -> Plan {
        let (gap, chosen, upright) = (
            Space::Tight.points(),
            self.panels(session),
            ui.viewport.upright,
        );
        let is_fixed = self.is_presented || self.is_embedded;
        let is_offered = |it: &Panel| chosen.has(*it) || (!is_fixed && it.suits(lab.strategy()));
        let mut offered: Vec<_> = Panel::ALL.into_iter().filter(is_offered).collect();
        let mut panels = Vec::new();
        if offered.len() > 1 && offered[0] == Panel::Board && (!upright || area.h > ROOM_FOR_TWO) {
            let mut board = match upright {
                true => area.cut_top(area.w.min((area.h - 110.0) * 0.44), 2.0 * gap),
                false => area.cut_left(area.h.min(area.w - 400.0), 2.0 * gap),
            };
            board.cut_top(0.0, 12.0);
            board.cut_left(0.0, if upright { 0.0 } else { 12.0 });
            panels.push((offered.remove(0), board));
        }
        let caption = area.cut_top(if area.h < 300.0 { 48.0 } else { 68.0 }, gap);
        let front = if offered.contains(&self.tab) {
            self.tab
        } else {
            offered[0]
        };
        if offered.len() > 1 {
            let tab = |panel| {
                Choice::new(
                    panel_name(panel),
                    SolverMessage::Panels(PanelsMessage::Front(panel)),
                    panel == front,
                )
            };
            ui.show(
                area.cut_top(CONTROL, 0.0),
                &tabs(Hue::Green, offered.into_iter().map(tab)),
            );
        }
        panels.push((
            front,
            if front == Panel::Board {
                area.inset(12.0)
            } else {
                area
            },
        ));
        Plan { caption, panels }
    }
}
