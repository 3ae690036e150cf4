//! What means the same on every screen.

use super::App;
use crate::game::{Daily, Id, Slot, Switch};
use crate::input::{Command, Page, Place};
use crate::screens;
use crate::session::{Effect, Notice};

impl App {
    pub(super) fn obey(&mut self, command: Command) {
        let session = &mut self.session;
        match command {
            _ if self.shows_wait => {}
            Command::Visit(place) => self.visit(place),
            Command::Open(page) => self.open_page(page),
            Command::Toggle(switch) => self.toggle(switch),
            Command::Speak(code) => self.speech.choose(code, session),
            Command::QuickGame if session.round().has_progress() => self.visit(Place::Puzzles),
            Command::QuickGame => session.deal_again(),
            Command::TodaysMedium => {
                let (day, slot) = (session.time.today, Slot::Medium);
                session.deal_daily(Daily { day, slot });
                self.over.clear();
            }
            Command::Daily(daily) => self.open_daily(daily),
            Command::Resume(file) => {
                session.resume(file);
                self.over.clear();
            }
            Command::Review(game) => self.review(game.unwrap_or(self.session.round().id)),
            Command::PlayAgain(game) => {
                session.play_again(game);
                self.over.clear();
            }
            Command::Paste => {
                session.request(Effect::Paste);
                self.events.await_paste(session.time.running);
                self.close_menu();
            }
            Command::Fetch => {
                session.fetch();
                self.close_menu();
            }
            Command::OpenFile => {
                session.request(Effect::OpenFile);
                self.close_menu();
            }
            Command::OpenPicture => {
                session.request(Effect::OpenPicture);
                self.close_menu();
            }
            Command::BackUp => session.back_up(),
            Command::ReadAll => self.read_all(),
            Command::Zoom => {
                self.close_menu();
                self.lay_out();
                let layer = self.over.last_mut().unwrap_or(&mut self.home);
                layer.router.toggle_zoom(&self.scene);
                self.stale = true;
            }
            // The router has moved the focus.
            Command::Type(_) => {}
        }
    }

    fn visit(&mut self, place: Place) {
        let page = Page::Place(place);
        if self
            .over
            .first()
            .is_none_or(|it| it.screen.page() != Some(page))
        {
            self.over.clear();
        }
        self.open_page(page);
    }

    /// What a menu asks for is for the screen beneath it.
    fn close_menu(&mut self) {
        self.over
            .pop_if(|it| it.screen.is_sheet() && it.screen.page().is_none());
    }

    fn toggle(&mut self, switch: Switch) {
        self.session.prefs.toggle(switch);
        let is_on = self.session.prefs.is_on(switch);
        match switch {
            Switch::FullScreen => self.session.request(Effect::FullScreen(is_on)),
            Switch::Muted if self.top().screen.page() != Some(Page::Settings) => {
                let title = if is_on {
                    say!("notice-sound-off")
                } else {
                    say!("notice-sound-on")
                };
                self.session
                    .tell(Notice::info(title, say!("notice-settings-has-the-volume")));
            }
            _ => {}
        }
    }

    /// One that has been won leads to its review, from which it can be played again.
    fn open_daily(&mut self, daily: Daily) {
        let session = &self.session;
        let is_begun = session
            .games
            .begun(|it| it.playable.as_daily() == Some(daily))
            .is_some();
        let wins = session
            .library
            .statistics()
            .finished()
            .filter(|it| it.is_won() && it.as_daily() == Some(daily));
        match wins
            .last()
            .filter(|_| !is_begun)
            .and_then(|it| screens::review(it.id, session))
        {
            Some(review) => self.push(review),
            None => {
                self.session.deal_daily(daily);
                self.over.clear();
            }
        }
    }

    fn review(&mut self, game: Id) {
        match screens::review(game, &self.session) {
            Some(review) => self.push(review),
            None => self
                .session
                .tell(Notice::info(say!("review-none"), say!("review-none-why"))),
        }
    }

    fn read_all(&mut self) {
        let notice = self.session.notice.take();
        let frame = self.top().screen.view(&self.session, self.viewport.form());
        let words = notice
            .or(frame.news.clone())
            .into_iter()
            .chain(frame.remarks.clone());
        let sheet = screens::reading(frame.title.to_string(), words.collect());
        drop(frame);
        // It may be about a sheet, which then stays beneath it.
        self.over.push(super::Layer::new(sheet));
        self.turns += 1;
    }
}
