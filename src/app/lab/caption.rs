//! The step in words.

use super::Lab;
use crate::ui::{Align, Colour, Face, Rect, Style, Ui};

pub struct Caption {
    /// `Step 12 / 3,362`
    pub counter: String,
    /// What the solver is doing.
    pub status: Option<(&'static str, Colour)>,
    pub sentence: String,
    pub reason: String,
    /// The reason has given way to a warning.
    pub warns: bool,
}

impl Lab {
    /// For a picture, which says nothing of how far the count has got.
    pub fn caption(&self) -> Caption {
        let ([sentence, reason], step) = (self.sentences(), self.step());
        let counter = match self.timeline.is_counted() {
            true => say!(
                "watch-counter",
                step,
                total = self.timeline.counted().steps,
                counted = true
            ),
            false => say!("lab-step", step),
        };
        Caption {
            counter,
            status: None,
            sentence,
            reason,
            warns: false,
        }
    }
}

impl Caption {
    pub fn card(&self, ui: &mut Ui, rect: Rect) {
        ui.card(rect);
        self.draw(ui, rect.pad(12.0, if rect.h < 80.0 { 5.0 } else { 9.0 }));
    }

    /// On three lines or more, unless `rect` is low: then on one if it is wide, or else on two.
    pub fn draw(&self, ui: &mut Ui, mut rect: Rect) {
        let is_small = ui.viewport.compact;
        let title = ui.title().sized(if is_small { 16.0 } else { 19.0 });
        let mut body = ui.body().sized(if is_small { 12.0 } else { 14.0 });
        body.colour = if self.warns {
            ui.theme.bad.ink
        } else {
            body.colour
        };
        if rect.h < 46.0 && rect.w < 720.0 {
            let (mut row, counter) = (rect.cut_top(18.0, 0.0), ui.caption().aligned(Align::Right));
            ui.label(
                row.cut_left(row.w.min(ui.width(&self.sentence, title) + 1.0), 8.0),
                &self.sentence,
                title,
            );
            if ui.width(&self.counter, counter) * 0.85 <= row.w {
                ui.label(row, &self.counter, counter);
            }
            return ui.fitted(rect, &self.reason, body);
        } else if rect.h < 46.0 {
            let counter = ui.caption().sized(13.0).aligned(Align::Right);
            ui.label(
                rect.cut_right(ui.width(&self.counter, counter) + 1.0, 12.0),
                &self.counter,
                counter,
            );
            let width = ui.width(&self.sentence, title).min(rect.w * 0.5);
            ui.label(rect.cut_left(width + 1.0, 12.0), &self.sentence, title);
            let is_long = ui.width(&self.reason, body) * 0.85 > rect.w;
            return match is_long {
                true => ui.fitted(rect, &self.reason, body.sized(12.0)),
                false => ui.label(rect, &self.reason, body),
            };
        }
        // A long sentence takes the status line's room too.
        let mut heading = rect.cut_top(title.size + if is_small { 21.0 } else { 23.0 }, 1.0);
        if 0.82 * ui.width(&self.sentence, title) < heading.w {
            self.status_line(ui, heading.cut_top(16.0, if is_small { 0.0 } else { 2.0 }));
        }
        ui.label(heading, &self.sentence, title);
        ui.fitted(rect, &self.reason, body);
    }

    pub fn status_line(&self, ui: &mut Ui, mut row: Rect) {
        if let Some((status, colour)) = self.status {
            let style = Style::new(Face::Semibold, 12.0, colour).aligned(Align::Right);
            ui.label(row.cut_right(60.0, 0.0), status, style);
        }
        ui.label(row, &self.counter, ui.caption().sized(13.0));
    }
}
