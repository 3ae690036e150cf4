//! The few sizes and colours that screens are made of.

use super::{Colour, Theme, Tone};
use crate::game::ThemeName;

/// The least that a finger can hit.
pub const CONTROL: f32 = 40.0;
/// The height of a button that has room.
pub const BUTTON: f32 = 48.0;
pub const ICON: f32 = 20.0;
/// Of a control's corners, and of a card's.
pub const RADIUS: f32 = 12.0;
pub const CARD_RADIUS: f32 = 16.0;

/// A gap, or padding.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Space {
    None = 0,
    Hair = 2,
    Tight = 4,
    Small = 8,
    Medium = 12,
    Large = 16,
    Wide = 24,
}

impl Space {
    pub fn points(self) -> f32 {
        f32::from(self as u8)
    }
}

/// The sizes of type.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Type {
    Fine = 11,
    Caption = 13,
    Body = 15,
    Heading = 18,
    Title = 28,
    Display = 56,
}

impl Type {
    pub fn points(self) -> f32 {
        f32::from(self as u8)
    }
}

/// A family of colours: a place's, or a verdict's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hue {
    Blue,
    Amber,
    Violet,
    Green,
    Teal,
    Rose,
    Grey,
    Good,
    Bad,
}

/// A colour by its use, which each theme gives a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paint {
    Window,
    Card,
    Line,
    Text,
    Muted,
    /// Strong enough for text, and for the fill of a main button.
    Ink(Hue),
    /// Pale enough to go behind any text.
    Wash(Hue),
    /// For text on an ink.
    OnInk,
    Gold,
    OnGold,
    /// One that the player gives to cells, by its number from 1.
    Swatch(u8),
}

impl Theme {
    pub fn tone(&self, hue: Hue) -> Tone {
        let tone = |ink, fill| Tone { ink, fill };
        match hue {
            Hue::Blue => tone(self.player, self.same_digit),
            Hue::Amber => self.amber,
            Hue::Violet => self.violet,
            Hue::Green => self.green,
            Hue::Teal => self.teal,
            Hue::Rose => self.rose,
            Hue::Grey => tone(self.muted, self.button),
            Hue::Good => self.good,
            Hue::Bad => self.bad,
        }
    }

    pub fn colour(&self, paint: Paint) -> Colour {
        match paint {
            Paint::Window => self.window,
            Paint::Card => self.card,
            Paint::Line => self.thin_line,
            Paint::Text => self.text,
            Paint::Muted => self.muted,
            Paint::Ink(hue) => self.tone(hue).ink,
            Paint::Wash(hue) => self.tone(hue).fill,
            Paint::OnInk => self.on_accent,
            Paint::Gold => self.gold,
            Paint::OnGold => Theme::named(ThemeName::Light).text,
            Paint::Swatch(number) => self.paint(number),
        }
    }
}
