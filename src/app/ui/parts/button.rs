use crate::input::Action;
use crate::ui::{
    BUTTON, CONTROL, Hue, Icon, Paint, Part, Press, RADIUS, Space, Type, View, Words, icon, label,
};

#[derive(Clone, Copy, PartialEq)]
enum Look {
    /// Filled. A screen has one at most.
    Main(Hue),
    Soft(Hue),
    Outlined,
    /// Coloured words alone.
    Link(Hue),
    /// An icon over a word.
    Tool,
    /// An icon alone.
    Glyph,
}

pub struct Button<'a> {
    label: Words<'a>,
    action: Action,
    icon: Option<Icon>,
    look: Look,
    is_small: bool,
    is_on: bool,
    is_enabled: bool,
}

impl<'a> Button<'a> {
    pub fn new(label: impl Into<Words<'a>>, action: impl Into<Action>) -> Self {
        Self {
            label: label.into(),
            action: action.into(),
            icon: None,
            look: Look::Outlined,
            is_small: false,
            is_on: false,
            is_enabled: true,
        }
    }

    /// Its name is left for the tooltip.
    pub fn glyph(icon: Icon, name: impl Into<Words<'a>>, action: impl Into<Action>) -> Self {
        Self {
            look: Look::Glyph,
            ..Self::new(name, action).icon(icon)
        }
    }

    pub fn tool(icon: Icon, name: impl Into<Words<'a>>, action: impl Into<Action>) -> Self {
        Self {
            look: Look::Tool,
            ..Self::new(name, action).icon(icon)
        }
    }

    pub fn icon(self, icon: Icon) -> Self {
        Self {
            icon: Some(icon),
            ..self
        }
    }

    /// The screen's main action.
    pub fn main(self) -> Self {
        self.main_in(Hue::Blue)
    }

    pub fn main_in(self, hue: Hue) -> Self {
        Self {
            look: Look::Main(hue),
            ..self
        }
    }

    pub fn soft(self, hue: Hue) -> Self {
        Self {
            look: Look::Soft(hue),
            ..self
        }
    }

    pub fn link(self, hue: Hue) -> Self {
        Self {
            look: Look::Link(hue),
            is_small: true,
            ..self
        }
    }

    pub fn small(self) -> Self {
        Self {
            is_small: true,
            ..self
        }
    }

    /// Marks it as chosen, or switched on.
    pub fn on(self, is_on: bool) -> Self {
        Self { is_on, ..self }
    }

    pub fn enabled(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }
}

impl<'a> Part<'a> for Button<'a> {
    fn view(self) -> View<'a> {
        let (fill, ink) = match self.look {
            Look::Main(hue) => (Some(Paint::Ink(hue)), Paint::OnInk),
            _ if self.is_on => (Some(Paint::Wash(Hue::Blue)), Paint::Ink(Hue::Blue)),
            Look::Soft(hue) => (Some(Paint::Wash(hue)), Paint::Ink(hue)),
            Look::Link(hue) => (None, Paint::Ink(hue)),
            Look::Outlined | Look::Tool | Look::Glyph => (None, Paint::Text),
        };
        let (sign, words) = (
            self.icon.map(|it| icon(it, ink)),
            label(self.label.clone()).paint(ink),
        );
        let mut view = match self.look {
            Look::Glyph => row![sign].centred().square(CONTROL),
            Look::Tool => {
                let words =
                    words
                        .size(Type::Caption)
                        .paint(if self.is_on { ink } else { Paint::Muted });
                let face = column![sign, words.centred()].gap(Space::Hair).centred();
                face.pad(Space::Hair, Space::None)
                    .high_between(BUTTON, BUTTON + 8.0)
            }
            _ if self.is_small => {
                let face = row![sign, words.size(Type::Caption).bold()].centred();
                let sides = if matches!(self.look, Look::Link(_)) {
                    Space::Small
                } else {
                    Space::Medium
                };
                face.pad(sides, Space::None).high(CONTROL)
            }
            _ => {
                // A long name takes two lines before it is cut short.
                let face = row![sign, words.bold().centred().high(CONTROL)].centred();
                face.pad(Space::Medium, Space::None)
                    .high_between(CONTROL, BUTTON)
            }
        };
        if let Some(fill) = fill {
            view = view.fill(fill, RADIUS);
        }
        // A border marks what is on, so that colour is not the only sign of it.
        match self.look {
            _ if self.is_on => view = view.border(ink, 1.5),
            Look::Outlined => view = view.border(Paint::Line, 1.0),
            _ => {}
        }
        let press = Press::new(self.action).named(self.label).on(self.is_on);
        view.press(Press {
            is_wordless: self.look == Look::Glyph,
            ..press.enabled(self.is_enabled)
        })
    }
}
