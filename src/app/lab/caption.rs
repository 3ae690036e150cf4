//! The step in words.

use super::Lab;
use crate::ui::prelude::*;
use crate::ui::{Align, Rect, Ui};

/// With less height than this, the counter shares a line.
const LOW: f32 = 64.0;

pub struct Caption {
    /// `Step 12 / 3,362`, where nothing else says so.
    pub counter: Option<String>,
    pub sentence: String,
    pub reason: String,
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
            counter: Some(counter),
            sentence,
            reason,
        }
    }
}

impl Caption {
    /// The words make do with the room that they get, so that nothing moves as they change.
    pub fn words<'a>(self) -> View<'a> {
        canvas(move |ui, rect| self.draw(ui, rect))
    }

    pub fn card<'a>(self) -> View<'a> {
        canvas(move |ui, rect| {
            ui.card(rect);
            self.draw(ui, rect.pad(12.0, if rect.h < 80.0 { 4.0 } else { 9.0 }));
        })
    }

    fn draw(&self, ui: &mut Ui, mut rect: Rect) {
        let is_one_line = rect.h < 46.0 && rect.w > 720.0;
        let large = ui.strong().sized(Type::Heading.points());
        let counter = self.counter.as_deref().unwrap_or_default();
        let counter_width = ui.width(counter, ui.caption()) + 1.0;
        if is_one_line {
            ui.label(rect.cut_right(counter_width, 12.0), counter, ui.caption());
            let width = ui.width(&self.sentence, large).min(rect.w * 0.5);
            ui.label(rect.cut_left(width + 1.0, 12.0), &self.sentence, large);
            return ui.label(
                rect,
                &self.reason,
                ui.style(Type::Body).coloured(ui.theme.muted),
            );
        }
        let has_line = rect.h >= LOW && self.counter.is_some();
        if has_line {
            ui.label(rect.cut_top(16.0, 2.0), counter, ui.caption());
        }
        let is_large = rect.h >= 46.0 && ui.width(&self.sentence, large) <= rect.w;
        let style = if is_large || rect.h > 90.0 && rect.w > 240.0 {
            large
        } else {
            ui.strong()
        };
        let (line, width) = (style.line_height(), ui.width(&self.sentence, style));
        let lines = ui.wrap(&self.sentence, style, rect.w).len() as f32;
        if lines > 1.0 && (rect.h >= (lines + 1.5) * line || 0.8 * width > rect.w) {
            ui.fitted(
                rect.cut_top((lines * line).min(rect.h * 0.6), 2.0),
                &self.sentence,
                style,
            );
        } else {
            let row = rect.cut_top(line, 0.0);
            ui.label(row, &self.sentence, style);
            if !has_line && width + counter_width + 8.0 <= row.w {
                ui.label(row, counter, ui.caption().aligned(Align::Right));
            }
        }
        let size = if rect.h > 42.0 {
            Type::Body
        } else {
            Type::Caption
        };
        ui.fitted(rect, &self.reason, ui.style(size).coloured(ui.theme.muted));
    }
}
