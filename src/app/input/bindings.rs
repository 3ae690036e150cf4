//! The one table of keys. It also feeds the help screen and the buttons' key labels.

use sudoku_lab::message;
use sudoku_lab::puzzle::{Digit, Size};
use sudoku_lab::search::{Answer, Strategy, View};
use sudoku_lab::text::Message;

use super::{Action, Chord, Framing, Key, Mode, Page};
use crate::game::{Direction, Notes, Panel, Solver, Switch};

/// A kind of screen, as far as keys go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    Play,
    Solver,
    Editor,
    Lesson,
    Quiz,
    Steps,
    Review,
    Page,
}

impl Scope {
    /// Whether the arrow keys and Space are the screen's own. Elsewhere they work the focus.
    pub fn has_board(self) -> bool {
        self != Self::Page
    }
}

pub struct Section {
    pub title: Message,
    scopes: &'static [Scope],
    pub bindings: &'static [Binding],
}

pub struct Binding {
    trigger: Trigger,
    pub help: Message,
}

enum Trigger {
    /// Any of these chords. The first is the one that buttons name.
    Chords(&'static [Chord], Action),
    /// Any digit, with the modifiers of this chord.
    Digits(Chord, fn(Digit) -> Action),
    /// Any arrow, with the modifiers of this chord.
    Arrows(Chord, fn(Direction) -> Action),
}

const fn bind(chords: &'static [Chord], action: Action, help: Message) -> Binding {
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
    Section { title: message!("keys-on-a-board"), scopes: &[Scope::Play, Scope::Editor, Scope::Lesson], bindings: &[
        Binding { trigger: Trigger::Arrows(ANY, Action::Move), help: message!("keys-select-a-cell") },
        Binding { trigger: Trigger::Digits(ANY, Action::Digit), help: message!("keys-enter-digit-g-on") },
        bind(&[ctrl('z')], Action::Undo, message!("keys-undo")),
        bind(&[ctrl('y'), ctrl('z').with_shift()], Action::Redo, message!("keys-redo")),
        bind(&[key('e'), key('j')], Action::Explain, message!("keys-explain-step-three-stages")),
        bind(&[shift('r')], Action::Restart, message!("keys-restart")),
        bind(&[shift('z')], Action::Zoom, message!("keys-magnify-board-use-wheel")),
    ]},
    Section { title: message!("keys-playing"), scopes: &[Scope::Play], bindings: &[
        bind(&[BACKSPACE, DELETE, key('0')], Action::Erase, message!("keys-erase")),
        bind(&[key('h')], Action::Reveal, message!("keys-reveal-a-cell")),
        bind(&[key('.')], Action::Finish, message!("keys-finish")),
        bind(&[shift('s')], Action::Share, message!("keys-share")),
        bind(&[SPACE], Action::Watch, message!("keys-watch-it-solve")),
        bind(&[key('p')], Action::Pause, message!("keys-pause")),
        bind(&[key('b'), key('u')], Action::SetBookmark, message!("keys-bookmark-this-position")),
        bind(&[shift('b'), shift('u')], Action::ReturnToBookmark, message!("keys-return-to-the-bookmark")),
        bind(&[key('g'), key('y')], Action::UndoMistakes, message!("keys-go-back-before-my")),
    ]},
    Section { title: message!("keys-notes-and-colours"), scopes: &[Scope::Play], bindings: &[
        bind(&[key('z')], Action::Mode(Mode::Digit), message!("keys-digit-mode")),
        bind(&[key('x')], Action::Mode(Mode::Notes(Notes::Corner)), message!("keys-corner-notes")),
        bind(&[key('c'), key('q')], Action::Mode(Mode::Notes(Notes::Centre)), message!("keys-centre-notes")),
        bind(&[key('v')], Action::Mode(Mode::Colour), message!("keys-colours")),
        Binding { trigger: Trigger::Digits(ANY.with_shift(), |d| Action::Note(Notes::Corner, d)), help: message!("keys-corner-note-any-mode") },
        Binding { trigger: Trigger::Digits(ANY.with_ctrl(), |d| Action::Note(Notes::Centre, d)), help: message!("keys-centre-note-any-mode") },
        Binding { trigger: Trigger::Arrows(ANY.with_shift(), Action::Extend), help: message!("keys-select-several-cells-drag") },
        Binding { trigger: Trigger::Arrows(ANY.with_ctrl(), Action::Extend), help: message!("keys-same-ctrl-click") },
        bind(&[ctrl('a')], Action::SelectAll, message!("bench-select-all")),
        bind(&[key('=')], Action::SelectLike(None), message!("bench-keys-select-like")),
        bind(&[key('f'), key('r')], Action::FillNotes, message!("keys-fill-in-all-candidates")),
        bind(&[key('i')], Action::Toggle(Switch::DigitFirst), message!("keys-digit-first-pick-then")),
    ]},
    Section { title: message!("bench-tools"), scopes: &[Scope::Play], bindings: &[
        bind(&[shift('t')], Action::Toggle(Switch::Bench), message!("bench-keys-tools")),
        bind(&[shift('x')], Action::Mode(Mode::Strike), message!("bench-keys-strike")),
        bind(&[shift('v')], Action::Mode(Mode::Tint), message!("bench-keys-tint")),
        bind(&[shift('l')], Action::Mode(Mode::Link), message!("bench-keys-link")),
        bind(&[shift('k')], Action::CheckChain, message!("bench-keys-check")),
        bind(&[shift('i')], Action::Mode(Mode::Filter), message!("bench-keys-filter")),
        bind(&[shift('p')], Action::FilterPairs, message!("bench-keys-pairs")),
        bind(&[shift('h')], Action::Shade, message!("bench-keys-shade")),
        bind(&[shift('j')], Action::Steps, message!("steps-title")),
        bind(&[shift('y')], Action::Open(Page::Techniques), message!("techniques-title")),
    ]},
    Section { title: message!("steps-title"), scopes: &[Scope::Steps], bindings: &[
        Binding { trigger: Trigger::Arrows(ANY, Action::Move), help: message!("steps-keys-arrows") },
        bind(&[key('1')], Action::Tab(0), message!("steps-open")),
        bind(&[key('2')], Action::Tab(1), message!("steps-path")),
        bind(&[shift('z')], Action::Zoom, message!("keys-magnify-board-use-wheel")),
    ]},
    Section { title: message!("keys-from-a-game"), scopes: &[Scope::Play], bindings: &[
        bind(&[key('n')], Action::Open(Page::NewGame), message!("keys-choose-new-unfinished-game")),
        bind(&[key('w')], Action::Open(Page::Rules), message!("keys-rules-puzzle")),
        bind(&[key('d')], Action::Daily, message!("keys-daily-puzzle")),
        bind(&[shift('d'), shift('w')], Action::Open(Page::Today), message!("today-keys")),
        bind(&[shift('e'), shift('q')], Action::Review(None), message!("review-keys-open")),
        bind(&[shift('n')], Action::Open(Page::History), message!("history-title")),
        bind(&[shift('m')], Action::Open(Page::Booklet), message!("print-make-a-booklet")),
        bind(&[shift('o')], Action::Open(Page::Backup), message!("backup-title")),
        bind(&[key('l')], Action::Open(Page::Levels), message!("keys-levels-and-lessons")),
        bind(&[key('t')], Action::Open(Page::Editor), message!("keys-type-a-puzzle-in")),
        bind(&[key('s')], Action::Open(Page::Statistics), message!("keys-statistics")),
        bind(&[key('o'), ctrl(',')], Action::Open(Page::Settings), message!("keys-settings")),
        bind(&[ctrl('s')], Action::Open(Page::Export), message!("keys-copy-save-any-format")),
    ]},
    Section { title: message!("review-title"), scopes: &[Scope::Review], bindings: &[
        bind(&[SPACE, key('p')], Action::Pause, message!("keys-play-or-pause")),
        bind(&[Chord::of(Key::Arrow(Direction::Right))], Action::Next, message!("keys-step-forward")),
        bind(&[Chord::of(Key::Arrow(Direction::Left))], Action::Previous, message!("keys-step-back")),
        bind(&[Chord::of(Key::Home)], Action::ToStart, message!("keys-to-the-start")),
        bind(&[Chord::of(Key::End)], Action::ToEnd, message!("keys-to-the-end")),
        bind(&[Chord::of(Key::Arrow(Direction::Down))], Action::Move(Direction::Down), message!("review-next")),
        bind(&[Chord::of(Key::Arrow(Direction::Up))], Action::Move(Direction::Up), message!("review-previous")),
        bind(&[key('h')], Action::HeatMap, message!("review-time-map")),
        bind(&[shift('s')], Action::Share, message!("keys-share")),
    ]},
    Section { title: message!("keys-watching-the-solver"), scopes: &[Scope::Solver], bindings: &[
        bind(&[SPACE, key('p')], Action::Pause, message!("keys-play-or-pause")),
        bind(&[Chord::of(Key::Arrow(Direction::Right))], Action::Next, message!("keys-step-forward")),
        bind(&[Chord::of(Key::Arrow(Direction::Left))], Action::Previous, message!("keys-step-back")),
        bind(&[Chord::of(Key::Home)], Action::ToStart, message!("keys-to-the-start")),
        bind(&[Chord::of(Key::End)], Action::ToEnd, message!("keys-to-the-end")),
        bind(&[key('b')], Action::NextBacktrack, message!("keys-to-the-next-backtrack")),
        bind(&[Chord::of(Key::Arrow(Direction::Down))], Action::StepOver, message!("lab-step-over")),
        bind(&[Chord::of(Key::Arrow(Direction::Up))], Action::StepOut, message!("lab-step-out")),
        bind(&[key('+'), key('=')], Action::LongerDelay, message!("keys-longer-delay")),
        bind(&[key('-')], Action::ShorterDelay, message!("keys-shorter-delay")),
        bind(&[key('f')], Action::FinishSoon, message!("keys-finish-in-30-seconds")),
        bind(&[key('v')], Action::View(View::Moves), message!("keys-show-moves-only")),
        bind(&[key('t')], Action::View(View::EveryTry), message!("keys-show-every-try")),
        bind(&[key('h')], Action::HeatMap, message!("keys-heat-map")),
        bind(&[key('1')], search(Strategy::Plain), message!("keys-plain")),
        bind(&[key('2')], search(Strategy::Bitmask), message!("keys-bitmask")),
        bind(&[key('3')], search(Strategy::Fewest), message!("keys-fewest-first")),
        bind(&[key('4')], search(Strategy::Singles), message!("keys-singles-first")),
        bind(&[key('5')], Action::Solver(Solver::Person), message!("keys-like-a-person")),
        bind(&[key('6')], search(Strategy::Dlx), message!("lab-dancing-links")),
        bind(&[key('r')], Action::Race, message!("keys-race-the-strategies")),
        bind(&[key('g')], Action::Open(Page::Guide), message!("keys-guide")),
    ]},
    Section { title: message!("lab-keys"), scopes: &[Scope::Solver], bindings: &[
        bind(&[key('l')], Action::Lab, message!("lab-keys-open")),
        bind(&[Chord::of(Key::Arrow(Direction::Left)).with_shift()], Action::ToCaller, message!("lab-to-caller")),
        bind(&[shift('b')], Action::Show(Panel::Board), message!("lab-board")),
        bind(&[shift('c')], Action::Show(Panel::Code), message!("lab-code")),
        bind(&[shift('s')], Action::Show(Panel::Stack), message!("lab-call-stack")),
        bind(&[shift('t')], Action::Show(Panel::Tree), message!("lab-search-tree")),
        bind(&[shift('f')], Action::Show(Panel::Flame), message!("lab-flame-graph")),
        bind(&[shift('m')], Action::Show(Panel::Matrix), message!("lab-keys-matrix")),
        bind(&[key('z')], Action::Frame(None, Framing::Closer), message!("lab-zoom-in")),
        bind(&[shift('z')], Action::Frame(None, Framing::Further), message!("lab-zoom-out")),
        bind(&[key('o')], Action::Frame(None, Framing::Follow), message!("lab-keys-follow")),
        bind(&[key('0')], Action::Frame(None, Framing::Fit), message!("lab-keys-fit")),
        bind(&[key('c')], Action::NextLanguage, message!("lab-keys-language")),
        bind(&[key('x')], Action::CopyProgram, message!("lab-copy-program")),
        bind(&[key('n')], Action::Examples, message!("lab-examples")),
        bind(&[key('y')], Action::Predict, message!("lab-predict")),
        bind(&[key('s')], Action::Present, message!("lab-present")),
        bind(&[key('e'), ctrl('s')], Action::Open(Page::Export), message!("lab-keys-export")),
    ]},
    Section { title: message!("lab-predict"), scopes: &[Scope::Quiz], bindings: &[
        Binding { trigger: Trigger::Digits(ANY, Action::Digit), help: message!("lab-keys-answer") },
        bind(&[key('0')], Action::Answer(Answer::DeadEnd), message!("quiz-no-digit")),
        bind(&[SPACE], Action::Pause, message!("quiz-go-on")),
    ]},
    Section { title: message!("lab-keys-guide"), scopes: &[Scope::Page], bindings: &[
        bind(&[key(',')], Action::Move(Direction::Left), message!("keys-step-back")),
        bind(&[key('.')], Action::Move(Direction::Right), message!("keys-step-forward")),
    ]},
    Section { title: message!("keys-typing-a-puzzle-in"), scopes: &[Scope::Editor], bindings: &[
        bind(&[key('.'), SPACE], Action::Skip, message!("keys-leave-cell-empty-add")),
        bind(&[key('0')], Action::Zero, message!("keys-leave-a-cell-empty")),
        bind(&[key('r')], Action::Tools, message!("keys-size-and-rules")),
        Binding { trigger: Trigger::Arrows(ANY.with_shift(), Action::Extend), help: message!("keys-draw-rule-enter-ends") },
        bind(&[BACKSPACE], Action::Erase, message!("keys-erase-what-was-just")),
        bind(&[DELETE], Action::Delete, message!("keys-erase-this-cell")),
        bind(&[key('i'), key('+')], Action::InsertCell, message!("keys-insert-blank-moving-rest")),
        bind(&[key('x'), key('-')], Action::RemoveCell, message!("keys-remove-cell-moving-rest")),
        bind(&[key('w')], Action::Watch, message!("keys-watch-it-solve")),
        bind(&[key('l')], Action::Drafts, message!("drafts-title")),
        bind(&[key('s')], Action::Setter, message!("setter-title")),
        bind(&[key('p')], Action::Toggle(Switch::PossibleDigits), message!("setter-possible")),
        bind(&[key('u')], Action::Toggle(Switch::RedundantClues), message!("setter-redundant")),
        bind(&[key('h')], Action::Suggest, message!("setter-suggest")),
        bind(&[shift('s')], Action::Keep(true), message!("setter-keep")),
        bind(&[ctrl('s')], Action::Open(Page::Export), message!("keys-copy-save-any-format")),
    ]},
    Section { title: message!("keys-anywhere"), scopes: &[Scope::Play, Scope::Solver, Scope::Editor, Scope::Lesson, Scope::Quiz, Scope::Steps, Scope::Review, Scope::Page], bindings: &[
        bind(&[ENTER], Action::Confirm, message!("keys-confirm-press-focused-button")),
        bind(&[Chord::of(Key::Escape)], Action::Back, message!("keys-back")),
        bind(&[key('[')], Action::Previous, message!("keys-previous-page")),
        bind(&[key(']')], Action::Next, message!("keys-next-page")),
        #[cfg(not(target_arch = "wasm32"))] // A browser keeps it.
        bind(&[ctrl('n')], Action::QuickGame, message!("keys-new-game")),
        bind(&[ctrl('c')], Action::Copy, message!("keys-copy-the-position")),
        bind(&[ctrl('v')], Action::Paste, message!("keys-paste-a-puzzle")),
        bind(&[ctrl('o')], Action::OpenFile, message!("keys-open-a-file")),
        bind(&[ctrl('p')], Action::Print, message!("keys-print")),
        bind(&[key('k')], Action::CopyLink, message!("keys-copy-a-link")),
        bind(&[key('m')], Action::Toggle(Switch::Muted), message!("keys-mute")),
        bind(&[Chord::of(Key::Function(10))], Action::Menu, message!("keys-menu")),
        bind(&[Chord::of(Key::Function(11))], Action::Toggle(Switch::FullScreen), message!("keys-full-screen")),
        bind(&[Chord::of(Key::Function(1)), key('?')], Action::Open(Page::Help), message!("keys-this-list")),
    ]},
];

impl Binding {
    /// Its keys, as the help screen lists them.
    pub fn keys(&self) -> Vec<String> {
        match self.trigger {
            Trigger::Chords(chords, _) => chords.iter().map(Chord::to_string).collect(),
            Trigger::Digits(held, _) => vec![held.prefix() + "1–9"],
            Trigger::Arrows(held, _) => vec![held.prefix() + say!("keys-arrows")],
        }
    }

    fn action(&self, chord: Chord, keymap: Keymap) -> Option<Action> {
        let holds = |held: Chord| (held.ctrl, held.shift) == (chord.ctrl, chord.shift);
        match (&self.trigger, chord.key) {
            (Trigger::Chords(chords, action), _) => {
                (chords.contains(&chord) && !keymap.takes_for_digit(chord)).then_some(*action)
            }
            (Trigger::Digits(held, make), Key::Char(c)) if holds(*held) => Digit::from_char(c)
                .filter(|_| c.is_ascii_digit() || keymap.takes_for_digit(chord))
                .map(make),
            (Trigger::Arrows(held, make), Key::Arrow(way)) if holds(*held) => Some(make(way)),
            _ => None,
        }
    }
}

/// What the keys mean on one screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Keymap {
    pub scope: Scope,
    /// Above 9 x 9 the first letters are digits, and what they stood for has a second key.
    pub size: Size,
}

impl Keymap {
    pub fn action(self, chord: Chord) -> Option<Action> {
        let bound = |chord| self.bindings().find_map(|it| it.action(chord, self));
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

    fn bindings(self) -> impl Iterator<Item = &'static Binding> {
        let sections = SECTIONS
            .iter()
            .filter(move |it| it.scopes.contains(&self.scope));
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
        assert_eq!(keymap.action(key('e')), Some(Action::Digit(digit)));
        assert_eq!(
            keymap.action(shift('e')),
            Some(Action::Note(Notes::Corner, digit))
        );
        assert_eq!(keymap.action(ctrl('c')), Some(Action::Copy));
        for scope in [Scope::Editor, Scope::Lesson] {
            let capital = Keymap { scope, ..keymap }.action(shift('e'));
            assert_eq!(capital, Some(Action::Digit(digit)));
        }
        for binding in keymap.bindings() {
            if let Trigger::Chords(_, action) = binding.trigger {
                // The daily puzzle is also in the New game dialog.
                assert!(
                    keymap.label(action).is_some() || action == Action::Daily,
                    "{action:?}"
                );
            }
        }
    }
}
