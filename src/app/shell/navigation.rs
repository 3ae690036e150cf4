//! Opens and closes screens, and does the actions that mean the same on all of them.

use sudoku_lab::format::Entry;

use super::{App, Layer};
use crate::game::{Daily, Delay, Link, Slot, Switch};
use crate::input::{Action, Page, Slider};
use crate::screens::{self, Editor, Levels, Race, Reply, Screen, Watch};
use crate::session::{Arrival, Cue, Effect, Launch, Notice};

impl App {
    pub(super) fn launch(&mut self, launch: Launch) {
        let problems = self.session.notice.take();
        self.watches_next = launch.watch;
        match launch.import {
            Some(import) => {
                self.session.cancel();
                let arrival = self.session.receive(import);
                self.arrive(arrival);
            }
            None if self.session.wait().is_none() => self.arrive(Arrival::Playing),
            None => {}
        }
        if let Some(link) = launch.link {
            self.follow_link(&link, false);
        }
        if let Some(problems) = problems {
            self.session.tell(problems);
        }
    }

    pub(super) fn dispatch(&mut self, action: Action) {
        let layer = self.over.last_mut().unwrap_or(&mut self.home);
        match layer.screen.act(action, &mut self.session) {
            Reply::Done => {}
            Reply::Turned => layer.router.scroll_to_top(),
            Reply::Open(screen) => self.push(screen),
            Reply::Go(route) => self.push(route.screen()),
            Reply::Close => drop(self.over.pop()),
            Reply::CloseAnd(action) => {
                self.over.pop();
                self.dispatch(action);
            }
            Reply::Home => self.over.clear(),
            Reply::NotMine => self.act(action),
        }
        self.follow_round();
    }

    fn act(&mut self, action: Action) {
        let session = &mut self.session;
        match action {
            Action::SelectLike(Some(cell)) => self.dispatch(Action::Select(cell)),
            Action::Back | Action::Cancel if self.shows_wait => {
                session.cancel();
                self.events.drop_keys();
                self.watches_next = false;
            }
            Action::Back => drop(self.over.pop()),
            Action::Open(page) => self.open_page(page),
            Action::QuickGame if session.round().has_progress() => self.open_page(Page::NewGame),
            Action::QuickGame => session.deal_again(),
            Action::Deal(level) => session.deal(session.usual_kind(), level),
            Action::Daily => {
                session.deal_daily(Daily {
                    day: session.time.today,
                    slot: Slot::Medium,
                });
                self.over.clear();
            }
            Action::Review(game) => {
                match screens::review(game.unwrap_or(session.round().id), session) {
                    Some(review) => self.push(review),
                    None => {
                        session.tell(Notice::info(say!("review-none"), say!("review-none-why")))
                    }
                }
            }
            Action::PlayAgain(game) => {
                session.play_again(game);
                self.over.clear();
            }
            Action::BackUp => session.back_up(),
            Action::Resume(file) => session.resume(file),
            Action::Discard {
                file,
                confirmed: false,
            } => {
                let game = session
                    .unfinished()
                    .into_iter()
                    .find(|game| game.file == file);
                if let Some(question) = game.map(|game| screens::confirm_discard(game, session)) {
                    self.push(question);
                }
            }
            Action::Discard {
                file,
                confirmed: true,
            } => {
                session.discard(file);
                self.open_page(Page::NewGame);
            }
            Action::CheckGivens => {
                let entry = session.round().playable.entry();
                self.edit(&entry);
            }
            Action::Paste => {
                session.request(Effect::Paste);
                self.events.await_paste(session.time.running);
            }
            Action::OpenFile => session.request(Effect::OpenFile),
            Action::Toggle(switch) => {
                session.toggle(switch);
                if switch == Switch::Muted {
                    let title = if session.is_on(switch) {
                        say!("notice-sound-off")
                    } else {
                        say!("notice-sound-on")
                    };
                    session.tell(Notice::info(title, say!("notice-settings-has-the-volume")));
                }
            }
            Action::Slide(Slider::Delay, fraction) => {
                session.set_delay(Delay::from_fraction(fraction))
            }
            Action::LongerDelay => session.set_delay(session.delay().longer()),
            Action::ShorterDelay => session.set_delay(session.delay().shorter()),
            Action::Slide(Slider::Volume, fraction) => {
                let volume = (fraction * 10.0).round() as u8 * 10;
                if volume != std::mem::replace(&mut session.settings.volume, volume) {
                    session.play(Cue::Entry);
                }
            }
            Action::SetChecking(checking) => session.settings.checking = checking,
            Action::SetTheme(theme) => session.choose_theme(Some(theme)),
            Action::UseSystemTheme => session.choose_theme(None),
            Action::Speak(code) => self.speech.choose(code, session),
            Action::SetWindow(size) => session.request(Effect::Resize(size)),
            _ => {}
        }
    }

    fn open_page(&mut self, page: Page) {
        // A second press of a page's key leads back to it, not to a copy.
        match self
            .over
            .iter()
            .position(|layer| layer.screen.page() == Some(page))
        {
            Some(index) => self.over.truncate(index + 1),
            None => {
                let screen = screens::open(page, &mut self.session);
                self.push(screen);
            }
        }
    }

    fn push(&mut self, screen: Box<dyn Screen>) {
        self.over.pop_if(|layer| layer.screen.is_dialog());
        self.top_mut().router.let_go();
        self.over.push(Layer::new(screen));
        self.turns += 1;
        self.opened_at = self.session.time.running;
    }

    /// Shows a round that has just been taken up.
    pub(super) fn follow_round(&mut self) {
        if self.sitting != self.session.sitting() {
            self.sitting = self.session.sitting();
            self.home = Layer::new(screens::home(&self.session));
            self.over.clear();
            self.stale = true;
        }
    }

    pub(super) fn open(&mut self, name: Option<String>, bytes: Vec<u8>) {
        if self.top().screen.page() == Some(Page::Backup) {
            return self.session.read_backup(name, bytes);
        }
        let Some(fragment) = str::from_utf8(&bytes).ok().and_then(Link::find) else {
            return self.session.read(name, bytes);
        };
        let layer = self.over.last_mut().unwrap_or(&mut self.home);
        let entry = fragment.parse().map(|link: Link| link.entry());
        if !entry.is_ok_and(|entry| layer.screen.take_puzzle(&entry, &mut self.session)) {
            self.follow_link(fragment, false);
        }
        self.stale = true;
    }

    pub(super) fn arrive(&mut self, arrival: Arrival) {
        self.stale = true;
        if let Arrival::Read(entry) = arrival {
            let layer = self.over.last_mut().unwrap_or(&mut self.home);
            if !layer.screen.take_puzzle(&entry, &mut self.session) {
                self.play(Entry::clone(&entry));
            }
            return self.session.tell_of_reading(&[], &entry.warnings);
        }
        self.follow_round();
        self.over.clear();
        let watch = |entry: &Entry| Box::new(Watch::leading_to(entry.clone()));
        match (arrival, std::mem::take(&mut self.watches_next)) {
            (Arrival::Flawed(entry), true) => self.push(watch(&entry)),
            (Arrival::Flawed(entry), false) => self.edit(&entry),
            (Arrival::Pack(index), true) => {
                if let Some(first) = self.session.packs()[index].puzzles[0].entry() {
                    self.push(watch(&first));
                }
            }
            (Arrival::Pack(index), false) => {
                self.push(Box::new(Levels::at_pack(index, &self.session)))
            }
            (Arrival::Restored(notice), _) => {
                self.home = Layer::new(screens::home(&self.session));
                self.session.tell(notice);
            }
            (_, true) => self.dispatch(Action::Watch),
            (Arrival::Ambiguous(caveat), false) => {
                self.push(screens::several_solutions_warning(caveat))
            }
            (Arrival::Playing | Arrival::Read(_), false) => {}
        }
    }

    /// A puzzle that is unfinished is gone back to, not begun again.
    fn play(&mut self, entry: Entry) {
        let sitting = self.session.sitting();
        if self.session.return_or_bring(entry) {
            if self.session.sitting() == sitting && self.session.round().has_progress() {
                let text = say!("notice-already-playing-how");
                self.session
                    .tell(Notice::info(say!("notice-already-playing"), text));
            }
            self.arrive(Arrival::Playing);
        }
    }

    /// Opens the editor on a puzzle from elsewhere.
    fn edit(&mut self, entry: &Entry) {
        let editor = Editor::on(entry, &mut self.session);
        self.push(Box::new(editor));
    }

    /// Only the page's own address can say that it is embedded in another.
    pub(super) fn follow_link(&mut self, fragment: &str, is_address: bool) {
        let link: Link = match fragment.parse() {
            Ok(link) => link,
            Err(cause) => {
                let text = say!("notice-link-broken-your-game", cause);
                return self
                    .session
                    .tell(Notice::trouble(say!("notice-link-does-not-work"), text));
            }
        };
        self.over.clear();
        let Some(mut moment) = link.moment else {
            // Reloading the page must lead back to the game, not restart it.
            match Daily::in_link(fragment).filter(|it| it.day <= self.session.time.today) {
                Some(daily) => self.session.deal_daily(daily),
                None => _ = self.session.return_or_bring(link.entry()),
            }
            return self.follow_round();
        };
        moment.is_embedded &= is_address;
        self.push(Box::new(Watch::leading_to(link.entry()).at(moment)));
        if moment.race {
            self.session.mark_watched(&link.puzzle);
            self.push(Box::new(Race::at(&link.puzzle, moment)));
        }
    }
}
