//! A technique explained, and positions on which to find it.

use sudoku_lab::levels::{Lesson, Subject, lessons};
use sudoku_lab::puzzle::{Position, Size};

use super::exercise::{Exercise, Turn};
use crate::input::{Intent, LessonMessage, Page, Scope, Touch};
use crate::screens::{Reply, Screen, Update};
use crate::session::{Notice, Session};
use crate::ui::prelude::*;
use crate::wording::words;

pub struct LessonScreen {
    lesson: Lesson,
    number: usize,
    exercise: Exercise,
}

fn exercise(lesson: &Lesson, number: usize) -> Option<Exercise> {
    let position = lesson.positions.get(number)?;
    Exercise::new(position.clone(), lesson.subject.answers(position))
}

/// How many of its positions have been answered.
pub fn passed(lesson: &Lesson, session: &Session) -> usize {
    let statistics = session.library.statistics();
    lesson
        .positions
        .iter()
        .filter(|it| statistics.has_passed_lesson(it))
        .count()
}

impl LessonScreen {
    /// At the first position that has not been answered.
    pub fn new(subject: Subject, session: &Session) -> Option<Self> {
        let lesson = lessons().into_iter().find(|it| it.subject == subject)?;
        let open = |position: &Position| !session.library.statistics().has_passed_lesson(position);
        let number = lesson.positions.iter().position(open).unwrap_or(0);
        Some(Self {
            exercise: exercise(&lesson, number)?,
            lesson,
            number,
        })
    }

    fn is_last(&self) -> bool {
        self.number + 1 >= self.lesson.positions.len()
    }

    /// Says why a lesson that has been gone through is not done, if it is not.
    fn sum_up(&self, session: &mut Session) {
        let (passed, total) = (passed(&self.lesson, session), self.lesson.positions.len());
        if passed < total {
            let text = say!("lesson-only-answers-you-enter");
            session.tell(Notice::info(say!("lesson-of-counted", passed, total), text));
        }
    }

    fn turn_to(&mut self, number: usize) -> Reply {
        if let Some(exercise) = exercise(&self.lesson, number) {
            (self.number, self.exercise) = (number, exercise);
        }
        Reply::Turned
    }

    fn count(&mut self, turn: Turn, session: &mut Session) -> Reply {
        let position = &self.exercise.position;
        match turn {
            Turn::NotMine => return Reply::NotMine,
            Turn::Moved => return Reply::Done,
            Turn::Right => {
                _ = session
                    .library
                    .update_statistics(|it| it.pass_lesson(position))
            }
            Turn::Shown if !session.library.statistics().has_passed_lesson(position) => {
                let text = say!("lesson-position-counts-when-you");
                self.exercise.verdict =
                    Some(Notice::info(say!("lesson-shown-not-counted-yet"), text));
            }
            Turn::Shown | Turn::Helped => {}
        }
        Reply::Turned
    }
}

impl Update for LessonScreen {
    type Message = LessonMessage;

    fn update(&mut self, message: LessonMessage, session: &mut Session) -> Reply {
        match message {
            LessonMessage::Hint => {
                let turn = self.exercise.help();
                self.count(turn, session)
            }
            LessonMessage::Again => self.turn_to(self.number),
            LessonMessage::WholePuzzle => Reply::Done,
        }
    }
}

impl Screen for LessonScreen {
    fn view<'a>(&'a self, _session: &'a Session, form: Form) -> Frame<'a> {
        let (subject, total) = (self.lesson.subject, self.lesson.positions.len());
        let onward = if self.is_last() {
            say!("lesson-finish")
        } else {
            say!("lesson-next-position")
        };
        let again = Button::new(say!("lesson-try-it-again"), LessonMessage::Again);
        (self.exercise.frame(
            words(&subject.title()),
            &subject.explanation(),
            (again, onward),
            form,
        ))
        .subtitle(say!("lesson-position-of", number = self.number + 1, total))
        .tools(
            Button::glyph(
                Icon::StepBack,
                say!("lesson-previous-position"),
                Intent::Previous,
            )
            .enabled(self.number > 0),
        )
        .tools(
            Button::glyph(
                Icon::StepForward,
                say!("lesson-next-position"),
                Intent::Next,
            )
            .enabled(!self.is_last()),
        )
    }

    fn respond(&mut self, intent: Intent, session: &mut Session) -> Reply {
        match (intent, self.exercise.is_over()) {
            (Intent::Previous, _) => self.turn_to(self.number.saturating_sub(1)),
            (Intent::Confirm, true) if self.is_last() => {
                self.sum_up(session);
                Reply::Close
            }
            (Intent::Next, _) | (Intent::Confirm, true) => self.turn_to(self.number + 1),
            _ => Reply::NotMine,
        }
    }

    fn touch(&mut self, touch: Touch, session: &mut Session) -> Reply {
        let turn = self.exercise.touch(touch, session);
        self.count(turn, session)
    }

    fn narration(&self, _session: &Session) -> Option<String> {
        Some(self.exercise.narration())
    }

    fn size(&self, _session: &Session) -> Option<Size> {
        Some(self.exercise.position.puzzle().size())
    }

    fn scope(&self) -> Scope {
        Scope::Lesson
    }

    fn page(&self) -> Option<Page> {
        Some(Page::Lesson(self.lesson.subject))
    }
}
