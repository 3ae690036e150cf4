//! A line of text to type in.

use super::{CONTROL, Rect, Ui};
use crate::input::{Action, Field};

impl Ui<'_> {
    /// A field under its name, cut off the top of `column`.
    pub fn field(&mut self, column: &mut Rect, field: Field, text: &str) {
        let name = match field {
            Field::Title => say!("control-title"),
            Field::Author => say!("control-author"),
        };
        self.subheading(column, name);
        let (rect, action, theme) = (
            column.cut_top(CONTROL, 0.0),
            Action::Type(field),
            self.theme,
        );
        self.pressable(rect, action, theme.window);
        self.outline(rect, 8.0, 1.0, theme.muted);
        self.name(action, || name.to_owned());
        self.scene.fields.push((field, text.to_owned()));

        let (room, style) = (rect.pad(12.0, 0.0), self.body().coloured(theme.text));
        let is_focused = self.attention.focused == Some(action);
        let before = text
            .chars()
            .count()
            .saturating_sub(self.attention.after_caret);
        let before: String = text
            .chars()
            .take(if is_focused { before } else { 0 })
            .collect();
        let caret = self.width(&before, style);
        // Long text slides to keep the caret in sight.
        let line = Rect {
            x: room.x - (caret - room.w).max(0.0),
            w: self.width(text, style) + 1.0,
            ..room
        };
        self.clipped(rect.pad(8.0, 0.0), |ui| {
            if is_focused && ui.attention.selects_all {
                ui.fill(line.pad(0.0, 9.0), 0.0, theme.selected);
            } else if is_focused {
                ui.fill(
                    Rect {
                        x: line.x + caret,
                        w: 1.5,
                        ..line.pad(0.0, 10.0)
                    },
                    0.0,
                    theme.accent,
                );
            }
            ui.label(line, text, style);
        });
    }
}
