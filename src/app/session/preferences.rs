//! The settings as they are in force: the stored ones, the flags of this launch, and the system's.

use super::Launch;
use crate::game::{Delay, Settings, Switch, ThemeName};
use crate::language::{self, ENGLISH, Language};

/// Only a browser tells it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct System {
    pub is_dark: bool,
    pub reduces_motion: bool,
}

pub struct Preferences {
    pub settings: Settings,
    pub system: System,
    stored: Settings,
    /// `--delay`, `--mute` and `--lang` hold for this launch, until the player changes them.
    delay_flag: Option<Delay>,
    mute_flag: bool,
    language_flag: Option<&'static Language>,
    system_language: &'static Language,
}

impl Preferences {
    pub(super) fn new(settings: Settings, launch: &Launch) -> Self {
        let system_language = launch.locales.iter().find_map(|it| Language::of_tag(it));
        Self {
            stored: settings.clone(),
            settings,
            system: System::default(),
            delay_flag: launch.delay,
            mute_flag: launch.mute,
            language_flag: launch.language,
            system_language: system_language.unwrap_or(&ENGLISH),
        }
    }

    /// Takes on what another window has stored.
    pub(super) fn take_in(&mut self, settings: Settings) {
        self.settings = settings.in_window_of(&self.settings);
        self.stored = self.settings.clone();
    }

    /// The settings, if they have changed since they were last stored.
    pub(super) fn take_change(&mut self) -> Option<Settings> {
        (self.settings != self.stored).then(|| {
            self.stored = self.settings.clone();
            self.settings.clone()
        })
    }

    pub fn delay(&self) -> Delay {
        self.delay_flag.unwrap_or(self.settings.delay)
    }

    pub fn set_delay(&mut self, delay: Delay) {
        (self.delay_flag, self.settings.delay) = (None, delay);
    }

    pub fn is_on(&self, switch: Switch) -> bool {
        self.settings.is_on(switch)
            || (switch == Switch::Muted && self.mute_flag)
            || (switch == Switch::ReducedMotion && self.system_reduces_motion())
    }

    pub fn toggle(&mut self, switch: Switch) {
        let on = !self.is_on(switch);
        self.settings.set(switch, on);
        match switch {
            Switch::Muted => self.mute_flag = false,
            Switch::ReducedMotion => self.settings.follows_system_motion = false,
            _ => {}
        }
    }

    pub fn theme(&self) -> ThemeName {
        match self.settings.follows_system_theme && self.system.is_dark {
            true => ThemeName::Dark,
            false => self.settings.theme,
        }
    }

    /// `None` leaves it to the system.
    pub fn choose_theme(&mut self, theme: Option<ThemeName>) {
        self.settings.follows_system_theme = theme.is_none();
        self.settings.theme = theme.unwrap_or(ThemeName::Light);
    }

    /// `None` leaves it to the system.
    pub fn chosen_language(&self) -> Option<&'static Language> {
        (self.language_flag).or_else(|| Language::of_tag(self.settings.language.as_deref()?))
    }

    pub fn language(&self) -> &'static Language {
        self.chosen_language().unwrap_or(self.system_language)
    }

    /// The language that choosing `code` would lead to.
    pub fn language_for(&self, code: Option<&str>) -> &'static Language {
        code.and_then(Language::of_tag)
            .unwrap_or(self.system_language)
    }

    /// Changes to that language. Returns whether it could: a browser may have yet to fetch it.
    pub fn speak(&self) -> bool {
        self.language().catalogue().map(language::speak).is_some()
    }

    /// Keeps for this launch to the language that is showing, as the chosen one cannot be had.
    pub fn stay_in(&mut self, code: &str) {
        self.language_flag = Language::of_tag(code);
    }

    pub fn choose_language(&mut self, code: Option<&str>) {
        (self.language_flag, self.settings.language) = (None, code.map(str::to_owned));
    }

    fn system_reduces_motion(&self) -> bool {
        self.settings.follows_system_motion && self.system.reduces_motion
    }
}
