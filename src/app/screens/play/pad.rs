//! The on-screen keys: modes, digits and tools.

use sudoku_lab::Digit;

use super::Play;
use crate::game::Notes;
use crate::input::{Action, Mode};
use crate::session::Session;
use crate::ui::board::numeral;
use crate::ui::{Button, Icon, Rect, Ui};

impl Play {
    pub(super) fn mode_buttons(&self) -> [Button; 4] {
        let modes = [
            ("Digit", Mode::Digit),
            ("Corner", Mode::Notes(Notes::Corner)),
            ("Centre", Mode::Notes(Notes::Centre)),
            ("Colour", Mode::Colour),
        ];
        modes.map(|(label, mode)| {
            Button::new(label, Action::Mode(mode))
                .with_key()
                .active(self.mode == mode)
        })
    }

    /// Three rows of three or, when compact, two rows of five that end in Erase.
    pub(super) fn digit_keys(&self, session: &Session, ui: &mut Ui, rect: Rect) {
        let theme = ui.theme;
        let remaining = session.round().remaining(session.settings.checking);
        let (columns, rows) = if ui.viewport.compact { (5, 2) } else { (3, 3) };
        let mut keys = rect.grid(columns, rows, ui.gap());
        for (digit, key) in Digit::all().zip(&mut keys) {
            let picked = self.picked(session) == Some(digit);
            let left = remaining(digit);
            let (fill, ink, small_ink) = match picked {
                true => (theme.accent, theme.on_accent, theme.on_accent),
                false if left == 0 && self.mode != Mode::Colour => (
                    theme.window.mix(theme.button, 0.45),
                    theme.muted,
                    theme.muted,
                ),
                false => (theme.button, theme.text, theme.muted),
            };
            ui.pressable(key, Action::Digit(digit), fill);
            let size = (key.h * 0.42).clamp(20.0, 26.0).round();
            if self.mode == Mode::Colour {
                ui.fill(key.inset(5.0), 5.0, theme.paints[digit.index()]);
                ui.stamp(numeral(digit), key.centre(), ui.title(), 1.0);
                continue;
            }
            let mut face = key.centred(key.w, size + 15.0);
            ui.stamp(
                numeral(digit),
                face.cut_top(size + 1.0, 0.0).centre(),
                ui.title().sized(size).coloured(ink),
                1.0,
            );
            let caption = ui
                .caption()
                .sized(if ui.viewport.compact { 11.0 } else { 12.0 })
                .coloured(small_ink);
            match left {
                0 => ui.icon(Icon::Tick, face.centre(), 14.0, small_ink),
                _ => ui.label(face, &format!("{left} left"), caption.centred()),
            }
        }
        keys.for_each(|key| ui.button(key, &erase_button()));
    }
}

pub fn erase_button() -> Button {
    Button::icon(Icon::Erase, "Erase", Action::Erase)
}

pub fn history_buttons(session: &Session) -> [Button; 2] {
    [
        Button::icon(Icon::Undo, "Undo", Action::Undo).enabled(session.round().can_undo()),
        Button::icon(Icon::Redo, "Redo", Action::Redo).enabled(session.round().can_redo()),
    ]
}
