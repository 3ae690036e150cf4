//! The one screen on which things are learnt: a stage, a test, practice or the daily review.

use std::time::Duration;

use sudoku_lab::format::Entry;
use sudoku_lab::levels::{Role, Stage};
use sudoku_lab::puzzle::Size;

use super::plan::{Plan, WHOLE};
use super::question::Input;
use super::sitting::{Phase, Sitting};
use super::view;
use crate::input::{Intent, LessonMessage, Page, Place, Scope, Touch};
use crate::screens::{Plain, Reply, Screen, Update, menu_group, sheets};
use crate::session::{Budget, Cue, Session};
use crate::ui::prelude::*;

pub struct StageScreen {
    sitting: Sitting,
    page: Option<Page>,
}

impl StageScreen {
    /// `page` is the link that led to it.
    pub fn open(page: Page, stage: &'static Stage, session: &mut Session) -> Self {
        Self {
            page: Some(page),
            ..Self::new(Plan::Stage(stage), session)
        }
    }

    pub(super) fn new(plan: Plan, session: &mut Session) -> Self {
        Self {
            sitting: Sitting::new(plan, session),
            page: None,
        }
    }

    /// One that a hint or a review opened leads back there, and not on through the course.
    fn is_detour(&self) -> bool {
        matches!(self.page, Some(Page::Technique(_)))
    }

    fn confirm(&mut self, session: &mut Session) -> Reply {
        let is_detour = self.is_detour();
        match &mut self.sitting.phase {
            Phase::Example(_, beats, at) if *at + 1 < beats.len() => *at += 1,
            Phase::Example(..) | Phase::Failed(_) => self.sitting.go_on(session),
            Phase::Drill(exercise) if exercise.question.answer.is_some() => {
                self.sitting.go_on(session)
            }
            Phase::Whole(puzzle) if puzzle.question.answer.is_some() => puzzle.take_step(),
            Phase::Over(outcome, _) => match outcome.next.filter(|_| !is_detour) {
                Some(next) => *self = Self::open(Page::Stage(next.index), next, session),
                None => return Reply::Close,
            },
            _ => return Reply::NotMine,
        }
        self.sitting.notice_the_end(session);
        Reply::Turned
    }

    fn menu(&self) -> Option<Plain> {
        let stage = self.sitting.stage()?;
        let has_parts = matches!(self.sitting.plan, Plan::Stage(_)) && stage.role != Role::Test;
        let is_elsewhere = !matches!(self.sitting.plan, Plan::Stage(_));
        let is_endless = matches!(self.sitting.plan, Plan::Practice(_));
        let has_puzzle = self.sitting.position().is_some();
        Some(Plain::menu(Scope::Lesson, move |_, _| {
            let entries = [
                has_parts.then(|| {
                    Item::entry(Icon::Book, say!("course-example"), LessonMessage::GoTo(0))
                }),
                has_parts.then(|| {
                    Item::entry(Icon::Search, say!("course-drills"), LessonMessage::GoTo(1))
                }),
                has_parts.then(|| {
                    Item::entry(Icon::Grid, say!("course-whole"), LessonMessage::GoTo(WHOLE))
                }),
                is_elsewhere.then(|| {
                    Item::entry(
                        Icon::Learn,
                        say!("course-open-stage"),
                        Page::Stage(stage.index),
                    )
                }),
                (!is_endless).then(|| {
                    Item::entry(
                        Icon::Restart,
                        say!("course-endless"),
                        LessonMessage::Practise,
                    )
                }),
                has_puzzle.then(|| {
                    Item::entry(
                        Icon::Play,
                        say!("course-as-game"),
                        LessonMessage::PlayAsGame,
                    )
                }),
            ];
            let entries = menu_group("", entries.into_iter().flatten().collect());
            Frame::sheet(say!("play-more"), 480.0).scrolling(column![entries])
        }))
    }
}

impl Update for StageScreen {
    type Message = LessonMessage;

    fn update(&mut self, message: LessonMessage, session: &mut Session) -> Reply {
        let sitting = &mut self.sitting;
        let is_open = sitting.question().is_some_and(|it| it.answer.is_none());
        match (message, &mut sitting.phase) {
            (LessonMessage::Hint, Phase::Drill(exercise)) if is_open => {
                exercise.question.hint();
                sitting.count(false, session);
            }
            (LessonMessage::Hint, Phase::Whole(puzzle)) if is_open => puzzle.hint(),
            (LessonMessage::Routine, Phase::Whole(puzzle)) if is_open => puzzle.play_routine(),
            (LessonMessage::Strike, Phase::Whole(puzzle)) if puzzle.question.stage.has_notes => {
                puzzle.is_striking ^= true
            }
            (LessonMessage::Hint | LessonMessage::Routine | LessonMessage::Strike, _) => {
                return Reply::Done;
            }
            (LessonMessage::Leave, _) => return Reply::Close,
            (LessonMessage::GoTo(number), _) => sitting.go_to(number, session),
            (LessonMessage::Again, phase) => match (&sitting.plan, phase) {
                (&Plan::Stage(stage), Phase::Over(..)) => {
                    *sitting = Sitting::new(Plan::Stage(stage), session)
                }
                (Plan::Stage(_), Phase::Example(..) | Phase::Drill(_)) => {
                    sitting.go_to(sitting.number, session)
                }
                _ => return Reply::Done,
            },
            (LessonMessage::Practise, _) => {
                return sitting.stage().map_or(Reply::Done, |it| {
                    Reply::open(Self::new(Plan::Practice(it), session))
                });
            }
            (LessonMessage::PlayAsGame, _) => {
                if let Some((position, stage)) = sitting.position().zip(sitting.stage()) {
                    session.practise(Entry::new(position.puzzle().clone()), stage.technique);
                }
            }
        }
        sitting.notice_the_end(session);
        Reply::Turned
    }
}

impl Screen for StageScreen {
    fn view<'a>(&'a self, session: &'a Session, form: Form) -> Frame<'a> {
        view::frame(&self.sitting, self.is_detour(), session, form)
    }

    fn respond(&mut self, intent: Intent, session: &mut Session) -> Reply {
        match (intent, &mut self.sitting.phase) {
            (Intent::Confirm, _) | (Intent::Next, Phase::Example(..)) => {
                return self.confirm(session);
            }
            (Intent::Previous, Phase::Example(.., at)) => *at = at.saturating_sub(1),
            (Intent::Next, Phase::Drill(_)) => self.sitting.go_on(session),
            (Intent::Back, Phase::Whole(puzzle)) if puzzle.is_begun => {
                return Reply::open(sheets::leaving(LessonMessage::Leave));
            }
            (Intent::Menu, _) => return self.menu().map_or(Reply::Done, Reply::open),
            _ => return Reply::NotMine,
        }
        Reply::Turned
    }

    fn touch(&mut self, touch: Touch, session: &mut Session) -> Reply {
        let is_right = match &mut self.sitting.phase {
            Phase::Drill(exercise) => match exercise.question.touch(touch) {
                Input::NotMine => return Reply::NotMine,
                Input::Strike(_) if exercise.question.places() => return Reply::Done,
                Input::Moved => return Reply::Done,
                Input::Digit(answer) | Input::Strike(answer) => exercise.answer(answer),
            },
            Phase::Whole(puzzle) => match puzzle.question.touch(touch) {
                Input::NotMine => return Reply::NotMine,
                Input::Moved => return Reply::Done,
                Input::Digit(answer) => puzzle.answer(answer, puzzle.is_striking),
                Input::Strike(answer) => puzzle.answer(answer, true),
            },
            _ => return Reply::NotMine,
        };
        session.play(match self.sitting.phase {
            _ if !is_right => Cue::Mistake,
            Phase::Whole(_) => Cue::Entry,
            _ => Cue::Hint,
        });
        self.sitting.count(is_right, session);
        self.sitting.notice_the_end(session);
        Reply::Turned
    }

    fn narration(&self, _session: &Session) -> Option<String> {
        Some(match &self.sitting.phase {
            Phase::Waiting => return None,
            Phase::Failed(notice) => notice.spoken(),
            Phase::Example(_, beats, at) => beats.get(*at)?.words.clone(),
            Phase::Drill(exercise) => exercise.question.narration(&exercise.task()),
            Phase::Whole(puzzle) => puzzle.question.narration(&puzzle.task()),
            Phase::Over(outcome, _) if outcome.merits.is_empty() => {
                format!("{} {}", outcome.title, outcome.words)
            }
            Phase::Over(outcome, _) => format!(
                "{} {}",
                outcome.title,
                say!("course-stars", stars = outcome.stars())
            ),
        })
    }

    fn work(&mut self, session: &mut Session, has_time: Budget) {
        while self.sitting.is_busy() && has_time() {
            self.sitting.work(session);
        }
    }

    fn rest(&self, _session: &Session) -> Duration {
        if self.sitting.is_busy() {
            Duration::ZERO
        } else {
            Duration::MAX
        }
    }

    fn size(&self, _session: &Session) -> Option<Size> {
        Some(self.sitting.stage()?.size)
    }

    #[cfg(test)]
    fn asked(&self) -> Option<(sudoku_lab::Position, sudoku_lab::logic::Deduction)> {
        let is_behind = matches!(&self.sitting.phase, Phase::Whole(it) if it.is_busy());
        let question = self.sitting.question().filter(|_| !is_behind)?;
        Some((question.position.clone(), question.step.clone()))
    }

    fn scope(&self) -> Scope {
        Scope::Lesson
    }

    fn page(&self) -> Option<Page> {
        self.page
    }

    fn place(&self) -> Option<Place> {
        Some(Place::Learn)
    }
}
