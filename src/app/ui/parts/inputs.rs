//! Controls that hold a value.

use crate::input::{Action, Command, Field};
use crate::ui::parts::Button;
use crate::ui::{
    CONTROL, Hue, Kind, Node, Paint, Part, Press, RADIUS, Rect, Role, Space, Type, Ui, View, Words,
    canvas, caption, each, first_fit, flow, label, point, text,
};

/// One of several, of which some are chosen.
#[derive(Clone)]
pub struct Choice<'a> {
    name: Words<'a>,
    action: Action,
    is_chosen: bool,
}

impl<'a> Choice<'a> {
    pub fn new(name: impl Into<Words<'a>>, action: impl Into<Action>, is_chosen: bool) -> Self {
        Self {
            name: name.into(),
            action: action.into(),
            is_chosen,
        }
    }

    fn press(&self) -> Press<'a> {
        Press::new(self.action).on(self.is_chosen)
    }
}

/// A few choices in one strip, or as chips where that would be too narrow.
pub fn segments<'a>(choices: impl IntoIterator<Item = Choice<'a>>) -> View<'a> {
    let choices = Vec::from_iter(choices);
    let segment = |choice: &Choice<'a>| {
        let name = label(choice.name.clone())
            .size(Type::Caption)
            .bold()
            .centred();
        let name = if choice.is_chosen { name } else { name.muted() };
        let face = name
            .pad(Space::Tight, Space::None)
            .high(CONTROL)
            .touchable()
            .grow();
        match choice.is_chosen {
            true => face
                .fill(Paint::Card, RADIUS - 2.0)
                .border(Paint::Line, 1.0),
            false => face,
        }
        .press(choice.press())
    };
    let strip = row![each(choices.iter().map(segment))].gap(Space::None);
    let strip = strip
        .pad(Space::Hair, Space::Hair)
        .fill(Paint::Wash(Hue::Grey), RADIUS);
    first_fit(strip, chips(choices))
}

/// Any number of choices, wrapping as words do.
pub fn chips<'a>(choices: impl IntoIterator<Item = Choice<'a>>) -> View<'a> {
    let chip = |it: Choice<'a>| {
        Button::new(it.name, it.action)
            .small()
            .on(it.is_chosen)
            .view()
            .touchable()
    };
    flow(each(choices.into_iter().map(chip)))
}

/// The parts of a page, of which one is underlined.
pub fn tabs<'a>(hue: Hue, choices: impl IntoIterator<Item = Choice<'a>>) -> View<'a> {
    let tab = |choice: Choice<'a>| {
        let paint = if choice.is_chosen {
            Paint::Ink(hue)
        } else {
            Paint::Muted
        };
        let (press, line) = (choice.press(), row![].high(3.0));
        let line = if choice.is_chosen {
            line.fill(paint, 1.5)
        } else {
            line
        };
        let face =
            column![label(choice.name).bold().paint(paint).centred(), line].gap(Space::Tight);
        face.gathered()
            .pad(Space::Small, Space::None)
            .high(CONTROL)
            .touchable()
            .press(press)
    };
    row![each(choices.into_iter().map(tab))]
        .gap(Space::Hair)
        .view()
}

/// All of its row can be clicked.
pub fn switch<'a>(
    name: impl Into<Words<'a>>,
    remark: impl Into<Words<'a>>,
    action: impl Into<Action>,
    is_on: bool,
) -> View<'a> {
    let knob = canvas(move |ui, track| {
        let theme = ui.theme;
        let (fill, side, knob) = match is_on {
            true => (theme.accent, 10.0, theme.on_accent),
            false => (theme.thin_line, -10.0, theme.muted),
        };
        ui.fill(track, track.h / 2.0, fill);
        ui.disc(track.centre() + point(side, 0.0), 8.0, knob);
    });
    let remark = Some(remark.into()).filter(|it| !it.is_empty()).map(caption);
    let name = name.into();
    let words = column![text(name.clone()), remark].gap(Space::None);
    let face = row![words.grow(), knob.wide(44.0).high(24.0)].gap(Space::Medium);
    let press = Press {
        role: Role::Switch,
        ..Press::new(action).named(name).on(is_on)
    };
    face.pad(Space::Tight, Space::Tight)
        .at_least(CONTROL)
        .press(press)
}

#[derive(Clone, Copy)]
pub struct Slider {
    pub name: &'static str,
    /// From 0 to 1.
    pub value: f32,
    /// The step of an arrow key.
    pub notch: f32,
    pub send: fn(f32) -> Action,
}

impl Slider {
    /// Makes `rect` the control, for a knob that runs along `track`.
    pub(super) fn hold(self, ui: &mut Ui, rect: Rect, track: Rect) {
        let Self {
            name,
            value,
            notch,
            send,
        } = self;
        ui.name(send(0.0), || name.to_owned());
        ui.focusable(
            rect,
            RADIUS,
            send(0.0),
            Kind::Slider {
                send,
                track,
                value,
                notch,
            },
        );
    }

    /// With its name before it and its `reading` after it.
    pub fn labelled<'a>(self, reading: String) -> View<'a> {
        let reading = label(reading).size(Type::Caption).bold().right().wide(52.0);
        let name = label(self.name).size(Type::Caption).muted();
        row![name.view().unshrinking(), self.grow(), reading]
            .gap(Space::Tight)
            .view()
    }
}

impl<'a> Part<'a> for Slider {
    fn view(self) -> View<'a> {
        let slider = canvas(move |ui, rect| {
            let (track, action) = (rect.centred(rect.w - 20.0, 4.0), Some((self.send)(0.0)));
            ui.fill(track, 2.0, ui.theme.thin_line);
            ui.fill(
                Rect {
                    w: track.w * self.value,
                    ..track
                },
                2.0,
                ui.theme.accent,
            );
            let is_in_hand = [ui.attention.hovered, ui.attention.pressed].contains(&action);
            ui.disc(
                track.at(self.value, 0.5),
                if is_in_hand { 10.0 } else { 8.0 },
                ui.theme.accent,
            );
            self.hold(ui, rect, track);
        });
        slider.wide(2.0 * CONTROL).high(CONTROL)
    }
}

/// A line of text to type in, under its name.
pub fn field<'a>(field: Field, value: &'a str) -> View<'a> {
    let name = match field {
        Field::Title => say!("control-title"),
        Field::Author => say!("control-author"),
        Field::Search => say!("find-prompt"),
    };
    let line = canvas(move |ui, rect| {
        let action = Command::Type(field).into();
        ui.scene.fields.push((field, value.to_owned()));
        ui.describe(|| {
            Some(Node {
                action: Some(action),
                value: value.to_owned(),
                ..Node::new(Role::TextBox, name, rect)
            })
        });
        ui.unspoken(|ui| draw_field(ui, rect, action, value));
    });
    column![caption(name), line.high(CONTROL + 4.0)]
        .gap(Space::Tight)
        .view()
}

fn draw_field(ui: &mut Ui, rect: Rect, action: Action, value: &str) {
    let (theme, is_focused) = (ui.theme, ui.attention.focused == Some(action));
    ui.fill(rect, RADIUS, theme.window);
    match is_focused {
        true => ui.outline(rect, RADIUS, 2.0, theme.accent),
        false => ui.outline(rect, RADIUS, 1.0, theme.muted),
    }
    ui.add_control(action, Kind::Button, rect);
    let (room, style) = (rect.pad(12.0, 0.0), ui.style(Type::Body));
    let before = value
        .chars()
        .count()
        .saturating_sub(ui.attention.after_caret);
    let before: String = value
        .chars()
        .take(if is_focused { before } else { 0 })
        .collect();
    let caret = ui.width(&before, style);
    // Long text slides to keep the caret in sight.
    let line = Rect {
        x: room.x - (caret - room.w).max(0.0),
        w: ui.width(value, style) + 1.0,
        ..room
    };
    ui.clipped(rect.pad(8.0, 0.0), |ui| {
        if is_focused && ui.attention.selects_all {
            ui.fill(line.pad(0.0, 10.0), 0.0, theme.selected);
        } else if is_focused {
            ui.fill(
                Rect {
                    x: line.x + caret,
                    w: 1.5,
                    ..line.pad(0.0, 12.0)
                },
                0.0,
                theme.accent,
            );
        }
        ui.label(line, value, style);
    });
}
