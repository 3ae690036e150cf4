//! Shares the keyboard out between the game and the browser.

use macroquad::miniquad::KeyMods;
use serde::Deserialize;
use sudoku_lab::puzzle::Size;

use crate::game::Direction;
use crate::input::{Action, Chord, Command, Event, Key, Keymap, Scope};
use crate::platform::stroke::Stroke;

/// The fields of the browser's `KeyboardEvent`.
#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct KeyDown {
    key: String,
    code: String,
    shift: bool,
    ctrl: bool,
    alt: bool,
    meta: bool,
    num_lock: bool,
    repeat: bool,
}

impl KeyDown {
    /// `None` when the key is left to the browser.
    pub fn event(&self) -> Option<Event> {
        let (place, typed) = (self.place(), self.key.parse::<char>().ok());
        let is_numpad_digit =
            self.code.starts_with("Numpad") && matches!(place, Some(Key::Char('0'..='9')));
        // Windows hides Shift from the numpad: it shows only in that NumLock then types no digit.
        let has_hidden_shift = is_numpad_digit && self.num_lock && typed.is_none();
        let stroke = Stroke {
            place,
            // A Mac's numpad types its digit with Shift too, which does not spend the Shift.
            character: typed.filter(|_| !is_numpad_digit),
            modifiers: KeyMods {
                shift: self.shift || has_hidden_shift,
                ctrl: self.ctrl,
                alt: self.alt,
                logo: self.meta,
            },
            repeat: self.repeat,
        };
        stroke
            .event()
            .filter(|event| matches!(event, Event::Key { chord, .. } if is_the_games(*chord)))
    }

    fn place(&self) -> Option<Key> {
        let printing = ["Digit", "Numpad", "Key"]
            .into_iter()
            .find_map(|prefix| self.code.strip_prefix(prefix)?.parse::<char>().ok());
        Some(match (printing, self.key.as_str()) {
            (Some(character), _) => Key::Char(character.to_ascii_lowercase()),
            (_, "ArrowUp") => Key::Arrow(Direction::Up),
            (_, "ArrowDown") => Key::Arrow(Direction::Down),
            (_, "ArrowLeft") => Key::Arrow(Direction::Left),
            (_, "ArrowRight") => Key::Arrow(Direction::Right),
            (_, " ") => Key::Space,
            (_, "Enter") => Key::Enter,
            (_, "Escape") => Key::Escape,
            (_, "Tab") => Key::Tab,
            (_, "Backspace") => Key::Backspace,
            (_, "Delete") => Key::Delete,
            (_, "Home") => Key::Home,
            (_, "End") => Key::End,
            (_, "PageUp") => Key::PageUp,
            (_, "PageDown") => Key::PageDown,
            (_, name) => Key::Function(name.strip_prefix('F')?.parse().ok()?),
        })
    }
}

/// The browser keeps every shortcut that no screen has a use for, such as Ctrl+R and F5.
fn is_the_games(chord: Chord) -> bool {
    use Scope::{Editor, Lesson, Page, Play, Solver};
    let action = [Play, Solver, Editor, Lesson, Page]
        .into_iter()
        .find_map(|scope| {
            Keymap {
                scope,
                size: Size::CLASSIC,
            }
            .action(chord)
        });
    match action {
        // The browser answers this key with the text itself, and needs no permission for that.
        Some(Action::Command(Command::Paste)) => false,
        Some(_) => true,
        None => !chord.ctrl && !matches!(chord.key, Key::Function(_)),
    }
}
