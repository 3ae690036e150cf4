//! A position in which a technique is to be found, for a lesson or for practice.

use sudoku_lab::logic::Deduction;
use sudoku_lab::puzzle::{Candidate, Digit, Position};
use sudoku_lab::solve::solve;
use sudoku_lab::text::Message;

use super::shared;
use crate::game::Selection;
use crate::input::Action;
use crate::session::{Cue, Mood, Notice, Session};
use crate::ui::board::Board;
use crate::ui::{Button, CONTROL, Rect, Stage, Ui};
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

    pub fn act(&mut self, action: Action, session: &mut Session) -> Turn {
        let size = self.position.puzzle().size();
        match action {
            _ if self.is_over() => return Turn::NotMine,
            Action::Select(cell) => self.selection = Selection::of(cell),
            Action::Move(way) => {
                self.selection = Selection::of(self.selection.neighbour(way, size))
            }
            Action::Strike(candidate) if !self.places() => {
                self.selection = Selection::of(candidate.cell);
                return self.act(Action::Digit(candidate.digit), session);
            }
            // These are slips of the finger, and no answers.
            Action::Digit(_) if self.position.digits()[self.selection.cursor()].is_some() => {
                let text = say!("lesson-filled-how", cell = self.selection.cursor());
                self.verdict = Some(Notice::info(say!("lesson-filled"), text));
            }
            Action::Digit(digit) if digit > size.last_digit() => {}
            Action::Digit(digit) => {
                let is_right = self.answer(digit);
                session.play(if is_right { Cue::Hint } else { Cue::Mistake });
                return if is_right { Turn::Right } else { Turn::Helped };
            }
            Action::Explain => {
                (self.shown, self.verdict, self.pointed) = (self.pointed.then_some(0), None, true);
                return if self.is_over() {
                    Turn::Shown
                } else {
                    Turn::Helped
                };
            }
            _ => return Turn::NotMine,
        }
        Turn::Moved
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

    /// The board, and the keys at the foot of the panel. Once it is over those are `other` and `onward`.
    pub fn draw(&self, ui: &mut Ui, stage: &mut Stage, other: Button, onward: &'static str) {
        self.draw_board(ui, stage.board);
        if self.is_over() {
            let onward = Button::new(onward, Action::Confirm).with_key().active(true);
            return ui.button_row(
                stage.panel.cut_bottom(CONTROL, ui.spacing()),
                &[other, onward],
            );
        }
        let help = if self.pointed {
            say!("lesson-show")
        } else {
            say!("lesson-hint")
        };
        let (help, rules) = (
            Button::new(help, Action::Explain).with_key(),
            self.position.rules(),
        );
        let keys: Vec<_> = [help].into_iter().chain(ui.zoom_button(rules)).collect();
        shared::simple_pad(ui, &mut stage.panel, rules.size(), &keys);
    }

    pub fn words(&self, ui: &mut Ui, column: &mut Rect, theory: &Message) {
        if let Some(verdict) = &self.verdict {
            shared::notice(ui, column, verdict);
            column.cut_top(0.0, 8.0);
        }
        match self.shown {
            Some(index) => shared::explanation(ui, column, &self.answers[index]),
            None => shared::notice(ui, column, &self.task()),
        }
        how_it_works(ui, column, theory);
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

    fn draw_board(&self, ui: &mut Ui, rect: Rect) {
        if let Some(index) = self.shown {
            ui.playable_board(
                rect,
                &Board::of_step(&self.position, &self.answers[index], ui.theme),
            );
            return;
        }
        let mut board = Board::of_position(&self.position, ui.theme);
        if self.pointed {
            board.tint(self.answers[0].region(), ui.theme.trying.fill);
        }
        (board.numbered, board.regions_numbered) = (true, self.pointed);
        board.chosen = self.position.digits()[self.selection.cursor()]
            .into_iter()
            .collect();
        board.select(self.selection.cells(), self.selection.cursor(), ui.theme);
        ui.playable_board(rect, &board);
    }
}

pub fn how_it_works(ui: &mut Ui, column: &mut Rect, theory: &Message) {
    ui.subheading(column, say!("lesson-how-it-works"));
    for paragraph in words(theory).split("\n\n") {
        ui.paragraph(column, paragraph, ui.body().sized(14.0), 8.0);
    }
}
