//! The card of words beside a board. In a small window it unfolds over the keys to be read whole.

use super::shared;
use crate::input::Action;
use crate::session::Notice;
use crate::ui::{Button, CONTROL, Icon, Rect, Ui};

/// Folds or unfolds the card, which is the one item of its screen.
pub const FOLD: Action = Action::Item(0);
/// A lower card has no line to spare for a title.
const ROOM_FOR_TITLE: f32 = 84.0;

#[derive(Clone, Copy, Debug, Default)]
pub struct Card {
    is_unfolded: bool,
}

impl Card {
    /// Returns whether `action` was only for the card. Looking round the board leaves it unfolded,
    /// and anything else brings the keys back.
    pub fn act(&mut self, action: Action) -> bool {
        let was_unfolded = self.is_unfolded;
        self.is_unfolded = match action {
            FOLD => !was_unfolded,
            Action::Select(_)
            | Action::AddCell(_)
            | Action::ToggleCell(_)
            | Action::Move(_)
            | Action::Extend(_)
            | Action::Lift => was_unfolded,
            _ => false,
        };
        action == FOLD || (action == Action::Back && was_unfolded)
    }

    pub fn covers_keys(self, ui: &Ui) -> bool {
        self.is_unfolded && ui.viewport.compact
    }

    /// Fills `rect` with `notices`, and then any `buttons`.
    pub fn draw(self, ui: &mut Ui, mut rect: Rect, notices: &[Notice], buttons: &[Button]) {
        let is_low = ui.viewport.compact && rect.h < ROOM_FOR_TITLE;
        let words = |ui: &mut Ui, column: &mut Rect| {
            for (index, notice) in notices.iter().enumerate() {
                column.cut_top(0.0, if index == 0 { 0.0 } else { 10.0 });
                match is_low {
                    true => run_in(ui, column, notice),
                    false => shared::notice(ui, column, notice),
                }
            }
        };
        let content = |ui: &mut Ui, column: &mut Rect| {
            words(ui, column);
            if !buttons.is_empty() {
                column.cut_top(0.0, 10.0);
                ui.button_flow(column, buttons);
            }
        };
        let room = ui.card_room(rect);
        let is_cut_off = ui.viewport.compact && ui.measure(room.w, content) > room.h + 1.0;
        if !is_cut_off && !self.covers_keys(ui) {
            return ui.scrolling_card(rect, content);
        }

        ui.card(rect);
        let (icon, label) = match self.is_unfolded {
            true => (Icon::Up, say!("control-back-to-the-keys")),
            false => (Icon::Down, say!("control-read-it-all")),
        };
        ui.button(cut_corner(&mut rect), &Button::icon(icon, label, FOLD));
        let mut room = ui.card_room(rect);
        if self.is_unfolded && !buttons.is_empty() {
            // However long the words are, these stay in sight.
            ui.button_row(room.cut_bottom(CONTROL, 8.0), buttons);
            return ui.scrolling(room, words);
        }
        ui.scrolling(room, content);
    }
}

/// A card with one short notice, and a button in its corner that dismisses it.
pub fn dismissible(ui: &mut Ui, mut rect: Rect, notice: &Notice, dismiss: &Button) {
    let is_low = ui.viewport.compact && rect.h < ROOM_FOR_TITLE;
    ui.card(rect);
    ui.button(cut_corner(&mut rect), dismiss);
    let room = ui.card_room(rect);
    ui.scrolling(room, |ui, column| match is_low {
        true => ui.paragraph(column, &notice.text, ui.body().sized(13.0), 0.0),
        false => shared::notice(ui, column, notice),
    });
}

/// Takes a strip off the right of a card, and gives the place for a button at its top.
fn cut_corner(card: &mut Rect) -> Rect {
    let strip = card.cut_right(CONTROL + 4.0, 0.0);
    Rect::new(strip.x, strip.y + 4.0, CONTROL, CONTROL)
}

/// A notice whose title runs into its text.
fn run_in(ui: &mut Ui, column: &mut Rect, notice: &Notice) {
    let colour = shared::ink_of(notice.mood, ui.theme);
    let style = ui.body().sized(13.0).coloured(colour);
    ui.paragraph(column, &notice.spoken(), style, 0.0);
}
