//! Joins a key and its character into one stroke, whichever the engine sends first.

use macroquad::miniquad::{KeyCode, KeyMods};

use super::stroke::Stroke;
use crate::game::Direction;
use crate::input::{Event, Key};

/// X11 sends the character before its key; the others, after.
const CHARACTER_FIRST: bool = cfg!(target_os = "linux");

#[derive(Debug, Default)]
pub struct Keyboard {
    /// Half of a stroke, waiting for the other.
    pending: Option<Stroke>,
    held: Vec<KeyCode>,
}

impl Keyboard {
    pub fn extends_selection(&self) -> bool {
        use KeyCode::{LeftControl, LeftShift, LeftSuper, RightControl, RightShift, RightSuper};
        let extends = [
            LeftShift,
            RightShift,
            LeftControl,
            RightControl,
            LeftSuper,
            RightSuper,
        ];
        self.held.iter().any(|code| extends.contains(code))
    }

    pub fn character(&mut self, character: char, modifiers: KeyMods) -> Option<Event> {
        let alone = Stroke {
            character: Some(character),
            modifiers,
            ..Stroke::default()
        };
        if CHARACTER_FIRST {
            self.pending.replace(alone)?.event()
        } else {
            Stroke {
                character: Some(character),
                ..self.pending.take().unwrap_or(alone)
            }
            .event()
        }
    }

    pub fn key_down(&mut self, code: KeyCode, modifiers: KeyMods, repeat: bool) -> Option<Event> {
        // The engine misses a release while another window has the focus, and then calls the
        // next press a repeat.
        let repeat = repeat && self.held.contains(&code);
        if !self.held.contains(&code) {
            self.held.push(code);
        }
        let stroke = Stroke {
            place: key_of(code),
            character: None,
            modifiers,
            repeat,
        };
        if CHARACTER_FIRST {
            Stroke {
                character: self.pending.take().and_then(|first| first.character),
                ..stroke
            }
            .event()
        } else {
            self.pending.replace(stroke)?.event()
        }
    }

    pub fn key_up(&mut self, code: KeyCode) {
        self.held.retain(|&held| held != code);
    }

    /// Gives up waiting for the rest of a stroke.
    pub fn flush(&mut self) -> Option<Event> {
        self.pending.take()?.event()
    }
}

#[rustfmt::skip]
fn key_of(code: KeyCode) -> Option<Key> {
    use KeyCode as K;
    const NUMPAD: [KeyCode; 10] = [K::Kp0, K::Kp1, K::Kp2, K::Kp3, K::Kp4, K::Kp5, K::Kp6, K::Kp7, K::Kp8, K::Kp9];
    Some(match code {
        K::Up => Key::Arrow(Direction::Up),
        K::Down => Key::Arrow(Direction::Down),
        K::Left => Key::Arrow(Direction::Left),
        K::Right => Key::Arrow(Direction::Right),
        K::F1 => Key::Function(1),
        K::F10 => Key::Function(10),
        K::F11 => Key::Function(11),
        K::Space => Key::Space,
        K::Enter | K::KpEnter => Key::Enter,
        K::Escape => Key::Escape,
        K::Tab => Key::Tab,
        K::Backspace => Key::Backspace,
        K::Delete | K::KpDecimal => Key::Delete,
        K::Home => Key::Home,
        K::End => Key::End,
        K::PageUp => Key::PageUp,
        K::PageDown => Key::PageDown,
        K::KpAdd => Key::Char('+'),
        K::KpSubtract => Key::Char('-'),
        _ => Key::Char(match NUMPAD.iter().position(|&key| key == code) {
            Some(digit) => char::from(b'0' + digit as u8),
            // The engine numbers the keys that print by their ASCII codes.
            None => char::from(u8::try_from(code as u16).ok().filter(u8::is_ascii_graphic)?.to_ascii_lowercase()),
        }),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn chord(code: KeyCode, character: Option<char>, held: &str) -> String {
        let modifiers = KeyMods {
            shift: held.contains("shift"),
            ctrl: held.contains("ctrl"),
            ..KeyMods::default()
        };
        match (Stroke {
            place: key_of(code),
            character,
            modifiers,
            repeat: false,
        })
        .event()
        {
            Some(Event::Key { chord, .. }) => chord.to_string(),
            _ => "nothing".to_owned(),
        }
    }

    #[test]
    fn every_layout_gives_the_chord_that_was_meant() {
        assert_eq!(chord(KeyCode::Key1, Some('1'), ""), "1");
        assert_eq!(chord(KeyCode::Key1, Some('!'), "shift"), "Shift+1");
        assert_eq!(chord(KeyCode::Key1, Some('1'), "ctrl"), "Ctrl+1");
        assert_eq!(chord(KeyCode::Kp7, None, ""), "7");
        assert_eq!(chord(KeyCode::Equal, Some('+'), "shift"), "+");
        assert_eq!(chord(KeyCode::Z, None, "ctrl shift"), "Ctrl+Shift+Z");
        assert_eq!(chord(KeyCode::Space, Some(' '), ""), "Space");
        assert_eq!(chord(KeyCode::LeftShift, None, "shift"), "nothing");
        // AZERTY under X11, then elsewhere; Russian.
        assert_eq!(chord(KeyCode::Unknown, Some('2'), "shift"), "2");
        assert_eq!(chord(KeyCode::Key2, Some('é'), ""), "2");
        assert_eq!(chord(KeyCode::W, Some('z'), ""), "Z");
        assert_eq!(chord(KeyCode::H, Some('р'), ""), "H");
    }
}
