//! Reads a key press as Windows reports it. This calls nothing, so its tests run anywhere.

use macroquad::miniquad::KeyMods;

use super::scan_code;
use super::stroke::Stroke;
use crate::game::Direction;
use crate::input::{Event, Key};

/// The scan codes of the numpad's 0 to 9. The arrows and their kin share them, but are extended.
const NUMPAD: [u8; 10] = [0x52, 0x4F, 0x50, 0x51, 0x4B, 0x4C, 0x4D, 0x47, 0x48, 0x49];
const VK_NUMPAD0: u8 = 0x60;

#[derive(Clone, Copy, Debug, Default)]
pub struct KeyDown {
    /// Follows the layout, and is a Latin letter even where the layout has none.
    pub virtual_key: u8,
    pub scan_code: u8,
    pub extended: bool,
    pub num_lock: bool,
    pub character: Option<char>,
    pub modifiers: KeyMods,
    pub repeat: bool,
}

impl KeyDown {
    pub fn event(self) -> Option<Event> {
        let mut stroke = Stroke {
            place: self.place(),
            character: self.character,
            modifiers: self.modifiers,
            repeat: self.repeat,
        };
        let KeyMods { ctrl, alt, .. } = self.modifiers;
        if let Some(digit) = self.numpad_digit() {
            (stroke.place, stroke.character) = (Some(Key::Char(char::from(b'0' + digit))), None);
            // Shift undoes Num Lock, and Windows then pretends that Shift was let go.
            stroke.modifiers.shift |= self.num_lock && self.virtual_key != VK_NUMPAD0 + digit;
        } else if ctrl && alt && self.character.is_some_and(|it| it.is_ascii_graphic()) {
            // AltGr, which was spent on the character.
            (stroke.place, stroke.modifiers) = (None, KeyMods::default());
        }
        stroke.event()
    }

    fn numpad_digit(self) -> Option<u8> {
        (0..10).find(|&digit| {
            self.virtual_key == VK_NUMPAD0 + digit
                || (!self.extended && self.scan_code == NUMPAD[usize::from(digit)])
        })
    }

    fn place(self) -> Option<Key> {
        Some(match self.virtual_key {
            0x08 => Key::Backspace,
            0x09 => Key::Tab,
            0x0D => Key::Enter,
            0x1B => Key::Escape,
            0x20 => Key::Space,
            0x21 => Key::PageUp,
            0x22 => Key::PageDown,
            0x23 => Key::End,
            0x24 => Key::Home,
            0x25 => Key::Arrow(Direction::Left),
            0x26 => Key::Arrow(Direction::Up),
            0x27 => Key::Arrow(Direction::Right),
            0x28 => Key::Arrow(Direction::Down),
            0x2E | 0x6E => Key::Delete,
            key @ (b'0'..=b'9' | b'A'..=b'Z') => Key::Char(key.to_ascii_lowercase().into()),
            key @ 0x70..=0x7B => Key::Function(key - 0x6F),
            0xBC => Key::Char(','),
            0xBE => Key::Char('.'),
            // Each letter has its own virtual key, so no other key may stand for one.
            0xBA..=0xDF => {
                Key::Char(scan_code::american(self.scan_code).filter(char::is_ascii_punctuation)?)
            }
            _ => return None,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn chord(virtual_key: u8, scan_code: u8, character: Option<char>, state: &str) -> String {
        let key = KeyDown {
            virtual_key,
            scan_code,
            extended: state.contains("extended"),
            num_lock: state.contains("num"),
            character,
            modifiers: KeyMods {
                shift: state.contains("shift"),
                ctrl: state.contains("ctrl"),
                alt: state.contains("alt"),
                logo: false,
            },
            repeat: false,
        };
        match key.event() {
            Some(Event::Key { chord, .. }) => chord.to_string(),
            _ => "nothing".to_owned(),
        }
    }

    #[test]
    fn a_shortcut_goes_by_the_layouts_letter() {
        // QWERTZ, AZERTY, Russian.
        assert_eq!(chord(b'Z', 0x15, Some('\x1a'), "ctrl"), "Ctrl+Z");
        assert_eq!(chord(b'Y', 0x2C, Some('\x19'), "ctrl"), "Ctrl+Y");
        assert_eq!(chord(b'Z', 0x11, None, "ctrl shift"), "Ctrl+Shift+Z");
        assert_eq!(chord(0xBC, 0x32, None, "ctrl"), "Ctrl+,");
        assert_eq!(chord(b'H', 0x23, Some('р'), ""), "H");
        assert_eq!(chord(0xDB, 0x1A, Some('х'), ""), "[");
        // Dvorak's semicolon is where QWERTY has Z.
        assert_eq!(chord(0xBA, 0x2C, None, "ctrl"), "nothing");
    }

    #[test]
    fn the_top_row_gives_digits_and_notes() {
        assert_eq!(chord(b'1', 0x02, Some('!'), "shift"), "Shift+1");
        assert_eq!(chord(b'1', 0x02, None, "ctrl"), "Ctrl+1");
        assert_eq!(chord(b'2', 0x03, Some('é'), ""), "2");
        assert_eq!(chord(b'2', 0x03, Some('2'), "shift"), "2");
    }

    #[test]
    fn shift_makes_a_note_of_the_numpad_whatever_num_lock_says() {
        let (seven, home) = (0x67, 0x24);
        assert_eq!(chord(seven, 0x47, Some('7'), "num"), "7");
        assert_eq!(chord(home, 0x47, None, "num"), "Shift+7");
        assert_eq!(chord(home, 0x47, None, ""), "7");
        assert_eq!(chord(home, 0x47, None, "shift"), "Shift+7");
        assert_eq!(chord(seven, 0x47, None, "num ctrl"), "Ctrl+7");
        assert_eq!(chord(home, 0x47, None, "num extended"), "Home");
    }

    #[test]
    fn alt_gr_types_a_sign_and_alt_is_left_to_windows() {
        assert_eq!(chord(0xDD, 0x1B, Some(']'), "ctrl alt"), "]");
        assert_eq!(chord(b'8', 0x09, Some('['), "ctrl alt"), "[");
        assert_eq!(chord(b'E', 0x12, Some('€'), "ctrl alt"), "nothing");
        assert_eq!(chord(0x73, 0x3E, None, "alt"), "nothing");
        assert_eq!(chord(0x7A, 0x57, None, ""), "F11");
    }
}
