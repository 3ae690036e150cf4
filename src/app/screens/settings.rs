use super::Screen;
use crate::game::{Checking, Delay, Switch, ThemeName};
use crate::input::{Action, Page, Slider};
use crate::language::LANGUAGES;
use crate::session::Session;
use crate::ui::{Align, Button, CONTROL, Rect, Ui};

pub struct SettingsPage;

pub fn switch(ui: &mut Ui, column: &mut Rect, session: &Session, switch: Switch) {
    let (name, remark) = match switch {
        Switch::ConfirmWithEnter => (
            if ui.viewport.compact {
                say!("settings-confirm-each-digit")
            } else {
                say!("settings-confirm-with-enter")
            },
            say!("settings-digit-grey-draft-until"),
        ),
        Switch::DigitFirst => (
            say!("settings-digit-first"),
            say!("settings-pick-digit-then-cells"),
        ),
        Switch::HideTimer => (
            say!("settings-hide-the-timer"),
            say!("settings-your-time-still-counts"),
        ),
        Switch::PauseOnFocusLoss => (say!("settings-pause-when-i-switch"), ""),
        Switch::ReducedMotion => (
            say!("settings-reduce-motion"),
            say!("settings-no-ripples-pops-confetti"),
        ),
        Switch::Bench => (say!("bench-tools"), say!("bench-remark")),
        Switch::LiveCandidates => (
            say!("settings-live-candidates"),
            say!("settings-live-candidates-remark"),
        ),
        Switch::LargeText => (say!("settings-large-text"), ""),
        Switch::PossibleDigits => (say!("setter-possible"), say!("setter-possible-remark")),
        Switch::RedundantClues => (say!("setter-redundant"), say!("setter-redundant-remark")),
        Switch::FullScreen => (say!("settings-full-screen"), ""),
        Switch::Muted => (say!("settings-mute"), ""),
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
        row.cut_left(ui.width(name, ui.body()).clamp(92.0, 140.0) + 4.0, 0.0),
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
    ui.paragraph(
        column,
        say!("settings-playing"),
        ui.title().sized(17.0),
        -6.0,
    );
    ui.subheading(column, say!("settings-check-my-digits"));
    let choices = [
        (say!("settings-solution"), Checking::Solution),
        (say!("settings-clashes-only"), Checking::Clashes),
        (say!("settings-off"), Checking::Off),
    ];
    ui.button_grid(
        column,
        3,
        &choices.map(|(name, mode)| {
            Button::new(name, Action::SetChecking(mode)).active(mode == checking)
        }),
    );
    let remark = match checking {
        Checking::Solution => say!("settings-digit-not-solution-flagged"),
        Checking::Clashes => say!("settings-only-repeat-another-broken"),
        Checking::Off => say!("settings-nothing-marked-nothing-counted"),
    };
    column.cut_top(0.0, 6.0);
    ui.paragraph(column, remark, ui.body().sized(13.0), 8.0);
    for name in [
        Switch::ConfirmWithEnter,
        Switch::DigitFirst,
        Switch::LiveCandidates,
        Switch::HideTimer,
        Switch::PauseOnFocusLoss,
    ] {
        switch(ui, column, session, name);
    }
    let row = slider(
        ui,
        column,
        say!("settings-solver-delay"),
        &session.delay().to_string(),
    );
    ui.slider(row, Slider::Delay, session.delay().fraction(), Delay::NOTCH);
}

fn look_and_sound(ui: &mut Ui, column: &mut Rect, session: &Session) {
    let settings = &session.settings;
    ui.paragraph(
        column,
        say!("settings-look-and-sound"),
        ui.title().sized(17.0),
        -6.0,
    );
    ui.subheading(column, say!("settings-theme"));
    let themes = [
        (say!("settings-light"), ThemeName::Light),
        (say!("settings-dark"), ThemeName::Dark),
        (say!("settings-colour-blind"), ThemeName::ColourBlind),
    ];
    // Only a browser tells what the system's is.
    let has_system = cfg!(target_arch = "wasm32");
    let follows = has_system && settings.follows_system_theme;
    let system = Button::new(say!("settings-system"), Action::UseSystemTheme).active(follows);
    let chosen = themes.map(|(name, theme)| {
        Button::new(name, Action::SetTheme(theme)).active(!follows && theme == settings.theme)
    });
    let buttons: Vec<_> = has_system
        .then_some(system)
        .into_iter()
        .chain(chosen)
        .collect();
    ui.button_grid(column, if has_system { 2 } else { 3 }, &buttons);
    // A page cannot size its browser.
    if cfg!(not(target_arch = "wasm32")) {
        ui.subheading(column, say!("settings-window-size"));
        let size = |(name, size)| {
            Button::new(name, Action::SetWindow(size))
                .active(size == settings.window)
                .enabled(!settings.full_screen)
        };
        ui.button_grid(
            column,
            3,
            &[
                (say!("settings-narrow"), [420, 760]),
                (say!("settings-standard"), [1120, 760]),
                (say!("settings-large"), [1400, 950]),
            ]
            .map(size),
        );
    }
    column.cut_top(0.0, 10.0);
    for name in [
        Switch::FullScreen,
        Switch::LargeText,
        Switch::ReducedMotion,
        Switch::Muted,
    ] {
        switch(ui, column, session, name);
    }
    let volume = settings.volume.min(100);
    let row = slider(
        ui,
        column,
        say!("settings-volume"),
        &say!("settings-percent", volume),
    );
    ui.slider(row, Slider::Volume, f32::from(volume) / 100.0, 0.1);
}

fn language(ui: &mut Ui, column: &mut Rect, session: &Session) {
    let chosen = session.chosen_language().map(|it| it.code);
    ui.paragraph(
        column,
        say!("settings-language"),
        ui.title().sized(17.0),
        8.0,
    );
    let choices = LANGUAGES.iter().map(|it| (it.name, Some(it.code)));
    let choices = [(say!("settings-system"), None)].into_iter().chain(choices);
    let buttons: Vec<_> = choices
        .map(|(name, code)| Button::new(name, Action::Speak(code)).active(code == chosen))
        .collect();
    ui.button_grid(column, 3, &buttons);
    column.cut_top(0.0, 6.0);
    ui.paragraph(
        column,
        say!("settings-translations"),
        ui.body().sized(13.0),
        0.0,
    );
}

impl Screen for SettingsPage {
    fn view(&self, session: &Session, ui: &mut Ui) {
        let area = ui.page(
            say!("settings-settings"),
            &[Button::new(
                say!("backup-title"),
                Action::Open(Page::Backup),
            )],
        );
        ui.scrolling(area, |ui, column| {
            ui.sections(
                column,
                400.0,
                [playing, look_and_sound, language],
                |ui, column, part| part(ui, column, session),
            );
        });
    }

    fn narration(&self, _session: &Session) -> String {
        say!("settings-settings-2").to_owned()
    }

    fn page(&self) -> Option<Page> {
        Some(Page::Settings)
    }
}
