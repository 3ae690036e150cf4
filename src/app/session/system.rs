//! The look and the language that the system asks for, which hold until the player chooses others.

use super::Session;
use crate::game::ThemeName;
use crate::language::{self, Language};

/// Only a browser tells it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct System {
    pub is_dark: bool,
    pub reduces_motion: bool,
}

impl Session {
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

    pub(super) fn system_reduces_motion(&self) -> bool {
        self.settings.follows_system_motion && self.system.reduces_motion
    }
}
