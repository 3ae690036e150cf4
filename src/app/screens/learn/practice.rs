//! Endless practice: one fresh position after another, or a whole puzzle, for one technique.

use std::task::{Poll, ready};
use std::time::Duration;

use rand::Rng as _;
use sudoku_lab::format::Entry;
use sudoku_lab::generate::{Practice as Dealt, Seeker};
use sudoku_lab::levels::how_it_works;
use sudoku_lab::logic::Technique;
use sudoku_lab::logic::{Lister, Options};
use sudoku_lab::puzzle::Size;

use super::exercise::{Exercise, Turn};
use crate::input::{Intent, LessonMessage, Place, Scope, Touch};
use crate::screens::{Reply, Screen, Update};
use crate::session::{Budget, Notice, Session};
use crate::ui::prelude::*;
use crate::wording::words;

enum Phase {
    Seeking(Box<Seeker>),
    /// Finding the other right answers.
    Listing(Box<Lister>, Box<Dealt>),
    /// With whether it has gone into the record.
    Asking(Box<Exercise>, bool),
    /// Nothing was found, or a whole puzzle is on its way to the game.
    Idle(Notice),
}

pub struct Practice {
    technique: Technique,
    is_whole: bool,
    phase: Phase,
}

pub fn record(technique: Technique, session: &Session) -> String {
    let skill = session.library.statistics().skills.of(technique);
    say!(
        "practice-record",
        found = skill.found,
        tried = skill.tried,
        hinted = skill.hinted
    )
}

/// A trial is what is left when there is nothing to find.
pub fn can_practise(technique: Technique) -> bool {
    technique != Technique::Trial
}

impl Practice {
    pub fn new(technique: Technique, is_whole: bool, session: &mut Session) -> Self {
        let phase = Phase::Seeking(Box::new(Seeker::new(session.rng.next_u64(), technique)));
        Self {
            technique,
            is_whole,
            phase,
        }
    }

    fn is_busy(&self) -> bool {
        matches!(self.phase, Phase::Seeking(_) | Phase::Listing(..))
    }

    fn work_once(&mut self, session: &mut Session) -> Poll<()> {
        self.phase = match &mut self.phase {
            Phase::Seeking(seeker) => match ready!(seeker.work()) {
                Ok(dealt) if self.is_whole => {
                    session.practise(Entry::new(dealt.position.puzzle().clone()), self.technique);
                    Phase::Idle(Notice::info(say!("notice-checking-the-puzzle"), ""))
                }
                Ok(dealt) => {
                    let options = Options::default()
                        .with_unique(true)
                        .with_beginner_order(true);
                    Phase::Listing(
                        Box::new(Lister::of_technique(
                            &dealt.position,
                            options,
                            self.technique,
                        )),
                        Box::new(dealt),
                    )
                }
                Err(error) => Phase::Idle(Notice::of_failed_deal(&error)),
            },
            Phase::Listing(lister, dealt) => {
                let answers = [dealt.step.clone()]
                    .into_iter()
                    .chain(ready!(lister.work()))
                    .collect();
                match Exercise::new(dealt.position.clone(), answers) {
                    Some(exercise) => Phase::Asking(Box::new(exercise), false),
                    None => return Poll::Ready(()),
                }
            }
            _ => return Poll::Ready(()),
        };
        Poll::Ready(())
    }

    fn notice(&self) -> Notice {
        match &self.phase {
            Phase::Idle(notice) => notice.clone(),
            _ => Notice::info(
                say!("practice-seeking", is_whole = self.is_whole),
                say!("practice-rare"),
            ),
        }
    }

    /// Only the first thing that the player does with a position goes into the record.
    fn take_turn(
        &mut self,
        session: &mut Session,
        act: impl FnOnce(&mut Exercise, &mut Session) -> Turn,
    ) -> Reply {
        let Phase::Asking(exercise, is_recorded) = &mut self.phase else {
            return Reply::NotMine;
        };
        match act(exercise, session) {
            Turn::NotMine => return Reply::NotMine,
            Turn::Moved => return Reply::Done,
            _ if std::mem::replace(is_recorded, true) => {}
            turn => {
                session.library.update_statistics(|statistics| {
                    statistics
                        .skills
                        .add_practice(self.technique, turn == Turn::Right);
                    true
                });
            }
        }
        Reply::Turned
    }
}

impl Update for Practice {
    type Message = LessonMessage;

    fn update(&mut self, message: LessonMessage, session: &mut Session) -> Reply {
        match message {
            LessonMessage::Hint => return self.take_turn(session, |exercise, _| exercise.help()),
            LessonMessage::Again => return Reply::Done,
            LessonMessage::WholePuzzle => *self = Self::new(self.technique, true, session),
        }
        Reply::Turned
    }
}

impl Screen for Practice {
    fn view<'a>(&'a self, session: &'a Session, form: Form) -> Frame<'a> {
        let (title, about) = (
            words(&self.technique.heading()),
            how_it_works(self.technique),
        );
        let frame = if let Phase::Asking(exercise, _) = &self.phase {
            let whole = Button::new(say!("practice-whole"), LessonMessage::WholePuzzle);
            exercise.frame(title, &about, (whole, say!("lesson-next-position")), form)
        } else {
            let waiting = self
                .is_busy()
                .then(|| progress(None, session.time.running).wide(4.0 * CONTROL));
            Frame::stage(title, card(column![waiting].centred())).scrolling(remark(&self.notice()))
        };
        let skill = session.library.statistics().skills.of(self.technique);
        let another = Button::glyph(Icon::StepForward, say!("practice-another"), Intent::Next);
        frame
            .subtitle(say!(
                "practice-found",
                found = skill.found,
                tried = skill.tried
            ))
            .tools(another.enabled(!self.is_busy()))
    }

    fn respond(&mut self, intent: Intent, session: &mut Session) -> Reply {
        match (intent, &self.phase) {
            (Intent::Confirm, Phase::Asking(exercise, _)) if exercise.is_over() => {}
            (Intent::Next, _) => {}
            _ => return Reply::NotMine,
        }
        *self = Self::new(self.technique, self.is_whole, session);
        Reply::Turned
    }

    fn touch(&mut self, touch: Touch, session: &mut Session) -> Reply {
        self.take_turn(session, |exercise, session| exercise.touch(touch, session))
    }

    fn narration(&self, _session: &Session) -> Option<String> {
        Some(match &self.phase {
            Phase::Asking(exercise, _) => exercise.narration(),
            _ => self.notice().spoken(),
        })
    }

    fn place(&self) -> Option<Place> {
        Some(Place::Learn)
    }

    fn work(&mut self, session: &mut Session, has_time: Budget) {
        while self.is_busy() && has_time() {
            _ = self.work_once(session);
        }
    }

    fn rest(&self, _session: &Session) -> Duration {
        if self.is_busy() {
            Duration::ZERO
        } else {
            Duration::MAX
        }
    }

    fn size(&self, _session: &Session) -> Option<Size> {
        Some(Size::CLASSIC)
    }

    fn scope(&self) -> Scope {
        Scope::Lesson
    }
}
