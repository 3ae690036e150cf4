//! Gives each action to the screen that it is for, and opens and closes screens.

use super::{App, Layer};
use crate::input::{Action, Intent, Page, Touch};
use crate::screens::{self, Reply, Screen};

impl App {
    pub(super) fn dispatch(&mut self, action: Action) {
        // A message is about the last thing that was done, and so never outlives its screen.
        if !action.is_glance() {
            self.session.dismiss_notice();
        }
        self.deliver(action);
        self.follow_round();
    }

    pub(super) fn deliver(&mut self, action: Action) {
        match action {
            Action::Command(command) => return self.obey(command),
            Action::Intent(Intent::Back | Intent::Confirm) if self.shows_wait => {
                return self.stop_waiting();
            }
            _ if self.shows_wait => return,
            Action::Intent(_) | Action::Touch(_) => {}
            message => self.reach(message),
        }
        let layer = self.over.last_mut().unwrap_or(&mut self.home);
        let reply = match action {
            Action::Intent(intent) => layer.screen.respond(intent, &mut self.session),
            Action::Touch(touch) => layer.screen.touch(touch, &mut self.session),
            message => layer.screen.receive(message, &mut self.session),
        };
        match (reply, action) {
            (Reply::Turned, _) => layer.router.scroll_to_top(),
            (Reply::MovedOn, _) => self.turns += 1,
            (Reply::Open(screen), _) => self.push(screen),
            (Reply::Go(route), _) => self.push(screens::follow(*route)),
            (Reply::Then(next), _) => {
                self.follow_round();
                self.deliver(next);
            }
            (Reply::Close, _) | (Reply::NotMine, Action::Intent(Intent::Back)) => {
                drop(self.over.pop())
            }
            (Reply::CloseAnd(next), _) => {
                self.over.pop();
                self.deliver(next);
            }
            (Reply::Home, _) => self.over.clear(),
            (Reply::NotMine, Action::Touch(Touch::SelectLike(Some(cell)))) => {
                self.deliver(Touch::Select(cell).into())
            }
            (Reply::Done | Reply::NotMine, _) => {}
        }
    }

    /// Brings the screen that takes `message` to the top. Find can ask for one that is not open.
    fn reach(&mut self, message: Action) {
        match (
            self.over.iter().rposition(|it| it.screen.takes(message)),
            message,
        ) {
            (Some(index), _) => self.over.truncate(index + 1),
            (None, Action::Play(_)) => self.over.clear(),
            (None, Action::Solver(_)) => self.open_page(Page::Solver),
            (None, Action::Editor(_)) => self.open_page(Page::Editor),
            (None, _) => {}
        }
    }

    fn stop_waiting(&mut self) {
        self.session.cancel();
        self.events.drop_keys();
        self.watches_next = false;
    }

    pub(super) fn open_page(&mut self, page: Page) {
        // A second press of a page's key leads back to it, not to a copy.
        if let Some(index) = self
            .over
            .iter()
            .position(|it| it.screen.page() == Some(page))
        {
            return self.over.truncate(index + 1);
        }
        self.close_sheet();
        if let Some(screen) = screens::open(page, self.top().screen.scope(), &mut self.session) {
            self.push(screen);
        }
    }

    pub(super) fn close_sheet(&mut self) {
        self.over.pop_if(|layer| layer.screen.is_sheet());
    }

    pub(super) fn push(&mut self, screen: Box<dyn Screen>) {
        self.close_sheet();
        self.over
            .retain(|it| screen.page().is_none() || it.screen.page() != screen.page());
        self.top_mut().router.let_go();
        self.over.push(Layer::new(screen));
        self.turns += 1;
    }

    /// Shows a round that has just been taken up.
    pub(super) fn follow_round(&mut self) {
        if self.sitting != self.session.games.sitting() {
            self.sitting = self.session.games.sitting();
            self.home = Layer::new(screens::home(&self.session));
            self.over.clear();
            self.stale = true;
        }
    }
}
