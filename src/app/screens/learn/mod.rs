//! Learn: the course as a path through chapters, and every technique with its stage.

mod beats;
mod chapters;
mod drill;
mod marks;
mod names;
mod objection;
mod outcome;
mod plan;
mod question;
mod sitting;
mod stage;
mod techniques;
mod view;
mod whole;

use sudoku_lab::levels::Stage;
use sudoku_lab::logic::TechniqueSet;

use super::{Reply, Screen, Update};
use crate::input::{Intent, LearnMessage, LearnTab, Page, Place, Scope};
use crate::session::Session;
use crate::ui::prelude::*;

pub use names::stage_title;
pub use stage::StageScreen;

use chapters::Course;
use plan::Plan;

pub struct Learn {
    page: Page,
    tab: LearnTab,
    has_switches: bool,
}

impl Learn {
    pub fn course() -> Self {
        Self {
            page: Page::Place(Place::Learn),
            tab: LearnTab::Classic,
            has_switches: false,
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
        let off = &mut session.prefs.settings.switched_off;
        let plan = match message {
            LearnMessage::Tab(tab) => {
                self.tab = tab;
                return Reply::Turned;
            }
            LearnMessage::Practise(technique) => Stage::of(technique).map(Plan::Practice),
            LearnMessage::Placement => Some(Plan::Placement),
            LearnMessage::Review => {
                let due = session.library.statistics().course.due(session.time.today);
                (!due.is_empty()).then_some(Plan::Review(due))
            }
            LearnMessage::ShowSwitches => {
                self.has_switches ^= true;
                None
            }
            LearnMessage::ToggleUse(it) => {
                *off = if off.contains(it) {
                    off.without(it)
                } else {
                    off.with(it)
                };
                None
            }
            LearnMessage::UseAllTechniques => {
                *off = TechniqueSet::EMPTY;
                None
            }
        };
        plan.map_or(Reply::Done, |it| Reply::open(StageScreen::new(it, session)))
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
            LearnTab::Techniques => techniques::all(self.has_switches, session),
            tab => Course::new(tab == LearnTab::Classic, session).view(session, form),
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
        Reply::Then(
            match session
                .library
                .statistics()
                .course
                .next(self.tab == LearnTab::Classic)
            {
                Some(next) => Page::Stage(next.index).into(),
                None => LearnMessage::Tab(LearnTab::Techniques).into(),
            },
        )
    }

    fn scope(&self) -> Scope {
        Scope::Place
    }

    fn page(&self) -> Option<Page> {
        Some(self.page)
    }
}
