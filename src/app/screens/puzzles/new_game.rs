//! A new game of any kind, size and mix.

use super::order::Order;
use crate::input::{Action, Intent, OrderMessage, Page, Scope};
use crate::screens::{Reply, Screen, Update};
use crate::session::{Notice, Session};
use crate::ui::prelude::*;

pub struct NewGame(Order);

impl NewGame {
    pub fn new(session: &Session) -> Self {
        Self(Order::usual(session))
    }
}

/// That the game in progress would not outlast the window, if that is so.
pub fn unsaved(session: &Session) -> Option<Notice> {
    let is_at_risk = session.round().has_progress() && session.save_failure().is_some();
    is_at_risk.then(|| Notice::trouble("", say!("new-game-saving-failing-you-can")))
}

impl Update for NewGame {
    type Message = OrderMessage;

    fn update(&mut self, message: OrderMessage, _session: &mut Session) -> Reply {
        self.0.update(message);
        Reply::Done
    }
}

impl Screen for NewGame {
    fn view<'a>(&'a self, session: &'a Session, form: Form) -> Frame<'a> {
        let (order, unsaved) = (self.0.view(Action::Order), unsaved(session));
        let is_kept = session.round().has_progress() && unsaved.is_none();
        let kept = is_kept.then(|| say!("new-game-leave-game-progress-you"));
        let frame = Frame::page(say!("new-game-new-game"))
            .subtitle(kept.unwrap_or_default())
            .news(unsaved);
        match form {
            Form::Wide => frame.scrolling(column![card(
                column![order, self.0.button()].gap(Space::Medium)
            )]),
            _ => frame.scrolling(order).foot(self.0.button()),
        }
    }

    fn respond(&mut self, intent: Intent, session: &mut Session) -> Reply {
        if intent != Intent::Confirm {
            return Reply::NotMine;
        }
        self.0.deal(session);
        Reply::Done
    }

    fn scope(&self) -> Scope {
        Scope::Place
    }

    fn page(&self) -> Option<Page> {
        Some(Page::NewGame)
    }
}
