//! Opens and closes screens, and does the actions that mean the same on all of them.

use super::{App, Layer};
use crate::game::{Delay, Link, Switch};
use crate::input::{Action, Page, Slider};
use crate::screens::{self, Editor, Levels, Race, Reply, Screen, Watch};
use crate::session::{Arrival, Cue, Effect, Import, Launch, Notice};

impl App {
    pub(super) fn launch(&mut self, launch: Launch) {
        let problems = self.session.notice.take();
        let arrival = launch.import.map(|import| self.session.receive(import));
        match arrival {
            Some(Arrival::Flawed(grid)) if launch.watch => {
                self.push(Box::new(Watch::of_grid(grid).leading_to_its_puzzle()))
            }
            Some(Arrival::Pack(index)) if launch.watch => {
                let first = self.session.packs()[index].entry(0);
                self.push(Box::new(
                    Watch::of_grid(first.map(|entry| entry.givens).unwrap_or_default())
                        .leading_to_its_puzzle(),
                ));
            }
            Some(arrival) if !launch.watch => self.arrive(arrival),
            _ if launch.watch => {
                self.follow_round();
                self.dispatch(Action::Watch);
            }
            _ => {}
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
            Reply::Close => drop(self.over.pop()),
            Reply::CloseAnd(action) => {
                self.over.pop();
                self.dispatch(action);
            }
            Reply::Home => self.over.clear(),
            Reply::Arrive(arrival) => self.arrive(arrival),
            Reply::NotMine => self.act(action),
        }
        self.follow_round();
    }

    fn act(&mut self, action: Action) {
        let session = &mut self.session;
        match action {
            Action::Back => drop(self.over.pop()),
            Action::Open(page) => self.open_page(page),
            Action::QuickGame if session.round().has_progress() => self.open_page(Page::NewGame),
            Action::QuickGame => session.deal(session.usual_level()),
            Action::Deal(level) => session.deal(level),
            Action::Daily => {
                session.deal_daily();
                self.over.clear();
            }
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
                let givens = session.round().puzzle.givens;
                self.edit(givens);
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
                        "Sound off"
                    } else {
                        "Sound on"
                    };
                    session.tell(Notice::info(title, "Settings has the volume."));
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
            Action::SetTheme(theme) => session.settings.theme = theme,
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
            None => self.push(screens::open(page, &self.session)),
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

    pub(super) fn open(&mut self, name: Option<&str>, bytes: &[u8]) {
        let Some(import) = self.session.read(name, bytes) else {
            return;
        };
        let layer = self.over.last_mut().unwrap_or(&mut self.home);
        if !matches!(&import, Import::One(entry) if layer.screen.take_puzzle(&entry.givens, &mut self.session))
        {
            let arrival = self.session.receive(import);
            self.arrive(arrival);
        }
    }

    fn arrive(&mut self, arrival: Arrival) {
        self.follow_round();
        self.over.clear();
        match arrival {
            Arrival::Resumed => {}
            Arrival::Started if self.session.round().puzzle.unique => {}
            Arrival::Started => {
                self.push(screens::several_solutions_warning());
            }
            Arrival::Pack(index) => self.push(Box::new(Levels::at_pack(index))),
            Arrival::Flawed(grid) => self.edit(grid),
        }
    }

    /// Opens the editor on a grid from elsewhere.
    fn edit(&mut self, grid: sudoku_lab::Grid) {
        let mut editor = Editor::new(&self.session);
        editor.take_puzzle(&grid, &mut self.session);
        self.push(Box::new(editor));
    }

    pub(super) fn follow_link(&mut self, fragment: &str) {
        match fragment.parse() {
            Ok(Link {
                givens,
                moment: Some(moment),
            }) => {
                self.over.clear();
                self.push(Box::new(
                    Watch::of_grid(givens).at(moment).leading_to_its_puzzle(),
                ));
                if moment.race {
                    self.push(Box::new(Race::of_grid(givens).at(moment.step)));
                }
            }
            // Reloading the page must lead back to the game, not restart it.
            Ok(Link { givens, .. }) => {
                let arrival = self.session.play_from_link(&givens);
                self.arrive(arrival);
            }
            Err(error) => {
                let text = format!("The link is broken: {error}. Your game is as it was.");
                self.session
                    .tell(Notice::trouble("That link does not work", text));
            }
        }
    }
}
