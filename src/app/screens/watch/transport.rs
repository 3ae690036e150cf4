//! The scrubber, the transport buttons and the delay.

use super::Watch;
use crate::game::Delay;
use crate::input::{Action, Slider};
use crate::screens::shared::play_button;
use crate::session::Session;
use crate::ui::{Align, Button, CONTROL, Icon, Rect, Ui};
use crate::wording::span;

impl Watch {
    /// Those that only a search has come last.
    pub(super) fn transport_buttons(&self, icons_only: bool) -> Vec<Button> {
        let goes_on = self.track.lab().is_some() && !self.track.is_at_end();
        let of_search = |icon, label, action| Button::icon(icon, label, action).enabled(goes_on);
        vec![
            Button::icon(Icon::ToStart, say!("watch-to-the-start"), Action::ToStart),
            Button::icon(Icon::StepBack, say!("watch-step-back"), Action::Previous),
            play_button(self.playing, self.track.is_at_end(), icons_only),
            Button::icon(Icon::StepForward, say!("watch-step-forward"), Action::Next),
            Button::icon(Icon::ToEnd, say!("watch-to-the-end"), Action::ToEnd),
            of_search(Icon::StepOver, say!("lab-step-over"), Action::StepOver),
            of_search(Icon::StepOut, say!("lab-step-out"), Action::StepOut),
            of_search(
                Icon::Backtrack,
                say!("watch-to-the-next-backtrack"),
                Action::NextBacktrack,
            ),
        ]
    }

    pub(super) fn transport(&self, session: &Session, ui: &mut Ui, mut area: Rect) {
        let mut buttons = self.transport_buttons(ui.viewport.compact);
        let rushing = self.pace.is_rushing();
        let finish = Button::icon(
            Icon::Stopwatch,
            say!("watch-finish-in-30-seconds"),
            Action::FinishSoon,
        );
        let mut row;
        if ui.viewport.compact {
            let chart = area.cut_top(CONTROL, ui.gap());
            // There is room for stepping over and out in the lab.
            buttons.drain(5..7);
            ui.card(chart);
            self.scrubber(ui, chart, 18.0);
            ui.button_row(area.cut_top(CONTROL, ui.gap()), &buttons);
            row = area;
            ui.buttons_right(&mut row, &[finish.active(rushing)]);
        } else {
            ui.card(area);
            area = area.pad(16.0, 8.0);
            row = area.cut_bottom(CONTROL, 6.0);
            self.scrubber(ui, area.pad(-16.0, 0.0), 24.0);
            let mut left = row.cut_left(476.0, 8.0);
            for (index, button) in buttons.iter().enumerate() {
                ui.button(
                    left.cut_left(if index == 2 { 140.0 } else { CONTROL }, ui.gap()),
                    button,
                );
            }
            let worded = Button::new(say!("watch-finish-in-30-s"), Action::FinishSoon);
            let finish = if row.w > 480.0 { worded } else { finish };
            ui.buttons_right(&mut row, &[finish.active(rushing)]);
        }
        let left = row
            .cut_right(if ui.viewport.compact { 92.0 } else { 124.0 }, 0.0)
            .pad(2.0, 0.0);
        ui.label(
            left,
            &self.time_left(session),
            ui.body().sized(13.0).aligned(Align::Right),
        );
        delay_control(
            ui,
            row.cut_right(row.w.min(320.0), 0.0),
            self.delay(session),
        );
    }

    /// `margin` is left at both ends of `area`, for taking hold of the playhead there.
    pub(super) fn scrubber(&self, ui: &mut Ui, area: Rect, margin: f32) {
        let track = area.pad(margin, 0.0);
        let share = (self.track.step() as f64 / self.track.steps_counted().max(1) as f64) as f32;
        ui.timeline(
            area,
            track,
            self.track.profile((track.w / 3.0) as usize + 2),
            share,
        );
    }

    fn time_left(&self, session: &Session) -> String {
        let steps = self.track.steps_left(self.view);
        match self.pace.seconds_for(steps, self.delay(session)) {
            Some(seconds) if steps > 0 && self.track.is_counted() => {
                say!("watch-left", time = span(seconds))
            }
            Some(seconds) if steps > 0 => say!("watch-over", time = span(seconds)),
            _ => String::new(),
        }
    }
}

pub fn delay_control(ui: &mut Ui, mut row: Rect, delay: Delay) {
    ui.label(row.cut_left(36.0, 0.0), say!("watch-delay"), ui.caption());
    ui.label(
        row.cut_right(54.0, 2.0),
        &delay.to_string(),
        ui.strong().sized(14.0),
    );
    ui.slider(row, Slider::Delay, delay.fraction(), Delay::NOTCH);
}
