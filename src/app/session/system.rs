//! The look that the system asks for, which holds until the player chooses another.

use super::Session;
use crate::game::ThemeName;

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

    pub(super) fn system_reduces_motion(&self) -> bool {
        self.settings.follows_system_motion && self.system.reduces_motion
    }
}
