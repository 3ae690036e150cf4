//! Decides which chord a key press means, whatever the keyboard's layout.

use macroquad::miniquad::KeyMods;

use crate::input::{Chord, Event, Key};

#[derive(Clone, Copy, Debug, Default)]
pub struct Stroke {
    /// What the key in this place is on an American keyboard.
    pub place: Option<Key>,
    /// What it typed.
    pub character: Option<char>,
    pub modifiers: KeyMods,
    pub repeat: bool,
}

/// What a key adds to a text field. It must come before the key, which may open another field.
#[cfg(not(target_arch = "wasm32"))]
pub fn text(character: char, modifiers: KeyMods) -> Option<Event> {
    // These are what macOS says that arrows and function keys type.
    let prints = !character.is_control() && !('\u{F700}'..='\u{F8FF}').contains(&character);
    // Windows calls AltGr Ctrl+Alt.
    let is_shortcut = modifiers.logo || (modifiers.ctrl && !modifiers.alt);
    (prints && !is_shortcut).then_some(Event::Typed(character))
}

impl Stroke {
    pub fn event(self) -> Option<Event> {
        let KeyMods {
            shift,
            ctrl,
            alt,
            logo,
        } = self.modifiers;
        let typed = self.character.filter(char::is_ascii_graphic);
        let (key, shift) = match (self.place, typed) {
            _ if alt => return None,
            // On AZERTY, Shift is how a digit is typed, so it is spent.
            (_, Some(digit @ '0'..='9')) => (Key::Char(digit), false),
            (Some(key @ Key::Char('0'..='9')), _) => (key, shift),
            (_, Some(letter)) if letter.is_ascii_alphabetic() => {
                (Key::Char(letter.to_ascii_lowercase()), shift)
            }
            (_, Some(sign)) => (Key::Char(sign), false),
            // No character, or one from another alphabet: go by the key's place.
            (key, None) => (key?, shift),
        };
        let ctrl = ctrl || (logo && cfg!(any(target_os = "macos", target_arch = "wasm32")));
        Some(Event::Key {
            chord: Chord { key, ctrl, shift },
            repeat: self.repeat,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_prints_is_text() {
        let types = |character, ctrl, alt| {
            text(
                character,
                KeyMods {
                    ctrl,
                    alt,
                    ..KeyMods::default()
                },
            )
            .is_some()
        };
        assert!(types('a', false, false) && types('ł', true, true));
        assert!(!types('1', true, false) && !types('\r', false, false));
        assert!(!types('\u{F702}', false, false));
    }
}
