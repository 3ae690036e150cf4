//! The digits on the screen.

use sudoku_lab::puzzle::{Digit, Size};

use crate::input::Touch;
use crate::ui::board::numeral;
use crate::ui::{
    BUTTON, CONTROL, Face, Form, Hue, Paint, Part, Press, RADIUS, Rect, Space, Style, View, canvas,
    each, grid,
};

/// `placed` is the share of its copies that are on the board, where that is to be shown.
pub fn digit_key<'a>(digit: Digit, placed: Option<f32>, is_on: bool, fill: Paint) -> View<'a> {
    let face = canvas(move |ui, rect| {
        let (theme, size) = (
            ui.theme,
            (rect.h * 0.42).min(rect.w * 0.7).clamp(20.0, 32.0).round(),
        );
        let ink = match placed {
            _ if is_on => theme.on_accent,
            _ if fill != Paint::Card => theme.text,
            Some(1.0..) => theme.muted,
            _ => theme.player,
        };
        let mut place = rect.centred(rect.w, size + placed.map_or(0.0, |_| size * 0.3 + 3.0));
        let centre = place.cut_top(size, size * 0.3).centre();
        ui.unspoken(|ui| {
            ui.stamp(
                numeral(digit),
                centre,
                Style::new(Face::Regular, size, ink),
                1.0,
            )
        });
        if let Some(share) = placed {
            let track = place.narrowed((rect.w * 0.5).min(30.0));
            ui.fill(track, 1.5, theme.thin_line.faded(0.7));
            ui.fill(
                Rect {
                    w: track.w * share.min(1.0),
                    ..track
                },
                1.5,
                ink.faded(0.6),
            );
        }
    });
    let key = face.fill(
        if is_on { Paint::Ink(Hue::Blue) } else { fill },
        RADIUS - 2.0,
    );
    let press = Press::new(Touch::Digit(digit))
        .named(numeral(digit))
        .on(is_on);
    key.border(Paint::Line, 1.0).press(press)
}

/// Keys in a square beside a large board, and in a row or two under a small one. Its rows are
/// `height` high where there is room.
pub fn keypad<'a>(keys: Vec<View<'a>>, form: Form, height: f32) -> View<'a> {
    let rows = match (form, keys.len()) {
        (Form::Wide, ..=4) => 1,
        (Form::Wide, ..=8) | (_, 10..) if form != Form::Wide || keys.len() <= 8 => 2,
        (Form::Wide, ..=12) => 3,
        (Form::Wide, _) => 4,
        _ => 1,
    };
    let across = keys.len().div_ceil(rows);
    // A key that is narrower than a finger makes up for it in height.
    let least = if across > 8 {
        BUTTON + 2.0
    } else {
        CONTROL + 4.0
    };
    let natural = (height * 3.0 / rows.max(3) as f32).max(least);
    let keys = each(keys.into_iter().map(|key| key.high_between(least, natural)));
    grid(across, keys)
        .gap(if form == Form::Wide {
            Space::Small
        } else {
            Space::Tight
        })
        .view()
}

/// A key for each digit of `size`, and then any `extra`.
pub fn plain_keypad<'a>(size: Size, extra: Option<View<'a>>, form: Form) -> View<'a> {
    let digits = size
        .digits()
        .iter()
        .map(|it| digit_key(it, None, false, Paint::Card));
    keypad(digits.chain(extra).collect(), form, BUTTON + 4.0)
}
