//! Joins a key and its character into one stroke, whichever the engine sends first.

use macroquad::miniquad::{KeyCode, KeyMods};

use super::stroke::Stroke;
use crate::game::Direction;
use crate::input::{Event, Key};

#[rustfmt::skip]
const NUMPAD: [KeyCode; 10] = {
    use KeyCode as K;
    [K::Kp0, K::Kp1, K::Kp2, K::Kp3, K::Kp4, K::Kp5, K::Kp6, K::Kp7, K::Kp8, K::Kp9]
};

/// Whose ways the engine passes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum System {
    /// The character comes before its key.
    X11,
    /// It comes after.
    MacOs,
}

#[derive(Debug)]
pub struct Keyboard {
    system: System,
    /// Half of a stroke, waiting for the other.
    pending: Option<Stroke>,
    held: Vec<KeyCode>,
}

impl Default for Keyboard {
    fn default() -> Self {
        let is_mac = cfg!(target_os = "macos");
        Self {
            system: if is_mac { System::MacOs } else { System::X11 },
            pending: None,
            held: Vec::new(),
        }
    }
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
        match (self.system, self.pending.take()) {
            (System::X11, earlier) => {
                self.pending = Some(alone);
                earlier?.event()
            }
            (System::MacOs, Some(key)) => self.join(key, character).event(),
            (System::MacOs, None) => alone.event(),
        }
    }

    /// `place` is what an American keyboard has there, for a key that the engine has no name for.
    pub fn key_down(
        &mut self,
        code: KeyCode,
        place: Option<char>,
        modifiers: KeyMods,
        repeat: bool,
    ) -> Option<Event> {
        // The engine misses a release while another window has the focus, and then calls the
        // next press a repeat.
        let repeat = repeat && self.held.contains(&code);
        self.key_up(code);
        self.held.push(code);
        // Where the top row needs Shift for its digits, the engine names some of it and not the rest.
        let unnamed = place.filter(|place| code == KeyCode::Unknown && !place.is_ascii_digit());
        let key = Stroke {
            place: key_of(code).or(unnamed.map(Key::Char)),
            character: None,
            modifiers,
            repeat,
        };
        match self.system {
            System::X11 => match self.pending.take().and_then(|first| first.character) {
                Some(character) => self.join(key, character).event(),
                None => key.event(),
            },
            System::MacOs => self.pending.replace(key)?.event(),
        }
    }

    /// The last key to be pressed, with what it typed.
    fn join(&self, mut key: Stroke, character: char) -> Stroke {
        let prints = matches!(key.place, Some(Key::Char(_)));
        key.character = match u8::try_from(character) {
            // The numpad needs no Shift for a digit, so there Shift always means a note.
            _ if self.held.last().is_some_and(|code| NUMPAD.contains(code)) => None,
            // Ctrl makes a control character of the layout's letter.
            Ok(code @ 1..=26) if key.modifiers.ctrl && prints => Some(char::from(b'a' - 1 + code)),
            _ => Some(character),
        };
        // Option is how many layouts type their brackets.
        if self.system == System::MacOs && key.modifiers.alt && character.is_ascii_punctuation() {
            (key.place, key.modifiers.alt) = (None, false);
        }
        key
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

    fn modifiers(held: &str) -> KeyMods {
        KeyMods {
            shift: held.contains("shift"),
            ctrl: held.contains("ctrl"),
            alt: held.contains("alt"),
            logo: false,
        }
    }

    fn chord_on(
        system: System,
        (code, place): (KeyCode, Option<char>),
        character: Option<char>,
        held: &str,
    ) -> String {
        let mut keyboard = Keyboard {
            system,
            ..Keyboard::default()
        };
        let typing = |keyboard: &mut Keyboard, turn| {
            keyboard.character(character.filter(|_| system == turn)?, modifiers(held))
        };
        let events = [
            typing(&mut keyboard, System::X11),
            keyboard.key_down(code, place, modifiers(held), false),
            typing(&mut keyboard, System::MacOs),
            keyboard.flush(),
        ];
        match &events.into_iter().flatten().collect::<Vec<_>>()[..] {
            [Event::Key { chord, .. }] => chord.to_string(),
            [] => "nothing".to_owned(),
            others => panic!("{others:?}"),
        }
    }

    /// The chord that both systems agree on.
    fn chord(code: KeyCode, character: Option<char>, held: &str) -> String {
        let [x11, mac] =
            [System::X11, System::MacOs].map(|it| chord_on(it, (code, None), character, held));
        assert_eq!(x11, mac);
        x11
    }

    #[test]
    fn shift_makes_a_note_of_the_numpad_whatever_it_types() {
        assert_eq!(chord(KeyCode::Kp7, Some('7'), ""), "7");
        assert_eq!(chord(KeyCode::Kp7, Some('7'), "shift"), "Shift+7");
        assert_eq!(chord(KeyCode::Kp7, None, "shift"), "Shift+7");
    }

    #[test]
    fn under_x11_another_alphabet_goes_by_place() {
        let unnamed = |place, typed, held| {
            chord_on(
                System::X11,
                (KeyCode::Unknown, Some(place)),
                Some(typed),
                held,
            )
        };
        assert_eq!(unnamed('h', 'р', ""), "H");
        assert_eq!(unnamed('z', 'я', "ctrl"), "Ctrl+Z");
        assert_eq!(unnamed('r', 'Ρ', "shift"), "Shift+R");
        assert_eq!(unnamed('2', 'é', ""), "nothing");
    }

    #[test]
    fn on_macos_ctrl_and_option_follow_the_layout() {
        let mac = |code, typed, held| chord_on(System::MacOs, (code, None), Some(typed), held);
        assert_eq!(mac(KeyCode::Y, '\x1a', "ctrl"), "Ctrl+Z");
        assert_eq!(mac(KeyCode::Enter, '\r', "ctrl"), "Ctrl+Enter");
        assert_eq!(mac(KeyCode::Key5, '[', "alt"), "[");
        assert_eq!(mac(KeyCode::H, '˙', "alt"), "nothing");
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
