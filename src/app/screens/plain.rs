//! Screens with no state: pages of links, menus and questions.

use super::{Receive, Reply, Screen};
use crate::input::{Action, Intent, Page, Scope, Touch};
use crate::session::Session;
use crate::ui::prelude::*;

type Content = Box<dyn for<'a> Fn(&'a Session, Form) -> Frame<'a>>;

pub struct Plain {
    content: Content,
    page: Option<Page>,
    is_sheet: bool,
    scope: Scope,
    main: Option<Action>,
}

impl Plain {
    pub fn page(
        page: Page,
        content: impl for<'a> Fn(&'a Session, Form) -> Frame<'a> + 'static,
    ) -> Self {
        Self {
            page: Some(page),
            is_sheet: false,
            scope: Scope::Place,
            ..Self::sheet(content)
        }
    }

    pub fn sheet(content: impl for<'a> Fn(&'a Session, Form) -> Frame<'a> + 'static) -> Self {
        Self {
            content: Box::new(content),
            page: None,
            is_sheet: true,
            scope: Scope::Page,
            main: None,
        }
    }

    /// A sheet in which the keys of the screen beneath work too.
    pub fn menu(
        scope: Scope,
        content: impl for<'a> Fn(&'a Session, Form) -> Frame<'a> + 'static,
    ) -> Self {
        Self {
            scope,
            ..Self::sheet(content)
        }
    }

    /// Enter and the main button, which is called `stay`, close it. The other button does `action`.
    pub fn question(
        title: &'static str,
        words: String,
        stay: &'static str,
        (name, action): (&'static str, Action),
    ) -> Self {
        Self::sheet(move |_, _| {
            let answers = even(vec![
                Button::new(name, action),
                Button::new(stay, Intent::Confirm).main(),
            ]);
            Frame::sheet(title, 480.0)
                .scrolling(text(words.clone()))
                .foot(answers)
        })
    }

    pub fn of(self, page: Page) -> Self {
        Self {
            page: Some(page),
            ..self
        }
    }

    /// What Enter does.
    pub fn main(self, action: impl Into<Action>) -> Self {
        Self {
            main: Some(action.into()),
            ..self
        }
    }
}

impl Receive for Plain {}

impl Screen for Plain {
    fn view<'a>(&'a self, session: &'a Session, form: Form) -> Frame<'a> {
        (self.content)(session, form)
    }

    fn respond(&mut self, intent: Intent, _session: &mut Session) -> Reply {
        match (intent, self.main) {
            (Intent::Confirm, Some(main)) => Reply::Then(main),
            _ if !self.is_sheet => Reply::NotMine,
            (Intent::Back | Intent::Menu | Intent::Confirm, _) => Reply::Close,
            _ => Reply::CloseAnd(intent.into()),
        }
    }

    fn touch(&mut self, touch: Touch, _session: &mut Session) -> Reply {
        match self.is_sheet {
            true => Reply::CloseAnd(touch.into()),
            false => Reply::NotMine,
        }
    }

    fn scope(&self) -> Scope {
        self.scope
    }

    fn page(&self) -> Option<Page> {
        self.page
    }

    fn is_sheet(&self) -> bool {
        self.is_sheet
    }
}

/// A group of a menu's entries, in as many columns as fit.
pub fn menu_group<'a>(title: &'a str, entries: Vec<Item<'a>>) -> Option<View<'a>> {
    let has_any = !entries.is_empty();
    let entries = grid(3, each(entries)).each_at_least(160.0).gap(Space::Hair);
    let title = (!title.is_empty()).then(|| caption(title).bold().pad(Space::Small, Space::None));
    has_any.then(|| column![title, entries].gap(Space::Tight).view())
}
