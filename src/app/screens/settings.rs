use super::Screen;
use crate::game::{Checking, Delay, Switch, ThemeName};
use crate::input::{Action, Page, Slider};
use crate::session::Session;
use crate::ui::{Align, Button, CONTROL, Rect, Ui};

const WINDOW_SIZES: [(&str, [u16; 2]); 3] = [
    ("Narrow", [420, 760]),
    ("Standard", [1120, 760]),
    ("Large", [1400, 950]),
];

pub struct SettingsPage;

fn switch(ui: &mut Ui, column: &mut Rect, session: &Session, switch: Switch) {
    let (name, remark) = match switch {
        Switch::ConfirmWithEnter => (
            if ui.viewport.compact {
                "Confirm each digit"
            } else {
                "Confirm with Enter"
            },
            "A digit is a grey draft until you confirm it.",
        ),
        Switch::DigitFirst => ("Digit first", "Pick a digit, then the cells for it."),
        Switch::HideTimer => (
            "Hide the timer",
            "Your time still counts, and shows at the end.",
        ),
        Switch::PauseOnFocusLoss => ("Pause when I switch away", ""),
        Switch::ReducedMotion => ("Reduce motion", "No ripples, pops or confetti."),
        Switch::FullScreen => ("Full screen", ""),
        Switch::Muted => ("Mute", ""),
    };
    ui.switch_row(
        column,
        name,
        remark,
        Action::Toggle(switch),
        session.is_on(switch),
    );
}

fn slider(ui: &mut Ui, column: &mut Rect, name: &str, value: &str) -> Rect {
    let mut row = column.cut_top(CONTROL + 4.0, 0.0);
    ui.label(
        row.cut_left(96.0, 0.0),
        name,
        ui.body().coloured(ui.theme.text),
    );
    ui.label(
        row.cut_right(54.0, 4.0),
        value,
        ui.strong().aligned(Align::Right),
    );
    row
}

fn playing(ui: &mut Ui, column: &mut Rect, session: &Session) {
    let checking = session.settings.checking;
    ui.paragraph(column, "Playing", ui.title().sized(17.0), -6.0);
    ui.subheading(column, "Check my digits");
    let choices = [
        ("Solution", Checking::Solution),
        ("Clashes only", Checking::Clashes),
        ("Off", Checking::Off),
    ];
    ui.button_grid(
        column,
        3,
        &choices.map(|(name, mode)| {
            Button::new(name, Action::SetChecking(mode)).active(mode == checking)
        }),
    );
    let remark = match checking {
        Checking::Solution => "A digit that is not in the solution is flagged.",
        Checking::Clashes => "Only a repeat in a row, column or box is flagged.",
        Checking::Off => "Nothing is marked, and nothing is counted.",
    };
    column.cut_top(0.0, 6.0);
    ui.paragraph(column, remark, ui.body().sized(13.0), 8.0);
    for name in [
        Switch::ConfirmWithEnter,
        Switch::DigitFirst,
        Switch::HideTimer,
        Switch::PauseOnFocusLoss,
    ] {
        switch(ui, column, session, name);
    }
    let row = slider(ui, column, "Solver delay", &session.delay().to_string());
    ui.slider(row, Slider::Delay, session.delay().fraction(), Delay::NOTCH);
}

fn look_and_sound(ui: &mut Ui, column: &mut Rect, session: &Session) {
    let settings = &session.settings;
    ui.paragraph(column, "Look and sound", ui.title().sized(17.0), -6.0);
    ui.subheading(column, "Theme");
    let themes = [
        ("Light", ThemeName::Light),
        ("Dark", ThemeName::Dark),
        ("Colour-blind", ThemeName::ColourBlind),
    ];
    ui.button_grid(
        column,
        3,
        &themes.map(|(name, theme)| {
            Button::new(name, Action::SetTheme(theme)).active(theme == settings.theme)
        }),
    );
    // A page cannot size its browser.
    if cfg!(not(target_arch = "wasm32")) {
        ui.subheading(column, "Window size");
        let size = |(name, size)| {
            Button::new(name, Action::SetWindow(size))
                .active(size == settings.window)
                .enabled(!settings.full_screen)
        };
        ui.button_grid(column, 3, &WINDOW_SIZES.map(size));
    }
    column.cut_top(0.0, 10.0);
    for name in [Switch::FullScreen, Switch::ReducedMotion, Switch::Muted] {
        switch(ui, column, session, name);
    }
    let volume = settings.volume.min(100);
    let row = slider(ui, column, "Volume", &format!("{volume}%"));
    ui.slider(row, Slider::Volume, f32::from(volume) / 100.0, 0.1);
}

impl Screen for SettingsPage {
    fn view(&self, session: &Session, ui: &mut Ui) {
        let area = ui.page("Settings", &[]);
        ui.scrolling(area, |ui, column| {
            ui.sections(
                column,
                400.0,
                [playing, look_and_sound],
                |ui, column, part| part(ui, column, session),
            );
        });
    }

    fn narration(&self, _session: &Session) -> String {
        "Settings.".to_owned()
    }

    fn page(&self) -> Option<Page> {
        Some(Page::Settings)
    }
}
