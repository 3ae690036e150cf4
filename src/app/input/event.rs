use std::fmt;

use macroquad::math::Vec2 as Point;

use super::{Action, Field};
use crate::game::Direction;

/// Something that the player or the platform did. Positions are in pixels.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Key {
        chord: Chord,
        repeat: bool,
    },
    /// What a key typed, for a field. It comes before that key.
    #[cfg_attr(target_arch = "wasm32", expect(dead_code))]
    Typed(char),
    /// A browser's own field now holds this.
    #[cfg_attr(not(target_arch = "wasm32"), expect(dead_code))]
    Filled(Field, String),
    /// `extend`: Shift or Ctrl is down.
    Press {
        at: Point,
        extend: bool,
    },
    Move(Point),
    Release(Point),
    /// The right button.
    Secondary(Point),
    /// The pointer is gone: a finger was lifted.
    Leave,
    /// Points to scroll down by.
    Wheel(f32),
    /// Two fingers round `at` have spread by `factor`, and moved by `shift`.
    #[cfg_attr(not(any(test, target_arch = "wasm32")), expect(dead_code))]
    Pinch {
        at: Point,
        factor: f32,
        shift: Point,
    },
    FocusLost,
    FocusGained,
    /// Pasted text, or a file and its name.
    Opened {
        name: Option<String>,
        bytes: Vec<u8>,
    },
    /// What an address answered, or a clause that says why it did not.
    Fetched(String, Result<Vec<u8>, sudoku_lab::text::Message>),
    /// What the scanner made of the picture with this ticket. `None` if a browser could not fetch it.
    Scanned(u64, Option<Box<sudoku_lab::scan::Scan>>),
    /// The page's address has a new part after `#`.
    #[cfg_attr(not(any(test, target_arch = "wasm32")), expect(dead_code))]
    Link(String),
    /// The browser's Back, which closes the top screen.
    #[cfg_attr(not(any(test, target_arch = "wasm32")), expect(dead_code))]
    Back,
    /// A screen reader has come to the control with this action.
    #[cfg_attr(not(target_arch = "wasm32"), allow(dead_code))]
    Focus(Action),
    /// A screen reader asks for what a click would.
    #[cfg_attr(not(target_arch = "wasm32"), allow(dead_code))]
    Use(Action),
    /// A screen reader moves the slider that has this action to a share of its track.
    #[cfg_attr(not(target_arch = "wasm32"), allow(dead_code))]
    Slide(Action, f32),
    #[cfg_attr(not(target_arch = "wasm32"), allow(dead_code))]
    System(crate::session::System),
    /// How saving is going, and which window is in use.
    Stored(crate::store::Report),
    /// A browser could not fetch the language that was asked for.
    #[cfg_attr(not(any(test, target_arch = "wasm32")), expect(dead_code))]
    NoLanguage,
    /// How something that the game asked for turned out.
    Report(crate::session::Notice),
}

impl Event {
    /// Whether it shows that the player is using this window.
    pub fn is_use(&self) -> bool {
        use Event::{
            Back, Filled, FocusGained, Key, Link, Opened, Press, Secondary, Slide, Typed, Use,
        };
        matches!(
            self,
            Key { .. }
                | Typed(_)
                | Filled(..)
                | Press { .. }
                | Secondary(_)
                | FocusGained
                | Opened { .. }
                | Link(_)
                | Back
                | Use(_)
                | Slide(..)
        )
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// A lower-case letter, a digit or a sign, as the keyboard's layout gives it.
    Char(char),
    Arrow(Direction),
    Function(u8),
    Space,
    Enter,
    Escape,
    Tab,
    Backspace,
    Delete,
    Home,
    End,
    PageUp,
    PageDown,
}

/// A key and its modifiers. Command on a Mac counts as Ctrl.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chord {
    pub key: Key,
    pub ctrl: bool,
    pub shift: bool,
}

impl Chord {
    pub const fn of(key: Key) -> Self {
        Self {
            key,
            ctrl: false,
            shift: false,
        }
    }

    pub const fn with_ctrl(self) -> Self {
        Self { ctrl: true, ..self }
    }

    pub const fn with_shift(self) -> Self {
        Self {
            shift: true,
            ..self
        }
    }

    /// `Ctrl+Shift+`, or as much of that as applies.
    pub fn prefix(self) -> String {
        let modifiers = [
            (self.ctrl, say!("keys-ctrl")),
            (self.shift, say!("keys-shift")),
        ];
        modifiers
            .into_iter()
            .filter_map(|(held, name)| held.then_some(name))
            .collect()
    }
}

impl fmt::Display for Chord {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.prefix())?;
        f.write_str(match self.key {
            Key::Char(character) => return write!(f, "{}", character.to_ascii_uppercase()),
            Key::Function(number) => return write!(f, "F{number}"),
            Key::Arrow(Direction::Up) => say!("keys-up"),
            Key::Arrow(Direction::Down) => say!("keys-down"),
            Key::Arrow(Direction::Left) => say!("keys-left"),
            Key::Arrow(Direction::Right) => say!("keys-right"),
            Key::Escape => say!("keys-esc"),
            Key::Space => say!("keys-space"),
            Key::Enter => say!("keys-enter"),
            Key::Tab => say!("keys-tab"),
            Key::Backspace => say!("keys-backspace"),
            Key::Delete => say!("keys-delete"),
            Key::Home => say!("keys-home"),
            Key::End => say!("keys-end"),
            Key::PageUp => say!("keys-page-up"),
            Key::PageDown => say!("keys-page-down"),
        })
    }
}
