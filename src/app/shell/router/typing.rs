//! Typing in the field that has the focus.

use super::Router;
use crate::game::Direction;
use crate::input::{Action, Command, Event, Field, Key};
use crate::ui::Scene;

/// As many as a title may have in a file.
const MOST_CHARACTERS: usize = 200;

impl Router {
    /// The focused field and its text after `event`, if that was meant for it.
    pub fn type_in(&mut self, event: &Event, scene: &Scene) -> Option<(Field, String)> {
        if let Event::Filled(field, text) = event {
            return Some((
                *field,
                text.chars()
                    .filter(|it| !it.is_control())
                    .take(MOST_CHARACTERS)
                    .collect(),
            ));
        }
        let Some(Action::Command(Command::Type(field))) = self.attention.focused else {
            return None;
        };
        let mut text: Vec<char> = scene
            .fields
            .iter()
            .find(|it| it.0 == field)?
            .1
            .chars()
            .collect();
        let (length, caret) = (
            text.len(),
            text.len().saturating_sub(self.attention.after_caret),
        );
        let (selects_all, mut new) = (self.attention.selects_all, String::new());
        let or_all = |range| if selects_all { 0..length } else { range };
        let mut replaced = caret..caret;
        match event {
            &Event::Typed(character) => (replaced, new) = (or_all(replaced), character.into()),
            Event::Opened { name: None, bytes } => {
                let pasted = String::from_utf8_lossy(bytes);
                (replaced, new) = (
                    or_all(replaced),
                    pasted.split_whitespace().collect::<Vec<_>>().join(" "),
                );
            }
            Event::Key { chord, .. } => match chord.key {
                Key::Char('a') if chord.ctrl => {
                    self.attention.selects_all = true;
                    return Some((field, text.into_iter().collect()));
                }
                // These have come as text already.
                Key::Char(_) | Key::Space if !chord.ctrl => {}
                Key::Backspace if chord.ctrl => replaced = or_all(0..caret),
                Key::Backspace => replaced = or_all(caret.saturating_sub(1)..caret),
                Key::Delete => replaced = or_all(caret..length.min(caret + 1)),
                Key::Home => replaced = 0..0,
                Key::End => replaced = length..length,
                Key::Arrow(Direction::Left) => {
                    replaced = caret.saturating_sub(1)..caret.saturating_sub(1)
                }
                Key::Arrow(Direction::Right) => {
                    replaced = length.min(caret + 1)..length.min(caret + 1)
                }
                Key::Enter if field != Field::Search => {
                    self.step_focus(false, scene);
                    return Some((field, text.into_iter().collect()));
                }
                _ => return None,
            },
            _ => return None,
        }
        (self.attention.after_caret, self.attention.selects_all) = (length - replaced.end, false);
        let room = (MOST_CHARACTERS + replaced.len()).saturating_sub(length);
        text.splice(
            replaced,
            new.chars().filter(|it| !it.is_control()).take(room),
        );
        Some((field, text.into_iter().collect()))
    }

    /// Moves the focus, with the caret at the end of any field that gets it.
    pub(super) fn give_focus(&mut self, action: Action) {
        self.attention.focused = Some(action);
        (self.attention.after_caret, self.attention.selects_all) = (0, false);
    }
}
