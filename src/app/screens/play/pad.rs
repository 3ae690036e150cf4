//! The on-screen keys: modes, digits and tools.

use super::Play;
use crate::game::Notes;
use crate::input::{Action, Mode};
use crate::session::Session;
use crate::ui::board::numeral;
use crate::ui::{Button, Icon, Rect, Ui};

impl Play {
    pub(super) fn mode_buttons(&self) -> [Button; 4] {
        let modes = [
            (say!("play-digit"), Mode::Digit),
            (say!("play-corner"), Mode::Notes(Notes::Corner)),
            (say!("play-centre"), Mode::Notes(Notes::Centre)),
            (say!("play-colour"), Mode::Colour),
        ];
        modes.map(|(label, mode)| {
            Button::new(label, Action::Mode(mode))
                .with_key()
                .active(self.mode == mode)
        })
    }

    /// A key for each digit and, when compact, for the tools that have no row of their own.
    pub(super) fn digit_keys(&self, session: &Session, ui: &mut Ui, rect: Rect) {
        let theme = ui.theme;
        let remaining = session.round().remaining(session.settings.checking);
        let size = session.round().size();
        let tools: Vec<Button> = ui
            .viewport
            .compact
            .then(erase_button)
            .into_iter()
            .chain(ui.zoom_button(session.round().rules()))
            .collect();
        let mut keys: Vec<Rect> = if ui.viewport.compact {
            ui.keypad(rect, size.get() + tools.len()).collect()
        } else {
            let rows = if size.get() < 9 { 2 } else { 3 };
            rect.grid(size.get().div_ceil(rows), rows, ui.gap())
                .collect()
        };
        let tool_keys = keys.split_off(size.get());
        for (digit, key) in self.digits(size).iter().zip(keys) {
            let picked = self.picked(session) == Some(digit)
                || (self.mode == Mode::Filter && session.round().filter.digits.contains(digit));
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
                _ => ui.label(face, &say!("play-left", left), caption.centred()),
            }
        }
        (tool_keys.into_iter().zip(&tools)).for_each(|(key, tool)| ui.button(key, tool));
    }
}

pub fn erase_button() -> Button {
    Button::icon(Icon::Erase, say!("play-erase"), Action::Erase)
}

pub fn history_buttons(session: &Session) -> [Button; 2] {
    [
        Button::icon(Icon::Undo, say!("play-undo"), Action::Undo)
            .enabled(session.round().can_undo()),
        Button::icon(Icon::Redo, say!("play-redo"), Action::Redo)
            .enabled(session.round().can_redo()),
    ]
}
