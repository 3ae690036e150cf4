//! Learn: the lessons as a path through chapters, and every technique with its practice.

mod chapters;
mod exercise;
mod lesson;
mod practice;
mod techniques;

use sudoku_lab::levels::{Lesson, lessons};
use sudoku_lab::logic::TechniqueSet;

use super::{Reply, Screen, Update};
use crate::input::{Intent, LearnMessage, LearnTab, Page, Place, Scope};
use crate::session::Session;
use crate::ui::prelude::*;

pub use lesson::LessonScreen;
pub use practice::{Practice, can_practise};
pub use techniques::Details;

use chapters::Course;

pub struct Learn {
    page: Page,
    tab: LearnTab,
    lessons: Vec<Lesson>,
}

impl Learn {
    pub fn course() -> Self {
        Self {
            page: Page::Place(Place::Learn),
            tab: LearnTab::Classic,
            lessons: lessons(),
        }
    }

    pub fn techniques() -> Self {
        Self {
            page: Page::Techniques,
            tab: LearnTab::Techniques,
            ..Self::course()
        }
    }
}

impl Update for Learn {
    type Message = LearnMessage;

    fn update(&mut self, message: LearnMessage, session: &mut Session) -> Reply {
        match message {
            LearnMessage::Tab(tab) => self.tab = tab,
            LearnMessage::Practise(technique) => {
                return Reply::open(Practice::new(technique, false, session));
            }
            LearnMessage::UseAllTechniques => {
                session.prefs.settings.switched_off = TechniqueSet::EMPTY
            }
        }
        Reply::Turned
    }
}

impl Screen for Learn {
    fn view<'a>(&'a self, session: &'a Session, form: Form) -> Frame<'a> {
        let names = [
            (say!("lesson-tab-classic"), LearnTab::Classic),
            (say!("lesson-tab-variants"), LearnTab::Variants),
            (say!("lesson-tab-techniques"), LearnTab::Techniques),
        ];
        let tabs = tabs(
            Hue::Violet,
            names.map(|(name, tab)| Choice::new(name, LearnMessage::Tab(tab), tab == self.tab)),
        );
        let frame = Frame::page(say!("place-learn")).scrolling(match self.tab {
            LearnTab::Techniques => techniques::all(session),
            tab => Course::new(&self.lessons, tab, session).view(form),
        });
        match form {
            Form::Upright => frame.status(tabs),
            _ => frame.tools(tabs),
        }
    }

    fn respond(&mut self, intent: Intent, session: &mut Session) -> Reply {
        if intent != Intent::Confirm || self.tab == LearnTab::Techniques {
            return Reply::NotMine;
        }
        Reply::Then(match Course::new(&self.lessons, self.tab, session).next() {
            Some(next) => Page::Lesson(next.subject).into(),
            None => LearnMessage::Tab(LearnTab::Techniques).into(),
        })
    }

    fn scope(&self) -> Scope {
        Scope::Place
    }

    fn page(&self) -> Option<Page> {
        Some(self.page)
    }
}
