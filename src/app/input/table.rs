//! What the table of keys is made of.

use sudoku_lab::puzzle::Digit;
use sudoku_lab::text::Message;

use super::{Action, Chord};
use crate::game::Direction;

/// A kind of screen, as far as keys go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    Play,
    Solver,
    Editor,
    Check,
    Lesson,
    Quiz,
    Steps,
    Review,
    Guide,
    /// A page from which the letters lead to others.
    Place,
    Page,
}

impl Scope {
    /// Whether the arrow keys and Space are the screen's own. Elsewhere they work the focus.
    pub fn has_board(self) -> bool {
        !matches!(self, Self::Guide | Self::Place | Self::Page)
    }
}

pub struct Section {
    pub title: Message,
    /// With none, its keys work anywhere.
    pub(super) scopes: &'static [Scope],
    pub bindings: &'static [Binding],
}

impl Section {
    pub fn applies(&self, scope: Scope) -> bool {
        self.scopes.is_empty() || self.scopes.contains(&scope)
    }
}

pub struct Binding {
    pub(super) trigger: Trigger,
    pub help: Message,
}

pub(super) enum Trigger {
    /// Any of these chords, of which the first is the one that is shown. With none, only Find has it.
    Chords(&'static [Chord], Action),
    /// Any digit, with the modifiers of this chord.
    Digits(Chord, fn(Digit) -> Action),
    /// Any arrow, with the modifiers of this chord.
    Arrows(Chord, fn(Direction) -> Action),
}

impl Binding {
    /// Its keys, as Help lists them.
    pub fn keys(&self) -> Vec<String> {
        match self.trigger {
            Trigger::Chords(chords, _) => chords.iter().map(Chord::to_string).collect(),
            Trigger::Digits(held, _) => vec![held.prefix() + "1–9"],
            Trigger::Arrows(held, _) => vec![held.prefix() + say!("keys-arrows")],
        }
    }

    /// Unless it takes a digit or an arrow.
    pub fn action(&self) -> Option<Action> {
        match self.trigger {
            Trigger::Chords(_, action) => Some(action),
            Trigger::Digits(..) | Trigger::Arrows(..) => None,
        }
    }
}
