//! Things to read: cards, list items, figures and small signs.

use crate::input::Action;
use crate::ui::board::Board;
use crate::ui::{
    BUTTON, CARD_RADIUS, CONTROL, Hue, Icon, Paint, Part, Parts, Press, RADIUS, Space, Stack, Text,
    Theme, Type, View, Words, canvas, caption, each, heading, icon, label, picture, text,
};

pub fn card<'a>(content: impl Part<'a>) -> View<'a> {
    let card = content.pad(Space::Large, Space::Large);
    card.fill(Paint::Card, CARD_RADIUS).border(Paint::Line, 1.0)
}

pub fn section<'a>(title: impl Into<Words<'a>>, content: impl Parts<'a>) -> Stack<'a> {
    column![heading(title), content]
}

/// A control, or a group of them, under its name.
pub fn labelled<'a>(name: impl Into<Words<'a>>, content: impl Part<'a>) -> View<'a> {
    column![caption(name), content].gap(Space::Tight).view()
}

/// A board that is only a picture. It is made only while it is in sight.
pub fn thumbnail<'a, 'b>(board: impl Fn(&Theme) -> Board<'b> + 'a) -> View<'a> {
    picture(1.0, move |ui, rect| {
        if ui.shows(rect) {
            let mut board = board(ui.theme);
            board.tints_cages = true;
            ui.board(rect, &board);
        }
    })
}

/// A card that is a picture over a line about it. One that is `marked` has a coloured border.
pub fn tile<'a>(
    picture: View<'a>,
    line: impl Part<'a>,
    marked: Option<Paint>,
    press: Press<'a>,
) -> View<'a> {
    let (paint, width) = marked.map_or((Paint::Line, 1.0), |it| (it, 2.0));
    let tile = column![picture, line]
        .gap(Space::Tight)
        .pad(Space::Small, Space::Small);
    tile.fill(Paint::Card, RADIUS)
        .border(paint, width)
        .press(press)
}

pub fn chip<'a>(sign: Option<Icon>, words: impl Into<Words<'a>>, hue: Hue) -> View<'a> {
    let sign = sign.map(|it| icon(it, Paint::Ink(hue)).square(15.0));
    let face = row![sign, label(words).size(Type::Caption).bold().hue(hue)].gap(Space::Tight);
    face.pad(Space::Small, Space::None)
        .high(26.0)
        .fill(Paint::Wash(hue), 13.0)
}

/// So many of three, each `size` across.
pub fn stars<'a>(count: usize, size: f32) -> View<'a> {
    let stars = canvas(move |ui, rect| {
        for (index, place) in rect.columns(3, 0.0).enumerate() {
            ui.star(place.centre(), size, index < count);
        }
    });
    stars.wide(3.0 * (size + 1.0)).high(size)
}

pub fn keycap<'a>(key: String) -> View<'a> {
    let cap = label(key)
        .size(Type::Fine)
        .bold()
        .centred()
        .pad(Space::Small, Space::None);
    cap.high(22.0)
        .fill(Paint::Wash(Hue::Grey), 6.0)
        .unshrinking()
}

pub fn numbered<'a>(lines: impl IntoIterator<Item = Text<'a>>) -> View<'a> {
    let line = |(number, line): (usize, Text<'a>)| {
        row![text(format!("{number}.")).bold().wide(30.0), line.grow()]
            .gap(Space::Hair)
            .flush()
    };
    column![each((1..).zip(lines).map(line))]
        .gap(Space::Tight)
        .view()
}

/// A row that leads somewhere.
pub struct Item<'a> {
    title: Words<'a>,
    remark: Option<Words<'a>>,
    lead: Option<View<'a>>,
    trail: Option<View<'a>>,
    press: Press<'a>,
    is_card: bool,
}

impl<'a> Item<'a> {
    pub fn new(title: impl Into<Words<'a>>, action: impl Into<Action>) -> Self {
        let (title, press) = (title.into(), Press::new(action));
        Self {
            title,
            remark: None,
            lead: None,
            trail: None,
            press,
            is_card: false,
        }
    }

    /// A line of a menu.
    pub fn entry(sign: Icon, title: impl Into<Words<'a>>, action: impl Into<Action>) -> Self {
        Self::new(title, action).lead(icon(sign, Paint::Muted))
    }

    pub fn remark(self, remark: impl Into<Words<'a>>) -> Self {
        Self {
            remark: Some(remark.into()).filter(|it| !it.is_empty()),
            ..self
        }
    }

    pub fn lead(self, lead: impl Part<'a>) -> Self {
        Self {
            lead: Some(lead.view()),
            ..self
        }
    }

    pub fn badge(self, sign: Icon, hue: Hue) -> Self {
        let badge = row![icon(sign, Paint::Ink(hue))].centred().square(CONTROL);
        self.lead(badge.fill(Paint::Wash(hue), RADIUS)).card()
    }

    pub fn trail(self, trail: impl Part<'a>) -> Self {
        Self {
            trail: Some(trail.view().unshrinking()),
            ..self
        }
    }

    pub fn card(self) -> Self {
        Self {
            is_card: true,
            ..self
        }
    }

    pub fn on(self, is_on: bool) -> Self {
        Self {
            press: self.press.on(is_on),
            ..self
        }
    }

    pub fn enabled(self, is_enabled: bool) -> Self {
        Self {
            press: self.press.enabled(is_enabled),
            ..self
        }
    }
}

impl<'a> Part<'a> for Item<'a> {
    fn view(self) -> View<'a> {
        let is_bold = self.is_card || self.remark.is_some() || self.press.is_on;
        let title = text(self.title).lines(2);
        let words = column![
            if is_bold { title.bold() } else { title },
            self.remark.map(caption)
        ];
        let face = row![self.lead, words.gap(Space::None).grow(), self.trail].gap(Space::Medium);
        let view = match self.is_card {
            true => card(face)
                .pad(Space::Medium, Space::Medium)
                .at_least(BUTTON),
            false => face.pad(Space::Small, Space::Tight).at_least(CONTROL),
        };
        match self.press.is_on {
            true => view.fill(Paint::Wash(Hue::Blue), RADIUS).press(self.press),
            false => view.press(self.press),
        }
    }
}

/// A number over its name.
pub struct Figure {
    name: &'static str,
    value: String,
    paint: Paint,
}

impl Figure {
    pub fn new(name: &'static str, value: impl ToString) -> Self {
        Self {
            name,
            value: value.to_string(),
            paint: Paint::Text,
        }
    }

    pub fn hue(self, hue: Hue) -> Self {
        Self {
            paint: Paint::Ink(hue),
            ..self
        }
    }

    pub fn sized<'a>(self, size: Type) -> View<'a> {
        let name = if size == Type::Body {
            Type::Fine
        } else {
            Type::Caption
        };
        let value = label(self.value).size(size).bold().paint(self.paint);
        column![value, label(self.name).size(name).muted()]
            .gap(Space::None)
            .view()
    }
}

/// Side by side, in type of this `size`.
pub fn figures<'a>(figures: impl IntoIterator<Item = Figure>, size: Type) -> View<'a> {
    row![each(figures.into_iter().map(|it| it.sized(size).grow()))].view()
}
