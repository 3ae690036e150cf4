//! A position in which a technique is to be found, for a lesson or for practice.

use sudoku_lab::logic::Deduction;
use sudoku_lab::puzzle::{Candidate, Digit, Position};
use sudoku_lab::solve::solve;
use sudoku_lab::text::Message;

use crate::game::Selection;
use crate::input::{Intent, LessonMessage, Touch};
use crate::screens::shared;
use crate::session::{Cue, Mood, Notice, Session};
use crate::ui::Theme;
use crate::ui::board::{Board, zoom_button};
use crate::ui::prelude::*;
use crate::wording::words;

/// What an action came to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    NotMine,
    Moved,
    /// A wrong answer was explained, or the player was told where to look.
    Helped,
    Right,
    Shown,
}

/// One position, and how far the player has got with it.
pub struct Exercise {
    pub position: Position,
    /// Every way to use the technique here, the easiest first. There is at least one.
    answers: Vec<Deduction>,
    selection: Selection,
    /// What was said of the last answer.
    pub verdict: Option<Notice>,
    pointed: bool,
    /// The answer on the board.
    shown: Option<usize>,
}

impl Exercise {
    pub fn new(position: Position, answers: Vec<Deduction>) -> Option<Self> {
        let selection = Selection::first_empty(position.digits());
        (!answers.is_empty()).then_some(Self {
            position,
            answers,
            selection,
            verdict: None,
            pointed: false,
            shown: None,
        })
    }

    pub fn is_over(&self) -> bool {
        self.shown.is_some()
    }

    pub fn touch(&mut self, touch: Touch, session: &mut Session) -> Turn {
        let size = self.position.puzzle().size();
        match touch {
            _ if self.is_over() => return Turn::NotMine,
            Touch::Select(cell) => self.selection = Selection::of(cell),
            Touch::Move(way) => self.selection = Selection::of(self.selection.neighbour(way, size)),
            Touch::Strike(candidate) if !self.places() => {
                self.selection = Selection::of(candidate.cell);
                return self.touch(Touch::Digit(candidate.digit), session);
            }
            // These are slips of the finger, and no answers.
            Touch::Digit(_) if self.position.digits()[self.selection.cursor()].is_some() => {
                let text = say!("lesson-filled-how", cell = self.selection.cursor());
                self.verdict = Some(Notice::info(say!("lesson-filled"), text));
            }
            Touch::Digit(digit) if digit > size.last_digit() => {}
            Touch::Digit(digit) => {
                let is_right = self.answer(digit);
                session.play(if is_right { Cue::Hint } else { Cue::Mistake });
                return if is_right { Turn::Right } else { Turn::Helped };
            }
            _ => return Turn::NotMine,
        }
        Turn::Moved
    }

    /// Says where to look, and then shows the answer.
    pub fn help(&mut self) -> Turn {
        if self.is_over() {
            return Turn::NotMine;
        }
        (self.shown, self.verdict, self.pointed) = (self.pointed.then_some(0), None, true);
        if self.is_over() {
            Turn::Shown
        } else {
            Turn::Helped
        }
    }

    /// Whether the answer is a digit to place, not a candidate to rule out.
    fn places(&self) -> bool {
        !self.answers[0].place.is_empty()
    }

    fn task(&self) -> Notice {
        let title = say!(
            "lesson-find",
            technique = self.answers[0].technique.heading()
        );
        match self.pointed {
            true => Notice::info(title, words(&self.answers[0].pointer())),
            false if self.places() => Notice::info(title, say!("lesson-select-cell-fills-enter")),
            false => Notice::info(title, say!("lesson-removes-candidate-select-cell")),
        }
    }

    /// Returns whether `digit`, in the selected cell, is what the technique gives.
    fn answer(&mut self, digit: Digit) -> bool {
        let (cell, places) = (self.selection.cursor(), self.places());
        let candidate = Candidate::new(cell, digit);
        self.shown = self.answers.iter().position(|answer| {
            if places {
                &answer.place
            } else {
                &answer.remove
            }
            .contains(&candidate)
        });
        let belongs = || {
            solve(self.position.puzzle())
                .any()
                .is_some_and(|solution| solution[cell] == Some(digit))
        };
        self.verdict = Some(match places {
            _ if self.shown.is_some() => Notice::new(Mood::Good, say!("lesson-right"), ""),
            _ if !self.position.candidates(cell).contains(digit) => Notice::trouble(
                say!("lesson-not-there"),
                say!("lesson-not-candidate", digit, cell),
            ),
            true if !belongs() => Notice::trouble(
                say!("lesson-no"),
                say!("lesson-does-not-go-look", digit, cell),
            ),
            false if belongs() => Notice::trouble(
                say!("lesson-no"),
                say!("lesson-nothing-rules-out-look", digit, cell),
            ),
            _ => Notice::info(
                say!("lesson-true-but-not-reason"),
                say!("lesson-technique-does-not-show"),
            ),
        });
        self.shown.is_some()
    }

    /// The board, the words and the keys. Once it is over the keys are `other` and `onward`.
    pub fn frame<'a>(
        &'a self,
        title: String,
        about: &Message,
        (other, onward): (Button<'a>, &'a str),
        form: Form,
    ) -> Frame<'a> {
        let keys = || {
            let help = if self.pointed {
                say!("lesson-show")
            } else {
                say!("lesson-hint")
            };
            let help = Button::new(help, LessonMessage::Hint)
                .icon(Icon::Hint)
                .soft(Hue::Amber);
            let rules = self.position.rules();
            column![
                plain_keypad(rules.size(), None, form),
                row![help.grow(), zoom_button(rules, form)]
            ]
            .view()
        };
        let (words, foot) = match self.shown {
            Some(index) => {
                let onward = Button::new(onward, Intent::Confirm).main_in(Hue::Violet);
                (
                    shared::explanation(&self.answers[index]),
                    even(vec![other, onward]).view(),
                )
            }
            None => (remark(&self.task()), keys()),
        };
        let about = column![
            text(say!("lesson-how-it-works")).bold().hue(Hue::Violet),
            theory(about)
        ];
        Frame::stage(title, shared::board(|theme| self.board(theme)))
            .scrolling(column![words, about.gap(Space::Tight)].gap(Space::Large))
            .steady(column![spring().high(2.5 * CONTROL), keys()])
            .news(self.verdict.clone())
            .foot(foot)
    }

    pub fn narration(&self) -> String {
        let verdict = self
            .verdict
            .as_ref()
            .map(Notice::spoken)
            .unwrap_or_default();
        let cell = self.selection.cursor();
        match self.shown {
            Some(index) => format!("{verdict} {}", words(&self.answers[index].text())),
            None => say!(
                "lesson-spoken",
                verdict,
                cell,
                candidates = self.position.candidates(cell).to_string(),
                task = self.task().spoken()
            ),
        }
    }

    fn board(&self, theme: &Theme) -> Board<'_> {
        if let Some(index) = self.shown {
            return Board::of_step(&self.position, &self.answers[index], theme);
        }
        let mut board = Board::of_position(&self.position, theme);
        if self.pointed {
            board.tint(self.answers[0].region(), theme.trying.fill);
        }
        (board.numbered, board.regions_numbered) = (true, self.pointed);
        board.chosen = self.position.digits()[self.selection.cursor()]
            .into_iter()
            .collect();
        board.select(self.selection.cells(), self.selection.cursor(), theme);
        board
    }
}

pub fn theory<'a>(paragraphs: &Message) -> View<'a> {
    column![each(
        words(paragraphs)
            .split("\n\n")
            .map(|it| text(it.to_owned()))
    )]
    .view()
}
