//! A view's fill and border, and a control's hover, press and focus states.

use super::view::Press;
use super::{Colour, Kind, Node, Paint, RADIUS, Rect, Type, Ui, View};
use crate::input::Action;

impl Ui<'_> {
    /// The colour for words and icons, which is faint on a control that is disabled.
    pub fn ink(&self, paint: Paint) -> Colour {
        match self.is_disabled {
            true => self.theme.muted.faded(0.5),
            false => self.theme.colour(paint),
        }
    }

    /// Draws what lies behind `content`, and makes it a control if it is one.
    pub(super) fn dress(&mut self, rect: Rect, view: &View, content: impl FnOnce(&mut Self)) {
        let (theme, mut fill) = (self.theme, view.fill.map(|it| self.theme.colour(it)));
        let Some(press) = &view.press else {
            self.skin(rect, view, fill, view.radius);
            return content(self);
        };
        let action = Some(press.action).filter(|_| press.is_enabled);
        let is_hovered = action.is_some() && self.attention.hovered == action;
        if !press.is_enabled {
            fill = fill.map(|_| theme.button.faded(0.6));
        } else if is_hovered {
            let depth = 1 + u8::from(self.attention.pressed == action);
            let veil = theme.text.faded(0.045 * f32::from(depth));
            fill = Some(fill.map_or(veil, |it| theme.raised(it, depth)));
        }
        let radius = if view.radius > 0.0 {
            view.radius
        } else {
            RADIUS
        };
        self.skin(rect, view, fill, radius);
        self.describe(|| {
            let name = press.name.as_deref().unwrap_or_default();
            Some(Node {
                action,
                on: press.is_on,
                disabled: !press.is_enabled,
                ..Node::new(press.role, name, rect)
            })
        });
        if let Some(action) = action {
            self.unspoken(|ui| ui.focusable(rect, radius, action, Kind::Button));
            self.explain(rect, press);
        }
        self.is_disabled = !press.is_enabled;
        content(self);
        self.is_disabled = false;
    }

    fn skin(&mut self, rect: Rect, view: &View, fill: Option<Colour>, radius: f32) {
        if let Some(fill) = fill.filter(|_| self.shows(rect)) {
            self.fill(rect, radius, fill);
        }
        if let Some((paint, width)) = view.border.filter(|_| self.shows(rect)) {
            self.outline(rect, radius, width, self.theme.colour(paint));
        }
    }

    pub(super) fn focusable(&mut self, rect: Rect, radius: f32, action: Action, kind: Kind) {
        if self.attention.focused == Some(action) {
            self.outline(rect.inset(-3.0), radius + 3.0, 2.0, self.theme.text);
        }
        self.add_control(action, kind, rect);
    }

    /// Gives a control a tooltip with its key, and with its name if it shows none.
    fn explain(&mut self, rect: Rect, press: &Press) {
        let action = Some(press.action);
        let is_lingered_on = self.attention.lingering && self.attention.hovered == action;
        if is_lingered_on || (press.is_wordless && self.attention.focused == action) {
            let name = press.name.as_deref().filter(|_| press.is_wordless);
            let text = match (name, self.keymap.label(press.action)) {
                (Some(name), Some(key)) => Some(format!("{name}  ({key})")),
                (name, key) => key.or(name.map(str::to_owned)),
            };
            self.tooltip = text.map(|it| (rect, it));
        }
    }

    pub(super) fn draw_tooltip(&mut self) {
        let Some((anchor, text)) = self.tooltip.take() else {
            return;
        };
        let style = self
            .style(Type::Caption)
            .coloured(self.theme.window)
            .centred();
        let bounds = self.viewport.bounds.inset(4.0);
        let (w, h) = ((self.width(&text, style) + 20.0).min(bounds.w), 28.0);
        let x = (anchor.centre().x - w / 2.0)
            .min(bounds.right() - w)
            .max(bounds.x);
        let above = anchor.y - h - 6.0;
        let y = if above < bounds.y {
            anchor.bottom() + 6.0
        } else {
            above
        };
        self.fill(Rect::new(x, y, w, h), 8.0, self.theme.text);
        self.label(Rect::new(x, y, w, h), &text, style);
    }
}
