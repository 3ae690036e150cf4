//! The rail and the tabs that lead to the places.

use super::parts::Button;
use super::{
    CONTROL, Form, Hue, Icon, Paint, Part, Press, Rect, Space, Type, Ui, View, each, even, icon,
    label, spring,
};
use crate::input::{Action, Command, Page, Place};

const PLACES: [Place; 5] = [
    Place::Play,
    Place::Puzzles,
    Place::Learn,
    Place::Lab,
    Place::Make,
];

pub fn place_name(place: Place) -> &'static str {
    match place {
        Place::Play => say!("place-play"),
        Place::Puzzles => say!("place-puzzles"),
        Place::Learn => say!("place-learn"),
        Place::Lab => say!("place-lab"),
        Place::Make => say!("place-make"),
        Place::You => say!("place-you"),
    }
}

fn sign(place: Place) -> (Icon, Hue) {
    match place {
        Place::Play => (Icon::Grid, Hue::Blue),
        Place::Puzzles => (Icon::Calendar, Hue::Amber),
        Place::Learn => (Icon::Learn, Hue::Violet),
        Place::Lab => (Icon::Lab, Hue::Green),
        Place::Make => (Icon::Make, Hue::Teal),
        Place::You => (Icon::You, Hue::Rose),
    }
}

pub(super) fn cut_bar(area: &mut Rect, form: Form) -> Rect {
    match form {
        Form::Wide => area.cut_left(88.0, 0.0),
        Form::Low => area.cut_left(60.0, 0.0),
        Form::Upright => area.cut_bottom(60.0, 0.0),
    }
}

/// Find and You, for the header where the tabs have no room for them.
pub(super) fn shortcuts<'a>(form: Form, place: Place) -> Vec<Button<'a>> {
    let you = Button::glyph(
        Icon::You,
        place_name(Place::You),
        Command::Visit(Place::You),
    );
    match form {
        Form::Upright => vec![
            Button::glyph(Icon::Search, say!("find-title"), Page::Find),
            you.on(place == Place::You),
        ],
        _ => Vec::new(),
    }
}

/// For a board that has the whole window.
pub(super) fn way_out<'a>(form: Form) -> Option<Button<'a>> {
    let button = Button::glyph(
        Icon::Left,
        place_name(Place::Puzzles),
        Command::Visit(Place::Puzzles),
    );
    (form != Form::Wide).then_some(button)
}

fn stop<'a>(
    (sign, hue): (Icon, Hue),
    name: &'a str,
    action: Action,
    is_here: bool,
    form: Form,
) -> View<'a> {
    let ink = if is_here {
        Paint::Ink(hue)
    } else {
        Paint::Muted
    };
    let pill = row![icon(sign, ink)]
        .centred()
        .wide(if form == Form::Low {
            CONTROL + 4.0
        } else {
            54.0
        })
        .high(32.0);
    let pill = if is_here {
        pill.fill(Paint::Wash(hue), 16.0)
    } else {
        pill
    };
    let words = label(name).size(Type::Caption).paint(ink).centred();
    let words = (form != Form::Low).then(|| if is_here { words.bold() } else { words });
    let press = Press {
        is_wordless: words.is_none(),
        ..Press::new(action).named(name).on(is_here)
    };
    let stop = column![pill, words].gap(Space::Hair).centred();
    stop.high_between(
        CONTROL,
        if form == Form::Low {
            CONTROL + 4.0
        } else {
            64.0
        },
    )
    .press(press)
}

impl Ui<'_> {
    pub(super) fn places(&mut self, bar: Rect, here: Place) {
        let (form, hair) = (self.viewport.form(), 1.0 / self.viewport.scale);
        let to = |place| {
            stop(
                sign(place),
                place_name(place),
                Command::Visit(place).into(),
                place == here,
                form,
            )
        };
        if form == Form::Upright {
            self.fill(bar, 0.0, self.theme.card);
            self.fill(Rect { h: hair, ..bar }, 0.0, self.theme.thin_line);
            return self.show(
                bar.narrowed(520.0).inset(2.0),
                &even(each(PLACES.map(to))).gap(Space::None).view(),
            );
        }
        self.fill(
            Rect {
                x: bar.right() - hair,
                w: hair,
                ..bar
            },
            0.0,
            self.theme.thin_line,
        );
        let find = stop(
            (Icon::Search, Hue::Grey),
            say!("find-title"),
            Page::Find.into(),
            false,
            form,
        );
        let rail = column![each(PLACES.map(to)), spring(), find, to(Place::You)];
        match form {
            Form::Wide => self.show(bar, &rail.pad(Space::Tight, Space::Large)),
            _ => self.show(bar, &rail.gap(Space::Hair).pad(Space::Tight, Space::Small)),
        }
    }
}
