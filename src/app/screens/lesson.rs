//! A technique explained, and positions on which to find it.

use sudoku_lab::levels::Lesson;
use sudoku_lab::puzzle::{Position, Size};

use super::exercise::{Exercise, Turn};
use super::{Reply, Screen};
use crate::input::{Action, Scope};
use crate::session::{Notice, Session};
use crate::ui::{Button, Icon, Rect, Ui};
use crate::wording::words;

pub struct LessonScreen {
    lesson: Lesson,
    number: usize,
    exercise: Option<Exercise>,
}

fn exercise(lesson: &Lesson, number: usize) -> Option<Exercise> {
    let position = lesson.positions.get(number)?;
    Exercise::new(position.clone(), lesson.subject.answers(position))
}

impl LessonScreen {
    /// At the first position that has not been answered.
    pub fn new(lesson: Lesson, session: &Session) -> Self {
        let open = |position: &Position| !session.statistics().has_passed_lesson(position);
        let number = lesson.positions.iter().position(open).unwrap_or(0);
        Self {
            exercise: exercise(&lesson, number),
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
        (self.number, self.exercise) = (number, exercise(&self.lesson, number));
    }

    fn words(&self, ui: &mut Ui, column: &mut Rect, exercise: &Exercise) {
        let place = say!(
            "lesson-position-of",
            number = self.number + 1,
            total = self.lesson.positions.len()
        );
        ui.paragraph(column, &place, ui.caption(), 2.0);
        exercise.words(ui, column, &self.lesson.subject.explanation());
    }
}

impl Screen for LessonScreen {
    fn act(&mut self, action: Action, session: &mut Session) -> Reply {
        let (number, is_last) = (self.number, self.is_last());
        let Some(exercise) = &mut self.exercise else {
            return Reply::NotMine;
        };
        match (action, exercise.is_over()) {
            (Action::Previous, _) => self.turn_to(number.saturating_sub(1)),
            (Action::Confirm, true) if is_last => {
                self.sum_up(session);
                return Reply::Close;
            }
            (Action::Next, _) | (Action::Confirm, true) if !is_last => self.turn_to(number + 1),
            (Action::Restart | Action::Undo, _) => self.turn_to(number),
            _ => match exercise.act(action, session) {
                Turn::NotMine => return Reply::NotMine,
                Turn::Moved => return Reply::Done,
                Turn::Right => {
                    _ = session.update_statistics(|it| it.pass_lesson(&exercise.position))
                }
                Turn::Shown if !session.statistics().has_passed_lesson(&exercise.position) => {
                    let text = say!("lesson-position-counts-when-you");
                    exercise.verdict =
                        Some(Notice::info(say!("lesson-shown-not-counted-yet"), text));
                }
                Turn::Shown | Turn::Helped => {}
            },
        }
        Reply::Turned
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
            let onward = if self.is_last() {
                say!("lesson-finish")
            } else {
                say!("lesson-next-position")
            };
            let again = Button::new(say!("lesson-try-it-again"), Action::Restart);
            exercise.draw(ui, &mut stage, again, onward);
            ui.scrolling_card(stage.panel, |ui, column| self.words(ui, column, exercise));
        }
        ui.header(
            stage.header,
            &words(&self.lesson.subject.title()),
            &[previous, next],
        );
    }

    fn narration(&self, _session: &Session) -> String {
        self.exercise
            .as_ref()
            .map(Exercise::narration)
            .unwrap_or_default()
    }

    fn size(&self, _session: &Session) -> Option<Size> {
        Some(self.exercise.as_ref()?.position.puzzle().size())
    }

    fn scope(&self) -> Scope {
        Scope::Lesson
    }
}
