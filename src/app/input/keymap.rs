use sudoku_lab::puzzle::{Digit, Size};

use super::table::Trigger;
use super::{Action, Binding, Chord, Key, SECTIONS, Scope};

/// What the keys mean on one screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Keymap {
    pub scope: Scope,
    /// Above 9 x 9 the first letters are digits, and what they stood for has a second key.
    pub size: Size,
}

impl Keymap {
    pub fn action(self, chord: Chord) -> Option<Action> {
        let bound = |chord| self.bindings().find_map(|it| self.meaning(it, chord));
        // The board shows its letters as capitals, so they get typed as capitals.
        bound(chord).or_else(|| {
            self.takes_for_digit(chord)
                .then(|| bound(Chord::of(chord.key)))?
        })
    }

    /// The key that a button for `action` names.
    pub fn label(self, action: Action) -> Option<String> {
        self.bindings().find_map(|binding| match binding.trigger {
            Trigger::Chords(chords, bound) if bound == action => chords
                .iter()
                .find(|&&chord| !self.takes_for_digit(chord))
                .map(Chord::to_string),
            _ => None,
        })
    }

    fn meaning(self, binding: &Binding, chord: Chord) -> Option<Action> {
        let holds = |held: Chord| (held.ctrl, held.shift) == (chord.ctrl, chord.shift);
        match (&binding.trigger, chord.key) {
            (Trigger::Chords(chords, action), _) => {
                (chords.contains(&chord) && !self.takes_for_digit(chord)).then_some(*action)
            }
            (Trigger::Digits(held, make), Key::Char(c)) if holds(*held) => Digit::from_char(c)
                .filter(|_| c.is_ascii_digit() || self.takes_for_digit(chord))
                .map(make),
            (Trigger::Arrows(held, make), Key::Arrow(way)) if holds(*held) => Some(make(way)),
            _ => None,
        }
    }

    fn bindings(self) -> impl Iterator<Item = &'static Binding> {
        let sections = SECTIONS.iter().filter(move |it| it.applies(self.scope));
        sections.flat_map(|section| section.bindings)
    }

    fn takes_for_digit(self, chord: Chord) -> bool {
        let Key::Char(letter @ 'a'..='z') = chord.key else {
            return false;
        };
        // Where letters are digits, a slip onto the next one must not leave the game for the daily.
        let is_slip = letter == 'd' && self.size > Size::CLASSIC;
        let is_digit = Digit::from_char(letter).is_some_and(|it| it <= self.size.last_digit());
        !chord.ctrl && (is_digit || is_slip)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Notes;
    use crate::input::{Command, Intent, Touch};

    fn key(character: char) -> Chord {
        Chord::of(Key::Char(character))
    }

    #[test]
    fn no_key_hides_another() {
        for section in SECTIONS {
            for (binding, &scope) in section.bindings.iter().flat_map(|b| {
                (section
                    .scopes
                    .iter()
                    .chain(section.scopes.is_empty().then_some(&Scope::Play)))
                .map(move |s| (b, s))
            }) {
                if let Trigger::Chords(chords, bound) = binding.trigger {
                    for &chord in chords {
                        let size = Size::CLASSIC;
                        assert_eq!(
                            Keymap { scope, size }.action(chord),
                            Some(bound),
                            "{chord} in {scope:?}"
                        );
                    }
                }
            }
        }
    }

    #[test]
    fn on_the_largest_board_letters_are_digits_and_their_actions_have_other_keys() {
        let keymap = Keymap {
            scope: Scope::Play,
            size: Size::MAX,
        };
        let digit = Digit::new(14).unwrap();
        assert_eq!(keymap.action(key('e')), Some(Touch::Digit(digit).into()));
        assert_eq!(
            keymap.action(key('e').with_shift()),
            Some(Touch::Note(Notes::Corner, digit).into())
        );
        assert_eq!(
            keymap.action(key('c').with_ctrl()),
            Some(Intent::Copy.into())
        );
        for scope in [Scope::Editor, Scope::Lesson] {
            let capital = Keymap { scope, ..keymap }.action(key('e').with_shift());
            assert_eq!(capital, Some(Touch::Digit(digit).into()));
        }
        for binding in keymap.bindings() {
            if let Trigger::Chords([_, ..], action) = binding.trigger {
                // The daily puzzle is also in Puzzles.
                assert!(
                    keymap.label(action).is_some() || action == Command::TodaysMedium.into(),
                    "{action:?}"
                );
            }
        }
    }
}
