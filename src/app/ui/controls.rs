//! Buttons, switches and sliders, with their hover, press and focus states.

use std::borrow::Cow;

use super::{CONTROL, Colour, Face, Icon, Kind, Node, Rect, Role, Style, Ui, point};
use crate::input::{Action, Slider};

/// The space between two controls.
const GAP: f32 = 8.0;

const RADIUS: f32 = 8.0;
const ICON: f32 = 20.0;
const PADDING: f32 = 14.0;

#[derive(Clone, Debug)]
pub struct Button {
    action: Action,
    label: Cow<'static, str>,
    icon: Option<Icon>,
    /// The label is left for the tooltip.
    icon_only: bool,
    shows_key: bool,
    active: bool,
    enabled: bool,
}

impl Button {
    pub fn new(label: impl Into<Cow<'static, str>>, action: Action) -> Self {
        let label = label.into();
        Self {
            action,
            label,
            icon: None,
            icon_only: false,
            shows_key: false,
            active: false,
            enabled: true,
        }
    }

    pub fn icon(icon: Icon, tooltip: &'static str, action: Action) -> Self {
        Self {
            icon_only: true,
            ..Self::new(tooltip, action).with_icon(icon)
        }
    }

    pub fn with_icon(self, icon: Icon) -> Self {
        Self {
            icon: Some(icon),
            ..self
        }
    }

    /// Names its key after the label, where there is room.
    pub fn with_key(self) -> Self {
        Self {
            shows_key: true,
            ..self
        }
    }

    /// Marks it as chosen, or as the thing to do next.
    pub fn active(self, active: bool) -> Self {
        Self { active, ..self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }
}

impl Ui<'_> {
    pub fn button(&mut self, rect: Rect, button: &Button) {
        self.describe(|| {
            Some(Node {
                action: button.enabled.then_some(button.action),
                on: button.active,
                disabled: !button.enabled,
                ..Node::new(Role::Button, &*button.label, rect)
            })
        });
        self.unspoken(|ui| ui.draw_button(rect, button));
    }

    fn draw_button(&mut self, rect: Rect, button: &Button) {
        let theme = self.theme;
        let (fill, ink, key_ink) = match (button.enabled, button.active) {
            (false, _) => (theme.button.faded(0.45), theme.muted, theme.muted),
            (true, true) => (theme.accent, theme.on_accent, theme.on_accent),
            (true, false) => (theme.button, theme.text, theme.muted),
        };
        if button.enabled {
            self.pressable(rect, button.action, fill);
        } else {
            self.fill(rect, RADIUS, fill);
        }

        let key = self.keymap.label(button.action);
        let has_room = self.content_width(button, key.as_deref()) + 12.0 <= rect.w;
        let shown_key = key
            .as_deref()
            .filter(|_| has_room && self.names_key(button));
        let mut row = rect
            .pad(4.0, 0.0)
            .narrowed(self.content_width(button, shown_key));
        if let Some(icon) = button.icon {
            let ink = if button.enabled { ink } else { ink.faded(0.45) };
            self.icon(icon, row.cut_left(ICON, 6.0).centre(), ICON, ink);
        }
        if let Some(key) = shown_key {
            let style = self.caption().coloured(key_ink);
            self.label(row.cut_right(self.width(key, style), GAP), key, style);
        }
        if !button.icon_only {
            self.label(row, &button.label, self.button_style().coloured(ink));
        }
        if button.icon_only || (key.is_some() && shown_key.is_none()) {
            self.explain(rect, button.action, &button.label);
        }
    }

    /// The width that a button would like.
    pub fn button_width(&self, button: &Button) -> f32 {
        if button.icon_only {
            return CONTROL;
        }
        let key = self.keymap.label(button.action);
        (self.content_width(button, key.as_deref()) + 2.0 * PADDING).ceil()
    }

    /// Buttons of equal width that fill `rect`.
    pub fn button_row(&mut self, rect: Rect, buttons: &[Button]) {
        for (rect, button) in rect.columns(buttons.len(), self.gap()).zip(buttons) {
            self.button(rect, button);
        }
    }

    /// Buttons at their own widths, cut off the left of `row`.
    pub fn buttons_left(&mut self, row: &mut Rect, buttons: &[Button]) {
        for button in buttons {
            self.button(row.cut_left(self.button_width(button), self.gap()), button);
        }
    }

    /// Buttons at their own widths and in reading order, cut off the right of `row`.
    pub fn buttons_right(&mut self, row: &mut Rect, buttons: &[Button]) {
        self.buttons_left(
            &mut row.cut_right(self.buttons_width(buttons), self.gap()),
            buttons,
        );
    }

    /// The width that these buttons would like side by side.
    pub fn buttons_width(&self, buttons: &[Button]) -> f32 {
        let widths = buttons.iter().map(|it| self.button_width(it) + self.gap());
        widths.sum::<f32>() - self.gap()
    }

    /// Buttons at the right of `row`, which give up their padding evenly if they must.
    pub fn button_strip(&mut self, mut row: Rect, buttons: &[Button]) {
        let excess = self.buttons_width(buttons) - row.w;
        let worded = buttons.iter().filter(|it| !it.icon_only).count().max(1);
        row.cut_left(0.0, (-excess).max(0.0));
        for button in buttons {
            let cut = if button.icon_only {
                0.0
            } else {
                excess.max(0.0) / worded as f32
            };
            self.button(
                row.cut_left(self.button_width(button) - cut, self.gap()),
                button,
            );
        }
    }

    /// Rows of `across` buttons, cut off the top of `column`.
    pub fn button_grid(&mut self, column: &mut Rect, across: usize, buttons: &[Button]) {
        for (index, row) in buttons.chunks(across).enumerate() {
            column.cut_top(0.0, if index == 0 { 0.0 } else { self.gap() });
            self.button_row(column.cut_top(CONTROL, 0.0), row);
        }
    }

    /// Buttons at their own widths, wrapping as words do, cut off the top of `column`.
    pub fn button_flow(&mut self, column: &mut Rect, buttons: &[Button]) {
        let mut row = column.cut_top(CONTROL, 0.0);
        for button in buttons {
            let width = self.button_width(button).min(column.w);
            if width > row.w {
                column.cut_top(0.0, self.gap());
                row = column.cut_top(CONTROL, 0.0);
            }
            self.button(row.cut_left(width, self.gap()), button);
        }
    }

    /// The height that [`Ui::keypad`] needs for this many keys.
    pub fn keypad_height(&self, keys: usize) -> f32 {
        keypad_rows(keys) as f32 * (CONTROL + self.gap()) - self.gap()
    }

    /// The places for this many keys, in as few rows as leave each wide enough for a finger.
    pub fn keypad(&self, rect: Rect, keys: usize) -> impl Iterator<Item = Rect> + use<> {
        let rows = keypad_rows(keys);
        rect.grid(keys.div_ceil(rows), rows, self.gap()).take(keys)
    }

    /// The space between controls in this window.
    pub fn gap(&self) -> f32 {
        if self.viewport.compact { 6.0 } else { GAP }
    }

    /// The face of a button, for the caller to draw on.
    pub fn pressable(&mut self, rect: Rect, action: Action, fill: Colour) {
        let hovered = self.attention.hovered == Some(action);
        let depth = u8::from(hovered) + u8::from(hovered && self.attention.pressed == Some(action));
        self.fill(rect, RADIUS, self.theme.raised(fill, depth));
        self.focusable(rect, action, Kind::Button);
    }

    /// A named on-off switch, cut off the top of `column`. All of its row can be clicked.
    pub fn switch_row(
        &mut self,
        column: &mut Rect,
        name: &str,
        remark: &str,
        action: Action,
        on: bool,
    ) {
        let theme = self.theme;
        let mut words = Rect {
            y: column.y + 6.0,
            w: column.w - 56.0,
            ..*column
        };
        words.cut_top(0.0, if remark.is_empty() { 4.0 } else { 0.0 });
        self.unspoken(|ui| {
            ui.paragraph(&mut words, name, ui.body().coloured(theme.text), 0.0);
            ui.paragraph(&mut words, remark, ui.body().sized(13.0), 6.0);
        });
        let rect = column.cut_top((words.y - column.y).max(CONTROL), 2.0);

        let track = Rect::around(rect.at(1.0, 0.5) - point(22.0, 0.0), 44.0, 24.0);
        let hovered = u8::from(self.attention.hovered == Some(action));
        self.fill(
            track,
            12.0,
            theme.raised(if on { theme.accent } else { theme.button }, hovered),
        );
        let (side, knob) = if on {
            (10.0, theme.on_accent)
        } else {
            (-10.0, theme.muted)
        };
        self.disc(track.centre() + point(side, 0.0), 8.0, knob);
        self.unspoken(|ui| ui.focusable(rect, action, Kind::Button));
        self.describe(|| {
            Some(Node {
                description: remark.to_owned(),
                action: Some(action),
                on,
                ..Node::new(Role::Switch, name, rect)
            })
        });
    }

    /// `value` and `notch`, the step of an arrow key, are from 0 to 1.
    pub fn slider(&mut self, rect: Rect, slider: Slider, value: f32, notch: f32) {
        let track = rect.centred(rect.w - 20.0, 4.0);
        self.fill(track, 2.0, self.theme.thin_line);
        self.fill(
            Rect {
                w: track.w * value,
                ..track
            },
            2.0,
            self.theme.accent,
        );
        let action = Action::Slide(slider, 0.0);
        let in_hand = [self.attention.hovered, self.attention.pressed].contains(&Some(action));
        self.disc(
            track.at(value, 0.5),
            if in_hand { 10.0 } else { 8.0 },
            self.theme.accent,
        );
        self.focusable(
            rect,
            action,
            Kind::Slider {
                slider,
                track,
                value,
                notch,
            },
        );
    }

    /// A slider that the caller draws along `track`. It can be taken hold of anywhere in `rect`.
    pub fn scrubber(&mut self, rect: Rect, track: Rect, slider: Slider, value: f32) {
        let kind = Kind::Slider {
            slider,
            track,
            value,
            notch: 0.02,
        };
        self.focusable(rect, Action::Slide(slider, 0.0), kind);
    }

    fn focusable(&mut self, rect: Rect, action: Action, kind: Kind) {
        if let Kind::Slider { slider, .. } = kind {
            self.name(action, || {
                let name = match slider {
                    Slider::Delay => say!("control-delay"),
                    Slider::Volume => say!("control-volume"),
                    Slider::Timeline => say!("control-timeline"),
                    Slider::Pages => say!("control-pages"),
                    Slider::Frames => say!("lab-frames"),
                };
                name.to_owned()
            });
        }
        if self.attention.focused == Some(action) {
            self.outline(rect.inset(-3.0), RADIUS + 3.0, 2.0, self.theme.text);
        }
        self.add_control(action, kind, rect);
    }

    /// Gives a control a tooltip, with its key.
    pub fn explain(&mut self, rect: Rect, action: Action, text: &str) {
        let lingering = self.attention.lingering && self.attention.hovered == Some(action);
        if lingering || (self.attention.focused == Some(action) && self.keymap.scope.has_board()) {
            let key = self.keymap.label(action).map(|key| format!("  ({key})"));
            self.tooltip = Some((rect, format!("{text}{}", key.unwrap_or_default())));
        }
    }

    pub(super) fn draw_tooltip(&mut self) {
        let Some((anchor, text)) = self.tooltip.take() else {
            return;
        };
        let style = self
            .caption()
            .sized(13.0)
            .coloured(self.theme.window)
            .centred();
        let bounds = self.viewport.bounds.inset(4.0);
        let (w, h) = ((self.width(&text, style) + 20.0).min(bounds.w), 28.0);
        let x = (anchor.centre().x - w / 2.0)
            .min(bounds.right() - w)
            .max(bounds.x);
        let above = anchor.y - h - 6.0;
        let rect = Rect::new(
            x,
            if above < bounds.y {
                anchor.bottom() + 6.0
            } else {
                above
            },
            w,
            h,
        );
        self.fill(rect, 6.0, self.theme.text);
        self.label(rect, &text, style);
    }

    fn button_style(&self) -> Style {
        Style::new(Face::Semibold, 14.0, self.theme.text).centred()
    }

    fn names_key(&self, button: &Button) -> bool {
        button.shows_key && !self.viewport.compact
    }

    fn content_width(&self, button: &Button, key: Option<&str>) -> f32 {
        if button.icon_only {
            return ICON;
        }
        let key = key.filter(|_| self.names_key(button));
        self.width(&button.label, self.button_style())
            + button.icon.map_or(0.0, |_| ICON + 6.0)
            + key.map_or(0.0, |key| self.width(key, self.caption()) + GAP)
    }
}

fn keypad_rows(keys: usize) -> usize {
    match keys {
        ..=5 => 1,
        6..=14 => 2,
        _ => 3,
    }
}
