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
use super::{Reply, Screen, shared};
use crate::input::{Action, Scope};
use crate::session::{Budget, Notice, Session};
use crate::ui::{Button, Icon, Ui};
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
    let skill = session.statistics().skills.of(technique);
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
}

impl Screen for Practice {
    fn act(&mut self, action: Action, session: &mut Session) -> Reply {
        match (action, &mut self.phase) {
            (Action::Practise(is_whole), _) => *self = Self::new(self.technique, is_whole, session),
            (Action::Next, _) => *self = Self::new(self.technique, self.is_whole, session),
            (Action::Confirm, Phase::Asking(exercise, _)) if exercise.is_over() => {
                return self.act(Action::Next, session);
            }
            (_, Phase::Asking(exercise, is_recorded)) => match exercise.act(action, session) {
                Turn::NotMine => return Reply::NotMine,
                Turn::Moved => return Reply::Done,
                turn => {
                    _ = session.update_statistics(|statistics| {
                        let is_first = !std::mem::replace(is_recorded, true);
                        if is_first {
                            statistics
                                .skills
                                .add_practice(self.technique, turn == Turn::Right);
                        }
                        is_first
                    })
                }
            },
            _ => return Reply::NotMine,
        }
        Reply::Turned
    }

    fn view(&self, session: &Session, ui: &mut Ui) {
        let mut stage = ui.stage(ui.frame(), 240.0);
        if let Phase::Asking(exercise, _) = &self.phase {
            let whole = Button::new(say!("practice-whole"), Action::Practise(true));
            exercise.draw(ui, &mut stage, whole, say!("lesson-next-position"));
        } else {
            ui.card(stage.board);
            if self.is_busy() {
                ui.progress(
                    stage.board.centred(stage.board.w / 2.0, 8.0),
                    None,
                    session.time.running,
                );
            }
        }
        ui.scrolling_card(stage.panel, |ui, column| {
            ui.paragraph(column, &record(self.technique, session), ui.caption(), 2.0);
            match &self.phase {
                Phase::Asking(exercise, _) => {
                    exercise.words(ui, column, &how_it_works(self.technique))
                }
                _ => shared::notice(ui, column, &self.notice()),
            }
        });
        let another = Button::icon(Icon::StepForward, say!("practice-another"), Action::Next);
        ui.header(
            stage.header,
            &words(&self.technique.heading()),
            &[another.enabled(!self.is_busy())],
        );
    }

    fn narration(&self, _session: &Session) -> String {
        match &self.phase {
            Phase::Asking(exercise, _) => exercise.narration(),
            _ => self.notice().spoken(),
        }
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
