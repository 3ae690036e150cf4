//! A technique explained, and positions on which to find it.

use sudoku_lab::levels::any::Lesson;
use sudoku_lab::logic::any::Deduction;
use sudoku_lab::puzzle::{Candidate, Digit, Position, Size};
use sudoku_lab::solve::any::solve;

use super::{Reply, Screen, shared};
use crate::game::Selection;
use crate::input::{Action, Scope};
use crate::session::{Cue, Mood, Notice, Session};
use crate::ui::board::Board;
use crate::ui::{Button, CONTROL, Icon, Rect, Ui};
use crate::wording::words;

pub struct LessonScreen {
    lesson: Lesson,
    number: usize,
    exercise: Option<Exercise>,
}

/// One position, and how far the player has got with it.
struct Exercise {
    position: Position,
    /// Every way to use the technique here, the easiest first. There is at least one.
    answers: Vec<Deduction>,
    selection: Selection,
    /// What was said of the last answer.
    verdict: Option<Notice>,
    pointed: bool,
    /// The answer on the board.
    shown: Option<usize>,
}

impl Exercise {
    fn new(lesson: &Lesson, number: usize) -> Option<Self> {
        let position = lesson.positions.get(number)?.clone();
        let answers = lesson.subject.answers(&position);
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
        let belongs = solve(self.position.puzzle())
            .any()
            .is_some_and(|solution| solution[cell] == Some(digit));
        self.verdict = Some(match (places, belongs) {
            _ if self.shown.is_some() => Notice::new(Mood::Good, say!("lesson-right"), ""),
            _ if !self.position.candidates(cell).contains(digit) => Notice::trouble(
                say!("lesson-not-there"),
                say!("lesson-not-candidate", digit, cell),
            ),
            (true, false) => Notice::trouble(
                say!("lesson-no"),
                say!("lesson-does-not-go-look", digit, cell),
            ),
            (false, true) => Notice::trouble(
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

    fn draw(&self, ui: &mut Ui, rect: Rect) {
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
        board.chosen = self.position.digits()[self.selection.cursor()];
        board.select(self.selection.cells(), self.selection.cursor(), ui.theme);
        ui.playable_board(rect, &board);
    }
}

impl LessonScreen {
    /// At the first position that has not been answered.
    pub fn new(lesson: Lesson, session: &Session) -> Self {
        let open = |position: &Position| !session.statistics().has_passed_lesson(position);
        let number = lesson.positions.iter().position(open).unwrap_or(0);
        Self {
            exercise: Exercise::new(&lesson, number),
            lesson,
            number,
        }
    }

    fn is_last(&self) -> bool {
        self.number + 1 >= self.lesson.positions.len()
    }

    /// Says why a lesson that has been gone through is not done, if it is not.
    fn sum_up(&self, session: &mut Session) {
        let total = self.lesson.positions.len();
        let is_passed = |position: &&Position| session.statistics().has_passed_lesson(position);
        let passed = self.lesson.positions.iter().filter(is_passed).count();
        if passed < total {
            let text = say!("lesson-only-answers-you-enter");
            session.tell(Notice::info(say!("lesson-of-counted", passed, total), text));
        }
    }

    fn turn_to(&mut self, number: usize) {
        (self.number, self.exercise) = (number, Exercise::new(&self.lesson, number));
    }

    fn words(&self, ui: &mut Ui, column: &mut Rect, exercise: &Exercise) {
        let place = say!(
            "lesson-position-of",
            number = self.number + 1,
            total = self.lesson.positions.len()
        );
        ui.paragraph(column, &place, ui.caption(), 2.0);
        if let Some(verdict) = &exercise.verdict {
            shared::notice(ui, column, verdict);
            column.cut_top(0.0, 8.0);
        }
        match exercise.shown {
            Some(index) => shared::explanation(ui, column, &exercise.answers[index]),
            None => shared::notice(ui, column, &exercise.task()),
        }
        ui.subheading(column, say!("lesson-how-it-works"));
        for paragraph in words(&self.lesson.subject.explanation()).split("\n\n") {
            ui.paragraph(column, paragraph, ui.body().sized(14.0), 8.0);
        }
    }
}

impl Screen for LessonScreen {
    fn act(&mut self, action: Action, session: &mut Session) -> Reply {
        let (number, is_last) = (self.number, self.is_last());
        let Some(exercise) = &mut self.exercise else {
            return Reply::NotMine;
        };
        match (action, exercise.shown) {
            (Action::Previous, _) => self.turn_to(number.saturating_sub(1)),
            (Action::Confirm, Some(_)) if is_last => {
                self.sum_up(session);
                return Reply::Close;
            }
            (Action::Next, _) | (Action::Confirm, Some(_)) if !is_last => self.turn_to(number + 1),
            (Action::Restart | Action::Undo, _) => self.turn_to(number),
            (Action::Select(cell), None) => exercise.selection = Selection::of(cell),
            (Action::Move(way), None) => {
                exercise.selection = Selection::of(
                    exercise
                        .selection
                        .neighbour(way, exercise.position.puzzle().size()),
                )
            }
            (Action::Digit(digit), None) if exercise.answer(digit) => {
                session.update_statistics(|statistics| statistics.pass_lesson(&exercise.position));
                session.play(Cue::Hint);
            }
            (Action::Digit(_), None) => session.play(Cue::Mistake),
            (Action::Explain, None) => {
                let is_passed = session.statistics().has_passed_lesson(&exercise.position);
                let text = say!("lesson-position-counts-when-you");
                exercise.shown = exercise.pointed.then_some(0);
                exercise.verdict = (exercise.pointed && !is_passed)
                    .then(|| Notice::info(say!("lesson-shown-not-counted-yet"), text));
                exercise.pointed = true;
            }
            _ => return Reply::NotMine,
        }
        if matches!(action, Action::Select(_) | Action::Move(_)) {
            Reply::Done
        } else {
            Reply::Turned
        }
    }

    fn view(&self, _session: &Session, ui: &mut Ui) {
        let mut stage = ui.stage(ui.frame(), 240.0);
        let previous = Button::icon(
            Icon::StepBack,
            say!("lesson-previous-position"),
            Action::Previous,
        )
        .enabled(self.number > 0);
        let next = Button::icon(
            Icon::StepForward,
            say!("lesson-next-position"),
            Action::Next,
        )
        .enabled(!self.is_last());
        if let Some(exercise) = &self.exercise {
            exercise.draw(ui, stage.board);
            if exercise.shown.is_some() {
                let onward = Button::new(
                    if self.is_last() {
                        say!("lesson-finish")
                    } else {
                        say!("lesson-next-position")
                    },
                    Action::Confirm,
                );
                let buttons = [
                    Button::new(say!("lesson-try-it-again"), Action::Restart),
                    onward.with_key().active(true),
                ];
                ui.button_row(stage.panel.cut_bottom(CONTROL, ui.spacing()), &buttons);
            } else {
                let help = Button::new(
                    if exercise.pointed {
                        say!("lesson-show")
                    } else {
                        say!("lesson-hint")
                    },
                    Action::Explain,
                )
                .with_key();
                let rules = exercise.position.rules();
                let keys: Vec<_> = [help].into_iter().chain(ui.zoom_button(rules)).collect();
                shared::simple_pad(ui, &mut stage.panel, rules.size(), &keys);
            }
            ui.scrolling_card(stage.panel, |ui, column| self.words(ui, column, exercise));
        }
        ui.header(
            stage.header,
            &words(&self.lesson.subject.title()),
            &[previous, next],
        );
    }

    fn narration(&self, _session: &Session) -> String {
        let Some(exercise) = &self.exercise else {
            return String::new();
        };
        let verdict = exercise
            .verdict
            .as_ref()
            .map(Notice::spoken)
            .unwrap_or_default();
        let cell = exercise.selection.cursor();
        match exercise.shown {
            Some(index) => format!("{verdict} {}", words(&exercise.answers[index].text())),
            None => say!(
                "lesson-spoken",
                verdict,
                cell,
                candidates = exercise.position.candidates(cell).to_string(),
                task = exercise.task().spoken()
            ),
        }
    }

    fn size(&self, _session: &Session) -> Option<Size> {
        Some(self.exercise.as_ref()?.position.puzzle().size())
    }

    fn scope(&self) -> Scope {
        Scope::Lesson
    }
}
