//! Every setting, on one page.

use crate::game::{Checking, Delay, Switch, ThemeName};
use crate::input::{Command, Page, Scope, SettingsMessage};
use crate::language::LANGUAGES;
use crate::screens::shared::setting;
use crate::screens::{Reply, Screen, Update};
use crate::session::{Cue, Effect, Session};
use crate::ui::prelude::*;

const IS_BROWSER: bool = cfg!(target_arch = "wasm32");

pub struct SettingsPage;

fn switches<'a>(switches: &[Switch], session: &Session) -> View<'a> {
    column![each(switches.iter().map(|&it| setting(it, session)))]
        .gap(Space::Hair)
        .view()
}

fn playing<'a>(session: &Session) -> View<'a> {
    use Switch::*;
    let (checking, delay) = (session.prefs.settings.checking, session.prefs.delay());
    let choices = [
        (say!("settings-solution"), Checking::Solution),
        (say!("settings-clashes-only"), Checking::Clashes),
        (say!("settings-off"), Checking::Off),
    ];
    let choices =
        choices.map(|(name, it)| Choice::new(name, SettingsMessage::Checking(it), it == checking));
    let remark = match checking {
        Checking::Solution => say!("settings-digit-not-solution-flagged"),
        Checking::Clashes => say!("settings-only-repeat-another-broken"),
        Checking::Off => say!("settings-nothing-marked-nothing-counted"),
    };
    let slider = Slider {
        name: say!("settings-solver-delay"),
        value: delay.fraction(),
        notch: Delay::NOTCH,
        send: |it| SettingsMessage::Delay(it).into(),
    };
    card(column![
        heading(say!("settings-playing")),
        labelled(say!("settings-check-my-digits"), segments(choices)),
        caption(remark),
        switches(
            &[
                ConfirmWithEnter,
                DigitFirst,
                LiveCandidates,
                HideTimer,
                PauseOnFocusLoss
            ],
            session
        ),
        slider.labelled(delay.to_string()),
    ])
}

fn look_and_sound<'a>(session: &Session) -> View<'a> {
    use Switch::*;
    let settings = &session.prefs.settings;
    let themes = [
        (say!("settings-system"), None),
        (say!("settings-light"), Some(ThemeName::Light)),
        (say!("settings-dark"), Some(ThemeName::Dark)),
        (say!("settings-colour-blind"), Some(ThemeName::ColourBlind)),
    ];
    // Only a browser tells what the system's is.
    let chosen = Some(settings.theme).filter(|_| !(IS_BROWSER && settings.follows_system_theme));
    let themes = themes.into_iter().filter(|it| IS_BROWSER || it.1.is_some());
    let themes =
        themes.map(|(name, it)| Choice::new(name, SettingsMessage::Theme(it), it == chosen));
    let windows = [
        (say!("settings-narrow"), [420, 760]),
        (say!("settings-standard"), [1120, 760]),
        (say!("settings-large"), [1400, 950]),
    ];
    let windows = windows
        .map(|(name, it)| Choice::new(name, SettingsMessage::Window(it), it == settings.window));
    let has_window = !IS_BROWSER && !settings.full_screen;
    let volume = settings.volume.min(100);
    let slider = Slider {
        name: say!("settings-volume"),
        value: f32::from(volume) / 100.0,
        notch: 0.1,
        send: |it| SettingsMessage::Volume(it).into(),
    };
    card(column![
        heading(say!("settings-look-and-sound")),
        labelled(say!("settings-theme"), segments(themes)),
        switches(
            &[TintCages, LargeText, ReducedMotion, FullScreen, Muted],
            session
        ),
        slider.labelled(say!("settings-percent", volume)),
        has_window.then(|| labelled(say!("settings-window-size"), segments(windows))),
    ])
}

fn language<'a>(session: &Session) -> View<'a> {
    let chosen = session.prefs.chosen_language().map(|it| it.code);
    let choices = LANGUAGES.iter().map(|it| (it.name, Some(it.code)));
    let choices = [(say!("settings-system"), None)].into_iter().chain(choices);
    let choices = segments(
        choices.map(|(name, code)| Choice::new(name, Command::Speak(code), code == chosen)),
    );
    card(section(say!("settings-language"), choices).with(caption(say!("settings-translations"))))
}

impl Update for SettingsPage {
    type Message = SettingsMessage;

    fn update(&mut self, message: SettingsMessage, session: &mut Session) -> Reply {
        match message {
            SettingsMessage::Checking(checking) => session.prefs.settings.checking = checking,
            SettingsMessage::Theme(theme) => session.prefs.choose_theme(theme),
            SettingsMessage::Window(size) => session.request(Effect::Resize(size)),
            SettingsMessage::Delay(share) => session.prefs.set_delay(Delay::from_fraction(share)),
            SettingsMessage::Volume(share) => {
                let volume = (share * 10.0).round() as u8 * 10;
                if volume != std::mem::replace(&mut session.prefs.settings.volume, volume) {
                    session.play(Cue::Entry);
                }
            }
        }
        Reply::Done
    }
}

impl Screen for SettingsPage {
    fn view<'a>(&'a self, session: &'a Session, _form: Form) -> Frame<'a> {
        let halves = even(vec![playing(session), look_and_sound(session)]).each_at_least(340.0);
        let parts = column![halves.gap(Space::Medium), language(session)];
        Frame::page(say!("settings-settings")).scrolling(parts.gap(Space::Medium))
    }

    fn scope(&self) -> Scope {
        Scope::Place
    }

    fn page(&self) -> Option<Page> {
        Some(Page::Settings)
    }
}
