//! What the charts have in common: a title, a remark, buttons and an axis.

use super::{Lab, Look, panel_name};
use crate::game::Panel;
use crate::input::{Framing, PanelsMessage, SolverMessage};
use crate::ui::prelude::*;
use crate::ui::{Rect, Ui};

/// The scale under some `bar`s, of which the longest is `steps`.
pub fn steps_axis<'a>(steps: u64) -> View<'a> {
    let fine = |words| label(words).size(Type::Fine).muted();
    let scale = row![
        fine("0".to_owned()),
        fine(say!("lab-axis-steps", steps)).right().grow()
    ];
    row![row![].wide(104.0), scale.share(2.0), row![].share(1.0)].view()
}

impl Lab {
    /// A chart's title, a `remark` and its buttons, cut off the top of `area`.
    pub(super) fn chart_heading(
        &self,
        ui: &mut Ui,
        area: &mut Rect,
        panel: Panel,
        remark: &str,
        look: Look,
    ) {
        let buttons = look.has_controls.then(|| self.chart_buttons(panel, look));
        let mut row = area.cut_top(if look.has_controls { CONTROL } else { 22.0 }, 2.0);
        if let Some(buttons) = buttons {
            ui.show(
                row.cut_right(ui.width_of(&buttons).natural.min(row.w), 8.0),
                &buttons,
            );
        }
        let title = match panel {
            Panel::Tree => say!("lab-search-tree"),
            Panel::Flame => say!("lab-flame-graph"),
            _ => say!("lab-exact-cover"),
        };
        let width = ui.width(title, ui.strong()) + 1.0;
        if 0.8 * width <= row.w {
            ui.label(row.cut_left(width.min(row.w), 14.0), title, ui.strong());
        }
        if ui.width(remark, ui.caption()) * 0.85 <= row.w {
            ui.label(row, remark, ui.caption());
        } else if area.h > 200.0 {
            ui.fitted(area.cut_top(34.0, 2.0), remark, ui.caption());
        }
    }

    fn chart_buttons<'a>(&self, shown: Panel, look: Look) -> View<'a> {
        let choice = |chart| {
            Choice::new(
                panel_name(chart),
                SolverMessage::Panels(PanelsMessage::Front(chart)),
                chart == shown,
            )
        };
        let charts = Panel::CHARTS
            .into_iter()
            .filter(|it| it.suits(self.strategy()));
        let charts = look
            .switches_charts
            .then(|| tabs(Hue::Green, charts.map(choice)));
        let framing = match shown {
            Panel::Tree => self.tree.framing(),
            Panel::Flame => self.flame.framing(),
            _ => return row![charts].view(),
        };
        let button = |sign, name, it| {
            Button::glyph(sign, name, SolverMessage::Frame(Some(shown), it)).on(framing == Some(it))
        };
        let buttons = row![
            button(Icon::Minus, say!("lab-zoom-out"), Framing::Further),
            button(Icon::Plus, say!("lab-zoom-in"), Framing::Closer),
            button(Icon::Follow, say!("lab-follow"), Framing::Follow),
            button(Icon::Fit, say!("lab-fit"), Framing::Fit),
        ];
        row![charts, buttons.gap(Space::Hair)].view()
    }
}
