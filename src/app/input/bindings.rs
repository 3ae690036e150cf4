//! The one table of keys. It also feeds the help screen and the buttons' key labels.

use sudoku_lab::Digit;
use sudoku_lab::search::{Strategy, View};

use super::{Action, Chord, Key, Mode, Page};
use crate::game::{Direction, Notes, Solver, Switch};

/// A kind of screen, as far as keys go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    Play,
    Solver,
    Editor,
    Lesson,
    Page,
}

impl Scope {
    /// Whether the arrow keys and Space are the screen's own. Elsewhere they work the focus.
    pub fn has_board(self) -> bool {
        self != Self::Page
    }
}

pub struct Section {
    pub title: &'static str,
    scopes: &'static [Scope],
    pub bindings: &'static [Binding],
}

pub struct Binding {
    trigger: Trigger,
    pub help: &'static str,
}

enum Trigger {
    /// Any of these chords. The first is the one that buttons name.
    Chords(&'static [Chord], Action),
    /// Any digit, with the modifiers of this chord.
    Digits(Chord, fn(Digit) -> Action),
    /// Any arrow, with the modifiers of this chord.
    Arrows(Chord, fn(Direction) -> Action),
}

const fn bind(chords: &'static [Chord], action: Action, help: &'static str) -> Binding {
    Binding {
        trigger: Trigger::Chords(chords, action),
        help,
    }
}

const fn key(character: char) -> Chord {
    Chord::of(Key::Char(character))
}

const fn ctrl(character: char) -> Chord {
    key(character).with_ctrl()
}

const fn shift(character: char) -> Chord {
    key(character).with_shift()
}

const fn search(strategy: Strategy) -> Action {
    Action::Solver(Solver::Search(strategy))
}

const ANY: Chord = key('*');
const SPACE: Chord = Chord::of(Key::Space);
const ENTER: Chord = Chord::of(Key::Enter);
const BACKSPACE: Chord = Chord::of(Key::Backspace);
const DELETE: Chord = Chord::of(Key::Delete);

/// An earlier section's keys win over a later one's.
#[rustfmt::skip]
pub const SECTIONS: &[Section] = &[
    Section { title: "On a board", scopes: &[Scope::Play, Scope::Editor, Scope::Lesson], bindings: &[
        Binding { trigger: Trigger::Arrows(ANY, Action::Move), help: "Select a cell" },
        Binding { trigger: Trigger::Digits(ANY, Action::Digit), help: "Enter a digit" },
        bind(&[ctrl('z')], Action::Undo, "Undo"),
        bind(&[ctrl('y'), ctrl('z').with_shift()], Action::Redo, "Redo"),
        bind(&[key('e')], Action::Explain, "Explain a step, in three stages"),
        bind(&[shift('r')], Action::Restart, "Restart"),
    ]},
    Section { title: "Playing", scopes: &[Scope::Play], bindings: &[
        bind(&[BACKSPACE, DELETE, key('0')], Action::Erase, "Erase"),
        bind(&[key('h')], Action::Reveal, "Reveal a cell"),
        bind(&[SPACE], Action::Watch, "Watch it solve"),
        bind(&[key('p')], Action::Pause, "Pause"),
        bind(&[key('b')], Action::SetBookmark, "Bookmark this position"),
        bind(&[shift('b')], Action::ReturnToBookmark, "Return to the bookmark"),
        bind(&[key('g')], Action::UndoMistakes, "Go back to before my first mistake"),
    ]},
    Section { title: "Notes and colours", scopes: &[Scope::Play], bindings: &[
        bind(&[key('z')], Action::Mode(Mode::Digit), "Digit mode"),
        bind(&[key('x')], Action::Mode(Mode::Notes(Notes::Corner)), "Corner notes"),
        bind(&[key('c')], Action::Mode(Mode::Notes(Notes::Centre)), "Centre notes"),
        bind(&[key('v')], Action::Mode(Mode::Colour), "Colours"),
        Binding { trigger: Trigger::Digits(ANY.with_shift(), |d| Action::Note(Notes::Corner, d)), help: "A corner note, in any mode" },
        Binding { trigger: Trigger::Digits(ANY.with_ctrl(), |d| Action::Note(Notes::Centre, d)), help: "A centre note, in any mode" },
        Binding { trigger: Trigger::Arrows(ANY.with_shift(), Action::Extend), help: "Select several cells, or drag" },
        Binding { trigger: Trigger::Arrows(ANY.with_ctrl(), Action::Extend), help: "The same, or Ctrl and click" },
        bind(&[key('f')], Action::FillNotes, "Fill in all candidates"),
        bind(&[key('i')], Action::Toggle(Switch::DigitFirst), "Digit first: pick it, then click cells"),
    ]},
    Section { title: "From a game", scopes: &[Scope::Play], bindings: &[
        bind(&[key('n')], Action::Open(Page::NewGame), "Choose a new or unfinished game"),
        bind(&[key('d')], Action::Daily, "Daily puzzle"),
        bind(&[key('l')], Action::Open(Page::Levels), "Levels and lessons"),
        bind(&[key('t')], Action::Open(Page::Editor), "Type a puzzle in"),
        bind(&[key('s')], Action::Open(Page::Statistics), "Statistics"),
        bind(&[key('o'), ctrl(',')], Action::Open(Page::Settings), "Settings"),
        bind(&[ctrl('s')], Action::Open(Page::Export), "Copy or save in any format"),
    ]},
    Section { title: "Watching the solver", scopes: &[Scope::Solver], bindings: &[
        bind(&[SPACE, key('p')], Action::Pause, "Play or pause"),
        bind(&[Chord::of(Key::Arrow(Direction::Right))], Action::Next, "Step forward"),
        bind(&[Chord::of(Key::Arrow(Direction::Left))], Action::Previous, "Step back"),
        bind(&[Chord::of(Key::Home)], Action::ToStart, "To the start"),
        bind(&[Chord::of(Key::End)], Action::ToEnd, "To the end"),
        bind(&[key('b')], Action::NextBacktrack, "To the next backtrack"),
        bind(&[key('+'), key('=')], Action::LongerDelay, "Longer delay"),
        bind(&[key('-')], Action::ShorterDelay, "Shorter delay"),
        bind(&[key('f')], Action::FinishSoon, "Finish in 30 seconds"),
        bind(&[key('v')], Action::View(View::Moves), "Show moves only"),
        bind(&[key('t')], Action::View(View::EveryTry), "Show every try"),
        bind(&[key('h')], Action::HeatMap, "Heat map"),
        bind(&[key('1')], search(Strategy::Plain), "Plain"),
        bind(&[key('2')], search(Strategy::Bitmask), "Bitmask"),
        bind(&[key('3')], search(Strategy::Fewest), "Fewest first"),
        bind(&[key('4')], search(Strategy::Singles), "Singles first"),
        bind(&[key('5')], Action::Solver(Solver::Person), "Like a person"),
        bind(&[key('r')], Action::Race, "Race the strategies"),
        bind(&[key('g')], Action::Open(Page::Guide), "Guide"),
    ]},
    Section { title: "Typing a puzzle in", scopes: &[Scope::Editor], bindings: &[
        bind(&[key('0'), key('.'), SPACE], Action::Skip, "Leave a cell empty"),
        bind(&[BACKSPACE], Action::Erase, "Erase what was just typed"),
        bind(&[DELETE], Action::Delete, "Erase this cell"),
        bind(&[key('i'), key('+')], Action::InsertCell, "Insert a blank, moving the rest on"),
        bind(&[key('x'), key('-')], Action::RemoveCell, "Remove a cell, moving the rest back"),
        bind(&[key('w')], Action::Watch, "Watch it solve"),
        bind(&[ctrl('s')], Action::Open(Page::Export), "Copy or save in any format"),
    ]},
    Section { title: "Anywhere", scopes: &[Scope::Play, Scope::Solver, Scope::Editor, Scope::Lesson, Scope::Page], bindings: &[
        bind(&[ENTER], Action::Confirm, "Confirm, or press the focused button"),
        bind(&[Chord::of(Key::Escape)], Action::Back, "Back"),
        bind(&[key('[')], Action::Previous, "Previous page"),
        bind(&[key(']')], Action::Next, "Next page"),
        #[cfg(not(target_arch = "wasm32"))] // A browser keeps it.
        bind(&[ctrl('n')], Action::QuickGame, "New game"),
        bind(&[ctrl('c')], Action::Copy, "Copy the position"),
        bind(&[ctrl('v')], Action::Paste, "Paste a puzzle"),
        bind(&[ctrl('o')], Action::OpenFile, "Open a file"),
        bind(&[ctrl('p')], Action::Print, "Print"),
        #[cfg(target_arch = "wasm32")]
        bind(&[key('k')], Action::CopyLink, "Copy a link"),
        bind(&[key('m')], Action::Toggle(Switch::Muted), "Mute"),
        bind(&[Chord::of(Key::Function(10))], Action::Menu, "Menu"),
        bind(&[Chord::of(Key::Function(11))], Action::Toggle(Switch::FullScreen), "Full screen"),
        bind(&[Chord::of(Key::Function(1)), key('?')], Action::Open(Page::Help), "This list"),
    ]},
];

impl Binding {
    /// Its keys, as the help screen lists them.
    pub fn keys(&self) -> Vec<String> {
        match self.trigger {
            Trigger::Chords(chords, _) => chords.iter().map(Chord::to_string).collect(),
            Trigger::Digits(held, _) => vec![held.prefix() + "1–9"],
            Trigger::Arrows(held, _) => vec![held.prefix() + "Arrows"],
        }
    }

    fn action(&self, chord: Chord) -> Option<Action> {
        let holds = |held: Chord| (held.ctrl, held.shift) == (chord.ctrl, chord.shift);
        match (&self.trigger, chord.key) {
            (Trigger::Chords(chords, action), _) => chords.contains(&chord).then_some(*action),
            (Trigger::Digits(held, make), Key::Char(c)) if holds(*held) => {
                Digit::from_char(c).map(make)
            }
            (Trigger::Arrows(held, make), Key::Arrow(way)) if holds(*held) => Some(make(way)),
            _ => None,
        }
    }
}

fn in_scope(scope: Scope) -> impl Iterator<Item = &'static Binding> {
    SECTIONS
        .iter()
        .filter(move |section| section.scopes.contains(&scope))
        .flat_map(|s| s.bindings)
}

pub fn action(scope: Scope, chord: Chord) -> Option<Action> {
    in_scope(scope).find_map(|binding| binding.action(chord))
}

/// The key that a button for `action` names.
pub fn label(scope: Scope, action: Action) -> Option<String> {
    in_scope(scope).find_map(|binding| match binding.trigger {
        Trigger::Chords(chords, bound) if bound == action => chords.first().map(Chord::to_string),
        _ => None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_key_hides_another() {
        for section in SECTIONS {
            for (binding, &scope) in section
                .bindings
                .iter()
                .flat_map(|b| section.scopes.iter().map(move |s| (b, s)))
            {
                if let Trigger::Chords(chords, bound) = binding.trigger {
                    for &chord in chords {
                        assert_eq!(action(scope, chord), Some(bound), "{chord} in {scope:?}");
                    }
                }
            }
        }
    }
}
